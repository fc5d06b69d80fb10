"""Loads a Keras file for inference in float32."""

import json
import re
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zipfile import ZipFile, is_zipfile

import h5py  # type: ignore[import-untyped]
import keras

from mashq import InputError

HALF_PRECISION = re.compile(r'"(mixed_)?b?float16"')


def load_keras(path: Path) -> keras.Model:
    try:
        with warnings.catch_warnings(action="ignore"):
            model = keras.saving.load_model(path, compile=False)
    # Keras reports a damaged file with errors of almost any type.
    except Exception as error:
        raise InputError(f"Keras cannot load {path}: {_cause(path, error)}") from None
    return _in_float32(model)


def _cause(path: Path, error: Exception) -> str:
    config = _config_in(path)
    if not config:
        return "it is damaged, or is not a whole model saved as .keras or .h5."
    if layer := next(_layers_with_code(config), None):
        return (
            f'layer "{layer["config"].get("name")}" ({layer["class_name"]}) needs Python code, '
            "which Mashq does not run. Rebuild it from standard layers."
        )
    return re.sub(r"\x1b\[\d+m", "", str(error)).strip().rpartition("\n")[2][:400]


def _config_in(path: Path) -> Any:
    try:
        if is_zipfile(path):
            with ZipFile(path) as archive:
                return json.loads(archive.read("config.json"))
        with h5py.File(path) as file:
            return json.loads(file.attrs["model_config"])
    except (OSError, KeyError, ValueError):
        return None


def _layers_with_code(layer: Any) -> Iterator[Any]:
    """Lambdas, and classes that are not Keras's own."""
    kind = layer["class_name"]
    is_standard = hasattr(keras.layers, kind) or str(layer.get("module")).startswith("keras")
    if kind in ("Sequential", "Functional", "Model"):
        for inner in layer["config"]["layers"]:
            yield from _layers_with_code(inner)
    elif kind == "Lambda" or not is_standard:
        yield layer


def _in_float32(model: keras.Model) -> keras.Model:
    """TensorFlow.js computes in float32 only."""
    config, changes = HALF_PRECISION.subn('"float32"', model.to_json())
    if not changes:
        return model
    rebuilt = keras.saving.deserialize_keras_object(json.loads(config) | {"compile_config": None})
    rebuilt.set_weights([weight.astype("float32") for weight in model.get_weights()])
    return rebuilt
