import pytest

from tests.support.school import School


@pytest.fixture
def school(tmp_path):
    with School(tmp_path / "data") as instance:
        yield instance
