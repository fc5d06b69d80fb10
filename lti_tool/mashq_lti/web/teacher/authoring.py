"""Takes exercises from the editor: new ones for the LMS, and edits to an activity's own."""

from typing import Any

from flask import Blueprint, request
from pydantic import BaseModel

from mashq_lti.classroom.exercises import add_version, current_version, exercise_of
from mashq_lti.classroom.voice import follow_exercise
from mashq_lti.core import parse_exercise
from mashq_lti.protocol.messages import parse
from mashq_lti.refusal import Refusal
from mashq_lti.storage.tables import Document
from mashq_lti.web.current import tool
from mashq_lti.web.sessions import teacher_scope, teacher_session
from mashq_lti.web.teacher.deep_linking import read_ticket, signed_answer
from mashq_lti.web.teacher.media import check_prompts

blueprint = Blueprint("authoring", __name__, url_prefix="/teacher")


class NewExercise(BaseModel):
    ticket: str
    exercise: Any


class Edit(BaseModel):
    # The version that the editor opened.
    version: int | None
    exercise: Any


@blueprint.post("/link")
def link() -> dict[str, str]:
    """What the editor must post to the LMS, and where."""
    session = teacher_session()
    new = parse(NewExercise, request.data, "The new exercise")
    ticket = read_ticket(session, new.ticket)
    return {"url": ticket.return_url, "jwt": signed_answer(session, ticket, _checked(new.exercise))}


@blueprint.put("/exercise")
def edit() -> dict[str, int]:
    scope = teacher_scope()
    change = parse(Edit, request.data, "The edit")
    document = _checked(change.exercise)
    with tool().database.write() as db:
        activity = scope.activity(db)
        db.refresh(activity, with_for_update=True)
        current = current_version(db, activity.id)
        if current and current.id != change.version and exercise_of(current) != document:
            raise Refusal(409, "edited-meanwhile")
        before = current.document if current else None
        follow_exercise(tool().database, db, activity.course_id, before, document)
        return {"version": add_version(db, activity.id, document).id}


def _checked(exercise: object) -> Document:
    document = parse_exercise(exercise)
    if any("\0" in each.get("hint", "") for each in document["items"]):
        raise Refusal(400, "unstorable-hint")
    if "\0" in document["title"]:
        raise Refusal(400, "unstorable-title")
    check_prompts(document)
    return document
