"""The production server, under clients and workers that misbehave."""

import json
import os
import signal
import socket
from contextlib import ExitStack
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
    return urllib3.request("GET", f"{server.url}/health", timeout=20).status == 200


def test_half_sent_requests_hold_up_nobody(server):
    address = urlsplit(server.url)
    with ExitStack() as stack:
        for request in HALF_SENT * 50:
            stack.enter_context(socket.create_connection((address.hostname, address.port))).sendall(
                request
            )
        assert is_well(server)


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="finds the worker through /proc")
def test_a_worker_that_dies_is_logged_and_replaced_at_a_slowing_pace(server):
    pid = server.process.pid
    children, killed = Path(f"/proc/{pid}/task/{pid}/children"), set()
    for _ in range(2):
        [worker] = wait_until(lambda: set(children.read_text().split()) - killed)
        os.kill(int(worker), signal.SIGKILL)
        killed.add(worker)
    assert is_well(server)
    events = [json.loads(line)["event"] for line in server.log.read_text().splitlines()]
    assert sum("SIGKILL" in event for event in events) == 2
    assert any("the next waits" in event for event in events)
