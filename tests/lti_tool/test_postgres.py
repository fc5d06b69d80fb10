"""What differs on a real PostgreSQL: row locks, and moving a school to it and back."""

from concurrent.futures import ThreadPoolExecutor

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from mashq_lti.settings import Settings
from mashq_lti.storage.backup import back_up, restore
from mashq_lti.storage.database import Database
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
    restore(database, tmp_path / "first")
    with database.write() as db:
        db.add(Platform(**school.lms.registration | {"client_id": "next-id"}))
        assert compare_metadata(MigrationContext.configure(db.connection()), Base.metadata) == []
    back_up(database, tmp_path / "second")
    database.engine.dispose()
    back = Database.open(Settings(data=tmp_path / "back"))
    restore(back, tmp_path / "second")
    with back.read() as db:
        assert db.get(Attempt, 2).verdict == school.rows(Attempt)[1].verdict
        assert db.get(Platform, 2).client_id == "next-id"
