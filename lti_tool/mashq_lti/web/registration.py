"""Dynamic registration by a single-use invitation, and the JSON that Canvas takes instead."""

import hashlib
import secrets
import time
from typing import Any

from flask import Blueprint, abort, render_template, request
from pydantic_core import to_json
from sqlalchemy import delete

from mashq import InputError
from mashq_lti.addresses import secure_origin
from mashq_lti.classroom.exercises import HISTORY
from mashq_lti.protocol.registration import (
    CANVAS_PLACEMENTS,
    DESCRIPTION,
    TOOL_CONFIGURATION,
    Configuration,
    Registered,
)
from mashq_lti.protocol.registry import register
from mashq_lti.protocol.services import is_hosted_canvas, read
from mashq_lti.protocol.vocabulary import SCOPES
from mashq_lti.storage.tables import Invite, Platform
from mashq_lti.tool import Tool
from mashq_lti.web.current import tool

INVITE_DAYS = 7

blueprint = Blueprint("registration", __name__)


def invite(tool: Tool) -> str:
    code = secrets.token_urlsafe(24)
    with tool.database.write() as db:
        db.add(Invite(digest=_digest(code), expires_at=time.time() + INVITE_DAYS * 86_400))
    return f"{tool.url}/lti/register?invite={code}"


@blueprint.get("/lti/register")
def register_platform() -> str:
    digest = _digest(request.args.get("invite", ""))
    usable = delete(Invite).where(Invite.digest == digest, Invite.expires_at > time.time())
    with tool().database.write() as db:
        expires_at = db.scalar(usable.returning(Invite.expires_at))
    if expires_at is None:
        abort(403, "This link is used, expired or wrong. Run `mashq platform invite` for another.")
    try:
        platform = _register(
            request.args.get("openid_configuration"), request.args.get("registration_token")
        )
    except Exception:
        # Nothing was registered, so the administrator may mend the fault and paste it again.
        with tool().database.write() as db:
            db.add(Invite(digest=digest, expires_at=expires_at))
        raise
    return render_template("registered.html", platform=platform)


@blueprint.get("/lti/canvas.json")
def canvas_configuration() -> dict[str, Any]:
    url = tool().url
    placements = [
        {"placement": name, "message_type": "LtiDeepLinkingRequest", "text": "Mashq"}
        | {"target_link_uri": tool().launch_url, "selection_width": 1000, "selection_height": 700}
        for name in CANVAS_PLACEMENTS
    ]
    return {
        "title": "Mashq",
        "description": DESCRIPTION,
        "oidc_initiation_url": f"{url}/lti/login",
        "target_link_uri": tool().launch_url,
        "public_jwk_url": f"{url}/lti/jwks",
        "scopes": SCOPES,
        "custom_fields": HISTORY,
        "extensions": [
            {
                "platform": "canvas.instructure.com",
                "domain": url.partition("://")[2],
                "tool_id": "mashq",
                "privacy_level": "name_only",
                "settings": {"text": "Mashq", "placements": placements},
            }
        ],
    }


def _register(configuration_url: str | None, token: str | None) -> Platform:
    if not configuration_url:
        raise InputError("Paste this link into your LMS's tool registration page, not a browser.")
    origin = secure_origin(configuration_url, "openid_configuration")
    # Canvas wants the token on this request too.
    bearer = {"Authorization": f"Bearer {token}"} if token else {}
    lms = read(Configuration, tool().http.call(configuration_url, bearer), "The configuration")
    canvas = (lms.platform or {}).get("product_family_code") == "canvas"
    # Every Canvas goes by the hosted issuer, unless told otherwise.
    if not (canvas and is_hosted_canvas(lms.issuer)):
        _check_same_site(origin, lms.issuer, "The issuer")
    _check_same_site(origin, lms.registration_endpoint, "The registration address")
    for address in (lms.authorization_endpoint, lms.token_endpoint, lms.jwks_uri):
        secure_origin(address)
    reply = tool().http.call(
        lms.registration_endpoint,
        bearer | {"Content-Type": "application/json"},
        to_json(_description(lms, canvas)),
    )
    registered = read(Registered, reply, "The registration")
    deployment_id = (registered.tool or registered).deployment_id or registered.deployment_id
    platform = Platform(
        issuer=lms.issuer,
        client_id=registered.client_id,
        # One Canvas key is deployed many times, in accounts and courses.
        deployments=[deployment_id] if deployment_id and not canvas else [],
        auth_url=lms.authorization_endpoint,
        token_url=lms.token_endpoint,
        jwks_url=lms.jwks_uri,
        token_audience=lms.authorization_server,
        service_origins=[origin],
    )
    return register(tool().database, platform, replace=False)


def _check_same_site(origin: str, address: str, what: str) -> None:
    other = secure_origin(address, what)
    if other != origin and not (is_hosted_canvas(origin) and is_hosted_canvas(other)):
        raise InputError(f"{what}, {address}, does not belong to {origin}.")


def _description(lms: Configuration, canvas: bool) -> dict[str, Any]:
    url, launch_url = tool().url, tool().launch_url
    message = {"type": "LtiDeepLinkingRequest", "target_link_uri": launch_url, "label": "Mashq"}
    return {
        "application_type": "web",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "client_name": "Mashq",
        "initiate_login_uri": f"{url}/lti/login",
        "redirect_uris": [launch_url],
        "jwks_uri": f"{url}/lti/jwks",
        "token_endpoint_auth_method": "private_key_jwt",
        "scope": " ".join(name for name in SCOPES if name in (lms.scopes_supported or SCOPES)),
        TOOL_CONFIGURATION: {
            "domain": url.partition("://")[2],
            "description": DESCRIPTION,
            "target_link_uri": launch_url,
            "claims": ["iss", "sub", "name"],
            "custom_parameters": HISTORY,
            "messages": [message | ({"placements": CANVAS_PLACEMENTS} if canvas else {})],
            "https://canvas.instructure.com/lti/privacy_level": "name_only",
        },
    }


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
