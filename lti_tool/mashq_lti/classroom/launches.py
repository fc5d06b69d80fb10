"""Records a verified launch: spends its nonce, and updates its course, member and activity."""

import time
from typing import Any
from urllib.parse import urlsplit

from sqlalchemy import Connection, and_, bindparam, select
from sqlalchemy.orm import Session

from mashq import InputError
from mashq_lti.classroom import exercises
from mashq_lti.classroom.grades import queue_for_new_column
from mashq_lti.classroom.session import LaunchSession, Role
from mashq_lti.protocol.messages import Launch
from mashq_lti.protocol.vocabulary import RESULT_SCOPE, is_learner, is_teacher
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Activity, Course, Member, Platform, SpentNonce

_course, _member, _activity = Course.__table__, Member.__table__, Activity.__table__
KNOWN = (
    select(
        _course.c.id.label("course_id"),
        *_course.c["title", "product", "memberships_url"],
        _activity.c.id.label("activity_id"),
        _activity.c.title.label("link_title"),
        *_activity.c["source", "lineitem_url", "reads_results"],
        _member.c.id.label("member_id"),
        *_member.c["name", "teaches"],
    )
    .select_from(_course)
    .outerjoin(
        _activity,
        and_(_activity.c.course_id == _course.c.id, _activity.c.link_id == bindparam("link_id")),
    )
    .outerjoin(
        _member,
        and_(_member.c.course_id == _course.c.id, _member.c.user_id == bindparam("user_id")),
    )
    .where(
        _course.c.platform_id == bindparam("platform_id"),
        _course.c.deployment_id == bindparam("deployment_id"),
        _course.c.context_id == bindparam("context_id"),
    )
)


class LaunchRecorder:
    """Most launches change nothing but the nonce, and take two statements."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._spend_nonce = (
            database.insert(SpentNonce).on_conflict_do_nothing().returning(SpentNonce.nonce)
        )
        member = database.insert(Member)
        self._save_member = member.on_conflict_do_update(
            index_elements=["course_id", "user_id"],
            set_={"name": member.excluded.name, "teaches": member.excluded.teaches},
        ).returning(Member.id)

    def record(self, platform: Platform, launch: Launch) -> LaunchSession:
        picking = launch.message_type == "LtiDeepLinkingRequest"
        link_id = launch.resource_link.id if launch.resource_link and not picking else None
        place = {
            "platform_id": platform.id,
            "deployment_id": launch.deployment_id,
            # A link outside any course is a course of its own.
            "context_id": launch.context.id if launch.context else f"link:{link_id}",
        }
        keys = place | {"link_id": link_id, "user_id": launch.sub}
        role = _role_of(launch)
        nonce = {"nonce": launch.nonce, "spent_at": time.time()}
        news = _course_news(launch) | (_link_news(launch) if link_id else {})

        def store(connection: Connection) -> tuple[LaunchSession, bool]:
            if not connection.scalar(self._spend_nonce, nonce):
                raise InputError("This launch was already used. Open it again from your course.")
            known = connection.execute(KNOWN, keys).first()
            exists = known is not None and (picking or known.activity_id is not None)
            if not (known and exists and news.items() <= known._asdict().items()):
                self._update(connection, place, link_id, launch)
                known = connection.execute(KNOWN, keys).one()
            member_id = known.member_id
            name = launch.full_name or known.name or ""
            member = {"name": name, "teaches": known.teaches or role == "teacher"}
            if not member.items() <= known._asdict().items():
                whose = {"course_id": known.course_id, "user_id": launch.sub}
                member_id = connection.scalar(self._save_member, whose | member)
            ids = platform.id, known.course_id, member_id, known.activity_id
            return LaunchSession(role, *ids, launch.language), not exists or known.member_id is None

        session, added = self._database.commit(store, durable=False)
        if added:
            # The session will name the new rows, so their ids must never go to anyone else.
            self._database.make_durable()
        return session

    def _update(
        self, connection: Connection, place: dict[str, Any], link_id: str | None, launch: Launch
    ) -> None:
        with Session(connection) as db:
            if db.get(Platform, place["platform_id"]) is None:
                raise InputError("This LMS is no longer registered. Ask your administrator.")
            db.execute(self._database.insert(Course).values(place).on_conflict_do_nothing())
            # A class arrives all at once; the lock lets one of them make the activity.
            locked = select(Course).filter_by(**place).with_for_update(key_share=True)
            course = db.scalars(locked).one()
            for name, value in _course_news(launch).items():
                setattr(course, name, value)
            if link_id:
                _update_activity(db, course, link_id, launch)
            db.flush()


def _update_activity(db: Session, course: Course, link_id: str, launch: Launch) -> None:
    activity = db.scalar(select(Activity).filter_by(course_id=course.id, link_id=link_id))
    if activity is None:
        activity = Activity(course_id=course.id, link_id=link_id)
        db.add(activity)
        db.flush()
    news = _link_news(launch)
    activity.title = news.get("link_title", activity.title)
    if "lineitem_url" in news:
        # By path, since one LMS may answer under several host names.
        is_new = urlsplit(activity.lineitem_url or "").path != urlsplit(news["lineitem_url"]).path
        activity.lineitem_url, activity.reads_results = news["lineitem_url"], news["reads_results"]
        if is_new:
            queue_for_new_column(db, activity.id)
    if news.get("source", activity.source) != activity.source:
        exercises.adopt(db, course, activity, launch.parameters)


def _role_of(launch: Launch) -> Role:
    if is_teacher(launch.roles):
        return "teacher"
    return "pupil" if is_learner(launch.roles) else "visitor"


def _course_news(launch: Launch) -> dict[str, Any]:
    """What the launch says. Some kinds of message leave things out, which changes nothing."""
    said = {
        "title": launch.context and launch.context.title,
        "product": launch.product and launch.product.product_family_code,
        "memberships_url": launch.roster and launch.roster.context_memberships_url,
    }
    return {name: value for name, value in said.items() if value}


def _link_news(launch: Launch) -> dict[str, Any]:
    said = {
        "link_title": launch.resource_link and launch.resource_link.title,
        "source": exercises.source_of(launch.parameters),
    }
    news: dict[str, Any] = {name: value for name, value in said.items() if value}
    if launch.grades and launch.grades.lineitem:
        news["lineitem_url"] = launch.grades.lineitem
        news["reads_results"] = RESULT_SCOPE in (launch.grades.scope or [])
    return news
