"""What each process does in the background: settles left runs, sends grades and expires data."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Callable
from functools import partial

from sqlalchemy import delete

from mashq_lti.classroom.grades import settle, works_to_settle
from mashq_lti.passback.sender import DueCourse, courses_due
from mashq_lti.protocol.login import LOGIN_SECONDS
from mashq_lti.storage.erasure import empty_log, erase_old_ink, erase_unused_media
from mashq_lti.storage.heartbeat import surely_past
from mashq_lti.storage.tables import Invite, SpentNonce
from mashq_lti.tool import Tool

log = logging.getLogger(__name__)

# However many grades are queued, rounds are this far apart, and send them together.
REST_SECONDS = 0.25
POLL_SECONDS = 0.5
EXPIRY_SECONDS = 900
MAX_SENDERS = 32
MAX_SENDERS_TO_A_PLATFORM = 8


def settle_left_runs(tool: Tool, now: float) -> None:
    for work_id in works_to_settle(tool.database, now):
        _survive(partial(settle, tool.database, tool.exercises, work_id))


def expire(tool: Tool, now: float) -> None:
    with tool.database.write() as db:
        db.execute(delete(SpentNonce).where(SpentNonce.spent_at < now - 2 * LOGIN_SECONDS))
        db.execute(delete(Invite).where(Invite.expires_at < now))
    tool.keys.retire_old(now)
    erase_old_ink(tool.database, now - tool.settings.ink_days * 86_400)
    erase_unused_media(tool.database, now - 86_400)
    empty_log(tool.database)


class Housekeeper(threading.Thread):
    def __init__(self, tool: Tool) -> None:
        super().__init__(name="housekeeper", daemon=True)
        self._tool = tool
        self._stopping = False
        self._senders: dict[DueCourse, threading.Thread] = {}

    def run(self) -> None:
        expire_at = 0.0
        while not self._stopping:
            self._tool.grade_queued.clear()
            _survive(partial(settle_left_runs, self._tool, time.time()))
            _survive(self._start_senders)
            if time.monotonic() >= expire_at:
                expire_at = time.monotonic() + EXPIRY_SECONDS
                _survive(lambda: expire(self._tool, surely_past(self._tool.database)))
            time.sleep(REST_SECONDS)
            self._tool.grade_queued.wait(POLL_SECONDS)

    def stop(self) -> None:
        self._stopping = True
        self._tool.grade_queued.set()
        self.join()
        for sender in self._senders.values():
            sender.join(self._tool.settings.lms_timeout)

    def _start_senders(self) -> None:
        """One thread to a course, so that one that hangs holds up no other."""
        self._senders = {key: each for key, each in self._senders.items() if each.is_alive()}
        for course in courses_due(self._tool.database):
            at_work = Counter(each.platform_id for each in self._senders)
            has_room = at_work[course.platform_id] < MAX_SENDERS_TO_A_PLATFORM
            if course not in self._senders and has_room and len(self._senders) < MAX_SENDERS:
                job = self._tool.sender(course.id).deliver_due
                sender = threading.Thread(target=_survive, args=[job], daemon=True)
                self._senders[course] = sender
                sender.start()


def _survive(job: Callable[[], None]) -> None:
    """The database may be away for a while. The job is still there for the next round."""
    try:
        job()
    except Exception:
        log.exception("background job failed")
