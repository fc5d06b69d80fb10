"""Opens SQLite or PostgreSQL, brings the schema up to date, and hands out transactions."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from sqlite3 import Connection as SqliteConnection
from typing import Self

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from pydantic_core import from_json, to_json
from sqlalchemy import URL, Connection, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DatabaseError
from sqlalchemy.orm import Session

from mashq import InputError
from mashq_lti.settings import Settings
from mashq_lti.storage.tables import Base

MIGRATIONS = Path(__file__).parent / "migrations"
MIGRATION_LOCK = 0x6D61736871


class Database:
    def __init__(self, url: URL) -> None:
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.engine = create_engine(
            url,
            json_serializer=lambda value: to_json(value).decode(),
            json_deserializer=from_json,
            hide_parameters=True,
            pool_size=10,
            pool_use_lifo=True,
            pool_pre_ping=not self.is_sqlite,
            connect_args={"timeout": 30} if self.is_sqlite else {"connect_timeout": 10},
        )
        # SQLite has one writer, and makes the others sleep and try again. Our threads queue.
        self._writer = threading.Lock() if self.is_sqlite else nullcontext()
        if self.is_sqlite:
            event.listen(self.engine, "connect", _prepare_sqlite)

    @classmethod
    def open(cls, settings: Settings, create: bool = True) -> Self:
        """The database that the settings name, upgraded as needed."""
        try:
            database = cls(_url_of(settings, create))
        except ModuleNotFoundError:
            raise InputError("PostgreSQL needs the `postgres` extra of Mashq.") from None
        except OSError as error:
            raise InputError(f"MASHQ_DATA: cannot use {settings.data}: {error.strerror}.") from None
        database.migrate()
        return database

    def migrate(self) -> None:
        try:
            with self.transaction() as connection:
                if not self.is_sqlite:
                    connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
                config = Config(attributes={"connection": connection})
                config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
                command.upgrade(config, "head")
        except DatabaseError as error:
            raise InputError(f"Cannot open the database {self.engine.url}: {error.orig}") from None
        except CommandError:
            raise InputError(f"{self.engine.url} was written by a newer Mashq.") from None

    def read(self) -> Session:
        return Session(self.engine)

    @contextmanager
    def write(self) -> Iterator[Session]:
        """Commits on leaving. Never nest it, and never call the LMS inside it."""
        with self.transaction() as connection, Session(connection) as session:
            yield session
            session.flush()

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        """`write` without the ORM."""
        with self._writer, self.engine.begin() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def insert(self, table: type[Base]) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that has `on_conflict_do_nothing` and `on_conflict_do_update`."""
        return sqlite.insert(table) if self.is_sqlite else postgresql.insert(table)


def _prepare_sqlite(connection: SqliteConnection, _record: object) -> None:
    connection.isolation_level = None
    connection.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
        "PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON"
    )


def _url_of(settings: Settings, create: bool) -> URL:
    if not settings.database_url:
        file = settings.data / "mashq.sqlite"
        if not file.exists():
            if not create:
                raise InputError(
                    f"{settings.data} holds no database. Set MASHQ_DATA or MASHQ_DATABASE_URL "
                    "as they are for `mashq serve`."
                )
            settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
            file.touch(mode=0o600)
        return URL.create("sqlite", database=str(file))
    try:
        url = make_url(settings.database_url)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database:
        return url
    raise InputError("MASHQ_DATABASE_URL must look like postgresql://user:password@host/name.")
