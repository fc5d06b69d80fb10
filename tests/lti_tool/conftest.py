import pytest

from tests.support.postgres import postgres
from tests.support.school import School


@pytest.fixture
def school(tmp_path):
    with School(tmp_path / "data") as instance:
        yield instance


@pytest.fixture
def canvas(tmp_path):
    with School(tmp_path / "data", "canvas") as instance:
        yield instance


@pytest.fixture(params=["moodle", "canvas"])
def either_school(request, tmp_path):
    with School(tmp_path / "data", request.param) as instance:
        yield instance


@pytest.fixture(scope="session")
def new_database():
    with postgres() as create:
        yield create
