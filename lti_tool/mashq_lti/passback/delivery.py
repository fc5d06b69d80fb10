"""One try at one score: look at the gradebook, do as is decided, and note what came of it."""

import logging
import random
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import select, update

from mashq_lti.passback.decision import (
    Ask,
    Cell,
    Done,
    Post,
    Send,
    Want,
    decide,
    decide_unseen,
    has_landed,
    has_submitted,
    remembering,
)
from mashq_lti.passback.retry import wait_after
from mashq_lti.passback.score import score_message
from mashq_lti.platforms import Dialect
from mashq_lti.protocol.http import LmsError
from mashq_lti.protocol.services import Services
from mashq_lti.storage.database import Database
from mashq_lti.storage.heartbeat import CLOCK_SKEW_SECONDS
from mashq_lti.storage.tables import Activity, Member, Passback, Platform

log = logging.getLogger(__name__)

THROTTLED_SECONDS = 5
DOUBT_SECONDS = 60


@dataclass
class Delivery:
    database: Database
    services: Services
    launch_url: str
    platform: Platform
    dialect: Dialect
    activity: Activity
    member: Member
    passback: Passback
    # The name of the teacher who wrote the comment.
    author: str
    # Renews the sender's lease before a call, and says whether it is still held.
    holds_lease: Callable[[], bool]

    # What the try has learned: to leave the platform alone a while, or that the course is silent.
    pause: float = 0
    went_unanswered: bool = False

    def run(self) -> None:
        if (self.passback.asked_at or 0) > time.time() + CLOCK_SKEW_SECONDS:
            # The clock has been put back, so there is no telling what the teacher had seen.
            self.passback.may_replace, self.passback.asked_at = "lower", None
        try:
            self._deliver()
        except LmsError as error:
            self._failed(error, was_looking=True)

    def give_up(self) -> None:
        self._wait("internal")

    def _deliver(self) -> None:
        cell, decision = None, None
        if self.activity.reads_results:
            try:
                cell, lms_now = self._look()
                decision = decide(self._want(), cell, self.dialect, lms_now)
            except LmsError as error:
                if error.is_outage or self.passback.may_replace != "unseen":
                    raise
        offers_results = self.activity.reads_results
        decision = decision or decide_unseen(
            self._want(), self.dialect, time.time(), offers_results
        )
        if isinstance(decision, Send):
            self._send(decision, cell)
        elif isinstance(decision, Ask):
            self._ask(decision.reason)
        else:
            self._done(decision)

    def _want(self) -> Want:
        passback = self.passback
        return Want(
            passback.score,
            passback.comment,
            self.author,
            passback.may_replace,
            asked_ago=max(time.time() - (passback.asked_at or 0), 0),
            needs_submission=passback.submitted_at is not None and not passback.submitted,
            posts=tuple(Post(**post) for post in passback.posts),
        )

    def _look(self) -> tuple[Cell, float]:
        """The pupil's cell, and the time by the LMS's clock."""
        user_id, url = self.member.user_id, self.activity.lineitem_url or ""
        results, lms_now = self.services.results(self.platform, url, user_id=user_id)
        cell, result = Cell(), results.get(user_id)
        if result:
            stamp = result.timestamp.timestamp() if result.timestamp else None
            cell = Cell(result.score, result.comment or "", stamp)
        maximum = result and result.resultMaximum
        is_true = self.dialect.shows_maximum or maximum == self.activity.score_maximum
        self.passback.held_score = result.resultScore if result else None
        self.passback.held_maximum = maximum if is_true and maximum else None
        self.passback.submitted |= has_submitted(self._want(), cell)
        return cell, lms_now or time.time()

    def _send(self, send: Send, before: Cell | None) -> None:
        earlier = self._want()
        # Noted before the call, because we may not live to hear the answer.
        self._remember(remembering(earlier, send.post).posts)
        self.passback.state = "waiting"
        if not (self.holds_lease() and self._save({"state": "waiting"})):
            return
        if not self._post(send, before, earlier):
            return
        self.passback.submitted |= send.post.submits and before is None
        if before is None:
            self.passback.held_score = self.passback.held_maximum = None
            self._done(Done((send.post,) if send.post.score is not None else ()))
            return
        self.holds_lease()
        after, _ = self._look()
        if has_landed(send, earlier, before, after, self.dialect):
            shown = () if after.score is None else (send.post._replace(shown=after.score),)
            self._done(Done(shown))
        else:
            was_ours = after.score is None or isinstance(self._without_permission(after), Send)
            self._wait("not-shown" if was_ours else "overridden")

    def _without_permission(self, cell: Cell) -> Send | Done | Ask:
        return decide(replace(self._want(), may_replace="ours"), cell, self.dialect, time.time())

    def _post(self, send: Send, before: Cell | None, earlier: Want) -> bool:
        score = score_message(
            send,
            before,
            self.passback,
            self.activity,
            self.member.user_id,
            self.dialect,
            self.launch_url,
        )
        try:
            reply = self.services.post_score(self.platform, self.activity.lineitem_url or "", score)
        except LmsError as error:
            reason = self.dialect.reason_for(error)
            if not error.unsure:
                self._remember(earlier.posts)
            # After a time-out or a gateway's error the LMS may be at work on the submission still.
            in_flight = error.unsure and error.status in (None, 502, 504)
            self.passback.submitted |= send.post.submits and (in_flight or reason == "no-attempts")
            if reason == "stale" and send.replaces_typed:
                self._ask("changed", may_replace="ours")
            else:
                self._failed(error, was_looking=False)
            return False
        log.info("grade sent", extra={"work": self.passback.work_id})
        self.pause = self.dialect.pause_after(reply)
        return True

    def _done(self, done: Done) -> None:
        self._remember(done.posts)
        self._rest("sent", seconds=DOUBT_SECONDS if done.in_doubt else None, may_replace="ours")

    def _ask(self, reason: str, **changes: Any) -> None:
        self._rest("refused", reason, **changes)

    def _failed(self, error: LmsError, was_looking: bool) -> None:
        log.warning("grade not sent", extra={"work": self.passback.work_id, "status": error.status})
        reason = self.dialect.reason_for(error)
        self.went_unanswered = reason == "unreachable"
        self.pause = error.wait or 0
        if reason == "busy" and error.wait is None:
            self.pause = THROTTLED_SECONDS
        if reason == "refused" and self.member.teaches and not was_looking:
            # A teacher who switches to the student's role launches as one, but has no grade.
            self._rest("ungraded")
        elif self.passback.state == "sent":
            # It was only a second look, and the first still stands.
            self._rest("sent", seconds=DOUBT_SECONDS if len(self.passback.posts) > 1 else None)
        else:
            self._wait(reason, str(error), was_looking)

    def _wait(self, reason: str, detail: str = "", was_looking: bool = False) -> None:
        failures = self.passback.failures + 1
        wait = wait_after(reason, failures, was_looking, random.random())
        seconds = max(wait.seconds, self.pause)
        self._rest(wait.state, wait.reason, seconds, detail=detail, failures=failures)

    def _rest(
        self, state: str, reason: str = "", seconds: float | None = None, **changes: Any
    ) -> None:
        now = time.time()
        schedule = {"scheduled_at": now, "due_at": None if seconds is None else now + seconds}
        outcome = {"state": state, "reason": reason, "detail": "", "failures": 0}
        outcome |= {"may_replace": self.passback.may_replace, "asked_at": self.passback.asked_at}
        if not self._save(outcome | schedule | changes):
            self._keep_what_was_learned()

    def _remember(self, posts: tuple[Post, ...]) -> None:
        self.passback.posts = [post._asdict() for post in posts]

    def _save(self, changes: dict[str, Any]) -> bool:
        """Says whether it is still this score that is wanted. If not, nothing is saved."""
        current = update(Passback).filter_by(
            work_id=self.passback.work_id, revision=self.passback.revision
        )
        with self.database.transaction() as connection:
            return connection.execute(current.values(self._learned() | changes)).rowcount > 0

    def _keep_what_was_learned(self) -> None:
        """It holds for the newer score too, unless that is bound for another column."""
        column = select(Activity.id).filter_by(
            id=self.activity.id, lineitem_url=self.activity.lineitem_url
        )
        this = update(Passback).filter_by(work_id=self.passback.work_id).where(column.exists())
        with self.database.transaction() as connection:
            connection.execute(this.values(self._learned()))

    def _learned(self) -> dict[str, Any]:
        names = ("posts", "submitted", "held_score", "held_maximum")
        return {name: getattr(self.passback, name) for name in names}
