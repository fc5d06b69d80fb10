import time

from flask import Blueprint, current_app

from mashq_lti.storage.heartbeat import check_writable
from mashq_lti.web.current import tool

# Anyone may ask, and each check is a write.
SECONDS_BETWEEN_CHECKS = 1

blueprint = Blueprint("health", __name__)


@blueprint.get("/health")
def health() -> dict[str, str]:
    """Well means that a pupil's work could be stored now."""
    if time.monotonic() >= current_app.extensions.get("well_until", 0):
        check_writable(tool().database)
        current_app.extensions["well_until"] = time.monotonic() + SECONDS_BETWEEN_CHECKS
    return {"status": "ok"}
