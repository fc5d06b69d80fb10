"""The launch: verifies it, records it, and opens the pupil's or the teacher's page."""

from typing import Any

from flask import Blueprint, g, make_response, render_template, request
from flask.typing import ResponseReturnValue

from mashq_lti.classroom.launches import language_of, record_launch
from mashq_lti.classroom.session import LaunchSession
from mashq_lti.platforms import dialect_of
from mashq_lti.protocol.id_token import verify
from mashq_lti.protocol.login import check_target
from mashq_lti.protocol.messages import Launch
from mashq_lti.protocol.registry import KeysPending
from mashq_lti.refusal import Refusal
from mashq_lti.web import pupil, teacher
from mashq_lti.web.current import tool
from mashq_lti.web.login import State, new_window, read_state

# The LMS's own cookie did not reach it inside the frame. It has not spent the launch.
NEEDS_A_WINDOW = ("login_required", "interaction_required")

blueprint = Blueprint("launch", __name__)


@blueprint.post("/lti/launch")
def launch() -> ResponseReturnValue:
    form = request.form
    if "error" in form:
        return _not_signed_in()
    state = read_state(form.get("state", ""))
    platform = tool().registry.find(state.issuer, state.client_id)
    fields = {name: form[name] for name in ("state", "id_token", "binding") if name in form}
    try:
        message = verify(tool().registry, platform, state.nonce, form.get("id_token", ""))
    except KeysPending:
        return render_template("signing_in.html", job={"do": "retry"}, fields=fields), 503
    g.language = language_of(message)
    if message.target_link_uri:
        check_target(message.target_link_uri, tool().url)
    if not (state.has_cookie() or _has_stored_binding(state)):
        if not state.storage_target or "binding" in form:
            raise Refusal(400, "other-browser")
        job = state.storage(platform) | {"do": "fetch"}
        return render_template("signing_in.html", job=job, fields=fields | {"binding": ""})
    response = make_response(_page_for(record_launch(tool().database, platform, message), message))
    state.set_cookie(response, 0)
    return response


@blueprint.get("/lti/launch")
def opened_directly() -> ResponseReturnValue:
    raise Refusal(400, "opened-directly")


@blueprint.get("/lti/jwks")
def key_set() -> dict[str, Any]:
    return tool().keys.key_set()


def _not_signed_in() -> str:
    form = request.form
    if form["error"] in NEEDS_A_WINDOW and (again := read_state(form.get("state", "")).again):
        return new_window(again)
    reason = form.get("error_description") or form["error"]
    raise Refusal(400, "not-signed-in", reason=reason[:200])


def _page_for(session: LaunchSession, message: Launch) -> str:
    if session.role == "teacher":
        return teacher.open_launch(session, message)
    if message.message_type == "LtiDeepLinkingRequest":
        raise Refusal(403, "teachers-only")
    if dialect_of(message.product_code).names_no_link(message) and message.asked_for("pupil"):
        # A submission stays open after its assignment has closed, so it must not lead to writing.
        return render_template("handed_in.html")
    if session.activity_id is None:
        raise Refusal(404, "no-activity")
    return pupil.open_launch(session)


def _has_stored_binding(state: State) -> bool:
    """Only our own page may vouch for it: an attacker knows the binding of their own login."""
    from_us = request.headers.get("Origin") == tool().url
    return bool(state.storage_target) and from_us and state.proves(request.form.get("binding", ""))
