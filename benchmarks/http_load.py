"""What the tool's benchmarks share: a platform that signs launches, and a lean HTTP client."""

import asyncio
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.parse import urlencode, urlsplit

from mashq_lti.protocol.registry import register
from mashq_lti.settings import Settings
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Platform
from tests.support.school import query_of
from tests.support.tool_process import ToolProcess

FORM = {"Content-Type": "application/x-www-form-urlencoded"}


class Request(NamedTuple):
    path: str
    headers: dict[str, str]
    body: str = ""

    def encode(self, host: str) -> bytes:
        body = self.body.encode()
        headers = {"Host": host, "Content-Length": len(body), **self.headers}
        lines = [f"{'POST' if body else 'GET'} {self.path} HTTP/1.1"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        return "\r\n".join([*lines, "", ""]).encode() + body


class Answer(NamedTuple):
    head: str
    text: str
    #: From when the request was due, not from when the client got round to it.
    seconds: float

    def headers(self, name: str) -> list[str]:
        return re.findall(rf"^{name}: (.*)\r$", self.head, re.IGNORECASE | re.MULTILINE)


def send_all(
    url: str, requests: Sequence[Request], connections: int = 16, interval: float = 0
) -> tuple[list[Answer], float]:
    """The answers, and the seconds that all took. One request falls due each `interval`.

    The client shares the server's cores, and `http.client` would take a tenth of them.
    """
    address = urlsplit(url)
    waiting = enumerate([request.encode(address.netloc) for request in requests])
    answers: dict[int, Answer] = {}

    async def converse(began: float) -> None:
        reader, writer = await asyncio.open_connection(address.hostname, address.port)
        for number, request in waiting:
            due = began + number * interval
            await asyncio.sleep(due - time.perf_counter())
            writer.write(request)
            answer = Answer((await reader.readuntil(b"\r\n\r\n")).decode(), "", 0)
            text = (await reader.readexactly(int(answer.headers("Content-Length")[0]))).decode()
            if int(answer.head.split()[1]) >= 400:
                raise RuntimeError(f"{requests[number].path} answered {answer.head}{text}")
            answers[number] = Answer(answer.head, text, time.perf_counter() - due)
        writer.close()

    async def converse_all() -> float:
        began = time.perf_counter()
        await asyncio.gather(*(converse(began) for _ in range(connections)))
        return time.perf_counter() - began

    seconds = asyncio.run(converse_all())
    return [answers[number] for number in range(len(requests))], seconds


def launch_all(url: str, lms: Any, users: Sequence[str], items: str) -> tuple[list[str], float]:
    """Each user's page, and the seconds that all logins and launches took, less the signing."""
    lms.tool_url = url
    forms = [urlencode(lms.login_fields(user)) for user in users]
    logins, login_seconds = send_all(url, [Request("/lti/login", FORM, form) for form in forms])
    launches = []
    for user, login in zip(users, logins, strict=True):
        query = query_of(login.headers("Location")[0])
        claims = lms.claims(user, custom={"items": items}) | {"nonce": query["nonce"]}
        cookies = "; ".join(line.partition(";")[0] for line in login.headers("Set-Cookie"))
        form = urlencode({"state": query["state"], "id_token": lms.sign(claims)})
        launches.append(Request("/lti/launch", FORM | {"Cookie": cookies}, form))
    pages, launch_seconds = send_all(url, launches)
    return [page.text for page in pages], login_seconds + launch_seconds


@contextmanager
def served(lms: Any) -> Iterator[Any]:
    """`mashq serve` on SQLite with two workers, registered with `lms`."""
    with TemporaryDirectory() as data:
        database = Database.open(Settings(data=Path(data)))
        register(database, Platform(**lms.registration, deployments=["1"]), replace=False)
        with ToolProcess("serve", "--workers", "2", data=data, address_rate=10**6) as process:
            yield process
