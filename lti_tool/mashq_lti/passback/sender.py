"""Delivers due scores. Any number of copies may run this, and any may die at any moment."""

import logging
import secrets
import time
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, func, select, update
from sqlalchemy.exc import OperationalError
from sqlalchemy.orm import aliased

from mashq_lti.passback.delivery import Delivery
from mashq_lti.platforms import dialect_of
from mashq_lti.protocol.services import Services
from mashq_lti.storage.database import Database
from mashq_lti.storage.heartbeat import CLOCK_SKEW_SECONDS
from mashq_lti.storage.tables import Activity, Course, Member, Passback, Platform, Work

log = logging.getLogger(__name__)

# With no answer at all, the course's other scores would only wait out the same silence.
SILENCE_SECONDS = 1


class DueCourse(NamedTuple):
    id: int
    platform_id: int


def courses_due(database: Database) -> list[DueCourse]:
    """Those whose scores have failed least come first."""
    now = time.time()
    courses = _due(select(Course.id, Course.platform_id), now).where(_is_free(Course, now))
    healthiest_first = courses.group_by(Course.id).order_by(func.max(Passback.failures))
    with database.read() as db:
        return [DueCourse(*row) for row in db.execute(healthiest_first)]


class Sender:
    """Posts one course's due scores, one after another, for as long as it holds its lease."""

    def __init__(
        self,
        database: Database,
        services: Services,
        timeout: float,
        launch_url: str,
        course_id: int,
    ) -> None:
        self._database = database
        self._services = services
        self._timeout = timeout
        self._launch_url = launch_url
        self._course_id = course_id
        self._name = secrets.token_hex(8)
        self._renew_at = 0.0

    def deliver_due(self) -> None:
        rest = 0
        try:
            while not rest and self._hold_lease() and (delivery := self._next()):
                self._run(delivery)
                rest = SILENCE_SECONDS if delivery.went_unanswered else 0
        finally:
            held = update(Course).filter_by(id=self._course_id, sender=self._name)
            with self._database.write() as db:
                db.execute(held.values(sender=None, **_busy_for(rest)))

    def _run(self, delivery: Delivery) -> None:
        try:
            delivery.run()
        except OperationalError:
            raise
        except Exception:
            # Or this score would stay first in line, and hold up all the others.
            log.exception("grade could not be prepared")
            delivery.give_up()
        if delivery.pause:
            platform = update(Platform).filter_by(id=delivery.platform.id)
            with self._database.write() as db:
                db.execute(platform.values(_busy_for(delivery.pause)))

    def _hold_lease(self) -> bool:
        """Takes or renews the lease. A dead sender's runs out by itself."""
        if time.monotonic() < self._renew_at:
            return True
        available = (Course.sender == self._name) | _is_free(Course, time.time())
        lease = update(Course).where(Course.id == self._course_id, available)
        with self._database.transaction() as connection:
            taken = lease.values(sender=self._name, **_busy_for(2.5 * self._timeout))
            if not connection.execute(taken).rowcount:
                return False
        self._renew_at = time.monotonic() + self._timeout / 4
        return True

    def _next(self) -> Delivery | None:
        author = aliased(Member)
        scores = _due(select(Platform, Course.product, Activity, Member, Passback), time.time())
        next_score = (
            scores.add_columns(author.name)
            .join(Member, Member.id == Work.member_id)
            .outerjoin(author, author.id == Work.commenter_id)
            .where(Course.id == self._course_id)
            .order_by(Passback.state != "waiting", Passback.due_at)
        )
        with self._database.read() as db:
            row = db.execute(next_score.limit(1)).first()
        if row is None:
            return None
        platform, product, activity, member, passback, name = row
        return Delivery(
            self._database,
            self._services,
            self._launch_url,
            platform,
            dialect_of(product),
            activity,
            member,
            passback,
            author=name or "",
            holds_lease=self._hold_lease,
        )


def _due(columns: Select[*tuple[Any, ...]], now: float) -> Select[*tuple[Any, ...]]:
    is_due = (Passback.due_at <= now) | (Passback.scheduled_at > now + CLOCK_SKEW_SECONDS)
    return (
        columns.select_from(Passback)
        .join(Work, Work.id == Passback.work_id)
        .join(Activity, Activity.id == Work.activity_id)
        .join(Course, Course.id == Activity.course_id)
        .join(Platform, Platform.id == Course.platform_id)
        .where(Passback.due_at >= 0, is_due, _is_free(Platform, now))
    )


def _is_free(table: type[Course] | type[Platform], now: float) -> ColumnElement[bool]:
    return (table.busy_until <= now) | (table.busy_since > now + CLOCK_SKEW_SECONDS)


def _busy_for(seconds: float) -> dict[str, float]:
    now = time.time()
    return {"busy_since": now, "busy_until": now + seconds}
