import json

import keras
import numpy as np
import pytest
from PIL import Image

from mashq_converter.training.baselines import mutqin, samabjd
from mashq_converter.training.job import Job, fit
from tests.support.drawn import drawn


def weights_after(job, interrupt_in=None):
    job.start()
    model = keras.Sequential([keras.Input((4,)), keras.layers.Dense(1)])
    model.compile("adam", "mse", jit_compile=False)
    epochs = []

    def validate(_):
        epochs.append(len(epochs) + 1)
        if len(epochs) == interrupt_in:
            raise KeyboardInterrupt
        return {}

    def epoch(_number, rng):
        return [(rng.random((8, 4)), rng.random(8)) for _ in range(2)]

    fit(job, model, epoch, epochs=3, steps=2, validate=validate)
    return model.get_weights()[0].tolist(), len(epochs)


def test_an_interrupted_run_resumes_to_the_same_weights(tmp_path, capsys):
    unbroken, _ = weights_after(Job((), tmp_path / "unbroken"))
    assert "model 3/3: 100%" in capsys.readouterr().err
    with pytest.raises(KeyboardInterrupt):
        weights_after(Job((), tmp_path), interrupt_in=2)
    assert weights_after(Job((), tmp_path)) == (unbroken, 1)

    other_seed, epochs_run = weights_after(Job((), tmp_path, seed=1))
    assert (other_seed != unbroken, epochs_run) == (True, 3)


def test_a_folder_of_images_is_trained_converted_and_scored(run, tmp_path):
    for name, image in zip(("beh", "ج", "12 sin"), drawn(list("بجس")), strict=True):
        (tmp_path / "scans" / name / "12.1").mkdir(parents=True)
        Image.fromarray(255 - image).save(tmp_path / "scans" / name / "12.1" / "a.png")
    scans, out, web = tmp_path / "scans", tmp_path / "run", tmp_path / "web"
    run("train", "--recipe", "samabjd-7", "--data", scans, "--out", out, "--epochs", 12)
    run("convert", out, web)
    assert json.loads(run("evaluate", scans, "--model", web, "--json").stdout)["accuracy"] == 1


def test_data_without_the_recipes_classes_is_refused(run, tmp_path):
    np.savez(tmp_path / "digits.npz", images=drawn(["٣"]), char=["٣"])
    options = ["--recipe", "samabjd-10", "--data", tmp_path, "--out", tmp_path / "run"]
    assert "none of this recipe's classes" in run("train", *options, status=1).stderr
    assert not (tmp_path / "run").exists()


def test_the_rebuilt_networks_have_their_papers_sizes():
    assert mutqin.build(29).count_params() == 5_124_637
    sizes = [samabjd.build(28, *each, dropout=False) for each in (samabjd.SEVEN, samabjd.TEN)]
    assert [len(model.layers) for model in sizes] == [7, 10]
