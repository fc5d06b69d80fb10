"""The tool, in this process, registered with a strict LMS."""

import json
import re
import secrets
import time
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import parse_qsl, urlsplit

from sqlalchemy import select, update

from mashq_lti.housekeeping import Housekeeper, settle_left_runs
from mashq_lti.passback.sender import courses_due
from mashq_lti.protocol.registry import register
from mashq_lti.settings import Settings
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Course, Passback, Platform, SigningKey
from mashq_lti.tool import Tool
from mashq_lti.web.app import create_app
from tests.support.lms import Lms, pem, serving
from tests.support.reference_ink import reference_ink

# A session is a signed list of ids, in base64.
SESSION = re.compile(r"(?:\.eJ|WyJ)[\w-]+\.[\w-]+\.[\w-]{43}")


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return result


def query_of(address):
    return dict(parse_qsl(urlsplit(address).query))


def start_of(page):
    """What a launch puts in the teacher's page."""
    return json.loads(re.search(r"data-start='([^']*)'", page.text)[1])


def attempt(work, item, text, outcome="right", **fields):
    """What the page sends when `text` is written for an item; with no text, a skip."""
    return {
        "key": secrets.token_hex(8),
        "run": work["run"],
        "resumes": work["resumes"],
        "version": work["current"]["version"],
        "item": item,
        "part": None,
        "outcome": outcome if text else "skipped",
        "ink": reference_ink(text) if text else None,
    } | fields


@cache
def empty_database():
    """A migrated SQLite file with a signing key, to spare each test making both."""
    with TemporaryDirectory() as folder:
        database = Database.open(Settings(data=folder))
        with database.write() as db:
            db.add(SigningKey(id="test", pem=pem("tool"), signs_from=0))
        database.engine.dispose()
        return Path(folder, "mashq.sqlite").read_bytes()


class Visitor:
    """Someone who has launched. `page` is the launch's response."""

    def __init__(self, school, page):
        assert page.status_code == 200, page.text
        self.page = page
        self.token = SESSION.search(page.text)[0]
        self._client = school.app.test_client()
        self._work = None

    def open(self, method, path, **options):
        headers = {"Authorization": f"Bearer {self.token}"} | options.pop("headers", {})
        return self._client.open(path, method=method, headers=headers, **options)

    def get(self, path, **options):
        return self.open("GET", path, **options)

    def post(self, path, **options):
        return self.open("POST", path, **options)

    def load(self):
        """Loads the pupil's page afresh."""
        self._work = self.get("/api/work").json
        return self._work

    def write(self, item, text, outcome="right", **fields):
        sent = attempt(self._work or self.load(), item, text, outcome, **fields)
        return self.post("/api/attempts", json=sent)

    def finish(self, *texts, run=None, **fields):
        """Writes one text for each item, and gives the grade. None skips; `run` starts again."""
        again = {"run": run, "resumes": None} if run else {}
        for item, text in enumerate(texts):
            reply = self.write(item, text, **again, **fields)
            assert reply.status_code == 200, reply.text
        return reply.json["grade"]

    def pupils(self, **query):
        """A teacher's class, by user id."""
        report = self.get("/teacher/class", query_string=query).json
        return {pupil["userId"]: pupil for pupil in report["pupils"]}

    def give(self, score, comment="", user="p1"):
        """A teacher's override."""
        path = f"/teacher/pupils/{self.pupils()[user]['id']}/override"
        return self.open("PUT", path, json={"score": score, "comment": comment})

    def resend(self, user="p1"):
        return self.post(f"/teacher/pupils/{self.pupils()[user]['id']}/resend")


class School:
    """Use it as a context manager. The tool is on localhost and the LMS on 127.0.0.1: two sites."""

    def __init__(self, folder, product="moodle", **settings):
        self._folder, self._product, self._settings = folder, product, settings
        self._stack = ExitStack()

    def __enter__(self):
        self.url = self._stack.enter_context(serving(lambda *call: self.app(*call), "localhost"))
        settings = Settings(url=self.url, data=self._folder, **self._settings)
        if not settings.database_url:
            self._folder.mkdir(parents=True, exist_ok=True)
            (self._folder / "mashq.sqlite").write_bytes(empty_database())
        self.open_tool(settings)
        self.lms = self.add_lms(self._product)
        return self

    def __exit__(self, *error):
        self._stack.close()

    def open_tool(self, settings):
        self.tool = Tool(settings)
        self._stack.callback(self.tool.database.engine.dispose)
        self.app = create_app(self.tool)

    def add_lms(self, product="moodle", client_id="client-1", registered=True):
        lms = self._stack.enter_context(Lms(product, client_id))
        lms.tool_url = self.url
        if registered:
            platform = Platform(**lms.registration, deployments=[lms.deployment_id])
            lms.platform = register(self.tool.database, platform, replace=False)
        return lms

    def log_in(self, lms=None, client=None, **fields):
        """Gives a browser, and the query that the tool sends it to the LMS with."""
        client = client or self.app.test_client()
        reply = client.post("/lti/login", data=(lms or self.lms).login_fields() | fields)
        assert reply.status_code == 302, reply.text
        return client, query_of(reply.location)

    def send(self, claims, lms=None):
        """Logs in and launches with these claims, whatever comes of it."""
        client, query = self.log_in(lms)
        id_token = (lms or self.lms).sign({"nonce": query["nonce"]} | claims)
        form = {"state": query["state"], "id_token": id_token}
        return client.post("/lti/launch", data=form, follow_redirects=True)

    def launch(self, *arguments, lms=None, **options):
        """Takes the arguments of `Lms.claims`."""
        return Visitor(self, self.send((lms or self.lms).claims(*arguments, **options), lms))

    def leave_runs(self):
        """As if everyone had walked away some minutes ago."""
        settle_left_runs(self.tool, time.time() + self.tool.settings.idle_seconds + 1)

    def deliver(self):
        """Tries every queued grade, as if its back-off were over."""
        with self.tool.database.write() as db:
            db.execute(update(Passback).where(Passback.due_at.is_not(None)).values(due_at=0))
            for table in (Platform, Course):
                db.execute(update(table).values(busy_until=0))
        self.deliver_due()

    def deliver_due(self):
        for course in courses_due(self.tool.database):
            self.tool.sender(course.id).deliver_due()

    @contextmanager
    def running(self):
        """With grades going out by themselves, as under `mashq serve`."""
        housekeeper = Housekeeper(self.tool)
        housekeeper.start()
        try:
            yield self
        finally:
            housekeeper.stop()

    def rows(self, table):
        with self.tool.database.read() as db:
            return db.scalars(select(table).order_by(*table.__table__.primary_key)).all()
