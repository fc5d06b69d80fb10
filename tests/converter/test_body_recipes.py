"""The shape and character recipes, which share their bodies."""

import json

import keras
import numpy as np
import pytest

import mashq
from mashq.files import MODELS
from mashq_converter.models.converted import ConvertedModel
from mashq_converter.models.samples import sample_batches
from mashq_converter.synthesis import bodies
from mashq_converter.synthesis.damage import damaged
from mashq_converter.synthesis.parts import STRETCH, Y, find_parts
from mashq_converter.synthesis.script import Glyph
from mashq_converter.synthesis.shapes import shape_labels
from mashq_converter.training.shapes import network, recipe
from mashq_converter.training.warm_start import start_from
from tests.support.drawn import drawn
from tests.support.reference_ink import reference_strokes


def test_the_shipped_model_has_the_recipes_labels():
    assert mashq.shared_engine().manifest("shapes")["labels"] == shape_labels()


def test_the_parts_of_a_body_are_found_whatever_its_direction_and_without_its_dots():
    ink = [np.array(stroke[::-1]) * (1.2, 0.9) for stroke in reference_strokes("غ")]
    [body] = find_parts([(Glyph("غ", "isolated"), ink)], dotted=True)
    head, bowl = (
        body.points[body.points[:, STRETCH] == stretch, Y].mean() for stretch in body.parts
    )
    assert (list(body.parts.values()), len(body.strokes)) == (["head", "bowl"], 1)
    assert head < -30 < 0 < bowl


def test_damage_is_named_for_what_it_takes_or_adds():
    rng = np.random.default_rng(0)
    body = bodies.taught_bodies()["seen.isolated"][0]
    depths = {}
    for _ in range(80):
        if damage := damaged(Glyph("س", "isolated"), body, rng):
            depths.setdefault(damage[0], []).append(np.ptp(np.concatenate(damage[1]), axis=0))
    width = np.ptp(body.points[:, 0])
    assert depths.keys() == {"-tooth", "+tooth", "-bowl"}
    assert all(each[0] > width for each in depths["+tooth"])
    assert all(each[0] < width for each in depths["-bowl"])


def test_a_network_started_from_a_converted_model_gives_its_answers():
    keras.config.set_dtype_policy("float32")
    [pictures] = sample_batches("shapes", network.SPEC)
    labels = [*reversed(shape_labels()), "new"]
    model = network.build_network(len(labels))
    start_from(MODELS / "shapes", model, labels, pictures)
    ours = np.asarray(keras.ops.softmax(model(pictures)[:, -2::-1]))
    assert ours == pytest.approx(ConvertedModel(MODELS / "shapes").predict(pictures), abs=1e-3)


@pytest.mark.parametrize("name", ["shapes", "characters"])
def test_the_recipe_trains_on_from_the_shipped_model(name, run, tmp_path, monkeypatch):
    monkeypatch.setattr(recipe, "SHARD", 80)
    monkeypatch.setattr(bodies, "EVERYDAY_DRAWINGS", 1)
    data, out, web = tmp_path / "data", tmp_path / "run", tmp_path / "web"
    data.mkdir()
    np.savez(data / "letters.npz", images=drawn(list("سل")), char=list("سل"), form=["isolated"] * 2)
    run(
        "train",
        "--recipe",
        name,
        "--data",
        data,
        "--out",
        out,
        "--epochs",
        1,
        "--start-from",
        MODELS / name,
    )
    run("convert", out, web)
    assert json.loads((web / "manifest.json").read_bytes())["task"] == name
    assert mashq.Engine({name: web}).call(
        "grade", "ع", None, {"strokes": reference_strokes("ع")}, None
    )["correct"]
