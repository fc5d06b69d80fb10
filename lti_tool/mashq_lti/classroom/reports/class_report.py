"""How a class stands on one activity."""

from sqlalchemy.orm import Session

from mashq_lti.classroom.exercises import current_version, exercise_of
from mashq_lti.classroom.reports.tallies import commonest_confusions, counts_by_member, no_counts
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
        "groups": scope.groups(db),
        "pupils": pupil_reports(db, scope, language),
        "confusions": commonest_confusions(db, scope.works()),
    }


def pupil_reports(db: Session, scope: Scope, language: str) -> list[Document]:
    counts = counts_by_member(db, scope.works())
    pupils = scope.pupils().add_columns(Passback).outerjoin(Passback, Passback.work_id == Work.id)
    return [
        _standing(member, work)
        | {"passback": status_of(passback, language)}
        | (counts.get(member.id) or no_counts())
        for member, work, passback in db.execute(pupils.order_by(Member.name, Member.id))
    ]


def _standing(member: Member, work: Work | None) -> Document:
    return {
        "id": member.id,
        "userId": member.user_id,
        "name": member.name,
        "listed": member.listed,
        "writtenAt": work and work.written_at,
        "score": work and work.score,
        "override": work and work.override,
        "comment": work.comment if work else "",
    }
