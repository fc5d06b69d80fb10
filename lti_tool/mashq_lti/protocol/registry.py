"""The registered platforms, and their public keys."""

import math
import threading
import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from jwt import PyJWK, PyJWKSet, PyJWTError
from sqlalchemy import select

from mashq import InputError
from mashq_lti.addresses import secure_origin
from mashq_lti.protocol.http import Http, LmsError
from mashq_lti.protocol.messages import Message
from mashq_lti.protocol.services import read
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Course, Platform

REGISTRATION_SECONDS = 2
KEY_SET_SECONDS = 600
# A key that the LMS has withdrawn works for at most this long, and only while the LMS is down.
STALE_KEY_SECONDS = 3600
# Unknown key ids must not make us hammer the platform, yet a rotated key must work at once.
FETCHES_PER_MINUTE = 20
# Any number of launches wait this long for a fetch, and only a few for longer.
SHARED_WAIT_SECONDS = 1
LONG_WAITS = 6


class KeySet(Message):
    keys: list[dict[str, Any]]


class KeysPending(Exception):
    """The platform is slow to give its keys, and enough launches are waiting for them already."""


@dataclass
class KnownKeys:
    keys: list[PyJWK] = field(default_factory=list)
    fetched_at: float = -math.inf
    # Of the fetch under way.
    began_at: float = math.inf
    tried_at: list[float] = field(default_factory=list)
    failure: LmsError | None = None
    fetching: threading.Lock = field(default_factory=threading.Lock)

    def named(self, key_id: str | None, max_age: float) -> list[PyJWK]:
        if time.monotonic() - self.fetched_at > max_age:
            return []
        return [key for key in self.keys if key_id is None or key.key_id in (key_id, None)]


class Registry:
    def __init__(self, database: Database, http: Http) -> None:
        self._database = database
        self._http = http
        self._long_waits = threading.Semaphore(LONG_WAITS)
        self._recent: dict[tuple[str, str | None], tuple[Platform, float]] = {}
        self._keys: defaultdict[str, KnownKeys] = defaultdict(KnownKeys)

    def find(self, issuer: str, client_id: str | None, fresh: bool = False) -> Platform:
        """Canvas schools share one issuer, so only both together name a platform."""
        platform, read_at = self._recent.get((issuer, client_id), (None, 0))
        if platform and not fresh and time.monotonic() < read_at + REGISTRATION_SECONDS:
            return platform
        query = select(Platform).where(Platform.issuer == issuer).limit(2)
        with self._database.read() as db:
            found = db.scalars(query.filter_by(client_id=client_id) if client_id else query).all()
        if not found:
            named = f'"{issuer}"' + (f' with client id "{client_id}"' if client_id else "")
            raise InputError(f"The LMS {named} is not registered. Ask your administrator.")
        if len(found) > 1:
            raise InputError(f'"{issuer}" has several registrations, so it must send client_id.')
        self._recent[issuer, client_id] = found[0], time.monotonic()
        return found[0]

    def keys(self, platform: Platform, key_id: str | None, fresh: bool = False) -> list[PyJWK]:
        """The platform's keys that go by this id."""
        known = self._keys[platform.jwks_url]
        asked_at = time.monotonic()
        failing = known.failure and max(known.tried_at, default=-math.inf) > asked_at - 60
        lenient = failing or known.fetching.locked()
        keys = known.named(key_id, STALE_KEY_SECONDS if lenient else KEY_SET_SECONDS)
        if keys and not fresh:
            return keys
        self._await_turn(known)
        try:
            self._refresh(platform, known, asked_at)
        finally:
            known.began_at = math.inf
            known.fetching.release()
        keys = known.named(key_id, STALE_KEY_SECONDS)
        if not keys and known.failure:
            raise LmsError(f"The LMS's keys could not be fetched. {known.failure}", "unreachable")
        return keys

    def _await_turn(self, known: KnownKeys) -> None:
        """Each waiting launch holds a thread, so one silent platform must not gather them all."""
        left = 0 if known.failure else known.began_at + SHARED_WAIT_SECONDS - time.monotonic()
        if known.fetching.acquire(timeout=min(max(left, 0), SHARED_WAIT_SECONDS)):
            return
        if not self._long_waits.acquire(blocking=False):
            raise KeysPending
        known.fetching.acquire()
        self._long_waits.release()

    def _refresh(self, platform: Platform, known: KnownKeys, asked_at: float) -> None:
        known.tried_at = [moment for moment in known.tried_at if moment > asked_at - 60]
        # A class that arrives together shares one fetch.
        answered = max(known.tried_at, default=-math.inf) > asked_at
        if answered or len(known.tried_at) >= FETCHES_PER_MINUTE:
            return
        known.began_at = time.monotonic()
        try:
            known.keys, known.failure = self.fetch_keys(platform), None
            known.fetched_at = time.monotonic()
        except LmsError as error:
            known.failure = error
        known.tried_at.append(time.monotonic())

    def fetch_keys(self, platform: Platform) -> list[PyJWK]:
        listed = read(KeySet, self._http.call(platform.jwks_url), "The key set").keys
        try:
            return PyJWKSet([key for key in listed if key.get("kty") == "RSA"]).keys
        except (PyJWTError, ValueError, TypeError):
            raise LmsError(f"{platform.jwks_url} lists no usable RSA key.", "garbled") from None


def register(database: Database, platform: Platform, replace: bool) -> Platform:
    """Adds a platform. `replace` lets it change a known one's addresses and add deployments."""
    addresses = {
        "auth_url": "The authorization address",
        "token_url": "The token address",
        "jwks_url": "The key set address",
    }
    secure_origin(platform.issuer, "The issuer")
    for name, what in addresses.items():
        secure_origin(getattr(platform, name), what)
    with database.write() as db:
        same = select(Platform).filter_by(issuer=platform.issuer, client_id=platform.client_id)
        if known := db.scalar(same):
            if not replace:
                # Or one school's invitation could put its keys on another school's data.
                raise InputError(f'Client id "{known.client_id}" is already registered.')
            platform.id = known.id
            # None means any, and naming one must not lock out those that are in use.
            used = select(Course.deployment_id).filter_by(platform_id=known.id)
            kept = known.deployments or (db.scalars(used) if platform.deployments else [])
            platform.deployments = sorted({*kept, *platform.deployments})
        return db.merge(platform)


def named(
    database: Database, name: str | None, issuer: str | None = None, client_id: str | None = None
) -> Platform:
    """The platform that an administrator means. `name` is its number, client id or issuer."""
    with database.read() as db:
        platforms = [
            each
            for each in db.scalars(select(Platform))
            if issuer in (None, each.issuer) and client_id in (None, each.client_id)
        ]
    found = [each for each in platforms if name in (None, str(each.id))] or [
        each for each in platforms if name in (each.client_id, each.issuer)
    ]
    name = name or client_id or issuer
    if len(found) != 1:
        problem = "Several platforms go" if found else "No platform goes"
        raise InputError(f'{problem} by "{name}". Use its number from `mashq platform list`.')
    return found[0]
