import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from mashq_converter.datasets import ImageSet
from mashq_converter.evaluation import evaluate_model
from mashq_converter.evaluation.report import summarize
from tests.support.drawn import SPEC, drawn
from tests.support.shared import SHARED, needs_shared


class Scripted:
    """Answers with the given probabilities, so that the scoring can be checked by hand."""

    task, spec = "characters", SPEC

    def __init__(self, labels, *rows):
        self.labels, self.rows = labels, np.array(rows, np.float32)

    def predict(self, pixels):
        assert len(pixels) == len(self.rows)
        return self.rows


def scores(model, text, **known):
    scans = ImageSet.of("set", np.zeros((len(text), 32, 32), np.uint8), list(text), **known)
    return summarize(evaluate_model(model, scans))


def test_a_letters_labels_add_up_but_its_form_must_win_alone():
    model = Scripted(["ا", "ـا", "أ", "ب"], [0.2, 0.2, 0.25, 0.35], [0.1, 0.2, 0.7, 0])
    result = scores(model, "اا", glyph=["أ", "أ"], form=["isolated", "isolated"])
    assert (result["accuracy"], result["form_accuracy"]) == (1, 0.5)


def test_digits_letters_and_not_writing_do_not_compete():
    model = Scripted(["", "ا", "ب", "١", "٢"], [0.4, 0.2, 0.1, 0.25, 0.05])
    assert scores(model, "ا")["accuracy"] == scores(model, "١")["accuracy"] == 1


def test_joined_forms_do_not_compete_in_a_set_of_isolated_letters():
    model = Scripted(["ذ", "ن", "نـ"], [0.3, 0.1, 0.6])
    assert scores(model, "ذ", form=["isolated"])["accuracy"] == 1
    assert scores(model, "ذ", form=[""])["accuracy"] == 0


def test_a_set_of_one_letter_still_faces_the_alphabet():
    assert scores(Scripted(["ا", "ب"], [0.1, 0.9]), "ا")["accuracy"] == 0


def test_measures_by_class_leave_out_what_the_model_lacks():
    result = scores(Scripted(["ب", "ت"], [1, 0], [0, 1], [0, 1]), "ببتث", form=["isolated"] * 4)
    assert (result["skipped"], result["samples"], "form_accuracy" in result) == (1, 3, False)
    assert result["confusion"] == [[1, 1], [0, 1]]
    assert result["classes"]["ب"] == {"precision": 1, "recall": 0.5, "f1": 2 / 3, "samples": 2}


@pytest.fixture
def one_wrong(tmp_path):
    np.savez(tmp_path / "set.npz", images=drawn(list("بجسم")), char=list("بجسو"))
    return tmp_path / "set.npz"


def test_a_keras_file_and_its_conversion_score_alike(run, trained, converted, one_wrong):
    from_keras, from_folder = (
        json.loads(run("evaluate", one_wrong, "--model", model, "--json").stdout)
        for model in (trained, converted)
    )
    assert from_keras == from_folder
    assert from_keras["accuracy"] == 0.75


def test_figures_are_drawn(run, converted, one_wrong, tmp_path):
    result = run("evaluate", one_wrong, "--model", converted, "--figures", tmp_path / "figures")
    assert "accuracy 0.7500" in result.stdout
    for name in ("confusion.png", "mistakes.png"):
        with Image.open(tmp_path / "figures" / name) as figure:
            assert figure.convert("L").getextrema() == (0, 255)


def test_changed_weights_are_refused(run, converted, one_wrong, tmp_path):
    copy = shutil.copytree(converted, tmp_path / "copy")
    (copy / "weights.bin").write_bytes(b"")
    assert "do not match" in run("evaluate", one_wrong, "--model", copy, status=1).stderr


def without_the_extra(*arguments):
    absent = ["tensorflow", "keras", "sklearn", "skimage", "scipy", "matplotlib", "tqdm"]
    script = f"import sys; sys.modules.update(dict.fromkeys({absent})); import mashq.__main__"
    command = [sys.executable, "-X", "utf8", "-c", script, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def test_the_shipped_weights_are_scored_without_tensorflow(one_wrong):
    assert json.loads(without_the_extra("evaluate", one_wrong, "--json").stdout)["accuracy"] == 0.75


def test_a_missing_extra_says_how_to_install_it(one_wrong):
    result = without_the_extra("train", "--data", one_wrong)
    assert result.returncode == 1
    assert 'pip install ".[train]"' in result.stderr
    assert "Traceback" not in result.stderr


@needs_shared
def test_the_shipped_weights_read_real_children(run):
    result = json.loads(run("evaluate", SHARED / "data/val/hijja.npz", "--json").stdout)
    assert result["skipped"] == 0
    assert result["accuracy"] > 0.88
    assert result["accuracy"] > result["form_accuracy"] > 0.75
