"""A course's voice: one recording for each text, which serves every exercise with that text."""

import time

from sqlalchemy import Connection, bindparam, delete, func, literal, select, update
from sqlalchemy.orm import Session

from mashq_lti.refusal import Refusal
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import MEDIA_PATH, Document, Media, Recording

MAX_RECORDINGS = 5000
RECORDINGS = select(Recording.text, Recording.media_id).where(
    Recording.course_id == bindparam("course")
)


def voice_of(connection: Connection, course_id: int) -> dict[str, str]:
    """The address of each text's recording."""
    rows = connection.execute(RECORDINGS, {"course": course_id})
    return {text: MEDIA_PATH + media_id for text, media_id in rows}


def set_recording(
    database: Database, db: Session, course_id: int, text: str, address: str | None
) -> None:
    _drop(db, course_id, text)
    if address:
        count = select(func.count()).where(Recording.course_id == course_id)
        if db.scalars(count).one() >= MAX_RECORDINGS:
            raise Refusal(400, "too-many-recordings", limit=MAX_RECORDINGS)
        _add(database, db, course_id, {text: address})


def follow_exercise(
    database: Database, db: Session, course_id: int, before: Document | None, after: Document
) -> None:
    """An exercise lends its recordings for the texts that have none, until it changes them."""
    old, new = _recordings_in(before), _recordings_in(after)
    kept = {item["text"] for item in after["items"]}
    lent = old.items() & voice_of(db.connection(), course_id).items()
    for text, _ in lent - new.items():
        if text in kept:
            _drop(db, course_id, text)
    _add(database, db, course_id, dict(new.items() - old.items()))


def inherit(database: Database, db: Session, course_id: int, original_id: int) -> None:
    """Gives the copy of a course the recordings that it lacks."""
    theirs = select(literal(course_id), Recording.text, Recording.media_id).where(
        Recording.course_id == original_id
    )
    copy = database.insert(Recording).from_select(["course_id", "text", "media_id"], theirs)
    db.execute(copy.on_conflict_do_nothing())


def _recordings_in(document: Document | None) -> dict[str, str]:
    items = document["items"] if document else []
    return {item["text"]: item["audio"] for item in items if "audio" in item}


def _add(database: Database, db: Session, course_id: int, addresses: dict[str, str]) -> None:
    rows = [
        {"course_id": course_id, "text": text, "media_id": address.removeprefix(MEDIA_PATH)}
        for text, address in sorted(addresses.items())
    ]
    if rows:
        db.execute(database.insert(Recording).on_conflict_do_nothing(), rows)


def _drop(db: Session, course_id: int, text: str) -> None:
    dropped = delete(Recording).filter_by(course_id=course_id, text=text)
    if media_id := db.scalar(dropped.returning(Recording.media_id)):
        # Like a new upload, it is erased in a day unless something uses it.
        db.execute(update(Media).filter_by(id=media_id).values(created_at=time.time()))
