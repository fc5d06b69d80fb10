"""OIDC login: issues a state that is bound to its nonce and to this browser.

The state is signed, so nothing is stored until a launch spends it. The browser proves that it is
the one that logged in with a *binding*, which it keeps in a partitioned cookie, else in the
platform's storage. Where it has neither, it is offered a window of its own.
"""

import hmac
import secrets
from typing import Annotated, NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, make_response, redirect, render_template, request
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, SignatureExpired
from pydantic import StringConstraints

from mashq_lti.addresses import secure_origin
from mashq_lti.lti.messages import Address, Identifier, Message, parse
from mashq_lti.storage.tables import Platform
from mashq_lti.tool import tool

LOGIN_SECONDS = 600

blueprint = Blueprint("login", __name__)

Hint = Annotated[str, StringConstraints(max_length=6000)]


class Login(Message):
    iss: Address
    login_hint: Hint
    client_id: Identifier | None = None
    lti_message_hint: Hint | None = None
    target_link_uri: Address | None = None
    lti_storage_target: Identifier | None = None


class State(NamedTuple):
    issuer: str
    client_id: str
    nonce: str
    storage_target: str | None

    @property
    def binding(self) -> str:
        message = f"binding {self.nonce}".encode()
        return hmac.digest(tool().keys.secret.encode(), message, "sha256").hex()[:32]

    def proves(self, binding: str) -> bool:
        return hmac.compare_digest(binding.encode(errors="replace"), self.binding.encode())

    def has_cookie(self) -> bool:
        cookies = request.cookies
        return any(self.proves(cookies[name]) for name in self._cookies() if name in cookies)

    def set_cookie(self, response: Response, seconds: int) -> None:
        """With no seconds, removes it."""
        value = self.binding if seconds else ""
        for name, attributes in self._cookies().items():
            cookie = f"{name}={value}; Max-Age={seconds}; Path=/; HttpOnly; {attributes}"
            response.headers.add("Set-Cookie", cookie)

    def storage(self, platform: Platform) -> dict[str, str | None]:
        """Where the platform keeps the binding for us."""
        origin = secure_origin(platform.auth_url)
        return {"target": self.storage_target, "origin": origin, "key": f"mashq-{self.nonce}"}

    def _cookies(self) -> dict[str, str]:
        # One to a login, so that two activities can open at once.
        cookies = {f"__Host-mashq-{self.nonce}": "Secure; SameSite=None; Partitioned"}
        if tool().url.startswith("http:"):
            # Not every client counts loopback as secure.
            cookies[f"mashq-{self.nonce}"] = "SameSite=Lax"
        return cookies


def read_state(token: str) -> State:
    try:
        return State(*tool().signer("state").loads(token, max_age=LOGIN_SECONDS))
    except SignatureExpired:
        abort(400, "This sign-in has expired. Open the activity again from your course.")
    except BadData:
        abort(400, "The launch's state is missing, or was not issued by this tool.")


@blueprint.route("/lti/login", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    sent = _read_login()
    if sent.target_link_uri:
        check_target(sent.target_link_uri)
    platform = tool().platforms.find(sent.iss, sent.client_id)
    state = State(sent.iss, platform.client_id, secrets.token_hex(16), sent.lti_storage_target)
    token = tool().signer("state").dumps(state)
    onward = _authorization_url(platform, sent, state, token)
    if state.storage_target:
        job = {"do": "store", "value": state.binding, "onward": onward}
        job["otherwise"] = _cookie_check_url(sent, token)
        response = make_response(
            render_template("signing_in.html", job=state.storage(platform) | job)
        )
    elif request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame"):
        # Moodle answers each login once, so learn whether the cookie stuck before asking it.
        response = make_response(redirect(_cookie_check_url(sent, token)))
    else:
        response = Response(status=302, headers={"Location": onward})
    state.set_cookie(response, LOGIN_SECONDS)
    return response


@blueprint.get("/lti/login/check")
def check_cookie() -> ResponseReturnValue:
    sent, token = _read_login(), request.args.get("state", "")
    state = read_state(token)
    if state.has_cookie():
        platform = tool().platforms.find(state.issuer, state.client_id)
        return redirect(_authorization_url(platform, sent, state, token))
    return render_template("new_window.html", login=f"/lti/login?{_query_of(sent)}")


def check_target(target_link_uri: str) -> None:
    own = tool().url
    if (
        not target_link_uri.startswith(f"{own}/")
        and (other := secure_origin(target_link_uri)) != own
    ):
        abort(400, f"This launch is addressed to {other}, but this tool is {own}.")


def _read_login() -> Login:
    given = {name: value for name, value in request.values.items() if value}
    return parse(Login, given, "The login request")


def _query_of(sent: Login) -> str:
    return urlencode(sent.model_dump(exclude_none=True, exclude={"lti_storage_target"}))


def _cookie_check_url(sent: Login, token: str) -> str:
    return f"/lti/login/check?state={token}&{_query_of(sent)}"


def _authorization_url(platform: Platform, sent: Login, state: State, token: str) -> str:
    query = {
        "client_id": platform.client_id,
        "redirect_uri": tool().launch_url,
        "login_hint": sent.login_hint,
        **({"lti_message_hint": sent.lti_message_hint} if sent.lti_message_hint else {}),
    }
    return (
        f"{platform.auth_url}{'&' if '?' in platform.auth_url else '?'}"
        "scope=openid&response_type=id_token&response_mode=form_post&prompt=none"
        f"&state={token}&nonce={state.nonce}&{urlencode(query)}"
    )
