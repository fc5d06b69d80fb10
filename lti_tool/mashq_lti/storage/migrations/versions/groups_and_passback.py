"""Groups, recordings, runs that belong to a device, neatness, help, and a passback's posts."""

from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    _add_tables()
    _add_columns()
    schema = sa.MetaData()
    schema.reflect(op.get_bind())
    op.execute("UPDATE member SET may_teach = teaches")
    _summarise_runs(schema)
    _convert_passbacks(schema)
    _gather_recordings(schema)
    _mark_traced(schema)
    # Opening a submission in SpeedGrader used to make these.
    op.execute(
        "DELETE FROM activity WHERE id NOT IN (SELECT activity_id FROM version) AND link_id = "
        "(SELECT context_id FROM course WHERE course.id = course_id AND product = 'canvas')"
    )
    op.drop_column("platform", "sender")
    with op.batch_alter_table("passback") as passback:
        passback.alter_column("score", nullable=True)
        for name in ("forced", "stamp", "posted_scores", "posted_comment"):
            passback.drop_column(name)
    op.drop_index("ix_attempt_tally", "attempt")
    tallied = ["work_id", "expected", "outcome", "confused", "confused_with", "counted", "flag"]
    added = ["neatness", "advice", "help", "neater", "traced", "created_at"]
    op.create_index("ix_attempt_tally", "attempt", tallied + added)


def _add_tables() -> None:
    def owner(table: str, parent: str) -> sa.Column[int]:
        name = f"fk_{table}_{parent}_id"
        key = sa.ForeignKey(f"{parent}.id", name=name, ondelete="CASCADE")
        return sa.Column(f"{parent}_id", sa.Integer(), key, primary_key=True)

    op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("surely_past", sa.Double(), nullable=False),
        sa.Column("ballast", sa.LargeBinary(), nullable=False),
    )
    op.create_table(
        "group_member",
        owner("group_member", "member"),
        sa.Column("group_id", sa.String(), primary_key=True),
        sa.Column("name", sa.String(), nullable=False),
    )
    op.create_table("exclusion", owner("exclusion", "activity"), owner("exclusion", "member"))
    op.create_index("ix_exclusion_member_id", "exclusion", ["member_id"])
    media = sa.ForeignKey("media.id", name="fk_recording_media_id", ondelete="CASCADE")
    op.create_table(
        "recording",
        owner("recording", "course"),
        sa.Column("text", sa.String(), primary_key=True),
        sa.Column("media_id", sa.String(), media, nullable=False),
    )
    op.create_index("ix_recording_media_id", "recording", ["media_id"])


def _add_columns() -> None:
    def add(table: str, kind: Any, default: Any, *names: str) -> None:
        for name in names:
            column = sa.Column(name, kind, nullable=default is None, server_default=default)
            op.add_column(table, column)

    add("platform", sa.Boolean, sa.false(), "sends_groups")
    add("platform", sa.Double, "0", "busy_since")
    add("course", sa.String, None, "sender")
    add("course", sa.Double, "0", "busy_since", "busy_until")
    add("member", sa.Boolean, sa.false(), "may_teach", "administers", "limited", "groups_known")
    add("member", sa.String, None, "roster_role")
    add("activity", sa.Double, None, "score_maximum")
    add("work", sa.Integer, None, "run_id", "commenter_id")
    add("work", sa.Integer, "0", "stored_bytes")
    add("run", sa.Integer, "0", "ordinal", "inherited", "done", "total", "shown", "unheard")
    add("run", sa.Double, None, "neatness", "tried_at")
    add("attempt", sa.Boolean, sa.false(), "neater", "traced")
    add("attempt", sa.Double, None, "neatness")
    add("attempt", sa.String, None, "advice", "help")
    add("ink", sa.JSON, "[]", "issues")
    add("passback", sa.Integer, "0", "revision", "points")
    add("passback", sa.String, "", "may_replace", "detail")
    add("passback", sa.Double, None, "asked_at", "held_score", "held_maximum")
    add("passback", sa.Double, "0", "scheduled_at")
    add("passback", sa.JSON, "[]", "posts")


def _summarise_runs(schema: sa.MetaData) -> None:
    """Each entry of a run's history was one counted attempt, which has its time."""
    db = op.get_bind()
    run, attempt, version, work = (
        schema.tables[name] for name in ("run", "attempt", "version", "work")
    )
    ordinals: Counter[int] = Counter()
    for run_id in db.scalars(sa.select(run.c.id).order_by(run.c.id)).all():
        this = run.c.id == run_id
        row = db.execute(sa.select(run, version.c.document).join(version).where(this)).one()
        counted = sa.select(attempt.c.created_at).filter_by(run_id=run_id, counted=True)
        times = iter(db.scalars(counted.order_by(attempt.c.id)).all())
        history = [step | {"at": next(times, 0)} for step in row.steps]
        tries = [step for step in history if step["outcome"] != "unreadable"]
        total = len(row.document["items"])
        ordinals[row.work_id] += 1
        summary = {
            "steps": history,
            "ordinal": ordinals[row.work_id],
            "total": total,
            # Items were written in order.
            "done": total if row.ended else _items_done(tries),
            "tried_at": tries[-1]["at"] if tries else None,
        }
        db.execute(run.update().where(this).values(summary))
    earns = sa.select(sa.func.min(run.c.id)).where(
        run.c.work_id == work.c.id, run.c.score == work.c.score
    )
    db.execute(work.update().values(run_id=earns.scalar_subquery()))


def _items_done(tries: list[dict[str, Any]]) -> int:
    if not tries:
        return 0
    last = tries[-1]
    return int(last["item"]) + (last["part"] is None and last["outcome"] != "wrong")


def _mark_traced(schema: sa.MetaData) -> None:
    attempt, run, version = (schema.tables[name] for name in ("attempt", "run", "version"))
    runs = (
        sa.select(run.c.id).join(version).where(version.c.document["mode"].as_string() == "trace")
    )
    op.get_bind().execute(attempt.update().where(attempt.c.run_id.in_(runs)).values(traced=True))


def _gather_recordings(schema: sa.MetaData) -> None:
    """From each activity's current exercise. The latest of a text serves its course."""
    db = op.get_bind()
    activity, media, version = (schema.tables[name] for name in ("activity", "media", "version"))
    current = sa.select(sa.func.max(version.c.id)).group_by(version.c.activity_id)
    documents = sa.select(activity.c.course_id, version.c.document).join_from(activity, version)
    stored = {f"/media/{each}": each for each in db.scalars(sa.select(media.c.id))}
    rows = db.execute(documents.where(version.c.id.in_(current)).order_by(version.c.id))
    latest = {
        (course_id, item["text"]): stored[item["audio"]]
        for course_id, document in rows
        for item in document["items"]
        if item.get("audio") in stored
    }
    for (course_id, text), media_id in latest.items():
        recording = {"course_id": course_id, "text": text, "media_id": media_id}
        db.execute(schema.tables["recording"].insert().values(recording))


def _convert_passbacks(schema: sa.MetaData) -> None:
    db = op.get_bind()
    passback, work, version = (schema.tables[name] for name in ("passback", "work", "version"))
    newest = sa.select(version.c.document["points"].as_integer()).order_by(version.c.id.desc())
    points = newest.where(version.c.activity_id == work.c.activity_id).limit(1).scalar_subquery()
    for row in db.execute(sa.select(passback, points.label("newest")).join(work)).all():
        posts = [
            {"score": score, "comment": row.posted_comment, "stamp": row.stamp}
            for score in sorted(row.posted_scores, key=lambda score: score == row.score)
        ]
        pending = "any" if row.forced else "lower"
        changes = {
            "points": row.newest,
            "posts": posts,
            "may_replace": "ours" if row.state == "sent" else pending,
            "asked_at": row.stamp if row.forced else None,
            # Its reason was an English sentence. Trying again gives a code.
            "reason": "",
        }
        if row.state == "refused":
            changes |= {"state": "waiting", "due_at": 0}
        db.execute(passback.update().filter_by(work_id=row.work_id).values(changes))
