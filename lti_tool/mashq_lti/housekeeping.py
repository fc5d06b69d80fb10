"""What each process does in the background: settles left runs, sends grades and expires data."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial

from sqlalchemy import delete, select

from mashq_lti.classroom.grades import settle
from mashq_lti.passback.sender import platforms_due
from mashq_lti.protocol.login import LOGIN_SECONDS
from mashq_lti.storage.erasure import erase_old_ink, erase_unused_media
from mashq_lti.storage.tables import Invite, SpentNonce, Work
from mashq_lti.tool import Tool

log = logging.getLogger(__name__)

# However many grades are queued, rounds are this far apart, and send them together.
REST_SECONDS = 0.25
POLL_SECONDS = 0.5
EXPIRY_SECONDS = 900
MAX_SENDERS = 8


def settle_left_runs(tool: Tool, now: float) -> None:
    with tool.database.read() as db:
        left = db.scalars(select(Work.id).where(Work.settle_at <= now).limit(200)).all()
    for work_id in left:
        _survive(partial(_settle_if_left, tool, work_id, now))


def _settle_if_left(tool: Tool, work_id: int, now: float) -> None:
    still_left = select(Work.id).where(Work.id == work_id, Work.settle_at <= now)
    with tool.database.transaction() as connection:
        if connection.scalar(still_left.with_for_update()):
            settle(connection, work_id)


def expire(tool: Tool, now: float) -> None:
    with tool.database.write() as db:
        db.execute(delete(SpentNonce).where(SpentNonce.spent_at < now - 2 * LOGIN_SECONDS))
        db.execute(delete(Invite).where(Invite.expires_at < now))
    tool.keys.retire_old(now)
    erase_old_ink(tool.database, now - tool.settings.ink_days * 86_400)
    erase_unused_media(tool.database, now - 86_400)


class Housekeeper(threading.Thread):
    def __init__(self, tool: Tool) -> None:
        super().__init__(name="housekeeper", daemon=True)
        self._tool = tool
        self._stopping = False
        self._senders: dict[int, threading.Thread] = {}

    def run(self) -> None:
        expired_at = 0.0
        while not self._stopping:
            self._tool.grade_queued.clear()
            now = time.time()
            _survive(partial(settle_left_runs, self._tool, now))
            _survive(self._send_senders)
            if now > expired_at + EXPIRY_SECONDS:
                expired_at = now
                _survive(partial(expire, self._tool, now))
            time.sleep(REST_SECONDS)
            self._tool.grade_queued.wait(POLL_SECONDS)

    def stop(self) -> None:
        self._stopping = True
        self._tool.grade_queued.set()
        self.join()
        for sender in self._senders.values():
            sender.join(self._tool.settings.lms_timeout)

    def _send_senders(self) -> None:
        """One thread to a platform, so that a slow LMS holds up no other."""
        self._senders = {key: each for key, each in self._senders.items() if each.is_alive()}
        for platform_id in platforms_due(self._tool.database):
            if platform_id not in self._senders and len(self._senders) < MAX_SENDERS:
                job = self._tool.sender(platform_id).deliver_due
                sender = threading.Thread(target=_survive, args=[job], daemon=True)
                self._senders[platform_id] = sender
                sender.start()


def _survive(job: Callable[[], None]) -> None:
    """The database may be away for a while. The job is still there for the next round."""
    try:
        job()
    except Exception:
        log.exception("background job failed")
