"""A server installs little, and what was tested."""

import subprocess
import sys
import tomllib

from tests.support.shared import ROOT

SERVE = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "cv2", "PIL", "tensorflow"]))
import mashq, mashq.cli, mashq_converter.cli, mashq_lti.demo, mashq_lti.doctor
mashq.recognize({"strokes": [[[0, 0], [0, 1]]]})
"""


def test_serving_needs_no_extra():
    subprocess.run([sys.executable, "-c", SERVE], check=True)


def test_uv_run_is_held_to_the_locked_versions():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    locked = (ROOT / "requirements.lock").read_text(encoding="utf-8").split()
    assert set(project["tool"]["uv"]["constraint-dependencies"]) <= set(locked)
