"""What earlier releases stored opens whole, and goes on working."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, insert, make_url, select

from mashq_lti.passback.outbox import doubt_all
from mashq_lti.settings import Settings
from mashq_lti.storage.backup import back_up, restore
from mashq_lti.storage.database import MIGRATIONS, Database
from mashq_lti.storage.tables import Base, Run, Version
from tests.support.school import School

RELEASED = Path(__file__).parent / "released/revision-2.sql"
# The link's, as that release handed them to the LMS.
CUSTOM = {
    "exercise": "88f638aad1b29062d8d34efbdd8e3a15",
    "items": "د ر",
    "mode": "dictation",
    "input": "any",
    "words": "letters",
    "strictness": "normal",
    "keep": "first",
    "attempts": "3",
    "points": "10",
    "strokeorder": "false",
    "dotshorthand": "true",
}
# The outbox's own bookkeeping, which the upgrade rewrites.
REWRITTEN = {"sender", "forced", "stamp", "posted_scores", "posted_comment", "version_num"}


def write_released(file, revision=2, lms_url="https://lms.invalid"):
    with closing(sqlite3.connect(file)) as connection:
        script = RELEASED.read_text(encoding="utf-8").replace("https://lms.invalid", lms_url)
        connection.executescript(script)
        if revision == 1:
            connection.executescript(
                "ALTER TABLE passback DROP submitted_at; UPDATE alembic_version SET version_num = 1"
            )


def contents(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.row_factory = sqlite3.Row
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: [dict(row) for row in connection.execute(f"SELECT * FROM {name}")]
            for (name,) in names
            if name != "sqlite_sequence"
        }


def first_value(row):
    return next(iter(row.values()))


def assert_whole(before, after, but=()):
    assert len(before["ink"]) == 4
    for table, rows in before.items():
        for old, new in zip(
            *(sorted(each, key=first_value) for each in (rows, after[table])), strict=True
        ):
            for name in old.keys() - REWRITTEN - {"steps", *but}:
                assert new[name] == old[name], (table, name)
            for step, entry in zip(
                *(json.loads(row.get("steps", "[]")) for row in (old, new)), strict=True
            ):
                assert step.items() < entry.items()


@pytest.mark.parametrize("revision", [1, 2])
def test_a_database_opens_whole(tmp_path, revision):
    file = tmp_path / "mashq.sqlite"
    write_released(file, revision)
    before = contents(file)
    database = Database.open(Settings(data=tmp_path))
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Base.metadata) == []
    database.engine.dispose()
    assert_whole(before, contents(file))


def test_the_recordings_of_stored_exercises_come_to_serve_their_course(tmp_path):
    write_released(tmp_path / "mashq.sqlite")
    Database.open(Settings(data=tmp_path)).engine.dispose()
    after = contents(tmp_path / "mashq.sqlite")
    [sound] = [row["id"] for row in after["media"] if row["content_type"] == "audio/wav"]
    assert after["recording"] == [{"course_id": 1, "text": "د", "media_id": sound}]


def test_a_backup_restores_whole(tmp_path):
    write_released(tmp_path / "backup")
    database = Database.open(Settings(data=tmp_path))
    restore(database, tmp_path / "backup", doubt_all)
    database.engine.dispose()
    assert_whole(
        contents(tmp_path / "backup"), contents(tmp_path / "mashq.sqlite"), but=["state", "due_at"]
    )


def test_a_postgres_database_opens_whole(tmp_path, new_database):
    write_released(tmp_path / "released")
    released = create_engine(f"sqlite:///{tmp_path / 'released'}")
    url = make_url(new_database("released")).set(drivername="postgresql+psycopg")
    database, schema = Database(url), MetaData()
    with released.connect() as source, database.transaction() as target:
        config = Config(attributes={"connection": target})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "2")
        schema.reflect(source)
        for table in schema.sorted_tables:
            rows = source.execute(select(table)).mappings().all()
            if rows and table.name != "alembic_version":
                target.execute(insert(table), [dict(row) for row in rows])
    database.migrate()
    back_up(database, tmp_path / "upgraded")
    released.dispose()
    database.engine.dispose()
    before, after = contents(tmp_path / "released"), contents(tmp_path / "upgraded")
    assert_whole(before, after)


@pytest.fixture
def upgraded(tmp_path):
    with School(tmp_path / "data") as school:
        file = tmp_path / "mashq.sqlite"
        write_released(file, lms_url=school.lms.url)
        school.open_tool(Settings(url=school.url, data=tmp_path))
        for user in ("p1", "p2", "p3"):
            school.lms.enrol(user)
        school.lms.gradebook["link-1", "p1"].score = 0.5
        yield school


def test_an_exercise_keeps_its_edits_and_scores_as_it_did(upgraded):
    pupil = upgraded.launch("p1", custom=CUSTOM)
    exercise = pupil.load()["current"]["exercise"]
    assert (exercise["points"], exercise["neatness"], len(upgraded.rows(Version))) == (20, 0, 2)
    assert pupil.get(exercise["items"][0]["audio"]).mimetype == "audio/wav"
    assert pupil.finish("د", "ر", run=9)["score"] == 0.5
    assert [(run.ordinal, run.done) for run in upgraded.rows(Run)] == [
        (1, 2),
        (2, 2),
        (1, 1),
        (3, 2),
    ]


def test_work_under_way_and_unsent_grades_reach_the_gradebook(upgraded):
    assert upgraded.launch("p2", custom=CUSTOM).write(1, "ر").json["grade"]["score"] == 1
    upgraded.deliver()
    assert [upgraded.lms.grade(user) for user in ("p1", "p2", "p3")] == [0.5, 1, 0.4]
    assert upgraded.lms.gradebook["link-1", "p3"].comments == ["أحسنت"]
