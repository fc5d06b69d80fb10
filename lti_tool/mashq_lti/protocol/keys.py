"""The tool's own keys and secrets: made on first start, and kept in the database for all copies."""

import secrets
import time
from functools import lru_cache
from typing import Any, cast

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm
from sqlalchemy import delete, func, select

from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Secret, SigningKey

# Registry cache key sets, so a key is published before it signs, and stays after it stops.
NOTICE_SECONDS = 3600
GRACE_SECONDS = 86_400
MESSAGE_SECONDS = 300


def generate_pem() -> str:
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    return key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    ).decode()


@lru_cache(maxsize=8)
def load_pem(pem: str) -> rsa.RSAPrivateKey:
    return cast(rsa.RSAPrivateKey, serialization.load_pem_private_key(pem.encode(), None))


def public_jwk(key_id: str, pem: str) -> dict[str, Any]:
    numbers = RSAAlgorithm.to_jwk(load_pem(pem).public_key(), as_dict=True)
    return {name: numbers[name] for name in ("kty", "n", "e")} | {
        "kid": key_id,
        "alg": "RS256",
        "use": "sig",
    }


class Keys:
    def __init__(self, database: Database) -> None:
        self._database = database
        with database.write() as db:
            fresh = database.insert(Secret).values(name="sessions", value=secrets.token_urlsafe())
            db.execute(fresh.on_conflict_do_nothing())
            self.secret = db.get_one(Secret, "sessions").value
            if db.scalar(select(SigningKey.id).limit(1)) is None:
                db.add(_new_key(time.time()))

    def key_set(self) -> dict[str, Any]:
        with self._database.read() as db:
            keys = db.scalars(select(SigningKey).order_by(SigningKey.signs_from))
            return {"keys": [public_jwk(key.id, key.pem) for key in keys]}

    def sign(self, claims: dict[str, Any]) -> str:
        """A message for a platform, with `iat` and `exp` added."""
        with self._database.read() as db:
            keys = db.scalars(select(SigningKey).order_by(SigningKey.signs_from)).all()
        now = time.time()
        key = next((key for key in reversed(keys) if key.signs_from <= now), keys[0])
        # Dated back, for a platform whose clock is a little behind.
        times = {"iat": int(now) - 5, "exp": int(now) + MESSAGE_SECONDS - 5}
        return jwt.encode(times | claims, load_pem(key.pem), "RS256", {"kid": key.id})

    def rotate(self, at_once: bool = False) -> SigningKey:
        key = _new_key(time.time() + (0 if at_once else NOTICE_SECONDS))
        with self._database.write() as db:
            if at_once:
                db.execute(delete(SigningKey))
            db.add(key)
        return key

    def retire_old(self, now: float) -> None:
        settled = select(func.max(SigningKey.signs_from)).where(
            SigningKey.signs_from < now - GRACE_SECONDS
        )
        with self._database.write() as db:
            db.execute(delete(SigningKey).where(SigningKey.signs_from < (db.scalar(settled) or 0)))


def _new_key(signs_from: float) -> SigningKey:
    return SigningKey(id=secrets.token_hex(10), pem=generate_pem(), signs_from=signs_from)
