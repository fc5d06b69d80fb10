"""What differs on a real PostgreSQL: row locks, and moving a school to it and back."""

from concurrent.futures import ThreadPoolExecutor

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from mashq_lti.housekeeping import expire
from mashq_lti.passback.outbox import doubt_all
from mashq_lti.settings import Settings
from mashq_lti.storage.backup import back_up, restore
from mashq_lti.storage.database import Database
from mashq_lti.storage.heartbeat import surely_past
from mashq_lti.storage.tables import Activity, Attempt, Base, Platform, Version
from tests.support.school import School


def test_a_class_arriving_at_once_shares_one_activity(tmp_path, new_database):
    with School(tmp_path, database_url=new_database("rush")) as school:
        with ThreadPoolExecutor(8) as pool:
            works = list(pool.map(lambda n: school.launch(f"p{n // 2}").load(), range(16)))
        assert len({work["queue"] for work in works}) == 8
        assert (len(school.rows(Activity)), len(school.rows(Version))) == (1, 1)


def test_a_backup_moves_a_school_from_sqlite_to_postgres_and_back(school, tmp_path, new_database):
    school.launch().finish("ب", "ت")
    back_up(school.tool.database, tmp_path / "first")
    database = Database.open(Settings(database_url=new_database("moved")))
    restore(database, tmp_path / "first", doubt_all)
    with database.write() as db:
        db.add(Platform(**school.lms.registration | {"client_id": "next-id"}))
        assert compare_metadata(MigrationContext.configure(db.connection()), Base.metadata) == []
    back_up(database, tmp_path / "second")
    database.engine.dispose()
    back = Database.open(Settings(data=tmp_path / "back"))
    restore(back, tmp_path / "second", doubt_all)
    with back.read() as db:
        assert db.get(Attempt, 2).verdict == school.rows(Attempt)[1].verdict
        assert db.get(Platform, 2).client_id == "next-id"


def test_groups_and_grades_work_on_postgres(tmp_path, new_database):
    with School(tmp_path, "canvas", database_url=new_database("groups")) as school:
        school.lms.groups.update(p1=["1"], p2=["2"], a1=["1"])
        school.lms.restricted.add("a1")
        for user in ("p1", "p2"):
            school.launch(user).finish("ب", None)
        assistant = school.launch("a1", "assistant")
        assert assistant.post("/teacher/roster").status_code == 200
        assert list(assistant.pupils()) == ["p1"]
        assistant.give(0.7, "Good")
        assistant.resend()
        school.deliver()
        assert (school.lms.grade(), school.launch().load()["grade"]["score"]) == (0.7, 0.7)
        assert assistant.get("/health").status_code == 200
        expire(school.tool, surely_past(school.tool.database))
