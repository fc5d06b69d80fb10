"""How a class stands on one activity."""

from sqlalchemy.orm import Session

from mashq_lti.classroom.exercises import current_version
from mashq_lti.classroom.reports.tallies import Tally, commonest_confusions, tallies_by_work
from mashq_lti.classroom.scope import Scope
from mashq_lti.storage.tables import Course, Document, Member, Passback, Work


def class_report(db: Session, scope: Scope) -> Document:
    activity = scope.activity(db)
    course = db.get_one(Course, activity.course_id)
    version = current_version(db, activity.id)
    return {
        "title": activity.title,
        "course": course.title,
        "rosterAt": course.roster_at,
        "version": version and version.id,
        "exercise": version and version.document,
        "pupils": pupil_reports(db, scope),
        "confusions": commonest_confusions(db, scope.works()),
    }


def pupil_reports(db: Session, scope: Scope) -> list[Document]:
    tallies = tallies_by_work(db, scope.works())
    pupils = scope.pupils().add_columns(Passback).outerjoin(Passback, Passback.work_id == Work.id)
    return [
        _pupil_report(member, work, passback, tallies.get(work.id, {}) if work else {})
        for member, work, passback in db.execute(pupils.order_by(Member.name, Member.id))
    ]


def _pupil_report(
    member: Member, work: Work | None, passback: Passback | None, tallies: dict[str, Tally]
) -> Document:
    return {
        "id": member.id,
        "userId": member.user_id,
        "name": member.name,
        "listed": member.listed,
        "writtenAt": work and work.written_at,
        "score": work and work.score,
        "override": work and work.override,
        "comment": work.comment if work else "",
        "passback": passback and {"state": passback.state, "reason": passback.reason},
        "tallies": tallies,
    }
