"""Calls a platform's grade and roster services, with tokens that go to that platform alone."""

import re
import secrets
import time
from typing import Annotated, Any
from urllib.parse import urlencode

from pydantic import FiniteFloat, RootModel
from pydantic_core import to_json

from mashq import InputError
from mashq_lti.addresses import secure_origin
from mashq_lti.protocol.http import Http, LmsError, Reply
from mashq_lti.protocol.keys import Keys
from mashq_lti.protocol.messages import Lenient, M, Message, RosterEntry, parse
from mashq_lti.protocol.vocabulary import RESULT_SCOPE, ROSTER_SCOPE, SCORE_SCOPE
from mashq_lti.storage.tables import Platform

MAX_ROSTER_PAGES = 200
NEXT_PAGE = re.compile(r'<([^>]*)>[^,<]*;\s*rel="?next\b', re.IGNORECASE)
# Hosted Canvas signs in on shared hosts, and serves each school's grades from one of its own.
HOSTED_CANVAS = re.compile(r"https://[a-z0-9.-]+\.(instructure|canvaslms)\.com")


class Token(Message):
    access_token: str
    expires_in: FiniteFloat = 3600


class Roster(Message):
    members: list[Annotated[RosterEntry | None, Lenient]]


class Result(Message):
    userId: str
    resultScore: FiniteFloat | None = None
    resultMaximum: FiniteFloat | None = None
    comment: str | None = None

    @property
    def score(self) -> float | None:
        return None if self.resultScore is None else self.resultScore / (self.resultMaximum or 1)


class Results(RootModel[list[Result]]):
    pass


class Services:
    def __init__(self, http: Http, keys: Keys) -> None:
        self._http = http
        self._keys = keys
        self._tokens: dict[tuple[int, str], tuple[str, float]] = {}

    def roster(self, platform: Platform, memberships_url: str) -> list[RosterEntry]:
        """A course's active members, from every page."""
        accept = {"Accept": "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"}
        members: list[RosterEntry] = []
        url = memberships_url
        for _ in range(MAX_ROSTER_PAGES):
            reply = self._call(platform, ROSTER_SCOPE, url, accept)
            page = read(Roster, reply, "The roster").members
            members += [entry for entry in page if entry and entry.status in ("", "Active")]
            if not (link := NEXT_PAGE.search(reply.headers.get("Link", ""))):
                return members
            url = link[1]
        raise LmsError(f"The roster has more than {MAX_ROSTER_PAGES} pages.")

    def result(self, platform: Platform, lineitem_url: str, user_id: str) -> Result:
        """What the gradebook holds now."""
        accept = {"Accept": "application/vnd.ims.lis.v2.resultcontainer+json"}
        url = _below(lineitem_url, "results", user_id=user_id)
        results = read(Results, self._call(platform, RESULT_SCOPE, url, accept), "The result").root
        return next((each for each in results if each.userId == user_id), Result(userId=user_id))

    def post_score(self, platform: Platform, lineitem_url: str, score: dict[str, Any]) -> Reply:
        headers = {"Content-Type": "application/vnd.ims.lis.v1.score+json"}
        url = _below(lineitem_url, "scores")
        return self._call(platform, SCORE_SCOPE, url, headers, to_json(score))

    def token(self, platform: Platform, scope: str) -> str:
        """One scope to a token, since an administrator may have withheld any of the others."""
        token, expires_at = self._tokens.get((platform.id, scope), ("", 0))
        if time.monotonic() < expires_at:
            return token
        assertion = {
            "iss": platform.client_id,
            "sub": platform.client_id,
            "aud": platform.token_audience or platform.token_url,
            "jti": secrets.token_urlsafe(),
        }
        form = {
            "grant_type": "client_credentials",
            "client_assertion_type": "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
            "client_assertion": self._keys.sign(assertion),
            "scope": scope,
        }
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        try:
            reply = self._http.call(platform.token_url, headers, urlencode(form).encode())
            granted = read(Token, reply, "The token")
        except LmsError as error:
            # As a 401 a refusal is tried again: the cause is a set-up that someone can mend.
            status = error.status if error.temporary else 401
            hint = " Moodle answers so when it cannot fetch Mashq's keys." * (error.status == 404)
            raise LmsError(f"No access token: {error}{hint}", status, wait=error.wait) from None
        lifetime = granted.expires_in * 0.9
        self._tokens[platform.id, scope] = granted.access_token, time.monotonic() + lifetime
        return granted.access_token

    def _call(
        self,
        platform: Platform,
        scope: str,
        url: str,
        headers: dict[str, str],
        body: bytes | None = None,
    ) -> Reply:
        _check_belongs(platform, url)

        def send() -> Reply:
            bearer = {"Authorization": f"Bearer {self.token(platform, scope)}"}
            return self._http.call(url, headers | bearer, body)

        try:
            return send()
        except LmsError as error:
            if error.status != 401 or not self._tokens.pop((platform.id, scope), None):
                raise
        return send()


def is_hosted_canvas(origin: str) -> bool:
    return HOSTED_CANVAS.fullmatch(origin) is not None


def read(model: type[M], reply: Reply, what: str) -> M:
    try:
        return parse(model, reply.body, f"{what} that the LMS sent")
    except InputError as error:
        raise LmsError(str(error), 400) from None


def _below(lineitem_url: str, name: str, **query: str) -> str:
    """Moodle's line item addresses carry a query, which must stay at the end."""
    path, _, own_query = lineitem_url.partition("?")
    joined = "&".join(filter(None, [own_query, urlencode(query)]))
    return f"{path.rstrip('/')}/{name}?{joined}".removesuffix("?")


def _check_belongs(platform: Platform, url: str) -> None:
    try:
        origin = secure_origin(url)
    except InputError as error:
        raise LmsError(str(error), 400) from None
    registered = [platform.issuer, platform.auth_url, platform.token_url, platform.jwks_url]
    if origin in map(secure_origin, registered + platform.service_origins):
        return
    if is_hosted_canvas(origin) and is_hosted_canvas(secure_origin(platform.token_url)):
        return
    raise LmsError(
        f"{origin} is not an address of the registered LMS. If it should be, an administrator "
        f"can run `mashq platform allow {platform.id} {origin}`.",
        400,
    )
