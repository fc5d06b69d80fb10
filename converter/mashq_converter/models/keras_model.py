"""Fits a Keras model to the SDK's contract: bright ink from 0 to 1 in, probabilities out."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf

from mashq import InputError
from mashq_converter.datasets.framing import Floats
from mashq_converter.models.keras_file import load_keras
from mashq_converter.models.labels import read_labels

PIXEL_RANGES = {"0..1": (0, 1), "0..255": (0, 255), "-1..1": (-1, 1)}
# As shares of the image's side. Scanned sets leave much room around a letter.
DEFAULT_MARGIN = 0.22
DEFAULT_PEN_WIDTH = 0.055


@dataclass(frozen=True)
class Training:
    """What a model's file does not say about how it was trained. None leaves it to be found."""

    labels: Path | None = None
    pixels: str | None = None
    ink: str = "bright"
    margin: float | None = None
    pen_width: float | None = None


class KerasModel:
    """A Keras file, or a folder that `mashq train` wrote."""

    def __init__(self, path: Path, training: Training) -> None:
        file = path / "model.keras" if (path / "model.keras").exists() else path
        self._model = model = load_keras(file)
        if len(getattr(model, "inputs", [])) != 1 or len(model.outputs) != 1:
            raise InputError(f"{file} must have one input, an image, and one output.")
        output_shape = model.outputs[0].shape
        self.task, self.spec = self._contract(file, training)
        if self.task != "words" and any(size != 1 for size in output_shape[1:-1]):
            raise InputError(f"{file} is not a classifier: its output has shape {output_shape}.")
        labels = training.labels or file.with_name("labels.txt")
        if not labels.exists():
            raise InputError(f"There is no {labels}. Name the model's labels with --labels FILE.")
        self.labels = read_labels(labels, output_shape[-1], self.task)

        black, white = PIXEL_RANGES[training.pixels or self._guess_range()]
        self._blank, self._inked = (black, white) if training.ink == "bright" else (white, black)
        shape = [None, self.spec["height"], self.spec["width"], self.spec["channels"]]
        self._normalize = self._normalizer(shape)
        traced = tf.function(lambda pixels: self._normalize(self._scores(pixels)), autograph=False)
        self.function = traced.get_concrete_function(tf.TensorSpec(shape, name="pixels"))

    def predict(self, pixels: Floats) -> Floats:
        return np.asarray(self.function(tf.constant(pixels)))

    def layer_of(self, node: str) -> str:
        """Names the layer that a graph node came from. Its scopes are layer names, numbered."""
        layers = {layer.name: layer for layer in self._layers()}
        for scope in node.split("/"):
            for name in (re.sub(r"_\d+$", "", scope), scope):
                if name in layers:
                    return f'layer "{name}" ({type(layers[name]).__name__})'
        return f'"{node}"'

    def _layers(self) -> list[keras.Layer]:
        def flatten(layer: keras.Layer) -> list[keras.Layer]:
            if not isinstance(layer, keras.Model):
                return [layer]
            return [leaf for inner in layer.layers for leaf in flatten(inner)]

        return flatten(self._model)

    def _contract(self, file: Path, training: Training) -> tuple[str, dict[str, Any]]:
        described = file.with_name("input.json")
        # A recipe's description is of its own model, not of another in the same folder.
        if file.name == "model.keras" and described.exists():
            spec = json.loads(described.read_bytes())
        else:
            height, width, channels = _image_shape(self._model.inputs[0].shape, file)
            side = min(height, width)
            spec = {"height": height, "width": width, "channels": channels}
            spec |= {"margin": DEFAULT_MARGIN * side, "penWidth": DEFAULT_PEN_WIDTH * side}
        chosen = {"margin": training.margin, "penWidth": training.pen_width}
        spec |= {key: value for key, value in chosen.items() if value is not None}
        if 2 * spec["margin"] >= min(spec["height"], spec["width"] or spec["height"]):
            raise InputError(f"A margin of {spec['margin']:g} pixels leaves no room for the ink.")
        return spec.pop("task", "characters"), spec

    def _guess_range(self) -> str:
        """A model that scales its own input down was given bytes."""
        rescalings = [each for each in self._layers() if isinstance(each, keras.layers.Rescaling)]
        return "0..255" if rescalings and np.max(rescalings[0].scale) < 0.01 else "0..1"

    def _scores(self, pixels: Any) -> Any:
        wanted = self._model.inputs[0]
        if (self._blank, self._inked) != (0, 1):
            pixels = pixels * (self._inked - self._blank) + self._blank
        if len(wanted.shape) < 4:
            pixels = tf.reshape(pixels, [-1, *wanted.shape[1:]])
        # Keras models may take their one input in a list or by name.
        structure = getattr(self._model, "input", wanted)
        given = keras.tree.map_structure(lambda _: pixels, structure)
        [scores] = keras.tree.flatten(self._model(given, training=False))
        if self.task != "words" and scores.shape.rank > 2:
            return tf.reshape(scores, [-1, len(self.labels)])
        return scores

    def _normalizer(self, shape: list[Any]) -> Any:
        """Tells probabilities, independent sigmoids and logits apart by what comes out."""
        noise = np.random.default_rng(0).random([size or 64 for size in [2, *shape[1:]]], "float32")
        scores = np.asarray(self._scores(tf.constant(noise)))
        if not np.isfinite(scores).all():
            raise InputError("The model's outputs are not numbers. Its training may have diverged.")
        if scores.min() >= 0 and np.allclose(scores.sum(axis=-1), 1, atol=1e-3):
            return tf.identity
        if getattr(self._layers()[-1], "activation", None) is keras.activations.sigmoid:
            return lambda scores: scores / tf.reduce_sum(scores, axis=-1, keepdims=True)
        return tf.nn.softmax


def _image_shape(shape: tuple[Any, ...], file: Path) -> tuple[int, int, int]:
    match shape[1:]:
        case (int(height), int(width), 1 | 3 as channels):
            return height, width, channels
        case (int(height), int(width)):
            return height, width, 1
        case (int(pixels),) if (side := round(pixels**0.5)) ** 2 == pixels:
            return side, side, 1
    raise InputError(
        f"{file} takes input of shape {shape}. Mashq needs a grey or RGB image of a fixed size, "
        "with its channels last."
    )
