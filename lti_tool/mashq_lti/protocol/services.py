"""Calls a platform's grade and roster services, with tokens that go to that platform alone."""

import re
import secrets
import time
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Annotated, Any
from urllib.parse import urlencode

from pydantic import FiniteFloat, RootModel
from pydantic_core import to_json

from mashq import InputError
from mashq_lti.addresses import secure_origin
from mashq_lti.protocol.http import Fault, Http, LmsError, Reply, origin_of
from mashq_lti.protocol.keys import Keys
from mashq_lti.protocol.messages import Lenient, M, Message, RosterEntry, parse
from mashq_lti.protocol.vocabulary import RESULT_SCOPE, ROSTER_SCOPE, SCORE_SCOPE
from mashq_lti.storage.tables import Platform

MAX_PAGES = 200
NEXT_PAGE = re.compile(r'<([^>]*)>[^,<]*;\s*rel="?next\b', re.IGNORECASE)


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
    # Not in the specification. Where it is sent, it is that of the score that was taken.
    timestamp: Annotated[datetime | None, Lenient] = None

    @property
    def score(self) -> float | None:
        return None if self.resultScore is None else self.resultScore / (self.resultMaximum or 1)


class Results(RootModel[list[Result]]):
    pass


class Services:
    """`shares_host` says whether an address that a platform did not register is still its own."""

    def __init__(
        self, http: Http, keys: Keys, shares_host: Callable[[Platform, str], bool]
    ) -> None:
        self._http = http
        self._keys = keys
        self._shares_host = shares_host
        self._tokens: dict[tuple[int, str], tuple[str, float]] = {}

    def roster(
        self, platform: Platform, memberships_url: str, link_id: str | None = None
    ) -> list[RosterEntry]:
        """A course's active members, or those of them who were given one link."""
        url = _below(memberships_url, "", rlid=link_id) if link_id else memberships_url
        kind = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
        return [
            entry
            for reply in self._pages(platform, ROSTER_SCOPE, url, kind)
            for entry in read(Roster, reply, "The roster").members
            if entry and entry.status in ("", "Active")
        ]

    def results(
        self, platform: Platform, lineitem_url: str, **only: str
    ) -> tuple[dict[str, Result], float | None]:
        """What the gradebook holds by user id, and the time by the LMS's clock."""
        url = _below(lineitem_url, "/results", **only)
        kind = "application/vnd.ims.lis.v2.resultcontainer+json"
        replies = list(self._pages(platform, RESULT_SCOPE, url, kind))
        results = [each for reply in replies for each in read(Results, reply, "The result").root]
        return {result.userId: result for result in results}, replies[0].date

    def post_score(self, platform: Platform, lineitem_url: str, score: dict[str, Any]) -> Reply:
        headers = {"Content-Type": "application/vnd.ims.lis.v1.score+json"}
        url = _below(lineitem_url, "/scores")
        reply = self._call(platform, SCORE_SCOPE, url, headers, to_json(score))
        if reply.body.strip():
            # A maintenance page may come with status 200.
            read(RootModel[Any], reply, "The receipt")
        return reply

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
            fault: Fault = error.fault if error.is_outage else "no-token"
            message = f"No access token: {error}"
            raise LmsError(message, fault, error.status, wait=error.wait) from None
        lifetime = granted.expires_in * 0.9
        self._tokens[platform.id, scope] = granted.access_token, time.monotonic() + lifetime
        return granted.access_token

    def _pages(self, platform: Platform, scope: str, url: str, kind: str) -> Iterator[Reply]:
        for _ in range(MAX_PAGES):
            reply = self._call(platform, scope, url, {"Accept": kind})
            yield reply
            if not (link := NEXT_PAGE.search(reply.headers.get("Link", ""))):
                return
            url = link[1]
        raise LmsError(f"The LMS's list has more than {MAX_PAGES} pages.", "garbled")

    def _call(
        self,
        platform: Platform,
        scope: str,
        url: str,
        headers: dict[str, str],
        body: bytes | None = None,
    ) -> Reply:
        self._check_belongs(platform, url)

        def send() -> Reply:
            bearer = {"Authorization": f"Bearer {self.token(platform, scope)}"}
            return self._http.call(url, headers | bearer, body)

        try:
            return send()
        except LmsError as error:
            if error.status != 401 or not self._tokens.pop((platform.id, scope), None):
                raise
        return send()

    def _check_belongs(self, platform: Platform, url: str) -> None:
        origin = origin_of(url)
        registered = [platform.issuer, platform.auth_url, platform.token_url, platform.jwks_url]
        known = map(secure_origin, registered + platform.service_origins)
        if origin not in known and not self._shares_host(platform, origin):
            raise LmsError(
                f"{origin} is not an address of the registered LMS. If it should be, an "
                f"administrator can run `mashq platform allow {platform.id} {origin}`.",
                "address",
            )


def read(model: type[M], reply: Reply, what: str) -> M:
    try:
        return parse(model, reply.body, f"{what} that the LMS sent")
    except InputError as error:
        raise LmsError(str(error), "garbled") from None


def _below(url: str, more_path: str, **query: str) -> str:
    """A service's address may carry a query, which must stay at the end."""
    path, _, own_query = url.partition("?")
    joined = "&".join(filter(None, [own_query, urlencode(query)]))
    return f"{path.rstrip('/') + more_path if more_path else path}?{joined}".removesuffix("?")
