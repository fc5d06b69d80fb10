"""The schema. Times are seconds since 1970, and scores run from 0 to 1.

A *platform* is one registration with an LMS. It has *courses*, which have *members* and
*activities* (LTI's resource links). An activity's exercise is a series of *versions*. A member's
*work* on an activity is a series of *runs* through the exercise, each made of *attempts*.
"""

import time
from typing import Any, ClassVar, Literal

from sqlalchemy import (
    JSON,
    Double,
    ForeignKey,
    Index,
    MetaData,
    String,
    UniqueConstraint,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

Document = dict[str, Any]
Outcome = Literal["right", "wrong", "unreadable", "skipped"]
Flag = Literal["disputed", "unreadable"]
PassbackState = Literal["waiting", "sent", "refused", "ungraded"]
Help = Literal["shown", "unheard"]
RosterRole = Literal["teacher", "learner", "absent"]
# What a score may replace in the gradebook. Each allows all that those before it do:
# `nothing` that Mashq has not seen to be its own, `ours`, a `lower` grade that someone typed,
# `any` grade typed before the teacher asked, and one that is `unseen`.
Permission = Literal["nothing", "ours", "lower", "any", "unseen"]

# Sessions and caches hold ids, so SQLite must not hand out an erased row's id again.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
MAX_ROW_ID = 2**31 - 1
# What an exercise puts before the id of a recording or picture.
MEDIA_PATH = "/media/"
TALLIED = (
    *("expected", "outcome", "confused", "confused_with", "counted", "flag"),
    *("neatness", "advice", "help", "neater", "traced", "created_at"),
)


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar = {
        float: Double,
        Document: JSON(none_as_null=True),
        list[Document]: JSON,
        list[str]: JSON,
        Outcome: String,
        Flag: String,
        PassbackState: String,
        Help: String,
        RosterRole: String,
        Permission: String,
    }


def owner(column: str, **options: Any) -> Mapped[int]:
    """A reference to the row that this one is erased with."""
    return mapped_column(ForeignKey(column, ondelete="CASCADE"), **options)


class Secret(Base):
    __tablename__ = "secret"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]


class SigningKey(Base):
    __tablename__ = "signing_key"

    id: Mapped[str] = mapped_column(primary_key=True)
    pem: Mapped[str]
    signs_from: Mapped[float]


class Invite(Base):
    __tablename__ = "invite"

    digest: Mapped[str] = mapped_column(primary_key=True)
    expires_at: Mapped[float]


class SpentNonce(Base):
    __tablename__ = "spent_nonce"
    __table_args__ = ({"sqlite_with_rowid": False},)

    nonce: Mapped[str] = mapped_column(primary_key=True)
    spent_at: Mapped[float]


class Heartbeat(Base):
    """One row, which belongs to this installation and is in no backup."""

    __tablename__ = "heartbeat"

    id: Mapped[int] = mapped_column(primary_key=True, autoincrement=False)
    # A time that has surely passed, whatever the clock says.
    surely_past: Mapped[float]
    # Rewritten to learn whether the disk still has room.
    ballast: Mapped[bytes] = mapped_column(default=b"")


class Platform(Base):
    __tablename__ = "platform"
    __table_args__ = (UniqueConstraint("issuer", "client_id"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    issuer: Mapped[str]
    client_id: Mapped[str]
    # Empty accepts any: Canvas names none when it registers a tool.
    deployments: Mapped[list[str]] = mapped_column(default=list)
    auth_url: Mapped[str]
    token_url: Mapped[str]
    jwks_url: Mapped[str]
    token_audience: Mapped[str | None]
    service_origins: Mapped[list[str]] = mapped_column(default=list)
    # Whether its registration has it name a person's groups, as of the latest launch.
    sends_groups: Mapped[bool] = mapped_column(default=False)
    # While it is throttling us, nothing is sent to it.
    busy_since: Mapped[float] = mapped_column(default=0)
    busy_until: Mapped[float] = mapped_column(default=0)


class Course(Base):
    __tablename__ = "course"
    __table_args__ = (
        UniqueConstraint("platform_id", "deployment_id", "context_id"),
        NEVER_REUSE_IDS,
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    platform_id: Mapped[int] = owner("platform.id")
    deployment_id: Mapped[str]
    context_id: Mapped[str]
    title: Mapped[str] = mapped_column(default="")
    # The LMS's product_family_code, such as "moodle" or "canvas".
    product: Mapped[str] = mapped_column(default="")
    memberships_url: Mapped[str | None]
    roster_at: Mapped[float | None]
    # One sender at a time posts a course's scores.
    sender: Mapped[str | None]
    busy_since: Mapped[float] = mapped_column(default=0)
    busy_until: Mapped[float] = mapped_column(default=0)


class Member(Base):
    __tablename__ = "member"
    __table_args__ = (UniqueConstraint("course_id", "user_id"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = owner("course.id")
    user_id: Mapped[str]
    name: Mapped[str] = mapped_column(default="")
    # Has launched as a teacher. Moodle's roster lists non-editing teachers as learners.
    teaches: Mapped[bool] = mapped_column(default=False)
    # A learner in the latest roster.
    listed: Mapped[bool] = mapped_column(default=False)
    # Was a teacher at their latest launch, and no roster has said otherwise since.
    may_teach: Mapped[bool] = mapped_column(default=False)
    administers: Mapped[bool] = mapped_column(default=False)
    # Teaches their own groups only.
    limited: Mapped[bool] = mapped_column(default=False)
    # What the roster calls someone who teaches. `absent` has rights from outside the course.
    roster_role: Mapped[RosterRole | None]
    groups_known: Mapped[bool] = mapped_column(default=False)


class GroupMember(Base):
    """Someone's place in a Moodle group or a Canvas section."""

    __tablename__ = "group_member"

    member_id: Mapped[int] = owner("member.id", primary_key=True)
    group_id: Mapped[str] = mapped_column(primary_key=True)
    # The group's, where the LMS tells it.
    name: Mapped[str] = mapped_column(default="")


class Draft(Base):
    """An exercise as Deep Linking handed it to the LMS, before any activity exists."""

    __tablename__ = "draft"

    key: Mapped[str] = mapped_column(primary_key=True)
    course_id: Mapped[int] = owner("course.id", index=True)
    document: Mapped[Document]


class Media(Base):
    """A teacher's recording or picture. It outlives its course while a copy still uses it."""

    __tablename__ = "media"

    id: Mapped[str] = mapped_column(primary_key=True)
    course_id: Mapped[int | None] = mapped_column(
        ForeignKey("course.id", ondelete="SET NULL"), index=True
    )
    content_type: Mapped[str]
    content: Mapped[bytes] = mapped_column(deferred=True)
    created_at: Mapped[float] = mapped_column(default=time.time)


class Recording(Base):
    """What every exercise of a course plays for this text, unless the item has its own."""

    __tablename__ = "recording"

    course_id: Mapped[int] = owner("course.id", primary_key=True)
    text: Mapped[str] = mapped_column(primary_key=True)
    media_id: Mapped[str] = mapped_column(ForeignKey("media.id", ondelete="CASCADE"), index=True)


class Activity(Base):
    __tablename__ = "activity"
    __table_args__ = (UniqueConstraint("course_id", "link_id"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    course_id: Mapped[int] = owner("course.id")
    link_id: Mapped[str]
    title: Mapped[str] = mapped_column(default="")
    # A digest of the link's custom parameters, which change when the LMS is given another exercise.
    source: Mapped[str] = mapped_column(default="")
    lineitem_url: Mapped[str | None]
    reads_results: Mapped[bool] = mapped_column(default=False)
    # The line item's, where a launch tells it.
    score_maximum: Mapped[float | None]


class Exclusion(Base):
    """A pupil on the course's roster who was not given this activity."""

    __tablename__ = "exclusion"

    activity_id: Mapped[int] = owner("activity.id", primary_key=True)
    member_id: Mapped[int] = owner("member.id", primary_key=True, index=True)


class Version(Base):
    """An exercise document, never changed. An activity's newest is its current one."""

    __tablename__ = "version"
    __table_args__ = (NEVER_REUSE_IDS,)

    id: Mapped[int] = mapped_column(primary_key=True)
    activity_id: Mapped[int] = owner("activity.id", index=True)
    document: Mapped[Document]
    created_at: Mapped[float] = mapped_column(default=time.time)


class Work(Base):
    __tablename__ = "work"
    __table_args__ = (UniqueConstraint("activity_id", "member_id", "trial"), NEVER_REUSE_IDS)

    id: Mapped[int] = mapped_column(primary_key=True)
    activity_id: Mapped[int] = owner("activity.id")
    member_id: Mapped[int] = owner("member.id", index=True)
    # Versions older than the first that this pupil was given are closed to them.
    first_version_id: Mapped[int]
    # A teacher's or Student View's: never graded, and not part of the class.
    trial: Mapped[bool] = mapped_column(default=False)
    # What the runs earn, as of the last one that ended or was left.
    score: Mapped[float | None]
    # The run that earns it.
    run_id: Mapped[int | None]
    override: Mapped[float | None]
    comment: Mapped[str] = mapped_column(default="")
    # The member who wrote it, who may since have been erased.
    commenter_id: Mapped[int | None]
    # What its attempts, runs and ink take up, roughly.
    stored_bytes: Mapped[int] = mapped_column(default=0)
    written_at: Mapped[float | None]
    # When an unfinished run will count as left.
    settle_at: Mapped[float | None] = mapped_column(index=True)


class Run(Base):
    """What one page wrote. A page that resumes a run begins a row with a copy of its history."""

    __tablename__ = "run"
    __table_args__ = (UniqueConstraint("work_id", "number", "version_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    work_id: Mapped[int] = owner("work.id")
    # Chosen by the page, at random.
    number: Mapped[int]
    version_id: Mapped[int] = owner("version.id", index=True)
    # Which pass through the exercise it belongs to, from 1.
    ordinal: Mapped[int] = mapped_column(default=1)
    # The attempts that bear on its score, as the core replays them.
    history: Mapped[list[Document]] = mapped_column("steps", default=list, key="history")
    # How many of those were copied.
    inherited: Mapped[int] = mapped_column(default=0)
    # The core's summary.
    score: Mapped[float] = mapped_column(default=0)
    neatness: Mapped[float | None]
    done: Mapped[int] = mapped_column(default=0)
    total: Mapped[int] = mapped_column(default=0)
    shown: Mapped[int] = mapped_column(default=0)
    unheard: Mapped[int] = mapped_column(default=0)
    ended: Mapped[bool] = mapped_column(default=False)
    tried_at: Mapped[float | None]


class Attempt(Base):
    __tablename__ = "attempt"
    __table_args__ = (
        UniqueConstraint("work_id", "key"),
        # Covers the class page's heat map, confusions and flags.
        Index("ix_attempt_tally", "work_id", *TALLIED),
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    work_id: Mapped[int] = owner("work.id")
    run_id: Mapped[int] = owner("run.id", index=True)
    # Chosen by the browser, so that an attempt sent twice counts once.
    key: Mapped[str]
    item: Mapped[int]
    part: Mapped[int | None]
    # As items are typed: ب, بـ, باب.
    expected: Mapped[str]
    # In a wrong answer, the character that was wanted and the one written in its place.
    confused: Mapped[str | None]
    confused_with: Mapped[str | None]
    outcome: Mapped[Outcome]
    claimed: Mapped[Outcome]
    # False once the tries were used.
    counted: Mapped[bool]
    # A further try at what was already right, which is never counted.
    neater: Mapped[bool] = mapped_column(default=False)
    traced: Mapped[bool] = mapped_column(default=False)
    neatness: Mapped[float | None]
    # The most useful tip, on a right answer.
    advice: Mapped[str | None]
    # Taken on this item before the attempt.
    help: Mapped[Help | None]
    flag: Mapped[Flag | None]
    # Less the places in its issues, which are pieces of the ink.
    verdict: Mapped[Document | None]
    # The sha256 of each model that judged it.
    model: Mapped[str | None]
    created_at: Mapped[float] = mapped_column(default=time.time)


class Ink(Base):
    """Kept apart from its attempt, since it is large and is erased sooner."""

    __tablename__ = "ink"

    attempt_id: Mapped[int] = owner("attempt.id", primary_key=True)
    document: Mapped[Document]
    # The verdict's issues, with their places.
    issues: Mapped[list[Document]] = mapped_column(default=list)
    created_at: Mapped[float] = mapped_column(default=time.time, index=True)


class Passback(Base):
    """The score that the LMS should hold for one piece of work, and what is known of it there."""

    __tablename__ = "passback"

    work_id: Mapped[int] = owner("work.id", primary_key=True)
    platform_id: Mapped[int] = owner("platform.id")
    # Rises whenever what is wanted changes, so that a sender can tell that it is out of date.
    revision: Mapped[int] = mapped_column(default=0)
    # None once a teacher has withdrawn the only grade there was.
    score: Mapped[float | None]
    points: Mapped[int] = mapped_column(default=10)
    comment: Mapped[str]
    may_replace: Mapped[Permission] = mapped_column(default="lower")
    asked_at: Mapped[float | None]
    # When the pupil last wrote before earning this score. None until they have written.
    submitted_at: Mapped[float | None]

    state: Mapped[PassbackState]
    # A code that the catalogues word, and the LMS's own words.
    reason: Mapped[str] = mapped_column(default="")
    detail: Mapped[str] = mapped_column(default="")
    failures: Mapped[int] = mapped_column(default=0)
    scheduled_at: Mapped[float] = mapped_column(default=0)
    due_at: Mapped[float | None] = mapped_column(index=True)

    # The posts that the gradebook may hold, whether or not an answer came back.
    posts: Mapped[list[Document]] = mapped_column(default=list)
    submitted: Mapped[bool] = mapped_column(default=False)
    # As the gradebook last showed it, in its own points.
    held_score: Mapped[float | None]
    held_maximum: Mapped[float | None]
