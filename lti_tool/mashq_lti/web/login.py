"""OIDC login: issues a state that is bound to its nonce and to this browser.

The state is signed, so nothing is stored until a launch spends it. The browser proves that it is
the one that logged in with a *binding*, which it keeps in a partitioned cookie, else in the
platform's storage. Where it has neither, it is offered a window of its own.
"""

import hmac
import secrets
from typing import NamedTuple
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, make_response, redirect, render_template, request
from flask.typing import ResponseReturnValue
from itsdangerous import BadData, SignatureExpired

from mashq_lti.addresses import secure_origin
from mashq_lti.protocol.login import LOGIN_SECONDS, Login, authorization_url, check_target
from mashq_lti.protocol.messages import parse
from mashq_lti.storage.tables import Platform
from mashq_lti.web.current import tool

blueprint = Blueprint("login", __name__)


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
        check_target(sent.target_link_uri, tool().url)
    platform = tool().registry.find(sent.iss, sent.client_id)
    state = State(sent.iss, platform.client_id, secrets.token_hex(16), sent.lti_storage_target)
    token = tool().signer("state").dumps(state)
    onward = authorization_url(platform, sent, tool().launch_url, token, state.nonce)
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
        platform = tool().registry.find(state.issuer, state.client_id)
        return redirect(authorization_url(platform, sent, tool().launch_url, token, state.nonce))
    return render_template("new_window.html", login=f"/lti/login?{_query_of(sent)}")


def _read_login() -> Login:
    given = {name: value for name, value in request.values.items() if value}
    return parse(Login, given, "The login request")


def _query_of(sent: Login) -> str:
    return urlencode(sent.model_dump(exclude_none=True, exclude={"lti_storage_target"}))


def _cookie_check_url(sent: Login, token: str) -> str:
    return f"/lti/login/check?state={token}&{_query_of(sent)}"
