"""The OIDC login that begins every launch."""

from typing import Annotated
from urllib.parse import urlencode

from pydantic import StringConstraints

from mashq import InputError
from mashq_lti.addresses import secure_origin
from mashq_lti.protocol.messages import Address, Identifier, Message
from mashq_lti.storage.tables import Platform

LOGIN_SECONDS = 600

Hint = Annotated[str, StringConstraints(max_length=6000)]


class Login(Message):
    iss: Address
    login_hint: Hint
    client_id: Identifier | None = None
    lti_message_hint: Hint | None = None
    target_link_uri: Address | None = None
    lti_storage_target: Identifier | None = None


def check_target(target_link_uri: str, tool_url: str) -> None:
    if (
        not target_link_uri.startswith(f"{tool_url}/")
        and (other := secure_origin(target_link_uri)) != tool_url
    ):
        raise InputError(f"This launch is addressed to {other}, but this tool is {tool_url}.")


def authorization_url(
    platform: Platform, login: Login, launch_url: str, state: str, nonce: str
) -> str:
    query = {
        "client_id": platform.client_id,
        "redirect_uri": launch_url,
        "login_hint": login.login_hint,
        **({"lti_message_hint": login.lti_message_hint} if login.lti_message_hint else {}),
    }
    return (
        f"{platform.auth_url}{'&' if '?' in platform.auth_url else '?'}"
        "scope=openid&response_type=id_token&response_mode=form_post&prompt=none"
        f"&state={state}&nonce={nonce}&{urlencode(query)}"
    )
