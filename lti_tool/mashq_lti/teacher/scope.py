"""What a teacher's session reaches: one activity, and the pupils of its course."""

from flask import abort
from sqlalchemy import Select, and_, exists, or_, select
from sqlalchemy.orm import Session

from mashq_lti.storage.tables import Activity, Member, Passback, Work
from mashq_lti.web.sessions import Visit

_WAS_GRADED = (
    exists().where(Passback.work_id == Work.id, Passback.state == "sent").correlate_except(Passback)
)
# A Moodle teacher who switches to the student's role makes ordinary work, but gets no grade.
_BY_A_PUPIL = and_(~Work.trial, or_(~Member.teaches, _WAS_GRADED))


def activity_of(db: Session, visit: Visit) -> Activity:
    activity = db.get(Activity, visit.activity_id) if visit.activity_id else None
    if activity is None:
        abort(404, "There is no such activity. Open it again from your course.")
    return activity


def pupils_works() -> Select[int]:
    return select(Work.id).join(Member).where(_BY_A_PUPIL).correlate(None)


def works_of(activity: Activity) -> Select[int]:
    return pupils_works().where(Work.activity_id == activity.id)


def pupils_of(activity: Activity) -> Select[Member, Work]:
    """Everyone with work, and those on the roster who have none, whose work is None."""
    theirs = and_(Work.member_id == Member.id, Work.activity_id == activity.id, _BY_A_PUPIL)
    return (
        select(Member, Work)
        .select_from(Member)
        .outerjoin(Work, theirs)
        .where(Member.course_id == activity.course_id)
        .where(or_(Work.id.is_not(None), and_(Member.listed, ~Member.teaches)))
    )


def check_pupil(db: Session, activity: Activity, member_id: int) -> None:
    if db.scalar(pupils_of(activity).where(Member.id == member_id)) is None:
        abort(404, "There is no such pupil in this class.")
