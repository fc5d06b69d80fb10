"""Teachers' recordings and pictures. The editor turns whatever it is given into WAV or JPEG."""

import re
import secrets
from io import BytesIO

from flask import Blueprint, Response, request, send_file
from sqlalchemy import func, select

from mashq_lti.refusal import Refusal
from mashq_lti.storage.tables import MEDIA_PATH, Document, Media
from mashq_lti.web.current import tool
from mashq_lti.web.sessions import teacher_session

blueprint = Blueprint("media", __name__)

MAX_BYTES = 2**20
MAX_FILES_IN_COURSE = 5000
MAX_BYTES_IN_COURSE = 250 * 2**20
SIGNATURES = {"audio/wav": rb"RIFF....WAVE", "image/jpeg": rb"\xff\xd8\xff"}
PROMPT_TYPES = {"audio": "audio/wav", "picture": "image/jpeg"}
ADDRESS = re.compile(MEDIA_PATH + "([0-9a-f]{32})")
YEAR = 365 * 24 * 3600


@blueprint.post("/teacher/media")
def upload() -> tuple[dict[str, str], int]:
    course_id = teacher_session().course_id
    if (request.content_length or 0) > MAX_BYTES:
        raise Refusal(413, "file-too-large")
    request.max_content_length = MAX_BYTES
    content = request.get_data()
    kinds = (kind for kind, start in SIGNATURES.items() if re.match(start, content, re.DOTALL))
    if (content_type := next(kinds, None)) is None:
        raise Refusal(415, "file-kind")
    media_id = secrets.token_hex(16)
    with tool().database.write() as db:
        stored = select(func.count(), func.coalesce(func.sum(func.length(Media.content)), 0))
        files, size = db.execute(stored.where(Media.course_id == course_id)).one()
        if files >= MAX_FILES_IN_COURSE or size + len(content) > MAX_BYTES_IN_COURSE:
            limits = {"files": MAX_FILES_IN_COURSE, "megabytes": MAX_BYTES_IN_COURSE >> 20}
            raise Refusal(413, "course-full", **limits)
        db.add(Media(id=media_id, course_id=course_id, content_type=content_type, content=content))
    return {"address": MEDIA_PATH + media_id}, 201


@blueprint.get(f"{MEDIA_PATH}<media_id>")
def download(media_id: str) -> Response:
    """Needs no session, since <audio> and <img> send none. The address cannot be guessed."""
    with tool().database.read() as db:
        media = db.get(Media, media_id) if ADDRESS.fullmatch(request.path) else None
        if media is None:
            raise Refusal(404, "gone")
        response = send_file(BytesIO(media.content), media.content_type, etag=media_id)
    response.headers["Cache-Control"] = f"private, max-age={YEAR}, immutable"
    return response


def check_prompts(document: Document) -> None:
    """Prompts must be our own files, or a pupil's browser would call someone else."""
    prompts = [
        (place, name, ADDRESS.fullmatch(item[name]))
        for place, item in enumerate(document["items"], start=1)
        for name in PROMPT_TYPES
        if name in item
    ]
    ids = [address[1] for _, _, address in prompts if address]
    with tool().database.read() as db:
        stored = db.execute(select(Media.id, Media.content_type).where(Media.id.in_(ids)))
        types = {media.id: media.content_type for media in stored}
    for place, name, address in prompts:
        if not address or types.get(address[1]) != PROMPT_TYPES[name]:
            raise Refusal(400, f"lost-{name}", item=place)
