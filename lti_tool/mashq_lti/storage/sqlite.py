"""What lets several processes write to one SQLite file quickly."""

import os
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection as RawConnection

from sqlalchemy import Connection, Engine, event

from mashq_lti.batcher import Batcher


class SqliteFile:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._log = Path(f"{Path(str(engine.url.database)).resolve()}-wal")
        self._threads = threading.Lock()
        self._flushes = Batcher(self._flush_once)
        event.listen(engine, "connect", _prepare)

    @contextmanager
    def begin(self) -> Iterator[Connection]:
        """SQLite has one writer, and makes the others sleep and try again. Here they queue."""
        with self._threads, ExitStack() as stack:
            if sys.platform != "win32":
                import fcntl

                # Not on the database itself: closing any handle to that drops SQLite's own locks.
                with suppress(OSError):
                    log = stack.enter_context(self._log.open("rb", buffering=0))
                    fcntl.flock(log, fcntl.LOCK_EX)
            with self._engine.begin() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection

    def flush(self) -> None:
        """Makes past commits durable. SQLite would do so under its write lock, one at a time."""
        self._flushes(None)

    def _flush_once(self, callers: Sequence[None]) -> Sequence[None]:
        with suppress(FileNotFoundError), self._log.open("r+b", buffering=0) as log:
            os.fsync(log)
        return callers


def _prepare(connection: RawConnection, _record: object) -> None:
    connection.isolation_level = None
    connection.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL;"
        "PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"
    )
