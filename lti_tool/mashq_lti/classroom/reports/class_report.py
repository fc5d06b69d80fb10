"""How a class stands on one activity."""

from sqlalchemy.orm import Session

from mashq_lti.classroom.exercises import current_version, exercise_of
from mashq_lti.classroom.reports.tallies import Tally, commonest_confusions, tallies_by_work
from mashq_lti.classroom.scope import Scope
from mashq_lti.passback.status import status_of
from mashq_lti.storage.tables import Course, Document, Member, Passback, Work


def class_report(db: Session, scope: Scope, language: str) -> Document:
    activity = scope.activity(db)
    course = db.get_one(Course, activity.course_id)
    version = current_version(db, activity.id)
    return {
        "title": activity.title,
        "course": course.title,
        "rosterAt": course.roster_at,
        "version": version and version.id,
        "exercise": version and exercise_of(version),
        "pupils": pupil_reports(db, scope, language),
        "groups": scope.groups(db),
        "confusions": commonest_confusions(db, scope.works()),
    }


def pupil_reports(db: Session, scope: Scope, language: str) -> list[Document]:
    tallies = tallies_by_work(db, scope.works())
    pupils = scope.pupils().add_columns(Passback).outerjoin(Passback, Passback.work_id == Work.id)
    return [
        _pupil_report(
            member, work, status_of(passback, language), tallies.get(work.id, {}) if work else {}
        )
        for member, work, passback in db.execute(pupils.order_by(Member.name, Member.id))
    ]


def _pupil_report(
    member: Member, work: Work | None, passback: Document | None, tallies: dict[str, Tally]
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
        "passback": passback,
        "tallies": tallies,
    }
