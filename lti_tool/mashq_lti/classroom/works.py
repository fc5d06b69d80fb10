"""A member's work on an activity: beginning it, and finding where it was left."""

from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, insert, select

from mashq_lti.classroom.exercises import NEWEST_VERSION_ID
from mashq_lti.classroom.session import LaunchSession
from mashq_lti.storage.tables import Member, Run, Work

_work = Work.__table__.c
WHOSE = (
    _work.activity_id == bindparam("activity"),
    _work.member_id == bindparam("member"),
    _work.trial == bindparam("trial"),
)
FIND_WORK = select(_work.id).where(*WHOSE)
# A row with no history of its own holds only attempts that did not count.
LATEST_RUN = (
    select(Run.number, Run.version_id, Run.ended, Run.history)
    .where(Run.work_id == bindparam("work"), func.json_array_length(Run.history) > Run.inherited)
    .order_by(Run.id.desc())
    .limit(1)
)


def whose(session: LaunchSession) -> dict[str, Any]:
    """The values for `WHOSE`."""
    return {"activity": session.activity_id, "member": session.member_id, "trial": session.is_trial}


def work_of(connection: Connection, activity: int, member: int, trial: bool = False) -> int | None:
    """The id of a member's work, begun if need be. None if there is no exercise, or no member."""
    # Locking the member keeps two tabs from both beginning it.
    if not connection.scalar(
        select(Member.id).filter_by(id=member).with_for_update(key_share=True)
    ):
        return None
    work: int | None = connection.scalar(
        FIND_WORK, {"activity": activity, "member": member, "trial": trial}
    )
    if work is None and (version := connection.scalar(NEWEST_VERSION_ID, {"activity": activity})):
        new = insert(Work).values(activity_id=activity, member_id=member, trial=trial)
        work = connection.scalar(new.values(first_version_id=version).returning(Work.id))
    return work


def run_to_resume(
    connection: Connection, work_id: int, newest_version: int, trial: bool
) -> Row[*tuple[Any, ...]] | None:
    """Once the teacher has edited the exercise, only a pupil's run under way goes on in the old."""
    run = connection.execute(LATEST_RUN, {"work": work_id}).first()
    return run if run and (run.version_id == newest_version or not (run.ended or trial)) else None
