"""Keeps what launches and rosters tell of people's groups."""

from sqlalchemy import delete, exists, select
from sqlalchemy.orm import Session

from mashq_lti.platforms.dialect import Dialect, Groups
from mashq_lti.storage.tables import GroupMember, Member


def groups_of(db: Session, member_id: int) -> dict[str, str]:
    places = db.scalars(select(GroupMember).filter_by(member_id=member_id))
    return {each.group_id: each.name for each in places}


def course_has_groups(db: Session, course_id: int) -> bool:
    in_course = exists().where(GroupMember.member_id == Member.id, Member.course_id == course_id)
    return db.scalars(select(in_course)).one()


def place(db: Session, member: Member, groups: Groups) -> None:
    member.groups_known = True
    if groups.limited is not None:
        member.limited = groups.limited
    if groups_of(db, member.id) != groups.names:
        db.execute(delete(GroupMember).filter_by(member_id=member.id))
        db.add_all(
            GroupMember(member_id=member.id, group_id=group_id, name=name)
            for group_id, name in groups.names.items()
        )


def review_limit(db: Session, teacher: Member, dialect: Dialect) -> None:
    teacher.limited = dialect.is_limited(teacher, has_groups=bool(groups_of(db, teacher.id)))
