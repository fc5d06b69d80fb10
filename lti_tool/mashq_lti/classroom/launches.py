"""Records a verified launch: spends its nonce, and updates its course, member and activity."""

import time
from urllib.parse import urlsplit

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from mashq import InputError
from mashq_lti import wording
from mashq_lti.classroom import exercises, groups
from mashq_lti.classroom.session import NOBODY, LaunchSession, Role
from mashq_lti.passback import outbox
from mashq_lti.platforms import Dialect, dialect_of
from mashq_lti.protocol.messages import Launch
from mashq_lti.protocol.vocabulary import RESULT_SCOPE, is_administrator
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Activity, Course, Member, Platform, SpentNonce


def language_of(launch: Launch) -> str:
    return wording.language_of(launch.parameters.get("lang") or launch.language_tag)


def record_launch(database: Database, platform: Platform, launch: Launch) -> LaunchSession:
    nonce = database.insert(SpentNonce).values(nonce=launch.nonce, spent_at=time.time())
    with database.write() as db:
        if not db.scalar(nonce.on_conflict_do_nothing().returning(SpentNonce.nonce)):
            raise InputError("This launch was already used. Open it again from your course.")
        course = _course(database, db, platform, launch)
        dialect = dialect_of(course.product)
        role = _role_of(launch, dialect)
        member_id = _member(db, course, launch, role, dialect).id if launch.sub else NOBODY
        activity = _activity(database, db, course, launch, dialect)
        sends_groups = dialect.variables.keys() & launch.parameters.keys()
        if launch.sub and bool(sends_groups) != platform.sends_groups:
            told = (
                update(Platform).filter_by(id=platform.id).values(sends_groups=bool(sends_groups))
            )
            db.execute(told)
        ids = platform.id, course.id, member_id, activity.id if activity else None
        return LaunchSession(role, *ids, language_of(launch))


def _course(database: Database, db: Session, platform: Platform, launch: Launch) -> Course:
    link_id = launch.resource_link.id if launch.resource_link else None
    place = {
        "platform_id": platform.id,
        "deployment_id": launch.deployment_id,
        # A link outside any course is a course of its own.
        "context_id": launch.context.id if launch.context else f"link:{link_id}",
    }
    # A class arrives all at once. The lock lets one of them make the activity.
    locked = select(Course).filter_by(**place).with_for_update(key_share=True)
    if (course := db.scalar(locked)) is None:
        if db.get(Platform, platform.id) is None:
            raise InputError("This LMS is no longer registered. Ask your administrator.")
        db.execute(database.insert(Course).values(place).on_conflict_do_nothing())
        course = db.scalars(locked).one()
    # Some kinds of message leave things out, which changes nothing.
    course.title = (launch.context and launch.context.title) or course.title
    course.product = launch.product_code or course.product
    if launch.roster:
        course.memberships_url = launch.roster.context_memberships_url
    return course


def _role_of(launch: Launch, dialect: Dialect) -> Role:
    if launch.sub is None:
        return "guest"
    if dialect.is_teacher(launch.roles):
        return "teacher"
    return "pupil" if dialect.is_learner(launch.roles) else "visitor"


def _member(db: Session, course: Course, launch: Launch, role: Role, dialect: Dialect) -> Member:
    member = db.scalar(select(Member).filter_by(course_id=course.id, user_id=launch.sub))
    if member is None:
        member = Member(course_id=course.id, user_id=launch.sub)
        db.add(member)
        db.flush()
    member.name = launch.full_name or member.name
    member.may_teach = role == "teacher"
    member.teaches |= member.may_teach
    member.administers = member.may_teach and is_administrator(launch.roles)
    if told := dialect.groups(launch.parameters):
        groups.place(db, member, told)
    if member.may_teach:
        groups.review_limit(db, member, dialect)
    return member


def _activity(
    database: Database, db: Session, course: Course, launch: Launch, dialect: Dialect
) -> Activity | None:
    link, parameters = launch.resource_link, launch.parameters
    if link is None or launch.message_type == "LtiDeepLinkingRequest":
        return None
    source = exercises.source_of(parameters)
    in_course = select(Activity).filter_by(course_id=course.id)
    if dialect.names_no_link(launch) and (launch.asked_for("pupil") or not source):
        link_id = launch.asked_for("pupil") and launch.asked_for("link")
        return db.scalar(in_course.filter_by(link_id=link_id))
    activity = db.scalar(in_course.filter_by(link_id=link.id))
    if activity is None:
        activity = Activity(course_id=course.id, link_id=link.id)
        db.add(activity)
        db.flush()
    activity.title = link.title or activity.title
    activity.score_maximum = dialect.score_maximum(parameters) or activity.score_maximum
    if launch.grades and (lineitem_url := launch.grades.lineitem):
        # By path, since one LMS may answer under several host names.
        is_new = urlsplit(activity.lineitem_url or "").path != urlsplit(lineitem_url).path
        activity.lineitem_url = lineitem_url
        activity.reads_results = RESULT_SCOPE in (launch.grades.scope or [])
        if is_new:
            db.flush()
            outbox.start_afresh(db.connection(), activity.id)
    if source and source != activity.source:
        exercises.adopt(database, db, course, activity, parameters)
    return activity
