"""Answers a Deep Linking request with one exercise."""

import secrets
from typing import Any, NamedTuple

from flask import abort
from itsdangerous import BadData

from mashq_lti.addresses import secure_origin
from mashq_lti.classroom.exercises import publish, title_of
from mashq_lti.classroom.session import LaunchSession
from mashq_lti.classroom.voice import follow_exercise
from mashq_lti.platforms import dialect_of
from mashq_lti.platforms.dialect import LINK_PREFIX
from mashq_lti.protocol.messages import Launch
from mashq_lti.protocol.vocabulary import CLAIM, DEEP_LINKING_CLAIM
from mashq_lti.refusal import Refusal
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
        raise Refusal(400, "cannot-go-here")
    secure_origin(settings.deep_link_return_url, "The return address")
    graded = settings.accept_lineitem is not False
    ticket = Ticket(session.member_id, settings.deep_link_return_url, graded, settings.data)
    return tool().signer("deep linking").dumps(ticket)


def read_ticket(session: LaunchSession, token: str) -> Ticket:
    try:
        ticket = Ticket(*tool().signer("deep linking").loads(token, max_age=SESSION_SECONDS))
    except BadData:
        raise Refusal(403, "choose-again") from None
    if ticket.member_id != session.member_id:
        raise Refusal(403, "choose-again")
    return ticket


def signed_answer(session: LaunchSession, ticket: Ticket, document: Document) -> str:
    title = title_of(document, session.language)
    item: dict[str, Any] = {"type": "ltiResourceLink", "title": title, "url": tool().launch_url}
    item["icon"] = {"url": tool().icon_url, "width": 192, "height": 192}
    if ticket.graded:
        # With `submissionReview`, the gradebook can open one pupil's work.
        review = {"submissionReview": {"url": tool().launch_url}}
        item["lineItem"] = {"scoreMaximum": document["points"], "label": title, **review}
    with tool().database.write() as db:
        course = db.get_one(Course, session.course_id)
        dialect = dialect_of(course.product)
        variables = {LINK_PREFIX + name: value for name, value in dialect.variables.items()}
        item |= {
            "custom": publish(db, course.id, document) | variables,
            **dialect.link_extensions(),
        }
        follow_exercise(tool().database, db, course.id, None, document)
        platform = db.get_one(Platform, session.platform_id)
        claims = {
            "iss": platform.client_id,
            "aud": platform.issuer,
            "nonce": secrets.token_urlsafe(),
            f"{CLAIM}/deployment_id": course.deployment_id,
            f"{CLAIM}/message_type": "LtiDeepLinkingResponse",
            f"{CLAIM}/version": "1.3.0",
            f"{DEEP_LINKING_CLAIM}/content_items": [item],
        }
    if ticket.data is not None:
        claims[f"{DEEP_LINKING_CLAIM}/data"] = ticket.data
    return tool().keys.sign(claims)
