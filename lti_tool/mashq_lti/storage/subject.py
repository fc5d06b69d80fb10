"""Whose data is exported or erased."""

from sqlalchemy import select
from sqlalchemy.orm import Session

from mashq import InputError
from mashq_lti.storage.tables import (
    Course,
    Member,
)


class Subject:
    """A pupil on one platform, a course, or one pupil in one course, by the LMS's own ids."""

    def __init__(self, platform_id: int, course: str | None, pupil: str | None) -> None:
        self.is_course = pupil is None
        self.courses = select(Course.id).filter_by(platform_id=platform_id)
        if course is not None:
            self.courses = self.courses.filter_by(context_id=course)
        self.members = select(Member.id).where(Member.course_id.in_(self.courses))
        if pupil is not None:
            self.members = self.members.filter_by(user_id=pupil)
        self._name = f'course "{course}"' if pupil is None else f'pupil "{pupil}"'
        self._platform_id = platform_id

    def check_exists(self, db: Session) -> None:
        if not db.scalar((self.courses if self.is_course else self.members).limit(1)):
            raise InputError(f"Platform {self._platform_id} has no {self._name}.")
