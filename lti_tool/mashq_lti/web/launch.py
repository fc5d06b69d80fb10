"""The launch: verifies it, records it, and opens the pupil's or the teacher's page."""

from typing import Any

from flask import Blueprint, abort, make_response, render_template, request
from flask.typing import ResponseReturnValue

from mashq_lti.protocol.id_token import verify
from mashq_lti.protocol.login import check_target
from mashq_lti.web import pupil, teacher
from mashq_lti.web.current import tool
from mashq_lti.web.login import State, read_state

blueprint = Blueprint("launch", __name__)


@blueprint.post("/lti/launch")
def launch() -> ResponseReturnValue:
    form = request.form
    if "error" in form:
        reason = form.get("error_description") or form["error"]
        abort(400, f'Your LMS did not sign you in. It said: "{reason[:200]}".')
    state = read_state(form.get("state", ""))
    platform = tool().registry.find(state.issuer, state.client_id)
    message = verify(tool().registry, platform, state.nonce, form.get("id_token", ""))
    if message.target_link_uri:
        check_target(message.target_link_uri, tool().url)
    if not (state.has_cookie() or _has_stored_binding(state)):
        if state.storage_target and "binding" not in form:
            job = state.storage(platform) | {"do": "fetch"}
            fields = {name: form[name] for name in ("state", "id_token")}
            return render_template("signing_in.html", job=job, fields=fields)
        abort(
            400,
            "This browser did not begin this sign-in, the launch was already used, or its cookie "
            "was blocked. Open the activity again from your course.",
        )
    session = tool().launches.record(platform, message)
    if session.role == "teacher":
        response = make_response(teacher.open_launch(session, message))
    elif message.message_type == "LtiDeepLinkingRequest":
        abort(403, "Only a teacher of this course can add an exercise.")
    else:
        response = make_response(pupil.open_launch(session))
    state.set_cookie(response, 0)
    return response


@blueprint.get("/lti/launch")
def opened_directly() -> ResponseReturnValue:
    abort(400, "This address is opened by your LMS. Open the activity from your course.")


@blueprint.get("/lti/jwks")
def key_set() -> dict[str, Any]:
    return tool().keys.key_set()


def _has_stored_binding(state: State) -> bool:
    """Only our own page may vouch for it: an attacker knows the binding of their own login."""
    from_us = request.headers.get("Origin") == tool().url
    return bool(state.storage_target) and from_us and state.proves(request.form.get("binding", ""))
