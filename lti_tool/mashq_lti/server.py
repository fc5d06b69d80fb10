"""Runs the tool on a production WSGI server: gunicorn, or waitress on Windows."""

import gc
import socket
import sys
import threading
from collections.abc import Callable
from wsgiref.types import WSGIApplication

import mashq
from mashq_lti.housekeeping import Housekeeper
from mashq_lti.settings import Settings
from mashq_lti.tool import Tool
from mashq_lti.web.app import create_app

# Moodle fetches our keys while we wait for its token, so one thread would deadlock.
THREADS = 16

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

    if sys.platform == "win32":
        import waitress

        waitress.serve(start(), sockets=[listener], threads=THREADS, connection_limit=500)
    else:
        run_gunicorn(start, listener, workers)


def run_gunicorn(
    start: Callable[[], WSGIApplication], listener: socket.socket, workers: int
) -> None:
    from gunicorn.app.base import BaseApplication

    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": workers,
        "worker_class": "gthread",
        "threads": THREADS,
        "worker_connections": 2000,
        "keepalive": 30,
        "timeout": 120,
        "graceful_timeout": 3,
        "limit_request_line": 8190,
        # Its warnings quote request lines, which may hold tokens.
        "loglevel": "critical",
        "control_socket_disable": True,
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> WSGIApplication:
            return start()

    Server().run()


def _warm_up() -> None:
    """Loads the model before the first pupil needs it."""
    mashq.recognize({"strokes": [[[0, 0], [0, 1]]]})
    # What is loaded by now stays, and a collection that searched it would stall every request.
    gc.freeze()
