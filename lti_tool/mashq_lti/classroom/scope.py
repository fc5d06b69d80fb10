"""Which pupils a teacher reaches. Every view and export of pupils' work asks here."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from sqlalchemy import ColumnElement, Select, and_, exists, func, or_, select
from sqlalchemy.orm import Session

from mashq_lti.classroom.groups import course_has_groups, groups_of
from mashq_lti.storage.tables import (
    Activity,
    Document,
    Exclusion,
    GroupMember,
    Member,
    Passback,
    Work,
)

_WAS_GRADED = (
    exists().where(Passback.work_id == Work.id, Passback.state == "sent").correlate_except(Passback)
)
# A Moodle teacher who switches to the student's role makes ordinary work, but gets no grade.
_BY_A_PUPIL = and_(~Work.trial, or_(~Member.teaches, _WAS_GRADED))
_ON_THE_ROSTER = and_(Member.listed, ~Member.teaches)


@dataclass(frozen=True)
class Scope:
    course_id: int
    # None while Deep Linking.
    activity_id: int | None
    # The teacher's groups, if they may teach no others.
    own_groups: tuple[str, ...] | None = None
    # The one that they have chosen to look at.
    group: str | None = None

    @classmethod
    def of(cls, db: Session, teacher: Member, activity_id: int | None, group: str | None) -> Self:
        is_limited = (
            teacher.limited and teacher.groups_known and course_has_groups(db, teacher.course_id)
        )
        own_groups = tuple(groups_of(db, teacher.id)) if is_limited else None
        return cls(teacher.course_id, activity_id, own_groups, group)

    @property
    def is_limited(self) -> bool:
        return self.own_groups is not None

    def activity(self, db: Session) -> Activity:
        return db.scalars(select(Activity).filter_by(id=self.activity_id)).one()

    def groups(self, db: Session) -> list[Document]:
        """Those that the teacher can choose between. A name is empty where the LMS tells none."""
        name = func.max(GroupMember.name)
        groups = select(GroupMember.group_id.label("id"), name.label("name")).join(Member)
        groups = groups.where(Member.course_id == self.course_id)
        if self.own_groups is not None:
            groups = groups.where(GroupMember.group_id.in_(self.own_groups))
        by_number = func.length(GroupMember.group_id), GroupMember.group_id
        rows = db.execute(groups.group_by(GroupMember.group_id).order_by(name, *by_number))
        return [dict(row) for row in rows.mappings()]

    def course_works(self) -> Select[int]:
        """The ids of the pupils' works, in all the course's activities."""
        return select(Work.id).join(Member).where(_BY_A_PUPIL, *self._reached()).correlate(None)

    def course_pupils(self) -> Select[Member]:
        has_work = Member.id.in_(select(Work.member_id).where(Work.id.in_(self.course_works())))
        return select(Member).where(*self._reached(), has_work | _ON_THE_ROSTER)

    def works(self) -> Select[int]:
        """The ids of the pupils' works in this activity."""
        return self.course_works().where(Work.activity_id == self.activity_id)

    def pupils(self) -> Select[Member, Work]:
        """Everyone with work, and those given the activity who have none, whose work is None."""
        theirs = and_(
            Work.member_id == Member.id, Work.activity_id == self.activity_id, _BY_A_PUPIL
        )
        excluded = select(Exclusion.member_id).filter_by(activity_id=self.activity_id)
        return (
            select(Member, Work)
            .select_from(Member)
            .outerjoin(Work, theirs)
            .where(*self._reached())
            .where(Work.id.is_not(None) | (_ON_THE_ROSTER & Member.id.not_in(excluded)))
        )

    def check_pupil(self, db: Session, member_id: int) -> None:
        db.execute(self.pupils().where(Member.id == member_id)).one()

    def _reached(self) -> list[ColumnElement[bool]]:
        conditions = [Member.course_id == self.course_id]
        if self.own_groups:
            conditions.append(_in_any(self.own_groups))
        elif self.is_limited:
            # A teacher in no group has only the pupils who are known to be in none.
            conditions += [
                Member.groups_known.is_(True),
                Member.id.not_in(select(GroupMember.member_id)),
            ]
        if self.group is not None:
            conditions.append(_in_any([self.group]))
        return conditions


def _in_any(groups: Iterable[str]) -> ColumnElement[bool]:
    return Member.id.in_(select(GroupMember.member_id).where(GroupMember.group_id.in_(groups)))
