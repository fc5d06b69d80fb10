# mypy: allow-subclassing-any
"""Gunicorn as a supervisor: it starts worker processes, and replaces one that dies or hangs."""

import logging
import os
import resource
import socket
import time
from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from gunicorn.workers.base import Worker
from waitress import wasyncore

from mashq import InputError

log = logging.getLogger(__name__)

# A worker that dies younger than this is taken not to have started.
STARTED_SECONDS = 10
LONGEST_RESTART_WAIT = 8
GRACE_SECONDS = 3
WANTED_FILES = 8192


class Supervisor(BaseApplication):
    def __init__(
        self,
        start: Callable[[], WSGIApplication],
        http_server: Callable[[WSGIApplication, list[socket.socket]], Any],
        listener: socket.socket,
        workers: int,
    ) -> None:
        self._start = start
        self.http_server = http_server
        self._restart_wait = 0.0
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "workers": workers,
            "worker_class": HttpWorker,
            "logger_class": RootLogger,
            "timeout": 120,
            "graceful_timeout": GRACE_SECONDS,
            "control_socket_disable": True,
            "pre_fork": self._before_start,
            "child_exit": self._after_exit,
        }
        # Each connection is a file, and the usual allowance is 1,024.
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = WANTED_FILES if most == resource.RLIM_INFINITY else min(WANTED_FILES, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
        super().__init__()

    def load(self) -> WSGIApplication:
        try:
            return self._start()
        except Exception as error:
            # Left to gunicorn, a database that is away for a moment would stop every worker.
            reason = str(error) if isinstance(error, InputError) else None
            log.exception("a worker could not start", extra={"reason": reason})
            raise SystemExit(1) from None

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def _before_start(self, _arbiter: object, worker: "HttpWorker") -> None:
        if self._restart_wait:
            log.error("a worker died soon after starting; the next waits %g s", self._restart_wait)
            time.sleep(self._restart_wait)
        worker.started_at = time.monotonic()

    def _after_exit(self, _arbiter: object, worker: "HttpWorker") -> None:
        died_young = time.monotonic() - worker.started_at < STARTED_SECONDS
        longer = min(2 * self._restart_wait or 1, LONGEST_RESTART_WAIT)
        self._restart_wait = longer if died_young else 0


class HttpWorker(Worker):
    started_at: float

    def run(self) -> None:
        server = self.app.http_server(self.wsgi, [each.sock for each in self.sockets])
        while self.alive and os.getppid() == self.ppid:
            self.notify()
            _turn(server, 1)
        server.accepting = False
        deadline = time.monotonic() + GRACE_SECONDS
        while time.monotonic() < deadline and any(
            each.requests or each.total_outbufs_len for each in server.active_channels.values()
        ):
            _turn(server, 0.05)


def _turn(server: Any, seconds: float) -> None:
    wasyncore.loop(timeout=seconds, use_poll=True, map=server._map, count=1)


class RootLogger(Logger):
    """Gunicorn's reports of crashes join our own JSON lines."""

    def setup(self, cfg: object) -> None:
        self.error_log.propagate = True
        self.error_log.setLevel(logging.WARNING)
