"""The production server, under clients and workers that misbehave."""

import json
import os
import signal
import socket
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import urllib3

from tests.support.school import wait_until
from tests.support.tool_process import ToolProcess

HALF_SENT = [
    b"POST /lti/launch HTTP/1.1\r\nHost: mashq\r\nContent-Le",
    b"POST /lti/launch HTTP/1.1\r\nHost: mashq\r\nContent-Length: 1000\r\n"
    b"Content-Type: application/x-www-form-urlencoded\r\n\r\nstate=",
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    with (
        (folder / "log").open("w") as log,
        ToolProcess("serve", "--workers", "1", log=log, data=folder) as tool,
    ):
        tool.log = folder / "log"
        yield tool


def is_well(server):
    return urllib3.request("GET", f"{server.url}/health", timeout=120).status == 200


def test_half_sent_requests_hold_up_nobody(server):
    address = urlsplit(server.url)
    with ExitStack() as stack:
        for request in HALF_SENT * 50:
            stack.enter_context(socket.create_connection((address.hostname, address.port))).sendall(
                request
            )
        assert is_well(server)


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="finds the worker through /proc")
def test_a_worker_that_dies_or_cannot_start_is_logged_and_tried_at_a_slowing_pace(server):
    def set_revision(revision):
        with closing(sqlite3.connect(server.log.with_name("mashq.sqlite"))) as database, database:
            [(before,)] = database.execute("SELECT version_num FROM alembic_version")
            database.execute("UPDATE alembic_version SET version_num = ?", [revision])
        return before

    def log():
        return server.log.read_text()

    pid, revision = server.process.pid, set_revision("later")
    [worker] = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    os.kill(int(worker), signal.SIGKILL)
    wait_until(lambda: "newer Mashq" in log() and "the next waits" in log())
    set_revision(revision)
    assert is_well(server)
    assert any("SIGKILL" in json.loads(line)["event"] for line in log().splitlines())
