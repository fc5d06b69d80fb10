"""`mashq convert` beside the usual route: a SavedModel, then TensorFlow.js's own converter."""

import io
import json
from collections.abc import Iterator
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import keras
import numpy as np

from benchmarks.figure import Figure
from benchmarks.timing import cpu_seconds_of
from mashq import Engine, shared_engine
from mashq_converter.export.convert import convert_model
from mashq_converter.export.tfjs import graph_converter
from mashq_converter.models.keras_model import KerasModel, Training
from mashq_converter.training.baselines import mutqin
from mashq_converter.training.characters.network import SPEC, build_network
from mashq_converter.training.job import Job


def run() -> Iterator[Figure]:
    letters = shared_engine().call("LETTERS")
    graph_converter()
    for name, build in (("Mashq's network", build_network), ("Mutqin's CNN", mutqin.build)):
        model = build(len(letters))
        # Optimisers drop the zeros and ones of an untrained model.
        for weight in (weight for weight in model.weights if weight.ndim == 1):
            weight.assign_add(np.random.default_rng(0).uniform(0, 0.1, weight.shape))
        with TemporaryDirectory() as scratch:
            folder = Path(scratch)
            Job((), folder).save(model, letters, SPEC)
            routes = {"Mashq, with its check": _convert, "TensorFlow.js": _convert_as_usual}
            for route, convert in routes.items():
                seconds = cpu_seconds_of(partial(convert, folder, folder / route), 3)
                yield Figure(f"Convert {name}: {route}", seconds, "CPU s")
            manifest = (folder / next(iter(routes)) / "manifest.json").read_bytes()
            for route in routes:
                (folder / route / "manifest.json").write_bytes(manifest)
                engine = Engine({"characters": folder / route})
                pixels = np.ones((1, 32, 32, 1), np.float32)
                predict = partial(engine.predict, "characters", pixels.tobytes(), pixels.shape)
                yield Figure(
                    f"Run the result: {route}", cpu_seconds_of(predict, 200) * 1000, "CPU ms"
                )


def _convert(source: Path, out: Path) -> None:
    convert_model(KerasModel(source, Training()), out, "float16")


def _convert_as_usual(source: Path, out: Path) -> None:
    with redirect_stdout(io.StringIO()):
        keras.saving.load_model(source / "model.keras").export(source / "saved")
        graph_converter().convert_tf_saved_model(
            str(source / "saved"),
            str(out),
            quantization_dtype_map={"float16": True},
            weight_shard_size_bytes=2**30,
        )
    [shard] = json.loads((out / "model.json").read_bytes())["weightsManifest"][0]["paths"]
    (out / shard).replace(out / "weights.bin")
