"""Whatever pupils, teachers, clocks and the LMS do, in any order:

(a) what was typed in the LMS is not lowered or erased unless the teacher asks,
(b) "in the gradebook" is said only when it is,
(c) once the LMS is well, the gradebook comes to agree with the class page.

Time is simulated, and calls reach the stand-in LMS through a simulated network.
"""

import io
import itertools
import os
import random
import sqlite3
import time
from contextlib import closing
from urllib.parse import urlsplit

import jwt
import pytest
import urllib3
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from sqlalchemy import event
from urllib3.exceptions import ConnectTimeoutError, ReadTimeoutError
from werkzeug.http import http_date

from mashq_lti.housekeeping import expire
from mashq_lti.passback.outbox import doubt_all
from mashq_lti.storage.heartbeat import surely_past
from mashq_lti.storage.tables import Ink
from tests.support.lms import MAINTENANCE, Cell, Column
from tests.support.school import School

CELL = "link-1", "p1"
# `lost` acts and never answers. `late` never answers, and acts at some later time.
ODD_ANSWERS = [
    *[(status, "[]") for status in (400, 401, 403, 404, 408, 409, 422, 429, 500, 502, 503, 504)],
    *[(status, MAINTENANCE) for status in (200, 302, 404, 500, 503)],
    (200, ""),
    (200, "{}"),
    *["refused", "lost", "late"] * 3,
]
odd_answers = st.sampled_from(ODD_ANSWERS)
services = st.sampled_from(["scores", "results"])
# What the LMS does with the calls that an action leads to: a token, a look, a post, another look.
troubles = st.fixed_dictionaries(
    {name: st.lists(st.none() | odd_answers, max_size=2) for name in ("token", "results", "scores")}
)


class Network:
    """Stands where the tool's connection pool does."""

    def __init__(self, lms):
        self.client, self.lms = lms.app.test_client(), lms
        self.coming = {}
        self.steady = {}
        self.late = []
        self.looks = 0

    def request(self, method, url, body, headers, **_options):
        def carry():
            return self.client.open(url, method=method, data=body, headers=headers)

        service = urlsplit(url).path.rpartition("/")[2]
        coming = self.coming.get(service)
        odd = coming.pop(0) if coming else self.steady.get(service)
        if odd == "refused":
            raise ConnectTimeoutError
        if odd in ("lost", "late"):
            carry() if odd == "lost" else self.late.append(carry)
            raise ReadTimeoutError(None, url, "")
        if odd:
            status, text = odd
        else:
            reply = carry()
            status, text = reply.status_code, reply.text
            self.looks += service == "results" and status == 200
        date = {"Date": http_date(self.lms.clock())}
        return urllib3.HTTPResponse(io.BytesIO(text.encode()), date, status, preload_content=False)


class World:
    """One school with a pupil and a teacher, and the means to put it back as it was."""

    def __init__(self, school, monkeypatch):
        self.school, self.lms = school, school.lms
        self.pupil = school.launch(custom={"items": "ب ت", "keep": "last"})
        self.teacher = school.launch("t1", "teacher", custom={})
        self.pupil.load()
        signer = school.tool.signer("session")
        self.sessions = {each: signer.loads(each.token) for each in (self.pupil, self.teacher)}
        surely_past(school.tool.database)
        school.tool.database.engine.dispose()
        event.listen(school.tool.database.engine, "connect", _without_syncing)
        self.beginning, self.began_at = self.copy(), time.time()
        self.now, self.skew = self.began_at, 0
        monkeypatch.setattr(time, "time", lambda: self.now + self.skew)
        self.lms.clock = lambda: self.now
        # An assertion is checked against the real time.
        self.lms.from_tool = lambda token, _: jwt.decode(token, options={"verify_signature": False})

    def copy(self):
        copy = sqlite3.connect(":memory:")
        with closing(self.school.tool.database.engine.raw_connection()) as live:
            live.driver_connection.backup(copy)
        return copy

    def put_back(self, copy):
        tool = self.school.tool
        with closing(tool.database.engine.raw_connection()) as live:
            copy.backup(live.driver_connection)
        tool.exercises.get.cache_clear()
        tool.questions.at.cache_clear()

    def advance(self, seconds):
        self.now += seconds
        for visitor, session in self.sessions.items():
            visitor.token = self.school.tool.signer("session").dumps(session)


def _without_syncing(connection, _record):
    connection.execute("PRAGMA synchronous=OFF")


class Term(RuleBasedStateMachine):
    def __init__(self, world):
        super().__init__()
        self.world, self.lms, self.teacher = world, world.lms, world.teacher
        random.seed(1)
        world.now, world.skew = world.began_at, 0
        world.put_back(world.beginning)
        world.advance(10)
        self.lms.gradebook[CELL] = self.cell = Cell()
        self.network = world.school.tool.http._direct = Network(self.lms)
        self.lms.take = self.watch_post
        self.numbers = itertools.count(1)
        self.backups = []
        # What must not be lowered, erased, or after a restore replaced at all.
        self.typed_score, self.typed_feedback, self.restored_over = None, [], False
        self.has_asked = self.was_meddled_with = False
        self.overrides, self.changed_at_look = [], -1
        self.faults, self.inks = [], 0

    def watch_post(self, *post):
        before = self.cell.score
        type(self.lms).take(self.lms, *post)
        after = self.cell.score
        is_protected = after != before and self.typed_score is not None and not self.has_asked
        if is_protected and (after is None or after < self.typed_score or self.restored_over):
            self.faults.append(f"{self.typed_score} became {after}")
        if after != before:
            self.typed_score = None
        if any(text not in "".join(self.cell.comments) for text in self.typed_feedback):
            self.faults.append(f"feedback became {self.cell.comments}")

    def step(self, seconds=3, trouble=None):
        self.network.coming = {name: list(odd) for name, odd in (trouble or {}).items()}
        self.backups.append((self.world.copy(), self.inks, len(self.overrides)))
        self.world.advance(seconds)
        self.world.school.deliver_due()
        self.world.advance(3)

    def row(self):
        return self.teacher.pupils()["p1"]

    def changed_unseen(self):
        self.changed_at_look = self.network.looks

    def shows(self, row):
        grade = row["score"] if row["override"] is None else row["override"]
        either = (grade, self.lms.columns["link-1"].shows(grade))
        return any(self.cell.score == pytest.approx(each, abs=1e-4) for each in either)

    @initialize(factor=st.sampled_from([1, 1, 0.8, 1.25]))
    def column(self, factor):
        self.lms.columns["link-1"] = Column(factor=factor if self.lms.product == "moodle" else 1)

    @rule(right=st.integers(0, 2), trouble=troubles)
    def pupil_writes(self, right, trouble):
        self.world.pupil.load()
        self.world.pupil.finish(*"بت"[:right], *[None] * (2 - right), run=next(self.numbers))
        self.restored_over, self.inks = False, self.inks + right
        self.step(trouble=trouble)

    @rule(base=st.sampled_from([0.2, 0.6, None]), comments=st.booleans(), trouble=troubles)
    def teacher_overrides_or_withdraws(self, base, comments, trouble):
        number = next(self.numbers)
        score = base and base + number / 500
        self.teacher.give(score, f"Said {number}." if comments else "")
        self.has_asked |= score is not None
        self.restored_over &= score is None and self.row()["score"] is None
        self.overrides.append(score)
        self.step(trouble=trouble)

    @rule()
    def teacher_resends(self):
        status = self.row()["passback"]
        self.teacher.resend()
        if status and status["asks"]:
            self.has_asked = True
            self.typed_feedback = [] if status["reason"] == "unseen" else self.typed_feedback
        self.step()

    @rule(points=st.sampled_from([10, 20]), keep=st.sampled_from(["best", "last", "first"]))
    def teacher_edits(self, points, keep):
        report = self.teacher.get("/teacher/class").json
        exercise = report["exercise"] | {"points": points, "keep": keep}
        edit = {"version": report["version"], "exercise": exercise}
        assert self.teacher.open("PUT", "/teacher/exercise", json=edit).status_code == 200

    @rule()
    def teacher_opens_the_class_page(self):
        self.teacher.post("/teacher/roster")
        self.step()

    @rule(base=st.sampled_from([0.0507, 0.3507, 0.8507]), comments=st.booleans())
    def teacher_types_in_the_lms(self, base, comments):
        number = next(self.numbers)
        feedback = f"Typed {number}." if comments and not self.lms.is_canvas else None
        self.typed_score = base + number / 500
        self.lms.type_grade(self.typed_score, feedback)
        self.typed_feedback = [feedback] if feedback else self.typed_feedback
        self.has_asked, self.restored_over, self.was_meddled_with = False, False, True
        self.changed_unseen()
        self.step()

    @precondition(lambda self: self.cell.overridden)
    @rule()
    def teacher_hands_the_cell_back(self):
        self.lms.remove_override()
        self.typed_score, self.typed_feedback = None, []
        self.changed_unseen()

    @rule(service=services, odd=st.none() | odd_answers)
    def outage_begins_or_ends(self, service, odd):
        self.network.steady = {service: odd}
        self.step()

    @rule(tries=st.sampled_from([1, 9]))
    def time_passes(self, tries):
        self.let_late_requests_land()
        for _ in range(tries):
            self.step(30)

    def let_late_requests_land(self):
        while self.network.late:
            self.network.late.pop(0)()
            self.changed_unseen()

    @rule(skew=st.sampled_from([0, 0, 5 * 3600, -5 * 3600, 400 * 86_400]))
    def clock_jumps(self, skew):
        self.world.skew = skew
        self.step()
        expire(self.world.school.tool, surely_past(self.world.school.tool.database))
        assert len(self.world.school.rows(Ink)) == self.inks

    @precondition(lambda self: self.backups)
    @rule(age=st.integers(1, 6))
    def administrator_restores(self, age):
        """Every step begins with a backup."""
        self.let_late_requests_land()
        copy, self.inks, overrides_then = self.backups[-age:][0]
        self.world.put_back(copy)
        with self.world.school.tool.database.transaction() as connection:
            doubt_all(connection)
        newer = [
            self.lms.columns["link-1"].shows(each)
            for each in self.overrides[overrides_then:]
            if each
        ]
        if self.cell.score in newer:
            self.typed_score, self.restored_over = self.cell.score, True
        self.has_asked, self.was_meddled_with = False, True
        self.step()

    @invariant()
    def what_was_typed_stands(self):
        assert self.faults == []

    @invariant()
    def sent_means_that_it_is_there(self):
        row = self.row()
        has_looked = self.network.looks > self.changed_at_look
        if row["passback"] and row["passback"]["state"] == "sent" and has_looked:
            assert self.shows(row)
            assert row["passback"]["held"] == {
                "score": pytest.approx(self.cell.score * 10),
                "maximum": 10,
            }

    def teardown(self):
        self.network.steady, self.world.skew = {}, 0
        self.step()
        self.let_late_requests_land()
        for _ in range(2):
            self.step(7 * 3600)
        if self.was_meddled_with:
            self.teacher_opens_the_class_page()
            if self.cell.overridden:
                self.teacher_hands_the_cell_back()
            self.teacher_opens_the_class_page()
            self.teacher_resends()
        row = self.row()
        if row["passback"] or not self.was_meddled_with:
            assert self.shows(row), (row["passback"], self.cell)
        if row["passback"]:
            assert row["passback"]["state"] == "sent"
            assert row["comment"] in "".join(self.cell.comments)
        self.what_was_typed_stands()


@pytest.mark.parametrize("product", ["moodle", "canvas", "another"])
def test_the_three_rules_hold(tmp_path, monkeypatch, product):
    seeded = settings(
        derandomize=True,
        deadline=None,
        phases=[Phase.generate],
        max_examples=int(os.environ.get("PASSBACK_EXAMPLES", 10)),
        stateful_step_count=30,
        suppress_health_check=list(HealthCheck),
    )
    with School(tmp_path, product, session_rate=10**9) as school:
        world = World(school, monkeypatch)
        run_state_machine_as_test(lambda: Term(world), settings=seeded)
