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
from mashq_lti.platforms import Dialect, canvas, dialect_of
from mashq_lti.protocol.registration import TOOL_CONFIGURATION, Configuration, Registered
from mashq_lti.protocol.registry import register
from mashq_lti.protocol.services import read
from mashq_lti.protocol.vocabulary import SCOPES
from mashq_lti.storage.tables import Invite, Platform
from mashq_lti.tool import Tool
from mashq_lti.web.current import tool

INVITE_DAYS = 7
DESCRIPTION = "Arabic handwriting practice, in the air or by touch."
CLOSE = {"do": "announce", "subject": "org.imsglobal.lti.close"}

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
    return render_template("registered.html", platform=platform, job=CLOSE)


@blueprint.get("/lti/canvas.json")
def canvas_configuration() -> dict[str, Any]:
    return canvas.developer_key(tool().url, DESCRIPTION, tool().icon_url, HISTORY)


def _register(configuration_url: str | None, token: str | None) -> Platform:
    if not configuration_url:
        raise InputError("Paste this link into your LMS's tool registration page, not a browser.")
    origin = secure_origin(configuration_url, "openid_configuration")
    # Some platforms want the token on this request too.
    bearer = {"Authorization": f"Bearer {token}"} if token else {}
    lms = read(Configuration, tool().http.call(configuration_url, bearer), "The configuration")
    dialect = dialect_of(lms.product_code)
    for name in ("issuer", "registration_endpoint"):
        address = getattr(lms, name)
        if secure_origin(address, name) != origin and not dialect.vouches_for(name, address):
            raise InputError(f"The LMS's {name}, {address}, does not belong to {origin}.")
    for address in (lms.authorization_endpoint, lms.token_endpoint, lms.jwks_uri):
        secure_origin(address)
    reply = tool().http.call(
        lms.registration_endpoint,
        bearer | {"Content-Type": "application/json"},
        to_json(_description(lms, dialect)),
    )
    registered = read(Registered, reply, "The registration")
    deployment_id = (registered.tool or registered).deployment_id or registered.deployment_id
    platform = Platform(
        issuer=lms.issuer,
        client_id=registered.client_id,
        deployments=[deployment_id] if deployment_id and not dialect.deploys_freely else [],
        auth_url=lms.authorization_endpoint,
        token_url=lms.token_endpoint,
        jwks_url=lms.jwks_uri,
        token_audience=lms.authorization_server,
        service_origins=sorted({origin, secure_origin(lms.registration_endpoint)}),
        sends_groups=True,
    )
    return register(tool().database, platform, replace=False)


def _description(lms: Configuration, dialect: Dialect) -> dict[str, Any]:
    url, launch_url = tool().url, tool().launch_url
    message = {"type": "LtiDeepLinkingRequest", "target_link_uri": launch_url, "label": "Mashq"}
    return {
        "application_type": "web",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "client_name": "Mashq",
        "logo_uri": tool().icon_url,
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
            "custom_parameters": HISTORY | dialect.variables,
            "messages": [message | dialect.message_extensions(tool().icon_url)],
            **dialect.tool_extensions(),
        },
    }


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
