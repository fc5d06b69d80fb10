import hashlib
import json
from pathlib import Path

import numpy as np

from mashq import Engine, InputError
from mashq_converter.datasets.framing import Floats


class ConvertedModel:
    """A folder written by `mashq convert`, run as the browser runs it. Needs no TensorFlow."""

    def __init__(self, folder: Path) -> None:
        try:
            manifest = json.loads((folder / "manifest.json").read_bytes())
            version, digest = manifest["version"], manifest["sha256"]
            self.task, self.labels = manifest["task"], manifest["labels"]
            self.spec = manifest["input"]
        except (ValueError, KeyError, TypeError):
            raise InputError(f"{folder / 'manifest.json'} is not from `mashq convert`.") from None
        if version != 1:
            raise InputError(f"{folder} was converted by a later Mashq (format {version}).")
        content = (folder / "model.json").read_bytes() + (folder / "weights.bin").read_bytes()
        if hashlib.sha256(content).hexdigest() != digest:
            raise InputError(f"The files in {folder} do not match its manifest. Convert it again.")
        self._engine = Engine({self.task: folder})

    def predict(self, pixels: Floats) -> Floats:
        outputs = self._engine.predict(self.task, pixels.astype("<f4").tobytes(), pixels.shape)
        steps = [-1] if self.task == "words" else []
        return np.array(outputs, np.float32).reshape(len(pixels), *steps, len(self.labels))
