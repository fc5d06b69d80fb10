"""Checks that an id_token is the registered platform's answer to this very login."""

from typing import Any

import jwt

from mashq import InputError
from mashq_lti.protocol.messages import Launch, parse
from mashq_lti.protocol.registry import Registry
from mashq_lti.storage.tables import Platform

CLOCK_LEEWAY_SECONDS = 30
MAX_TOKEN_LENGTH = 2**17
REASONS: dict[type[Exception], str] = {
    jwt.ExpiredSignatureError: "it has expired. Open the activity again from your course",
    jwt.ImmatureSignatureError: "it is dated in the future. Check the clocks of both servers",
    jwt.InvalidAudienceError: "its audience is another tool",
    jwt.InvalidIssuerError: "its issuer is not the LMS that began the login",
    jwt.InvalidAlgorithmError: "its signature is not RS256",
    jwt.InvalidSignatureError: "its signature is not the LMS's",
}


def verify(registry: Registry, platform: Platform, nonce: str, id_token: str) -> Launch:
    if not 0 < len(id_token) <= MAX_TOKEN_LENGTH:
        raise InputError(f"The launch needs an id_token of at most {MAX_TOKEN_LENGTH} characters.")
    try:
        claims = _decode(registry, platform, id_token)
    except (jwt.PyJWTError, ValueError, TypeError, OverflowError) as error:
        reason = REASONS.get(type(error)) or f"its id_token is wrong ({error})"
        raise InputError(f"The launch was refused: {reason}.") from None
    launch = parse(Launch, claims, "The launch")
    several = isinstance(claims["aud"], list) and len(claims["aud"]) > 1
    if (claims.get("azp") or (None if several else platform.client_id)) != platform.client_id:
        raise InputError('The launch was refused: "azp" does not name this tool as its audience.')
    if launch.nonce != nonce:
        raise InputError("The launch was refused: its nonce belongs to another login.")
    if not _deployed(platform, launch):
        platform = registry.find(platform.issuer, platform.client_id, fresh=True)
    if not _deployed(platform, launch):
        raise InputError(
            f'Deployment "{launch.deployment_id}" is not registered. An administrator can add it '
            "with `mashq platform add`."
        )
    _check_complete(launch)
    return launch


def _deployed(platform: Platform, launch: Launch) -> bool:
    return not platform.deployments or launch.deployment_id in platform.deployments


def _check_complete(launch: Launch) -> None:
    picking = launch.message_type == "LtiDeepLinkingRequest"
    needed = ["deep_linking"] if picking else ["resource_link", "target_link_uri"]
    for name in needed:
        if getattr(launch, name) is None:
            claim = str(Launch.model_fields[name].validation_alias).rpartition("/")[2]
            raise InputError(f'The launch lacks "{claim}".')


def _decode(registry: Registry, platform: Platform, id_token: str) -> dict[str, Any]:
    # Only the header is needed, and PyJWT would decode the claims as well.
    key_id = jwt.get_unverified_header(f"{id_token.partition('.')[0]}..").get("kid")
    # The second round is for a platform that changed its key and kept the id.
    for fresh in (False, True):
        keys = registry.keys(platform, key_id, fresh)
        for key in keys:
            try:
                return jwt.decode(
                    id_token,
                    key.key,
                    algorithms=["RS256"],
                    audience=platform.client_id,
                    issuer=platform.issuer,
                    leeway=CLOCK_LEEWAY_SECONDS,
                    options={"require": ["exp", "iat"], "verify_sub": False},
                )
            except jwt.InvalidSignatureError:
                continue
        if not keys:
            break
    raise jwt.InvalidSignatureError
