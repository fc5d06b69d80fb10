"""Pages through an activity's attempts with their ink, newest first."""

from typing import Annotated

from pydantic import BaseModel, Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from mashq_lti.classroom.scope import Scope
from mashq_lti.protocol.messages import Identifier
from mashq_lti.storage.tables import (
    MAX_ROW_ID,
    Attempt,
    Document,
    Ink,
    Run,
    Version,
    Work,
)

PAGE_SIZE = 24

RowId = Annotated[int, Field(ge=0, le=MAX_ROW_ID)]


class Search(BaseModel, extra="forbid"):
    # The scope has applied it already.
    group: str | None = None
    pupil: RowId | None = None
    # One or more, with spaces between.
    expected: Identifier | None = None
    # A confusion.
    wanted: Identifier | None = None
    written: Identifier | None = None
    flagged: bool = False
    before: RowId = MAX_ROW_ID
    after: RowId = 0


def find_attempts(db: Session, scope: Scope, search: Search) -> Document:
    works = scope.works()
    if search.pupil is not None:
        works = works.where(Work.member_id == search.pupil)
    ids = select(Attempt.id).where(Attempt.work_id.in_(works), Attempt.id < search.before)
    ids = ids.where(Attempt.id > search.after)
    if search.expected:
        ids = ids.where(Attempt.expected.in_(search.expected.split()))
    if search.wanted:
        ids = ids.where(Attempt.confused == search.wanted, Attempt.confused_with == search.written)
    if search.flagged:
        ids = ids.where(Attempt.flag.is_not(None))
    found = db.scalars(ids.order_by(Attempt.id.desc()).limit(PAGE_SIZE + 1)).all()
    rows = db.execute(
        select(Attempt, Work.member_id, Run.ordinal, Version, Ink)
        .join(Work, Attempt.work_id == Work.id)
        .join(Run, Attempt.run_id == Run.id)
        .join(Version, Run.version_id == Version.id)
        .outerjoin(Ink)
        .where(Attempt.id.in_(found[:PAGE_SIZE]))
        .order_by(Attempt.id.desc())
    )
    return {"attempts": [_described(*row) for row in rows], "more": len(found) > PAGE_SIZE}


def _described(
    attempt: Attempt, member_id: int, run: int, version: Version, ink: Ink | None
) -> Document:
    verdict = attempt.verdict or {"text": None, "issues": []}
    return {
        "id": attempt.id,
        "pupil": member_id,
        "run": run,
        # As it was then, whatever the exercise has become.
        "item": version.document["items"][attempt.item],
        "part": attempt.part,
        "expected": attempt.expected,
        "read": verdict["text"],
        "outcome": attempt.outcome,
        "claimed": attempt.claimed,
        "counted": attempt.counted,
        "neater": attempt.neater,
        "neatness": attempt.neatness,
        "help": attempt.help,
        "flag": attempt.flag,
        "issues": (ink and ink.issues) or verdict["issues"],
        "model": attempt.model,
        "writtenAt": attempt.created_at,
        "ink": ink and ink.document,
    }
