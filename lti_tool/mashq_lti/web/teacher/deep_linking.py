"""Answers a Deep Linking request with one exercise."""

import secrets
from typing import Any, NamedTuple

from flask import abort
from itsdangerous import BadData

from mashq_lti.addresses import secure_origin
from mashq_lti.classroom.exercises import publish
from mashq_lti.classroom.session import LaunchSession
from mashq_lti.protocol.messages import Launch
from mashq_lti.protocol.vocabulary import CLAIM, DEEP_LINKING_CLAIM
from mashq_lti.storage.tables import Course, Document, Platform
from mashq_lti.web.current import tool
from mashq_lti.web.sessions import SESSION_SECONDS


class Ticket(NamedTuple):
    """What the answer needs of the request. The browser carries it, signed, while editing."""

    member_id: int
    return_url: str
    graded: bool
    data: Any


def issue_ticket(session: LaunchSession, launch: Launch) -> str:
    settings = launch.deep_linking
    if settings is None:
        abort(400, "The LMS's Deep Linking request lacks its settings.")
    if settings.accept_types and "ltiResourceLink" not in settings.accept_types:
        abort(400, "An exercise cannot go here. Add Mashq as an activity or an assignment.")
    secure_origin(settings.deep_link_return_url, "The return address")
    graded = settings.accept_lineitem is not False
    ticket = Ticket(session.member_id, settings.deep_link_return_url, graded, settings.data)
    return tool().signer("deep linking").dumps(ticket)


def read_ticket(session: LaunchSession, token: str) -> Ticket:
    try:
        ticket = Ticket(*tool().signer("deep linking").loads(token, max_age=SESSION_SECONDS))
    except BadData:
        abort(403, "Choose the content again from your course.")
    if ticket.member_id != session.member_id:
        abort(403, "Someone else began choosing this content.")
    return ticket


def signed_answer(session: LaunchSession, ticket: Ticket, document: Document) -> str:
    title = document["title"] or " ".join(item["text"] for item in document["items"][:10])
    item: dict[str, Any] = {"type": "ltiResourceLink", "title": title, "url": tool().launch_url}
    if ticket.graded:
        # Without `submissionReview`, Moodle's grade analysis names no pupil.
        review = {"submissionReview": {"url": tool().launch_url}}
        item["lineItem"] = {"scoreMaximum": document["points"], "label": title, **review}
    with tool().database.write() as db:
        item["custom"] = publish(db, session.course_id, document)
        platform = db.get_one(Platform, session.platform_id)
        claims = {
            "iss": platform.client_id,
            "aud": platform.issuer,
            "nonce": secrets.token_urlsafe(),
            f"{CLAIM}/deployment_id": db.get_one(Course, session.course_id).deployment_id,
            f"{CLAIM}/message_type": "LtiDeepLinkingResponse",
            f"{CLAIM}/version": "1.3.0",
            f"{DEEP_LINKING_CLAIM}/content_items": [item],
        }
    if ticket.data is not None:
        claims[f"{DEEP_LINKING_CLAIM}/data"] = ticket.data
    return tool().keys.sign(claims)
