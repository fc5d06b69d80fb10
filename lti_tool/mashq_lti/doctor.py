"""Looks a set-up over, and says what to do about each thing that is wrong."""

import shutil
import time
from collections.abc import Iterator
from typing import Literal, NamedTuple

from sqlalchemy import func, select
from sqlalchemy.exc import OperationalError

import mashq
from mashq.files import EMBED
from mashq_lti import wording
from mashq_lti.platforms import Dialect, dialect_of
from mashq_lti.platforms.canvas import Canvas
from mashq_lti.platforms.moodle import Moodle
from mashq_lti.protocol.http import LmsError
from mashq_lti.protocol.id_token import CLOCK_LEEWAY_SECONDS
from mashq_lti.protocol.registry import KeySet
from mashq_lti.protocol.services import read
from mashq_lti.protocol.vocabulary import RESULT_SCOPE, ROSTER_SCOPE, SCORE_SCOPE
from mashq_lti.settings import Settings
from mashq_lti.storage.heartbeat import check_writable
from mashq_lti.storage.tables import Course, Passback, Platform
from mashq_lti.tool import Tool

LITTLE_ROOM_BYTES = 2**30
NO_GROUPS = "its launches name no groups, so a teacher of one group sees all."
LOSSES = {
    SCORE_SCOPE: "Grades cannot be sent.",
    RESULT_SCOPE: "Mashq cannot see a grade that a teacher typed in the gradebook.",
    ROSTER_SCOPE: "The class page cannot list who has not started, nor learn who has left.",
}


class Finding(NamedTuple):
    level: Literal["ok", "warning", "fault"]
    text: str


def examine() -> Iterator[Finding]:
    try:
        tool = Tool(Settings.from_environment())
    except mashq.InputError as error:
        yield Finding("fault", str(error))
        return
    except OperationalError as error:
        yield _unwritable(error)
        return
    yield Finding("ok", f"The database {tool.database.engine.url} is up to date.")
    yield from _room(tool)
    yield _recognition()
    yield from _public_address(tool)
    with tool.database.read() as db:
        platforms = db.scalars(select(Platform)).all()
    if not platforms:
        yield Finding("warning", "No LMS is registered. Run `mashq platform invite`.")
    for platform in platforms:
        for level, text in _platform(tool, platform):
            yield Finding(level, f"Platform {platform.id} ({platform.issuer}): {text}")


def _unwritable(error: OperationalError) -> Finding:
    return Finding("fault", f"Nothing can be stored: {error.orig}. Is the database's disk full?")


def _room(tool: Tool) -> Iterator[Finding]:
    try:
        check_writable(tool.database)
    except OperationalError as error:
        yield _unwritable(error)
    if tool.database.is_sqlite:
        free = shutil.disk_usage(str(tool.database.engine.url.database)).free
        level: Literal["ok", "warning"] = "ok" if free > LITTLE_ROOM_BYTES else "warning"
        yield Finding(level, f"The database's disk has {free >> 20:,} MB free.")


def _recognition() -> Finding:
    try:
        (EMBED / "page-pupil.js").stat()
        mashq.recognize({"strokes": [[[0, 0], [0, 1]]]})
    except OSError as error:
        return Finding("fault", f"{error.filename} is missing. Install Mashq again.")
    return Finding("ok", "The recogniser runs.")


def _public_address(tool: Tool) -> Iterator[Finding]:
    try:
        served = read(KeySet, tool.http.call(f"{tool.url}/lti/jwks"), "The key set")
    except LmsError as error:
        yield Finding("fault", f"MASHQ_URL: {error} Is `mashq serve` running behind that address?")
        return
    if served.keys == tool.keys.key_set()["keys"]:
        yield Finding("ok", f"{tool.url} serves this database's keys.")
    else:
        yield Finding("fault", f"{tool.url} serves other keys: it uses another database.")
    if tool.url.startswith("http:") or tool.url.count(":") > 1:
        yield Finding(
            "warning",
            "By default Moodle will not fetch keys from loopback, nor from a port other than 80 "
            "and 443. Allow them in Site administration > Security > HTTP security.",
        )


def _platform(tool: Tool, platform: Platform) -> Iterator[Finding]:
    try:
        tool.registry.fetch_keys(platform)
        date = tool.http.call(platform.jwks_url).date
    except LmsError as error:
        yield Finding("fault", f"its keys cannot be fetched, so every launch fails. {error}")
    else:
        yield Finding("ok", "its keys can be fetched.")
        drift = abs(date - time.time()) if date else 0
        if drift > CLOCK_LEEWAY_SECONDS:
            yield Finding("fault", f"its clock and ours are {drift:.0f} s apart. Turn on NTP.")
    with tool.database.read() as db:
        product = db.scalar(select(func.max(Course.product)).filter_by(platform_id=platform.id))
    # Until its first launch, it may be any LMS.
    dialects = [dialect_of(product)] if product else [Moodle(), Canvas()]
    yield from _scopes(tool, platform, dialects[0])
    for dialect in dialects:
        if dialect.variables and not platform.sends_groups:
            lines = "".join(
                f"\n          {name}={value}" for name, value in dialect.variables.items()
            )
            yield Finding("warning", f"{NO_GROUPS} Add to {dialect.variables_place}:{lines}")
    yield from _stuck_scores(tool, platform)


def _scopes(tool: Tool, platform: Platform, dialect: Dialect) -> Iterator[Finding]:
    for scope, loss in LOSSES.items():
        try:
            tool.services.token(platform, scope)
            yield Finding("ok", f"it grants {scope.rpartition('/')[2]}.")
        except LmsError as error:
            why = wording.text(wording.DEFAULT, "passback", dialect.reason_for(error))
            yield Finding("fault" if scope == SCORE_SCOPE else "warning", f"{loss} {why} {error}")


def _stuck_scores(tool: Tool, platform: Platform) -> Iterator[Finding]:
    with tool.database.read() as db:
        stuck = db.execute(
            select(func.count(), Passback.state, Passback.reason, func.max(Passback.detail))
            .where(Passback.platform_id == platform.id, Passback.reason != "")
            .group_by(Passback.state, Passback.reason)
            .order_by(func.count().desc())
        ).all()
    for count, state, reason, detail in stuck:
        why = wording.text(wording.DEFAULT, "passback", reason)
        yield Finding("warning", f"{count} grade(s) {state}. {why} {detail}".strip())
