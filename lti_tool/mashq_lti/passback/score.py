"""The message that carries one score."""

from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlencode

from mashq_lti.passback.decision import Cell, Send
from mashq_lti.platforms.dialect import Dialect, Submission
from mashq_lti.storage.tables import Activity, Passback


def score_message(
    send: Send,
    cell: Cell | None,
    passback: Passback,
    activity: Activity,
    user_id: str,
    dialect: Dialect,
    launch_url: str,
) -> dict[str, Any]:
    post = send.post
    submitted_at = _timestamp(min(passback.submitted_at or post.stamp, post.stamp))
    maximum = activity.score_maximum or passback.points
    grade: dict[str, Any] = {"activityProgress": "Initialized", "gradingProgress": "NotReady"}
    if post.score is not None:
        grade = {
            "activityProgress": "Completed",
            "gradingProgress": "FullyGraded",
            "scoreGiven": round(post.score * maximum, 5),
            "scoreMaximum": maximum,
        }
    work_url = f"{launch_url}?{urlencode({'pupil': user_id, 'link': activity.link_id})}"
    is_empty = cell is not None and cell.score is None
    return {
        "userId": user_id,
        "timestamp": _timestamp(post.stamp),
        "submission": {"submittedAt": submitted_at},
        **grade,
        **({"comment": send.feedback} if send.feedback else {}),
        **dialect.score_extensions(Submission(post.submits, work_url, submitted_at, is_empty)),
    }


def _timestamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).isoformat(timespec="milliseconds")
