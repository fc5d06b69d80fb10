"""Pupils' reports, across all the activities of a course."""

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from mashq_lti.classroom.reports import figures
from mashq_lti.classroom.reports.histories import empty_history, histories_of
from mashq_lti.classroom.scope import Scope
from mashq_lti.storage.tables import Course, Document, Ink, Member, Work


def course_report(db: Session, scope: Scope, with_ink: bool, member_id: int | None) -> Document:
    """Of one pupil, or of all that the teacher reaches."""
    pupils, works = scope.course_pupils(), scope.course_works()
    if member_id is None:
        members = list(db.scalars(pupils.order_by(Member.name, Member.id)))
    else:
        members = [db.scalars(pupils.where(Member.id == member_id)).one()]
        works = works.where(Work.member_id == member_id)
    return _reported(db, scope.course_id, members, works, with_ink)


def own_report(db: Session, member_id: int) -> Document:
    member = db.get_one(Member, member_id)
    works = select(Work.id).filter_by(member_id=member_id).correlate(None)
    return _reported(db, member.course_id, [member], works, with_ink=True)


def _reported(
    db: Session, course_id: int, members: list[Member], works: Select[int], with_ink: bool
) -> Document:
    histories = histories_of(db, works, with_ink)
    pupils = []
    for member in members:
        # A call for each pupil, so that hand-ins never wait long for the core.
        report = figures.report_of(histories.get(member.id) or empty_history())
        if report["samples"]:
            _draw_samples(db, report)
        pupils.append(
            {"id": member.id, "userId": member.user_id, "name": member.name, "report": report}
        )
    return {"course": db.get_one(Course, course_id).title, "pupils": pupils}


def _draw_samples(db: Session, report: Document) -> None:
    """Puts a sketch of its ink in place of each sample's attempt id."""
    ends = [each[end] for each in report["samples"] for end in ("first", "latest") if each[end]]
    ids = [end["writing"] for end in ends]
    stored = select(Ink.attempt_id, Ink.document).where(Ink.attempt_id.in_(ids))
    inks = dict(db.execute(stored).all())
    # Old ink may have been erased since the samples were chosen.
    sketches = figures.sketches_of([inks.get(each, {"strokes": []}) for each in ids])
    for end, sketch in zip(ends, sketches, strict=True):
        end["writing"] = sketch
