"""The tool's commands. Each imports what it needs when run, to keep `mashq --help` quick."""

import logging
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from mashq_lti.storage.database import Database
    from mashq_lti.storage.subject import Subject
    from mashq_lti.storage.tables import Platform

PORT = click.IntRange(0, 65535)
BACKUP_WAIT_SECONDS = 60
POSTGRES_REMAINS = (
    "PostgreSQL keeps deleted rows in its files until VACUUM FULL, and in its write-ahead log, "
    "archives and replicas until those are recycled."
)


def _database(create: bool = False) -> "Database":
    from mashq_lti.settings import Settings
    from mashq_lti.storage.database import Database

    return Database.open(Settings.from_environment(), create)


def _platform(database: "Database", name: str) -> "Platform":
    from mashq_lti.protocol.registry import named

    return named(database, name)


def _finish_erasing(database: "Database") -> None:
    from mashq_lti.storage.erasure import empty_log

    if not database.is_sqlite:
        click.echo(POSTGRES_REMAINS, err=True)
    if empty_log(database):
        return
    click.echo(
        "A backup is reading the database, and will hold the erased data. Waiting…", err=True
    )
    for _ in range(BACKUP_WAIT_SECONDS):
        time.sleep(1)
        if empty_log(database):
            return
    raise click.ClickException(
        "Mashq no longer shows the data, but it is still in the database's files. `mashq serve` "
        "clears it within 15 minutes of the backup's end."
    )


@click.command()
@click.option("--port", type=PORT, default=8000, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--workers",
    type=click.IntRange(1),
    default=min(os.cpu_count() or 1, 4),
    help="Processes. One for each core by default, up to four.",
)
def serve(port: int, host: str, workers: int) -> None:
    """Run the LTI tool. It reads MASHQ_URL, MASHQ_DATA and MASHQ_DATABASE_URL."""
    from mashq_lti import server
    from mashq_lti.logs import start_logging
    from mashq_lti.settings import Settings
    from mashq_lti.tool import Tool

    listener = server.listen(host, port)
    port = listener.getsockname()[1]
    local = {"url": f"http://127.0.0.1:{port}"} if host in ("127.0.0.1", "localhost") else {}
    settings = Settings.from_environment(**local)
    # Before the workers start, so that a fault in the set-up is told once and plainly.
    Tool(settings).database.engine.dispose()
    start_logging(logging.INFO)
    click.echo(f"Mashq serves {settings.origin()} from {host}:{port}")
    server.serve(settings, listener, workers)


@click.command()
@click.option("--port", type=PORT, default=8000, show_default=True)
def demo(port: int) -> None:
    """Run the tool, the practice app and a small course, on loopback."""
    from mashq_lti.demo import run_demo

    run_demo(port, click.echo)


@click.group()
def platform() -> None:
    """Register and list LMSs."""


@platform.command()
def invite() -> None:
    """Print a single-use link to paste into Moodle's or Canvas's tool registration."""
    from mashq_lti.settings import Settings
    from mashq_lti.tool import Tool
    from mashq_lti.web import registration

    click.echo(registration.invite(Tool(Settings.from_environment())))


def _trimmed(_context: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    if value is not None and not value.strip():
        raise click.BadParameter("it is empty")
    return value and value.strip()


@platform.command()
@click.option("--issuer", required=True, callback=_trimmed, help="The LMS's platform id.")
@click.option("--client-id", required=True, callback=_trimmed)
@click.option(
    "--deployment-id",
    "deployments",
    multiple=True,
    help="May be repeated. With none, every deployment of this client is accepted.",
)
@click.option("--auth-url", required=True, callback=_trimmed)
@click.option("--token-url", required=True, callback=_trimmed)
@click.option("--jwks-url", required=True, callback=_trimmed)
def add(deployments: tuple[str, ...], **fields: str) -> None:
    """Register an LMS by hand. Run it again to add a deployment or change an address."""
    from mashq_lti.protocol.registry import register
    from mashq_lti.storage.tables import Platform

    described = Platform(deployments=[each.strip() for each in deployments], **fields)
    added = register(_database(create=True), described, replace=True)
    click.echo(f"Platform {added.id} is registered: {added.issuer}, client id {added.client_id}")
    click.echo(f"Deployments accepted: {', '.join(added.deployments) or 'any'}")


@platform.command("list")
def list_platforms() -> None:
    """Show each registered LMS and its courses."""
    from sqlalchemy import select

    from mashq_lti.storage.tables import Course, Platform

    with _database(create=True).read() as db:
        platforms = db.scalars(select(Platform).order_by(Platform.id)).all()
        for each in platforms:
            deployments = ", ".join(each.deployments) or "any"
            click.echo(
                f"{each.id}  {each.issuer}  client {each.client_id}  deployments {deployments}"
            )
            for course in db.scalars(select(Course).filter_by(platform_id=each.id)):
                click.echo(f"     course {course.context_id!r}  {course.title!r}")
    if not platforms:
        click.echo("No LMS is registered. Run `mashq platform invite`.", err=True)


@platform.command()
@click.argument("name", metavar="PLATFORM")
@click.argument("address")
def allow(name: str, address: str) -> None:
    """Let a platform's grades and tokens go to another ADDRESS of its own."""
    from mashq_lti.addresses import secure_origin

    database, origin = _database(), secure_origin(address)
    chosen = _platform(database, name)
    with database.write() as db:
        db.add(chosen)
        chosen.service_origins = sorted({*chosen.service_origins, origin})
    click.echo(f"Platform {chosen.id} may use {origin}")


@platform.command()
@click.argument("name", metavar="[PLATFORM]", required=False)
@click.option("--issuer", help="With --client-id, in place of PLATFORM.")
@click.option("--client-id")
@click.option("--yes", is_flag=True, help="Do not ask before erasing pupils' work.")
def remove(name: str | None, issuer: str | None, client_id: str | None, yes: bool) -> None:
    """Remove an LMS and erase its courses. PLATFORM is its number, client id or issuer."""
    from mashq_lti.protocol.registry import named
    from mashq_lti.storage.erasure import attempts_on, erase_platform

    if not (name or client_id or issuer):
        raise click.UsageError("Name a platform. `mashq platform list` shows them.")
    database = _database()
    chosen = named(database, name, issuer, client_id)
    if not yes and (attempts := attempts_on(database, chosen.id)):
        click.confirm(f"This erases {attempts} attempts by pupils. Go on?", abort=True)
    erase_platform(database, chosen.id)
    _finish_erasing(database)
    click.echo(f"Platform {chosen.id} is removed.")


@click.command()
def doctor() -> None:
    """Check the set-up, and explain what is wrong with it."""
    from mashq_lti.doctor import examine

    levels = set()
    for level, text in examine():
        levels.add(level)
        click.echo(f"{level:8}{text}")
    raise SystemExit("fault" in levels)


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the tool's database to FILE, while it runs."""
    from mashq_lti.storage.backup import back_up

    back_up(_database(), file)
    click.echo(f"Backed up to {file}. It holds the tool's keys and pupils' work: keep it private.")


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Fill an empty database from a backup."""
    from mashq_lti.passback.outbox import doubt_all
    from mashq_lti.storage import backup

    backup.restore(_database(create=True), file, doubt_all)
    click.echo(f"Restored {file}. Start `mashq serve`.")


@click.command("rotate-key")
@click.option("--now", is_flag=True, help="Withdraw the old keys at once, as after a leak.")
def rotate_key(now: bool) -> None:
    """Replace the tool's signing key."""
    from mashq_lti.protocol.keys import Keys

    key = Keys(_database()).rotate(at_once=now)
    click.echo(f"Key {key.id} is published, and signs {'from now' if now else 'in an hour'}.")


@click.group()
def data() -> None:
    """Export or erase a pupil or a course."""


def _subject_options(command: Callable[..., None]) -> Callable[..., None]:
    command = click.option("--pupil", help="The LMS's user id.")(command)
    command = click.option("--course", help="The LMS's course id.")(command)
    return click.option("--platform", required=True, help="Its number or client id.")(command)


def _subject(
    database: "Database", platform: str, course: str | None, pupil: str | None
) -> "Subject":
    from mashq_lti.storage.subject import Subject

    if course is None and pupil is None:
        raise click.UsageError("Give --pupil, --course or both.")
    return Subject(_platform(database, platform).id, course, pupil)


@data.command("export")
@_subject_options
def export_data(**who: Any) -> None:
    """Print all that is held, as JSON Lines."""
    from pydantic_core import to_json

    from mashq_lti.storage.export import export

    database = _database()
    for record in export(database, _subject(database, **who)):
        click.echo(to_json(record, bytes_mode="base64"))


@data.command("erase")
@_subject_options
@click.confirmation_option(prompt="Erasing cannot be undone. Go on?")
def erase_data(**who: Any) -> None:
    """Erase all that is held. Grades already in the LMS stay there."""
    from mashq_lti.storage.erasure import erase

    database = _database()
    erase(database, _subject(database, **who))
    _finish_erasing(database)
    click.echo("Erased.")


commands: list[click.Command] = [serve, demo, platform, doctor, backup, restore, rotate_key, data]
