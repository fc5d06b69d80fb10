"""Which pupils a teacher reaches. Every view and export of pupils' work asks here."""

from dataclasses import dataclass

from sqlalchemy import Select, and_, exists, or_, select
from sqlalchemy.orm import Session

from mashq_lti.storage.tables import Activity, Member, Passback, Work

_WAS_GRADED = (
    exists().where(Passback.work_id == Work.id, Passback.state == "sent").correlate_except(Passback)
)
# A Moodle teacher who switches to the student's role makes ordinary work, but gets no grade.
_BY_A_PUPIL = and_(~Work.trial, or_(~Member.teaches, _WAS_GRADED))


@dataclass(frozen=True)
class Scope:
    course_id: int
    # None while Deep Linking.
    activity_id: int | None

    def activity(self, db: Session) -> Activity:
        return db.scalars(select(Activity).filter_by(id=self.activity_id)).one()

    def course_works(self) -> Select[int]:
        """The ids of the pupils' works, in all the course's activities."""
        works = select(Work.id).join(Member).where(_BY_A_PUPIL, Member.course_id == self.course_id)
        return works.correlate(None)

    def works(self) -> Select[int]:
        """The ids of the pupils' works in this activity."""
        return self.course_works().where(Work.activity_id == self.activity_id)

    def pupils(self) -> Select[Member, Work]:
        """Everyone with work, and those on the roster who have none, whose work is None."""
        theirs = and_(
            Work.member_id == Member.id, Work.activity_id == self.activity_id, _BY_A_PUPIL
        )
        return (
            select(Member, Work)
            .select_from(Member)
            .outerjoin(Work, theirs)
            .where(Member.course_id == self.course_id)
            .where(or_(Work.id.is_not(None), and_(Member.listed, ~Member.teaches)))
        )

    def check_pupil(self, db: Session, member_id: int) -> None:
        db.execute(self.pupils().where(Member.id == member_id)).one()
