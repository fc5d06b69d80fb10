"""What the tool's benchmarks share: a platform that signs launches, and a lean HTTP client."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import local
from typing import Any, NamedTuple
from urllib.parse import urlencode

from mashq_lti.lti.platforms import register
from mashq_lti.settings import Settings
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Platform
from tests.support.school import query_of
from tests.support.tool_process import ToolProcess

CONNECTIONS = 16
FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class Answer(NamedTuple):
    response: HTTPResponse
    text: str


class Client:
    """One kept-alive connection to a thread."""

    def __init__(self, url: str) -> None:
        self._host = url.removeprefix("http://")
        self._own = local()

    def call(self, path: str, headers: dict[str, str], body: str | None = None) -> Answer:
        if not hasattr(self._own, "connection"):
            self._own.connection = HTTPConnection(self._host)
        self._own.connection.request(
            "POST" if body else "GET", path, body and body.encode(), headers
        )
        response = self._own.connection.getresponse()
        text = response.read().decode()
        if response.status >= 400:
            raise RuntimeError(f"{path} answered {response.status}: {text}")
        return Answer(response, text)


def timed_map(job: Callable[[Any], Answer], inputs: Sequence[Any]) -> tuple[list[Answer], float]:
    with ThreadPoolExecutor(CONNECTIONS) as pool:
        began = time.perf_counter()
        return list(pool.map(job, inputs)), time.perf_counter() - began


def launch_all(url: str, lms: Any, users: Sequence[str], items: str) -> tuple[list[str], float]:
    """Each user's page, and the seconds that all logins and launches took, less the signing."""
    client, lms.tool_url = Client(url), url
    forms = [urlencode(lms.login_fields(user)) for user in users]
    logins, login_seconds = timed_map(lambda form: client.call("/lti/login", FORM, form), forms)
    launches = []
    for user, (response, _) in zip(users, logins, strict=True):
        query = query_of(response.headers["Location"])
        claims = lms.claims(user, custom={"items": items}) | {"nonce": query["nonce"]}
        cookies = (line.partition(";")[0] for line in response.headers.get_all("Set-Cookie", []))
        form = urlencode({"state": query["state"], "id_token": lms.sign(claims)})
        launches.append((FORM | {"Cookie": "; ".join(cookies)}, form))
    pages, launch_seconds = timed_map(lambda each: client.call("/lti/launch", *each), launches)
    return [page.text for page in pages], login_seconds + launch_seconds


@contextmanager
def served(lms: Any) -> Iterator[Any]:
    """`mashq serve` on SQLite with two workers, registered with `lms`."""
    with TemporaryDirectory() as data:
        database = Database.open(Settings(data=Path(data)))
        register(database, Platform(**lms.registration, deployments=["1"]), replace=False)
        with ToolProcess("serve", "--workers", "2", data=data, address_rate=10**6) as process:
            yield process
