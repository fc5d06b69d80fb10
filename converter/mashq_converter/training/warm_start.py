"""Starts a recipe's network from a converted model of the same layers, so that it trains on."""

import json
from collections.abc import Sequence
from pathlib import Path

import keras
import numpy as np

from mashq import InputError
from mashq_converter.datasets.framing import Floats
from mashq_converter.export.quantization import unpack
from mashq_converter.models.converted import ConvertedModel

#: The spread of a kernel that the optimiser has trained for a while.
_KERNEL_SPREAD = 0.07
_NEW_LABEL_BIAS = -5


def start_from(folder: Path, model: keras.Model, labels: Sequence[str], pictures: Floats) -> None:
    """`pictures` are typical inputs. Outputs are matched by label, and new ones start unlikely."""
    known = ConvertedModel(folder).labels
    *convolutions, (kernel, bias) = _linear_layers(folder)
    layers, norms = (
        [layer for layer in model.layers if isinstance(layer, kind)]
        for kind in (keras.layers.Conv2D, keras.layers.BatchNormalization)
    )
    if [each.shape for each, _ in convolutions] != [tuple(layer.kernel.shape) for layer in layers]:
        raise InputError(f"{folder} does not have this recipe's layers.")
    for layer, norm, (folded, shift) in zip(layers, norms, convolutions, strict=True):
        # Conversion folded the normalisation in. It is taken out again, to the same effect.
        scale = np.maximum(folded.std(axis=(0, 1, 2)), 1e-6) / _KERNEL_SPREAD
        layer.set_weights([folded / scale])
        seen = np.asarray(keras.Model(model.input, norm.input)(pictures), np.float32)
        mean, variance = seen.mean(axis=(0, 1, 2)), seen.var(axis=(0, 1, 2))
        gain = scale * np.sqrt(variance + norm.epsilon)
        norm.set_weights([gain, scale * mean + shift, mean, variance])

    outputs = np.zeros((len(kernel), len(labels)), np.float32)
    biases = np.full(len(labels), _NEW_LABEL_BIAS, np.float32)
    for place, label in enumerate(labels):
        # The word model has two empty labels, which keep their order.
        same = [old for old, each in enumerate(known) if each == label]
        for old in same[labels[:place].count(label) :][:1]:
            outputs[:, place], biases[place] = kernel[:, old], bias[old]
    model.layers[-1].set_weights([outputs, biases])


def _linear_layers(folder: Path) -> list[tuple[Floats, Floats]]:
    """Each kernel with its bias, in the order that the graph uses them."""
    graph = json.loads((folder / "model.json").read_bytes())
    weights = unpack(graph["weightsManifest"][0]["weights"], (folder / "weights.bin").read_bytes())
    used = [
        weights[name]
        for node in graph["modelTopology"]["node"]
        for name in node.get("input", [])
        if name in weights and weights[name].dtype.kind == "f"
    ]
    return list(zip(used[::2], used[1::2], strict=False))
