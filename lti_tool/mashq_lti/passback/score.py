"""One grade on its way to an LMS, and the message that carries it."""

import math
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from math import isclose
from typing import Any
from urllib.parse import urlencode

from sqlalchemy import bindparam, update

from mashq_lti.protocol.services import Result
from mashq_lti.storage.tables import Activity, Member, Passback

CANVAS_SUBMISSION = "https://canvas.instructure.com/lti/submission"
HIGHER_GRADE = "The gradebook holds a higher grade that Mashq did not send. Resend to replace it."

UPDATE_PASSBACK = update(Passback).where(Passback.work_id == bindparam("work"))


def next_stamp(last: float) -> float:
    """Moodle refuses a score stamped in the same second as the last, and takes one from the future
    only to refuse all that follow. So the stamp moves on a second, and sending waits for it."""
    return max(math.floor(time.time()), last + 1)


@dataclass(frozen=True)
class PendingScore:
    """One passback and its address, as read before the calls."""

    passback: Passback
    activity: Activity
    member: Member
    product: str
    points: int

    @property
    def submits(self) -> bool:
        """Whether this post is the one that makes the pupil's submission, which Canvas counts."""
        return not self.passback.submitted and self.passback.submitted_at is not None

    def is_in(self, held: Result) -> bool:
        """Whether the gradebook already has all that this post would give it."""
        comment, posted = self.passback.comment, self.passback.posted_comment
        withdrawn = not comment and posted and held.comment == posted and self.product != "canvas"
        return (
            same_score(held.score, self.passback.score)
            and self.sent_before(held)
            and comment in ("", held.comment)
            and not (withdrawn or self.submits)
        )

    def sent_before(self, held: Result) -> bool:
        return any(same_score(held.score, score) for score in self.passback.posted_scores)

    def would_wrongly_lower(self, held: Result) -> bool:
        score = self.passback.score
        higher = (held.score or 0) > score and not same_score(held.score, score)
        return higher and not (self.passback.forced or self.sent_before(held))


def score_message(pending: PendingScore, held: Result | None, launch_url: str) -> dict[str, Any]:
    """`held` is what the gradebook holds, if that is known."""
    passback, user_id = pending.passback, pending.member.user_id
    submitted_at = _timestamp(passback.submitted_at or passback.stamp)
    if pending.product == "canvas":
        # Canvas appends every comment that it is sent.
        fresh = passback.comment != (held.comment if held else passback.posted_comment)
        comment = passback.comment if fresh else ""
    else:
        # Moodle erases the feedback unless it is sent again, even what was typed in Moodle.
        theirs = held.comment if held and held.comment != passback.posted_comment else ""
        comment = passback.comment or theirs or ""
    return {
        "userId": user_id,
        "scoreGiven": round(passback.score * pending.points, 5),
        "scoreMaximum": pending.points,
        # Any other progress makes Moodle erase the grade.
        "activityProgress": "Completed",
        "gradingProgress": "FullyGraded",
        "timestamp": _timestamp(passback.stamp),
        "submission": {"submittedAt": submitted_at},
        **({"comment": comment} if comment else {}),
        CANVAS_SUBMISSION: {
            "new_submission": pending.submits,
            "submission_type": "basic_lti_launch",
            "submission_data": f"{launch_url}?{urlencode({'pupil': user_id})}",
            "submitted_at": submitted_at,
        },
    }


def same_score(held: float | None, ours: float) -> bool:
    """As near as a gradebook that rounds can tell. A mark is at least 1/200."""
    return held is not None and isclose(held, ours, abs_tol=5e-4)


def _timestamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="milliseconds")
