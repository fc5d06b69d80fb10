"""Copies a course's learners from the LMS, so that the class page can say who has not started."""

import time

from flask import abort
from sqlalchemy import case, update

from mashq_lti.lti.vocabulary import is_learner
from mashq_lti.storage.tables import Course, Member, Platform
from mashq_lti.tool import tool


def refresh_roster(course_id: int) -> None:
    database = tool().database
    with database.read() as db:
        course = db.get_one(Course, course_id)
        platform = db.get_one(Platform, course.platform_id)
    if not course.memberships_url:
        abort(409, "The LMS does not share this course's roster with Mashq.")
    entries = tool().services.roster(platform, course.memberships_url)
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
