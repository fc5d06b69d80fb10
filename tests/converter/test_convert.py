import hashlib
import json

import keras
import numpy as np
import pytest
from keras import layers

from mashq_converter.export import convert
from mashq_converter.export.quantization import round_balanced
from mashq_converter.models.converted import ConvertedModel
from mashq_converter.models.scans import as_input
from mashq_converter.training.job import Job
from tests.support.drawn import drawn
from tests.support.tiny_model import LABELS

FILES = ["manifest.json", "model.json", "weights.bin"]


def saved(folder, *stack, name="mine.keras"):
    """A classifier of three letters, with weights that no optimiser can drop as 0 or 1."""
    keras.utils.set_random_seed(0)
    model = keras.Sequential(list(stack))
    for weight in model.weights:
        if weight.ndim == 1:
            weight.assign_add(np.random.uniform(0.1, 0.5, weight.shape))
    model.save(folder / name)
    (folder / "labels.txt").write_text("ب\nت\nث\n", encoding="utf-8")
    return model


def ops_in(folder):
    nodes = json.loads((folder / "model.json").read_bytes())["modelTopology"]["node"]
    return {node["op"] for node in nodes}


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_the_folder_describes_itself(converted):
    manifest, graph, weights = (contents(converted)[name] for name in FILES)
    manifest = json.loads(manifest)
    assert sorted(contents(converted)) == FILES
    assert (manifest["version"], manifest["labels"]) == (1, LABELS)
    assert manifest["sha256"] == hashlib.sha256(graph + weights).hexdigest()


@pytest.mark.parametrize(("quantization", "share"), [("float16", 0.52), ("uint8", 0.29)])
def test_quantising_shrinks_the_weights(run, trained, converted, tmp_path, quantization, share):
    run("convert", trained, tmp_path, "--quantize", quantization)
    small, full = ConvertedModel(tmp_path), ConvertedModel(converted)
    pixels = as_input(drawn(LABELS), full.spec)
    assert small.predict(pixels) == pytest.approx(full.predict(pixels), abs=0.01)
    assert len(contents(tmp_path)["weights.bin"]) < share * len(contents(converted)["weights.bin"])


def test_balanced_rounding_cancels_within_each_window():
    kernel = np.random.default_rng(0).uniform(0, 255, (3, 3, 16, 8))
    errors = round_balanced(kernel) - kernel
    assert np.abs(errors).max() < 1
    assert np.abs(errors.sum(axis=(0, 1))).max() <= 0.5


GREY = (20, 24, 1)
USERS_MODELS = {
    "logits in an .h5": (GREY, [], None, "mine.h5", [], lambda x: x),
    "sigmoids, flat": ((400,), [], "sigmoid", "mine.keras", [], lambda x: x.reshape(-1, 400)),
    "RGB bytes": ((20, 24, 3), [1 / 255], "softmax", "mine.keras", [], lambda x: x * 255),
    "dark ink, no channel": (
        (20, 24),
        [],
        "softmax",
        "mine.keras",
        ["--ink", "dark", "--pixels", "-1..1"],
        lambda x: 1 - 2 * x[..., 0],
    ),
}


@pytest.mark.parametrize("kind", USERS_MODELS)
def test_a_users_model_gets_the_input_it_was_trained_on(run, tmp_path, kind):
    shape, scales, activation, name, options, as_trained = USERS_MODELS[kind]
    stack = [*map(layers.Rescaling, scales), layers.Flatten(), layers.Dense(3, activation)]
    model = saved(tmp_path, keras.Input(shape), *stack, name=name)
    run("convert", tmp_path / name, tmp_path / "out", "--quantize", "float32", *options)
    result = ConvertedModel(tmp_path / "out")
    pixels = as_input(drawn(["ب", "س"]), result.spec)
    scores = model(as_trained(pixels)).numpy()
    scores = scores if activation else np.exp(scores)
    expected = scores / scores.sum(axis=1, keepdims=True)
    assert result.predict(pixels) == pytest.approx(expected, abs=1e-5)


def test_mixed_precision_is_rebuilt_and_normalisation_folded(run, tmp_path):
    half = {"dtype": "mixed_bfloat16"}
    saved(
        tmp_path,
        keras.Input((16, 16, 1)),
        *(layers.Conv2D(4, 3, **half), layers.MaxPool2D(**half), layers.BatchNormalization(**half)),
        *(layers.DepthwiseConv2D(3, depth_multiplier=2), layers.BatchNormalization()),
        *(layers.Flatten(), layers.Dense(3, **half), layers.BatchNormalization(**half)),
    )
    run("convert", tmp_path / "mine.keras", tmp_path / "out", "--quantize", "float32")
    assert not ops_in(tmp_path / "out") & {"Cast", "Mul", "AddV2"}


def test_a_negative_scale_is_not_folded_through_pooling(run, tmp_path):
    flipping = layers.BatchNormalization(gamma_initializer=keras.initializers.Constant(-2))
    stack = [layers.Conv2D(4, 3), layers.MaxPool2D(), flipping, layers.Flatten(), layers.Dense(3)]
    saved(tmp_path, keras.Input((16, 16, 1)), *stack)
    run("convert", tmp_path / "mine.keras", tmp_path / "out", "--quantize", "float32")
    assert "Mul" in ops_in(tmp_path / "out")


def test_a_word_model_takes_any_width(run, tmp_path):
    stack = [keras.Input((16, None, 2)), layers.Conv2D(3, (16, 4), 4), layers.Reshape((-1, 3))]
    spec = {"height": 16, "width": None, "channels": 2, "margin": 1, "penWidth": 1}
    Job((), tmp_path).save(keras.Sequential(stack), ["", "ب", "ت"], spec, "words")
    run("convert", tmp_path, tmp_path / "out")
    model = ConvertedModel(tmp_path / "out")
    shapes = [model.predict(np.ones((1, 16, width, 2), "float32")).shape for width in (8, 40)]
    assert (model.task, shapes) == ("words", [(1, 2, 3), (1, 10, 3)])


class Doubling(layers.Layer):
    def call(self, inputs):
        return inputs * 2


@pytest.mark.parametrize(
    ("layer", "named"),
    [
        (lambda: layers.LSTM(2, name="memory"), 'layer "memory" (LSTM)'),
        (lambda: layers.Activation("softsign", name="gentle"), 'layer "gentle" (Activation)'),
        (lambda: layers.Lambda(lambda x: x * 2, name="twice"), 'layer "twice" (Lambda)'),
        (lambda: Doubling(name="twice"), 'layer "twice" (Doubling)'),
    ],
)
def test_an_unsupported_layer_is_refused_by_name(run, tmp_path, layer, named):
    saved(tmp_path, keras.Input((8, 8)), layer(), layers.Flatten(), layers.Dense(3))
    assert named in run("convert", tmp_path / "mine.keras", tmp_path / "out", status=1).stderr
    assert sorted(contents(tmp_path)) == ["labels.txt", "mine.keras"]


def test_a_result_unlike_keras_leaves_the_old_one(run, trained, tmp_path, monkeypatch):
    (tmp_path / "weights.bin").write_bytes(b"older")
    pack = convert.pack

    def faulty(weights, quantization):
        return pack(
            {name: -each if each.ndim > 1 else each for name, each in weights.items()}, quantization
        )

    monkeypatch.setattr(convert, "pack", faulty)
    assert "differ from Keras" in run("convert", trained, tmp_path, status=1).stderr
    assert contents(tmp_path) == {"weights.bin": b"older"}


@pytest.mark.parametrize("name", ["cut.keras", "cut.h5", "cut.txt"])
def test_a_file_that_keras_cannot_load(run, trained, tmp_path, name):
    (tmp_path / name).write_bytes(trained.read_bytes()[:500])
    assert name in run("convert", tmp_path / name, tmp_path / "out", status=1).stderr
