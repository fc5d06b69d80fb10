"""OIDC login: issues a state that is bound to its nonce and to this browser.

The state is signed, so nothing is stored until a launch spends it. The browser proves that it is
the one that logged in with a *binding*, which it keeps in a partitioned cookie, else in the
platform's storage. Where it has neither, it is offered a window of its own.
"""

import hmac
import secrets
from typing import NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, redirect, render_template, request
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, SignatureExpired

from mashq_lti.addresses import secure_origin
from mashq_lti.protocol.login import LOGIN_SECONDS, Login, authorization_url, check_target
from mashq_lti.protocol.messages import parse
from mashq_lti.refusal import Refusal
from mashq_lti.storage.tables import Platform
from mashq_lti.web.current import tool

# The state travels in an address, and this with it.
LONGEST_KEPT_QUERY = 2000

blueprint = Blueprint("login", __name__)


class State(NamedTuple):
    issuer: str
    client_id: str
    nonce: str
    storage_target: str | None
    # The login's own query, to begin again with in a new window.
    again: str = ""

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
        raise Refusal(400, "login-expired") from None
    except BadData:
        abort(400, "The launch's state is missing, or was not issued by this tool.")


@blueprint.route("/lti/login", methods=["GET", "POST"])
def login() -> ResponseReturnValue:
    sent = _read_login()
    if sent.target_link_uri:
        check_target(sent.target_link_uri, tool().url)
    platform = tool().registry.find(sent.iss, sent.client_id)
    again = _query_of(sent) if len(_query_of(sent)) <= LONGEST_KEPT_QUERY else ""
    nonce = secrets.token_hex(16)
    state = State(sent.iss, platform.client_id, nonce, sent.lti_storage_target, again)
    token = tool().signer("state").dumps(state)
    if state.storage_target or request.headers.get("Sec-Fetch-Dest") in ("iframe", "frame"):
        # An LMS may answer each login only once, so learn whether the cookie stuck before asking.
        onward = f"/lti/login/check?state={token}&{_query_of(sent)}"
    else:
        onward = authorization_url(platform, sent, tool().launch_url, token, nonce)
    response = Response(status=302, headers={"Location": onward})
    state.set_cookie(response, LOGIN_SECONDS)
    return response


@blueprint.get("/lti/login/check")
def check_cookie() -> ResponseReturnValue:
    sent, token = _read_login(), request.args.get("state", "")
    state = read_state(token)
    platform = tool().registry.find(state.issuer, state.client_id)
    if state.has_cookie():
        return redirect(authorization_url(platform, sent, tool().launch_url, token, state.nonce))
    if not state.storage_target:
        return new_window(_query_of(sent))
    # Under a new nonce: anyone can bring a state here, and must not learn its binding.
    state = state._replace(nonce=secrets.token_hex(16))
    token = tool().signer("state").dumps(state)
    job = {
        "do": "store",
        "value": state.binding,
        "onward": authorization_url(platform, sent, tool().launch_url, token, state.nonce),
        "otherwise": f"/lti/login/window?{_query_of(sent)}",
    }
    return render_template("signing_in.html", job=state.storage(platform) | job)


@blueprint.get("/lti/login/window")
def offer_window() -> str:
    return new_window(_query_of(_read_login()))


def new_window(login_query: str) -> str:
    return render_template("new_window.html", login=f"/lti/login?{login_query}")


def _read_login() -> Login:
    given = {name: value for name, value in request.values.items() if value}
    return parse(Login, given, "The login request")


def _query_of(sent: Login) -> str:
    return urlencode(sent.model_dump(exclude_none=True, exclude={"lti_storage_target"}))
