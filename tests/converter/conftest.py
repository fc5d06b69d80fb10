import pytest
from click.testing import CliRunner

from mashq.cli import MashqGroup
from mashq_converter.cli import commands


@pytest.fixture(scope="session")
def run():
    """Runs a converter command in this process, so that TensorFlow is imported only once."""

    def invoke(*arguments, status=0):
        group = MashqGroup("mashq", commands)
        result = CliRunner().invoke(group, list(map(str, arguments)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return invoke


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """A Keras file with labels.txt beside it, which reads the taught shapes of `LABELS`."""
    from tests.support.tiny_model import save_trained

    return save_trained(tmp_path_factory.mktemp("trained"))


@pytest.fixture(scope="session")
def converted(run, trained, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "converted"
    run("convert", trained, folder, "--quantize", "float32")
    return folder
