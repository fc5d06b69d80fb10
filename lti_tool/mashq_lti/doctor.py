"""Looks a set-up over, and says what to do about each thing that is wrong."""

import time
from collections.abc import Iterator
from email.utils import parsedate_to_datetime
from typing import Literal, NamedTuple

from sqlalchemy import func, select

import mashq
from mashq.files import EMBED
from mashq_lti.protocol.http import LmsError
from mashq_lti.protocol.id_token import CLOCK_LEEWAY_SECONDS
from mashq_lti.protocol.registry import KeySet
from mashq_lti.protocol.services import read
from mashq_lti.protocol.vocabulary import RESULT_SCOPE, ROSTER_SCOPE, SCORE_SCOPE
from mashq_lti.settings import Settings
from mashq_lti.storage.tables import Passback, Platform
from mashq_lti.tool import Tool

LOSSES = {
    SCORE_SCOPE: "Grades cannot be sent.",
    RESULT_SCOPE: "Grades are sent without first reading what the gradebook holds.",
    ROSTER_SCOPE: "The class page cannot list who has not started.",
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
    yield Finding("ok", f"The database {tool.database.engine.url} is up to date.")
    yield _recognition()
    yield from _public_address(tool)
    with tool.database.read() as db:
        platforms = db.scalars(select(Platform)).all()
    if not platforms:
        yield Finding("warning", "No LMS is registered. Run `mashq platform invite`.")
    for platform in platforms:
        for level, text in _platform(tool, platform):
            yield Finding(level, f"Platform {platform.id} ({platform.issuer}): {text}")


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
        date = tool.http.call(platform.jwks_url).headers.get("Date")
    except LmsError as error:
        yield Finding("fault", f"its keys cannot be fetched, so every launch fails. {error}")
    else:
        yield Finding("ok", "its keys can be fetched.")
        drift = abs(parsedate_to_datetime(date).timestamp() - time.time()) if date else 0
        if drift > CLOCK_LEEWAY_SECONDS:
            yield Finding("fault", f"its clock and ours are {drift:.0f} s apart. Turn on NTP.")
    for scope, loss in LOSSES.items():
        name = scope.rpartition("/")[2]
        try:
            tool.services.token(platform, scope)
            yield Finding("ok", f"it grants {name}.")
        except LmsError as error:
            yield Finding("fault" if scope == SCORE_SCOPE else "warning", f"{loss} {error}")
    with tool.database.read() as db:
        stuck = db.execute(
            select(func.count(), Passback.state, Passback.reason)
            .where(Passback.platform_id == platform.id, Passback.reason != "")
            .where(Passback.state != "ungraded")
            .group_by(Passback.state, Passback.reason)
            .order_by(func.count().desc())
            .limit(5)
        ).all()
    for count, state, reason in stuck:
        yield Finding("warning", f"{count} grade(s) {state}. {reason}")
