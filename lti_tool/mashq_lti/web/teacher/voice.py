"""The course's recordings, which the editor changes one at a time."""

from flask import Blueprint, request
from pydantic import BaseModel

from mashq_lti.classroom.voice import set_recording, voice_of
from mashq_lti.core import parse_exercise
from mashq_lti.protocol.messages import parse
from mashq_lti.web.current import tool
from mashq_lti.web.sessions import teacher_session
from mashq_lti.web.teacher.media import check_prompts

blueprint = Blueprint("voice", __name__, url_prefix="/teacher")


class Change(BaseModel):
    text: str
    # The address of an upload. None removes the recording.
    audio: str | None


@blueprint.get("/voice")
def recordings() -> dict[str, str]:
    course_id = teacher_session().course_id
    with tool().database.engine.connect() as connection:
        return voice_of(connection, course_id)


@blueprint.put("/voice")
def change() -> dict[str, str]:
    course_id = teacher_session().course_id
    wanted = parse(Change, request.data, "The recording")
    document = parse_exercise({"items": [wanted.model_dump(exclude_none=True)]})
    check_prompts(document)
    database = tool().database
    with database.write() as db:
        set_recording(database, db, course_id, document["items"][0]["text"], wanted.audio)
        return voice_of(db.connection(), course_id)
