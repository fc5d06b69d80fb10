"""Copies a course's learners from the LMS, so that the class page can say who has not started."""

import time

from sqlalchemy import case, update

from mashq import InputError
from mashq_lti.protocol.services import Services
from mashq_lti.protocol.vocabulary import is_learner
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Course, Member, Platform


def refresh_roster(database: Database, services: Services, course_id: int) -> None:
    with database.read() as db:
        course = db.get_one(Course, course_id)
        platform = db.get_one(Platform, course.platform_id)
    if not course.memberships_url:
        raise InputError("The LMS does not share this course's roster with Mashq.")
    entries = services.roster(platform, course.memberships_url)
    names = {entry.user_id: entry.full_name for entry in entries if is_learner(entry.roles)}
    learners = [
        {"course_id": course_id, "user_id": user_id, "name": name, "listed": True}
        for user_id, name in names.items()
    ]
    insert = database.insert(Member)
    # A roster may withhold the names that launches give.
    name = case((insert.excluded.name == "", Member.name), else_=insert.excluded.name)
    upsert = insert.on_conflict_do_update(
        index_elements=[Member.course_id, Member.user_id], set_={"name": name, "listed": True}
    )
    with database.write() as db:
        db.execute(update(Course).filter_by(id=course_id).values(roster_at=time.time()))
        db.execute(update(Member).filter_by(course_id=course_id).values(listed=False))
        if learners:
            db.execute(upsert, learners)
