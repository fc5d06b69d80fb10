"""One process's collaborators."""

import hashlib
import threading
from functools import cache

from itsdangerous import URLSafeTimedSerializer

from mashq_lti.classroom.exercises import Exercises
from mashq_lti.classroom.judging import Questions
from mashq_lti.passback.sender import Sender
from mashq_lti.platforms import canvas
from mashq_lti.protocol.http import Http
from mashq_lti.protocol.keys import Keys
from mashq_lti.protocol.registry import Registry
from mashq_lti.protocol.services import Services
from mashq_lti.rate_limit import ConcurrencyLimit, RateLimit
from mashq_lti.settings import Settings
from mashq_lti.storage.database import Database

# At once, from one platform. Each holds a thread for as long as the LMS takes.
ROSTER_READS = 3


class Tool:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.url = settings.origin()
        self.launch_url = f"{self.url}/lti/launch"
        self.icon_url = f"{self.url}/icons/icon-192.png"
        self.database = Database.open(settings)
        self.keys = Keys(self.database)
        self.http = Http(settings.lms_timeout)
        self.registry = Registry(self.database, self.http)
        self.services = Services(self.http, self.keys, canvas.shares_host)
        self.exercises = Exercises(self.database)
        self.questions = Questions(self.exercises)
        self.roster_limit = ConcurrencyLimit(ROSTER_READS)
        self.address_limit = RateLimit(settings.address_rate)
        self.session_limit = RateLimit(settings.session_rate)
        # Set after a commit that queued a grade, to spare it the wait for the next poll.
        self.grade_queued = threading.Event()

    def sender(self, course_id: int) -> Sender:
        timeout = self.settings.lms_timeout
        return Sender(self.database, self.services, timeout, self.launch_url, course_id)

    def signer(self, purpose: str) -> URLSafeTimedSerializer:
        """Signs data that a browser carries for us. One purpose's tokens fail under any other."""
        return _signer(self.keys.secret, purpose)


@cache
def _signer(secret: str, purpose: str) -> URLSafeTimedSerializer:
    return URLSafeTimedSerializer(secret, purpose, signer_kwargs={"digest_method": hashlib.sha256})
