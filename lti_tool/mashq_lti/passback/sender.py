"""Delivers queued grades. Any number of copies may run this, and any may die at any moment."""

import logging
import random
import secrets
import time
from contextlib import suppress
from typing import Any

from sqlalchemy import bindparam, select, update
from sqlalchemy.exc import OperationalError

from mashq_lti.passback.score import (
    HIGHER_GRADE,
    UPDATE_PASSBACK,
    PendingScore,
    next_stamp,
    score_message,
)
from mashq_lti.protocol.http import LmsError
from mashq_lti.protocol.services import Result, Services
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import (
    Activity,
    Course,
    Member,
    Passback,
    Platform,
    Version,
    Work,
    newest_setting,
)

log = logging.getLogger(__name__)

LONGEST_BACK_OFF = 900
# An LMS that is up, yet fails this often in a row, has refused. The tries still go on.
PATIENCE = 8
# An LMS that is up, yet fails this often to show its gradebook, gets the grade without a look.
PATIENCE_WITH_RESULTS = 4
OUTAGES = (None, 408, 429, 502, 503, 504)
LOW_RATE_BUDGET = 100


_points = newest_setting(Version.document["points"].as_integer())
NEXT_SCORE = (
    select(Passback, Activity, Member, Course.product, _points)
    .join(Work, Work.id == Passback.work_id)
    .join(Activity, Activity.id == Work.activity_id)
    .join(Member, Member.id == Work.member_id)
    .join(Course, Course.id == Activity.course_id)
    .where(Passback.platform_id == bindparam("platform"), Passback.due_at <= bindparam("now"))
    .order_by(Passback.due_at)
    .limit(1)
)
UPDATE_UNLESS_NEWER = UPDATE_PASSBACK.where(Passback.stamp == bindparam("read_stamp"))


def platforms_due(database: Database) -> list[int]:
    now = time.time()
    due = select(Passback.platform_id).where(Passback.due_at <= now)
    with database.read() as db:
        free = select(Platform.id).where(Platform.busy_until <= now, Platform.id.in_(due))
        return list(db.scalars(free))


class Sender:
    """Posts one platform's due grades, one after another, for as long as it holds its lease."""

    def __init__(
        self,
        database: Database,
        services: Services,
        timeout: float,
        launch_url: str,
        platform_id: int,
    ) -> None:
        self._database, self._services = database, services
        self._timeout, self._launch_url = timeout, launch_url
        self._platform_id = platform_id
        self._name = secrets.token_hex(8)
        self._pause: float = 0
        self._platform: Platform | None = None
        self._renew_at: float = 0

    def deliver_due(self) -> None:
        try:
            while not self._pause and (platform := self._lease()) and (pending := self._next()):
                try:
                    self._deliver(platform, pending)
                except LmsError as error:
                    self._failed(pending, error)
                except OperationalError:
                    raise
                except Exception:
                    # Or this grade would stay first in line, and hold up all the others.
                    log.exception("grade could not be prepared")
                    self._failed(pending, LmsError("Mashq failed to send it. See its log.", 500))
        finally:
            held = update(Platform).filter_by(id=self._platform_id, sender=self._name)
            with self._database.write() as db:
                db.execute(held.values(sender=None, busy_until=time.time() + self._pause))

    def _lease(self) -> Platform | None:
        """Takes or renews the lease. A dead sender's runs out by itself."""
        now, timeout = time.time(), self._timeout
        if now < self._renew_at:
            return self._platform
        available = (Platform.sender == self._name) | (Platform.busy_until <= now)
        lease = (
            update(Platform)
            .where(Platform.id == self._platform_id, available)
            .values(sender=self._name, busy_until=now + 2.5 * timeout)
        )
        with self._database.write() as db:
            self._platform = db.scalar(lease.returning(Platform))
        self._renew_at = now + timeout / 4
        return self._platform

    def _next(self) -> PendingScore | None:
        with self._database.read() as db:
            row = db.execute(
                NEXT_SCORE, {"platform": self._platform_id, "now": time.time()}
            ).first()
        return None if row is None else PendingScore(*row)

    def _deliver(self, platform: Platform, pending: PendingScore) -> None:
        passback, lineitem_url = pending.passback, pending.activity.lineitem_url
        if lineitem_url is None:
            self._record(pending, state="ungraded", due_at=None)
            return
        held = self._held(platform, pending, lineitem_url)
        # From now on an older score of ours in the gradebook is one that a teacher typed.
        sent = {"state": "sent", "reason": "", "due_at": None, "posted_scores": [passback.score]}
        if held and pending.is_in(held):
            self._record(pending, **sent)
            return
        if held and pending.would_wrongly_lower(held):
            self._record(pending, state="refused", reason=HIGHER_GRADE, due_at=None)
            return
        # Noted before the call, because we may not live to hear the answer.
        about_to = {
            "posted_scores": sorted({*passback.posted_scores, passback.score}),
            "posted_comment": passback.comment,
            "submitted": passback.submitted or pending.submits,
        }
        if not (self._lease() and self._record(pending, **about_to)):
            return
        try:
            score = score_message(pending, held, self._launch_url)
            reply = self._services.post_score(platform, lineitem_url, score)
        except LmsError as error:
            if not self._may_have_landed(platform, pending, lineitem_url, error):
                before = {name: getattr(passback, name) for name in about_to}
                before["submitted"] |= _has_no_attempts_left(error)
                with self._database.transaction() as connection:
                    connection.execute(UPDATE_PASSBACK, {"work": passback.work_id} | before)
            raise
        self._record(pending, **sent)
        log.info("grade sent", extra={"work": passback.work_id})
        budget = reply.headers.get("X-Rate-Limit-Remaining", "").partition(".")[0]
        if budget.isdecimal() and int(budget) < LOW_RATE_BUDGET:
            self._pause = 2

    def _held(self, platform: Platform, pending: PendingScore, lineitem_url: str) -> Result | None:
        """What the gradebook holds, where the LMS will tell."""
        if not pending.activity.reads_results:
            return None
        try:
            return self._services.result(platform, lineitem_url, pending.member.user_id)
        except LmsError as error:
            passing = error.temporary and error.status not in (401, 501)
            patient = pending.passback.failures < PATIENCE_WITH_RESULTS
            if error.status in OUTAGES or (passing and patient):
                raise
            return None

    def _may_have_landed(
        self, platform: Platform, pending: PendingScore, lineitem_url: str, error: LmsError
    ) -> bool:
        """Canvas gets no second submission unless the first certainly failed."""
        # After a time-out or a gateway's error, the LMS may be at work on it still.
        if pending.submits and pending.product == "canvas" and error.status in (500, 503):
            with suppress(LmsError):
                held = self._lease() and self._held(platform, pending, lineitem_url)
                return not held or held.score is not None
        return error.unsure

    def _failed(self, pending: PendingScore, error: LmsError) -> None:
        passback = pending.passback
        failures = passback.failures + 1
        log.warning("grade not sent", extra={"work": passback.work_id, "status": error.status})
        # With no answer at all, the grades behind this one would only wait out the same silence.
        self._pause = error.wait or (0 if error.status else 1)
        back_off = min(1.6 ** min(failures - 1, 20), LONGEST_BACK_OFF) * random.uniform(0.5, 1)
        again_at = time.time() + max(back_off, error.wait)
        changes: dict[str, Any] = {"failures": failures, "reason": str(error), "due_at": again_at}
        if error.status == 500 and pending.product == "moodle":
            changes["reason"] += " (Moodle answers so when the grade is locked.)"
        stale = error.status == 409 or (error.status == 400 and "timestamp" in str(error).lower())
        if stale:
            stamp = next_stamp(passback.stamp)
            changes |= {"stamp": stamp, "due_at": max(stamp, again_at)}
        if error.temporary or stale or (pending.submits and _has_no_attempts_left(error)):
            patient = failures < PATIENCE or error.status in OUTAGES
            changes["state"] = "waiting" if patient else "refused"
        else:
            # Moodle shows a teacher who switched role as a learner, and then will not grade them.
            changes |= {
                "state": "ungraded" if pending.member.teaches else "refused",
                "due_at": None,
            }
        self._record(pending, **changes)

    def _record(self, pending: PendingScore, **changes: Any) -> bool:
        """Changes the passback, unless a newer grade has taken its place meanwhile."""
        which = {"work": pending.passback.work_id, "read_stamp": pending.passback.stamp}
        return self._database.commit(
            lambda connection: connection.execute(UPDATE_UNLESS_NEWER, which | changes).rowcount > 0
        )


def _has_no_attempts_left(error: LmsError) -> bool:
    """Canvas then takes a grade, but no new submission."""
    return error.status == 422 and "attempts" in str(error)
