"""Runs the tool. Waitress speaks HTTP, and gunicorn keeps several processes of it alive.

Waitress gives a request a thread only once all of it has come, so slow senders cost none.
"""

import gc
import socket
import sys
import threading
from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication

from waitress import create_server

import mashq
from mashq_lti.housekeeping import Housekeeper
from mashq_lti.settings import Settings
from mashq_lti.tool import Tool
from mashq_lti.web.app import MAX_REQUEST_BYTES, create_app

HTTP_OPTIONS = {
    # An LMS may fetch our keys while we wait for its token, so one thread would deadlock.
    "threads": 16,
    # Windows can watch no more at once.
    "connection_limit": 500 if sys.platform == "win32" else 4000,
    "asyncore_use_poll": True,
    "backlog": 2048,
    "channel_timeout": 30,
    "cleanup_interval": 5,
    # Up to here the application refuses it, in the pupil's language.
    "max_request_body_size": 4 * MAX_REQUEST_BYTES,
    "max_request_header_size": 2**16,
    # MASHQ_PROXIES says how far to trust them.
    "clear_untrusted_proxy_headers": False,
    "ident": "Mashq",
}

MakeApp = Callable[[Tool], WSGIApplication]


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        raise mashq.InputError(f"Cannot listen on {host}:{port}: {error.strerror}.") from None


def serve(
    settings: Settings, listener: socket.socket, workers: int, make_app: MakeApp = create_app
) -> None:
    def start() -> WSGIApplication:
        """In each worker: neither V8 nor a database connection survives a fork."""
        tool = Tool(settings)
        Housekeeper(tool).start()
        threading.Thread(target=_warm_up, daemon=True).start()
        return make_app(tool)

    run_workers(start, listener, workers)


def run_workers(
    start: Callable[[], WSGIApplication], listener: socket.socket, workers: int
) -> None:
    def http_server(app: WSGIApplication, sockets: list[socket.socket]) -> Any:
        return create_server(app, sockets=sockets, **HTTP_OPTIONS)

    if sys.platform == "win32":
        http_server(start(), [listener]).run()
    else:
        from mashq_lti.workers import Supervisor

        Supervisor(start, http_server, listener, workers).run()


def _warm_up() -> None:
    """Loads the model before the first pupil needs it."""
    mashq.recognize({"strokes": [[[0, 0], [0, 1]]]})
    # What is loaded by now stays, and a collection that searched it would stall every request.
    gc.freeze()
