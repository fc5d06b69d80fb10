from alembic import command
from alembic.config import Config
from sqlalchemy import URL, MetaData, insert, select

from mashq_lti.settings import Settings
from mashq_lti.storage.database import MIGRATIONS, Database
from mashq_lti.storage.tables import Base, Passback


def contents(database):
    with database.engine.connect() as connection:
        return {
            table.name: connection.execute(select(table)).mappings().all()
            for table in Base.metadata.sorted_tables
        }


def test_a_database_of_the_first_revision_opens_whole(school, tmp_path):
    school.launch().finish("ب", None)
    written = contents(school.tool.database)
    old = Database(URL.create("sqlite", database=str(tmp_path / "mashq.sqlite")))
    with old.transaction() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, "1")
        schema = MetaData()
        schema.reflect(connection)
        for name, rows in written.items():
            table = schema.tables[name]
            for row in rows:
                connection.execute(insert(table), {key: row[key] for key in table.c.keys()})  # noqa: SIM118
    old.engine.dispose()

    upgraded = Database.open(Settings(data=tmp_path))
    assert contents(upgraded) == written
    assert written[Passback.__tablename__][0]["submitted_at"]
    upgraded.engine.dispose()
