"""One process's collaborators."""

import hashlib
import threading
from functools import cache

from itsdangerous import URLSafeTimedSerializer

from mashq_lti.classroom.judging import Judge
from mashq_lti.classroom.launches import LaunchRecorder
from mashq_lti.passback.sender import Sender
from mashq_lti.protocol.http import Http
from mashq_lti.protocol.keys import Keys
from mashq_lti.protocol.registry import Registry
from mashq_lti.protocol.services import Services
from mashq_lti.rate_limit import RateLimit
from mashq_lti.settings import Settings
from mashq_lti.storage.database import Database


class Tool:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.url = settings.origin()
        self.launch_url = f"{self.url}/lti/launch"
        self.database = Database.open(settings)
        self.keys = Keys(self.database)
        self.http = Http(settings.lms_timeout)
        self.registry = Registry(self.database, self.http)
        self.services = Services(self.http, self.keys)
        self.judge = Judge(self.database)
        self.launches = LaunchRecorder(self.database)
        self.address_limit = RateLimit(settings.address_rate)
        self.session_limit = RateLimit(settings.session_rate)
        # Set after a commit that queued a grade, to spare it the wait for the next poll.
        self.grade_queued = threading.Event()

    def sender(self, platform_id: int) -> Sender:
        timeout = self.settings.lms_timeout
        return Sender(self.database, self.services, timeout, self.launch_url, platform_id)

    def signer(self, purpose: str) -> URLSafeTimedSerializer:
        """Signs data that a browser carries for us. One purpose's tokens fail under any other."""
        return _signer(self.keys.secret, purpose)


@cache
def _signer(secret: str, purpose: str) -> URLSafeTimedSerializer:
    return URLSafeTimedSerializer(secret, purpose, signer_kwargs={"digest_method": hashlib.sha256})
