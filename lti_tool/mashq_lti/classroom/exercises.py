"""An activity's exercise: made from its link's custom parameters, then edited in versions."""

import hashlib
import json
import re
import secrets
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from sqlalchemy import Row, bindparam, func, select
from sqlalchemy.orm import Session

from mashq import InputError
from mashq_lti import wording
from mashq_lti.classroom import voice
from mashq_lti.core import parse_exercise, title_for, typed_items
from mashq_lti.refusal import Refusal
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Activity, Course, Document, Draft, Version

CHOICES = ("mode", "input", "words", "strictness", "keep")
NUMBERS = ("attempts", "points")
SWITCHES = ("strokeOrder", "dotShorthand")
# Moodle lowercases the names of custom parameters.
PARAMETERS = ("exercise", "items", *CHOICES, *NUMBERS, *map(str.lower, SWITCHES))
# These enter a link's digest only when it has them, so that a link made before them keeps its own.
LATER_SETTINGS = ("neatness", "help", "harakat", "look", "language")
SETTINGS = (*CHOICES, *NUMBERS, *SWITCHES, *LATER_SETTINGS)
MAX_VERSIONS = 1000
MAX_DRAFTS = 2000
# The courses that this one was copied from, newest first.
HISTORY = {"context_history": "$Context.id.history"}
NEWEST_VERSION = (
    select(Version)
    .where(Version.activity_id == bindparam("activity"))
    .order_by(Version.id.desc())
    .limit(1)
)
NEWEST_VERSION_ID = NEWEST_VERSION.with_only_columns(Version.id)


def exercise_of(version: Version) -> Document:
    """With the defaults of the settings that are newer than it is."""
    return parse_exercise(version.document)


class Exercises:
    """Versions never change, and their ids are never used again, so each is read once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.get = lru_cache(maxsize=1024)(self._read)
        self.title = lru_cache(maxsize=1024)(self._title)

    def _title(self, activity_id: int, version_id: int, language: str, fallback: str) -> str:
        return title_of(self.get(activity_id, version_id), language, fallback)

    def _read(self, activity_id: int, version_id: int) -> Document:
        with self._database.read() as db:
            version = db.get(Version, version_id)
        if version is None or version.activity_id != activity_id:
            raise InputError(f"This activity has no exercise version {version_id}.")
        return exercise_of(version)


def title_of(exercise: Document, language: str, fallback: str = "") -> str:
    """Its own title, or the fallback, or its first items: but never a list of hidden answers."""
    found = title_for(exercise, exercise["title"] or fallback)
    title: str = found["title"]
    return title or wording.text(exercise.get("language", language), "titles", found["hiding"])


def current_version(db: Session, activity_id: int) -> Version | None:
    return db.scalar(NEWEST_VERSION, {"activity": activity_id})


def add_version(db: Session, activity_id: int, document: Document) -> Version:
    """Makes a parsed document the current one. Runs already begun keep the version they had."""
    version = current_version(db, activity_id)
    if version is None or exercise_of(version) != parse_exercise(document):
        if (
            db.scalars(select(func.count()).where(Version.activity_id == activity_id)).one()
            >= MAX_VERSIONS
        ):
            raise Refusal(400, "too-many-edits", limit=MAX_VERSIONS)
        version = Version(activity_id=activity_id, document=document)
        db.add(version)
        db.flush()
    return version


def publish(db: Session, course_id: int, document: Document) -> dict[str, str]:
    """The custom parameters for a Deep Linking item that opens this parsed document.

    They hold all but the prompts, so the link still works when restored beside another Mashq.
    """
    if db.scalars(select(func.count()).where(Draft.course_id == course_id)).one() >= MAX_DRAFTS:
        raise Refusal(400, "too-many-exercises", limit=MAX_DRAFTS)
    draft = Draft(key=secrets.token_hex(16), course_id=course_id, document=document)
    db.add(draft)
    settings = {name.lower(): str(document[name]).lower() for name in SETTINGS if name in document}
    return {"exercise": draft.key, "items": _typed_items(document), **settings, **HISTORY}


def source_of(parameters: Mapping[str, str]) -> str:
    """What tells one link's exercise from another's. Empty when the link names none."""
    if not (parameters.get("items") or parameters.get("exercise")):
        return ""
    values = [parameters.get(name) or None for name in PARAMETERS]
    values += [f"{name}={parameters[name]}" for name in LATER_SETTINGS if parameters.get(name)]
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()


def adopt(
    database: Database,
    db: Session,
    course: Course,
    activity: Activity,
    parameters: Mapping[str, str],
) -> None:
    """Gives an activity the exercise that its link now names, as a copy of its own."""
    original = None if activity.source else _original(db, course, parameters)
    document = original.document if original else _described(db, course, parameters)
    add_version(db, activity.id, document)
    if original:
        voice.inherit(database, db, course.id, original.course_id)
    activity.source = source_of(parameters)


def _original(
    db: Session, course: Course, parameters: Mapping[str, str]
) -> Row[Document, int] | None:
    """The exercise, with its later edits, of the activity that this one was copied from."""
    ancestors = parameters.get("context_history", "").replace("\0", "").split(",")
    # Two links with the same typed parameters are not copies; two with the same draft are.
    own = [course.context_id] if parameters.get("exercise") else []
    for context_id in [*own, *filter(None, map(str.strip, ancestors[:20]))]:
        found = db.execute(
            select(Version.document, Activity.course_id)
            .join_from(Version, Activity)
            .join(Course)
            .where(Course.platform_id == course.platform_id, Course.context_id == context_id)
            .where(Activity.source == source_of(parameters))
            .order_by(Activity.id, Version.id.desc())
            .limit(1)
        ).first()
        if found:
            return found
    return None


def _described(db: Session, course: Course, parameters: Mapping[str, str]) -> Document:
    key = parameters.get("exercise", "")
    drafts = select(Draft.document).join(Course).where(Course.platform_id == course.platform_id)
    draft = db.scalar(drafts.where(Draft.key == key)) if key.isalnum() else None
    document: dict[str, Any] = dict(draft or {})
    if parameters.get("items") and not (draft and parameters["items"] == _typed_items(draft)):
        document["items"] = parameters["items"]
    for name in SETTINGS:
        if text := parameters.get(name.lower(), "").lower():
            number = float(text) if re.fullmatch(r"\d{0,9}\.?\d{1,20}", text) else text
            document[name] = {"true": True, "false": False}.get(text, number)
    try:
        return parse_exercise(document)
    except InputError as error:
        raise InputError(f"The activity's custom parameters are wrong. {error}") from None


def _typed_items(document: Document) -> str:
    # On one line, since Moodle cuts a value off at a newline.
    return typed_items(document["items"])
