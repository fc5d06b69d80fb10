import json
import shutil

import numpy as np

import mashq
from mashq_converter.evaluation import calibration
from mashq_converter.evaluation.trials import Trial
from mashq_converter.evaluation.writers import careful_copy


def test_each_threshold_comes_to_lie_between_the_right_and_the_wrong_of_its_kind():
    tried = [
        Trial("right", True, 0.02, []),
        Trial("dots", False, 0.02, []),
        Trial("part", False, 0.02, []),
    ]
    right = [{"dots": odds, "part": odds + 5} for odds in np.linspace(-3, 1, 50)]
    wrong = [
        [{kind: odds, other: None}] * 20
        for kind, other, odds in (("dots", "part", 3), ("part", "dots", 8))
    ]
    thresholds, errors = calibration.fitted(tried, [right, *wrong])
    assert 1 < thresholds["dots"] < 3
    assert 6 < thresholds["part"] < 8
    assert set(errors.values()) == {0}


def test_the_command_writes_thresholds_that_the_judge_then_goes_by(
    run, converted, tmp_path, monkeypatch
):
    monkeypatch.setattr(calibration, "COPIES", 1)
    model = shutil.copytree(converted, tmp_path / "model")
    rng = np.random.default_rng(3)
    inks = [careful_copy(text, rng) for text in "بجسمو"]
    (tmp_path / "ink.jsonl").write_text("\n".join(map(json.dumps, inks)), encoding="utf-8")
    assert "refused: `ink`" in run("calibrate", tmp_path / "ink.jsonl", "--model", model).stdout

    manifest = json.loads((model / "manifest.json").read_bytes())
    assert {"letter", "count", "part"} <= manifest["thresholds"].keys()
    assert mashq.Engine({"characters": model}).call("grade", "ب", None, inks[0], None)["correct"]
    manifest["thresholds"]["unlike"] = -99
    (model / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    assert not mashq.Engine({"characters": model}).call("grade", "ب", None, inks[0], None)[
        "correct"
    ]


def test_data_with_no_ink_leaves_the_model_as_it_was(run, converted, tmp_path):
    before = (converted / "manifest.json").read_bytes()
    assert (
        "has no ink of characters"
        in run("calibrate", tmp_path, "--model", converted, status=1).stderr
    )
    assert (converted / "manifest.json").read_bytes() == before
