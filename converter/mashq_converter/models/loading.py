from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mashq.files import MODELS
from mashq_converter.models import Model
from mashq_converter.models.converted import ConvertedModel

CONVERTED_FILES = ("manifest.json", "model.json", "weights.bin")


def open_model(path: Path | None, task: str, training: Mapping[str, Any]) -> Model:
    """The model at `path`, or the shipped one for the task. Only Keras files need TensorFlow."""
    path = path or MODELS / task
    if path.name in CONVERTED_FILES:
        return ConvertedModel(path.parent)
    if path.is_relative_to(MODELS) or any((path / name).exists() for name in CONVERTED_FILES):
        return ConvertedModel(path)
    from mashq_converter.models.keras_model import KerasModel, Training

    return KerasModel(path, Training(**training))
