"""Reads from the LMS who is in a course, who was given an activity, and what its column holds."""

import time

from sqlalchemy import case, delete, select, update
from sqlalchemy.orm import Session

from mashq_lti.classroom import groups
from mashq_lti.classroom.session import LaunchSession
from mashq_lti.passback import outbox
from mashq_lti.platforms import Dialect, dialect_of
from mashq_lti.protocol.http import LmsError
from mashq_lti.protocol.messages import RosterEntry
from mashq_lti.protocol.services import Services
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Activity, Course, Exclusion, Member, Platform, RosterRole


class RosterReader:
    """Reads on behalf of one teacher's session."""

    def __init__(self, database: Database, services: Services, session: LaunchSession) -> None:
        self._database = database
        self._services = services
        self._asker_id = session.member_id
        with database.read() as db:
            self._course = db.get_one(Course, session.course_id)
            self._platform = db.get_one(Platform, session.platform_id)
            self._activity = db.scalar(select(Activity).filter_by(id=session.activity_id))
        self._dialect = dialect_of(self._course.product)

    @property
    def is_offered(self) -> bool:
        return self._course.memberships_url is not None

    def decides_reach(self) -> bool:
        """Whether the roster must be read to know which pupils this teacher may see."""
        if not (self.is_offered and self._dialect.limits_by_roster):
            return False
        with self._database.read() as db:
            return groups.course_has_groups(db, self._course.id)

    def read_course(self, at_launch: bool = False) -> None:
        entries = self._services.roster(self._platform, self._course.memberships_url or "")
        listed = {entry.user_id: entry for entry in entries}
        with self._database.write() as db:
            db.execute(update(Course).filter_by(id=self._course.id).values(roster_at=time.time()))
            self._list_learners(db, list(listed.values()))
            teachers = select(Member).filter_by(course_id=self._course.id, teaches=True)
            for teacher in db.scalars(teachers) if listed else []:
                is_asker = teacher.id == self._asker_id
                # What their launch has just said is newer than what the last roster did.
                if is_asker and at_launch:
                    teacher.roster_role = None
                _review_teacher(teacher, listed.get(teacher.user_id), is_asker, self._dialect)
                groups.review_limit(db, teacher, self._dialect)

    def read_activity(self) -> None:
        """Who was given the activity, and their groups where the LMS tells them."""
        if self._activity is None:
            return
        url, activity_id = self._course.memberships_url or "", self._activity.id
        try:
            entries = self._services.roster(self._platform, url, self._activity.link_id)
        except LmsError as error:
            # Narrowing the roster to a link is optional for an LMS.
            if error.is_outage:
                raise
            return
        given = {entry.user_id: entry for entry in entries}
        with self._database.write() as db:
            # One reader at a time.
            db.get_one(Course, self._course.id, with_for_update={"key_share": True})
            db.execute(delete(Exclusion).filter_by(activity_id=activity_id))
            for member in db.scalars(select(Member).filter_by(course_id=self._course.id)).all():
                entry = given.get(member.user_id)
                if entry is None and member.listed:
                    db.add(Exclusion(activity_id=activity_id, member_id=member.id))
                if (
                    entry
                    and entry.message
                    and (told := self._dialect.groups(entry.message[0].parameters))
                ):
                    groups.place(db, member, told)

    def read_column(self) -> None:
        """Someone may have changed a grade in the LMS since Mashq last looked."""
        activity = self._activity
        if activity and activity.lineitem_url and activity.reads_results:
            results, _ = self._services.results(self._platform, activity.lineitem_url)
            with self._database.transaction() as connection:
                outbox.compare(connection, activity.id, results)

    def _list_learners(self, db: Session, entries: list[RosterEntry]) -> None:
        learners = [
            {
                "course_id": self._course.id,
                "user_id": entry.user_id,
                "name": entry.full_name,
                "listed": True,
            }
            for entry in entries
            if self._dialect.is_learner(entry.roles)
        ]
        insert = self._database.insert(Member)
        # A roster may withhold the names that launches give.
        name = case((insert.excluded.name == "", Member.name), else_=insert.excluded.name)
        upsert = insert.on_conflict_do_update(
            index_elements=[Member.course_id, Member.user_id], set_={"name": name, "listed": True}
        )
        db.execute(update(Member).filter_by(course_id=self._course.id).values(listed=False))
        if learners:
            db.execute(upsert, learners)


def _review_teacher(
    teacher: Member, entry: RosterEntry | None, is_asker: bool, dialect: Dialect
) -> None:
    """Ends the sessions of someone whom the roster shows to have been removed or demoted."""
    role: RosterRole | None
    if entry is None:
        # A manager is on no roster, which shows when their own page first reads it.
        from_outside = teacher.roster_role == "absent" or (is_asker and teacher.roster_role is None)
        role = "absent" if from_outside else None
        still_teaches = from_outside
    elif dialect.is_teacher(entry.roles):
        role, still_teaches = "teacher", True
    else:
        role = "learner"
        still_teaches = dialect.limits_by_roster and teacher.roster_role != "teacher"
    teacher.roster_role = role
    teacher.may_teach &= still_teaches or teacher.administers
