"""The schema. Times are seconds since 1970, and scores run from 0 to 1.

A *platform* is one registration with an LMS. It has *courses*, which have *members* and
*activities* (LTI's resource links). An activity's exercise is a series of *versions*. A member's
*work* on an activity is a series of *runs* through the exercise, each made of *attempts*.
"""

import time
from typing import Any, ClassVar, Literal, TypeVar

from sqlalchemy import (
    JSON,
    ColumnElement,
    Double,
    ForeignKey,
    Index,
    MetaData,
    ScalarSelect,
    String,
    UniqueConstraint,
    select,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

T = TypeVar("T")
Document = dict[str, Any]
Outcome = Literal["right", "wrong", "unreadable", "skipped"]
Flag = Literal["disputed", "unreadable"]
PassbackState = Literal["waiting", "sent", "refused", "ungraded"]

# Sessions and caches hold ids, so SQLite must not hand out an erased row's id again.
NEVER_REUSE_IDS = {"sqlite_autoincrement": True}
MAX_ROW_ID = 2**31 - 1
TALLIED = ("expected", "outcome", "confused", "confused_with", "counted", "flag")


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
        list[float]: JSON,
        Outcome: String,
        Flag: String,
        PassbackState: String,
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
    # One sender at a time posts to a platform, and none while it is throttling us.
    sender: Mapped[str | None]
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
    override: Mapped[float | None]
    comment: Mapped[str] = mapped_column(default="")
    written_at: Mapped[float | None]
    # When an unfinished run will count as left.
    settle_at: Mapped[float | None] = mapped_column(index=True)


class Run(Base):
    __tablename__ = "run"
    __table_args__ = (UniqueConstraint("work_id", "number", "version_id"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    work_id: Mapped[int] = owner("work.id")
    number: Mapped[int]
    version_id: Mapped[int] = owner("version.id", index=True)
    # The counted attempts as the core replays them, each with the browser's outcome as `claimed`.
    steps: Mapped[list[Document]] = mapped_column(default=list)
    score: Mapped[float] = mapped_column(default=0)
    ended: Mapped[bool] = mapped_column(default=False)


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
    flag: Mapped[Flag | None]
    verdict: Mapped[Document | None]
    # The sha256 of the model that judged it.
    model: Mapped[str | None]
    created_at: Mapped[float] = mapped_column(default=time.time)


class Ink(Base):
    """Kept apart from its attempt, since it is large and is erased sooner."""

    __tablename__ = "ink"

    attempt_id: Mapped[int] = owner("attempt.id", primary_key=True)
    document: Mapped[Document]
    created_at: Mapped[float] = mapped_column(default=time.time, index=True)


class Passback(Base):
    """The outbox: the grade that the LMS should hold for one piece of work."""

    __tablename__ = "passback"

    work_id: Mapped[int] = owner("work.id", primary_key=True)
    platform_id: Mapped[int] = owner("platform.id")
    state: Mapped[PassbackState]
    reason: Mapped[str] = mapped_column(default="")
    score: Mapped[float]
    comment: Mapped[str]
    # A teacher asked for it, so it may lower a grade that someone else gave.
    forced: Mapped[bool] = mapped_column(default=False)
    # The score's timestamp, in whole seconds. It rises with each change, and not with a retry.
    stamp: Mapped[float]
    due_at: Mapped[float | None] = mapped_column(index=True)
    failures: Mapped[int] = mapped_column(default=0)
    # What may have reached the LMS, whether or not an answer came back.
    posted_scores: Mapped[list[float]] = mapped_column(default=list)
    posted_comment: Mapped[str] = mapped_column(default="")
    submitted: Mapped[bool] = mapped_column(default=False)
    # When the pupil last wrote before earning this score. None until they have written.
    submitted_at: Mapped[float | None]


def newest_setting(setting: ColumnElement[T]) -> ScalarSelect[T]:
    """A part of `Version.document` as it now stands, for a query that has an `Activity`."""
    newest_first = select(setting).order_by(Version.id.desc())
    return newest_first.where(Version.activity_id == Activity.id).limit(1).scalar_subquery()
