"""One process's collaborators."""

import hashlib
import threading
from functools import cache

from flask import current_app
from itsdangerous import URLSafeTimedSerializer

from mashq_lti.grading.marker import Marker
from mashq_lti.lti.http import Http
from mashq_lti.lti.keys import Keys
from mashq_lti.lti.platforms import Platforms
from mashq_lti.lti.services import Services
from mashq_lti.settings import Settings
from mashq_lti.storage.database import Database
from mashq_lti.web.rate_limit import RateLimit


class Tool:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.url = settings.origin()
        self.launch_url = f"{self.url}/lti/launch"
        self.database = Database.open(settings)
        self.keys = Keys(self.database)
        self.http = Http(settings.lms_timeout)
        self.platforms = Platforms(self.database, self.http)
        self.services = Services(self.http, self.keys)
        self.marker = Marker(self.database)
        self.address_limit = RateLimit(settings.address_rate)
        self.session_limit = RateLimit(settings.session_rate)
        # Set after a commit that queued a grade, to spare it the wait for the next poll.
        self.grade_queued = threading.Event()

    def signer(self, purpose: str) -> URLSafeTimedSerializer:
        """Signs data that a browser carries for us. One purpose's tokens fail under any other."""
        return _signer(self.keys.secret, purpose)


@cache
def _signer(secret: str, purpose: str) -> URLSafeTimedSerializer:
    return URLSafeTimedSerializer(secret, purpose, signer_kwargs={"digest_method": hashlib.sha256})


def tool() -> Tool:
    """The tool that serves this request."""
    instance: Tool = current_app.extensions["mashq"]
    return instance
