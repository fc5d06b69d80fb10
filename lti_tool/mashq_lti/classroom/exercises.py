"""An activity's exercise: made from its link's custom parameters, then edited in versions."""

import hashlib
import json
import secrets
from collections.abc import Mapping
from typing import Any

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from mashq import InputError, shared_engine
from mashq_lti.storage.tables import Activity, Course, Document, Draft, Version

NO_EXERCISE = "This activity has no exercise yet."
CHOICES = ("mode", "input", "words", "strictness", "keep")
NUMBERS = ("attempts", "points")
SWITCHES = ("strokeOrder", "dotShorthand")
# Moodle lowercases the names of custom parameters.
PARAMETERS = ("exercise", "items", *CHOICES, *NUMBERS, *map(str.lower, SWITCHES))
# The courses that this one was copied from, newest first.
HISTORY = {"context_history": "$Context.id.history"}
NEWEST_VERSION = (
    select(Version)
    .where(Version.activity_id == bindparam("activity"))
    .order_by(Version.id.desc())
    .limit(1)
)


def parse_exercise(value: object) -> Document:
    document: Document = shared_engine().call("parseExercise", value)
    return document


def current_version(db: Session, activity_id: int) -> Version | None:
    return db.scalar(NEWEST_VERSION, {"activity": activity_id})


def add_version(db: Session, activity_id: int, document: Document) -> Version:
    """Makes a parsed document the current one. Runs already begun keep the version they had."""
    version = current_version(db, activity_id)
    if version is None or version.document != document:
        version = Version(activity_id=activity_id, document=document)
        db.add(version)
        db.flush()
    return version


def publish(db: Session, course_id: int, document: Document) -> dict[str, str]:
    """The custom parameters for a Deep Linking item that opens this parsed document.

    They hold all but the prompts, so the link still works when restored beside another Mashq.
    """
    draft = Draft(key=secrets.token_hex(16), course_id=course_id, document=document)
    db.add(draft)
    settings = {name.lower(): str(document[name]).lower() for name in CHOICES + NUMBERS + SWITCHES}
    return {"exercise": draft.key, "items": _typed_items(document), **settings, **HISTORY}


def source_of(parameters: Mapping[str, str]) -> str:
    """What tells one link's exercise from another's. Empty when the link names none."""
    if "items" not in parameters and "exercise" not in parameters:
        return ""
    return hashlib.sha256(json.dumps(list(map(parameters.get, PARAMETERS))).encode()).hexdigest()


def adopt(db: Session, course: Course, activity: Activity, parameters: Mapping[str, str]) -> None:
    """Gives an activity the exercise that its link now names, as a copy of its own."""
    original = None if activity.source else _original(db, course, parameters)
    add_version(db, activity.id, original or _described(db, course, parameters))
    activity.source = source_of(parameters)


def _original(db: Session, course: Course, parameters: Mapping[str, str]) -> Document | None:
    """The exercise, with its later edits, of the activity that this one was copied from."""
    ancestors = parameters.get("context_history", "").replace("\0", "").split(",")
    # Two links with the same typed parameters are not copies; two with the same draft are.
    own = [course.context_id] if "exercise" in parameters else []
    for context_id in [*own, *filter(None, map(str.strip, ancestors[:20]))]:
        document = db.scalar(
            select(Version.document)
            .join(Activity)
            .join(Course)
            .where(Course.platform_id == course.platform_id, Course.context_id == context_id)
            .where(Activity.source == source_of(parameters))
            .order_by(Activity.id, Version.id.desc())
            .limit(1)
        )
        if document:
            return document
    return None


def _described(db: Session, course: Course, parameters: Mapping[str, str]) -> Document:
    key = parameters.get("exercise", "")
    drafts = select(Draft.document).join(Course).where(Course.platform_id == course.platform_id)
    draft = db.scalar(drafts.where(Draft.key == key)) if key.isalnum() else None
    document: dict[str, Any] = dict(draft or {})
    if "items" in parameters and not (draft and parameters["items"] == _typed_items(draft)):
        document["items"] = parameters["items"]
    for name in CHOICES + NUMBERS + SWITCHES:
        if text := parameters.get(name.lower(), "").lower():
            number = int(text) if text.isdecimal() and len(text) < 10 else text
            document[name] = {"true": True, "false": False}.get(text, number)
    try:
        return parse_exercise(document)
    except InputError as error:
        raise InputError(f"The activity's custom parameters are wrong. {error}") from None


def _typed_items(document: Document) -> str:
    # On one line, since Moodle cuts a value off at a newline.
    return " ".join(item["text"] for item in document["items"])
