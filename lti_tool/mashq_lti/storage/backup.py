"""Online backup and restore. A backup is one SQLite file, whichever database it came from."""

import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, delete, func, insert, inspect, select
from sqlalchemy.exc import DatabaseError

from mashq import InputError
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Base, Platform

# Without the session secret, no session or login from before a restore can name a row after it.
LEFT_OUT = {"secret", "spent_nonce", "heartbeat"}


def back_up(database: Database, file: Path) -> None:
    if file.exists():
        raise InputError(f"{file} already exists. Name a new file.")
    with _scratch_file(file.parent) as partial:
        with _opened(partial) as copy, database.engine.connect() as source:
            copy.migrate()
            # One snapshot of every table, while pupils go on writing.
            if database.is_sqlite:
                source.exec_driver_sql("BEGIN")
            else:
                source.execution_options(isolation_level="REPEATABLE READ")
            with copy.transaction() as target:
                _copy(source, target)
        partial.rename(file)


def restore(database: Database, file: Path, adjust: Callable[[Connection], None]) -> None:
    """`adjust` changes the restored rows before any server can see them."""
    with _scratch_file(None) as upgraded:
        shutil.copyfile(file, upgraded)
        with _opened(upgraded) as backup:
            _check_is_backup(backup, file)
            backup.migrate()
            with backup.engine.connect() as source, database.transaction() as target:
                if target.scalar(select(Platform.id).limit(1)):
                    raise InputError("This database is in use. Restore into a new, empty one.")
                for table in reversed(Base.metadata.sorted_tables):
                    target.execute(delete(table))
                _copy(source, target)
                adjust(target)
                if not database.is_sqlite:
                    _advance_sequences(target)


def _check_is_backup(backup: Database, file: Path) -> None:
    try:
        with backup.engine.connect() as connection:
            whole = connection.exec_driver_sql("PRAGMA quick_check").scalar() == "ok"
            if whole and inspect(connection).has_table("signing_key"):
                return
    except DatabaseError:
        pass
    raise InputError(f"{file} is not a whole backup made by `mashq backup`.")


def _copy(source: Connection, target: Connection) -> None:
    for table in Base.metadata.sorted_tables:
        if table.name not in LEFT_OUT:
            columns = (column.label(column.key) for column in table.c)
            rows = source.execute(select(*columns).execution_options(yield_per=100))
            for batch in rows.mappings().partitions():
                target.execute(insert(table), [dict(row) for row in batch])


def _advance_sequences(target: Connection) -> None:
    for table in Base.metadata.sorted_tables:
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            target.execute(select(func.setval(sequence, func.max(column))))


@contextmanager
def _scratch_file(folder: Path | None) -> Iterator[Path]:
    try:
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            file = Path(scratch) / "backup"
            file.touch(mode=0o600)
            yield file
    except OSError as error:
        raise InputError(f"Cannot write in {folder or error.filename}: {error.strerror}.") from None


@contextmanager
def _opened(file: Path) -> Iterator[Database]:
    database = Database(URL.create("sqlite", database=str(file)))
    try:
        yield database
    finally:
        database.engine.dispose()
