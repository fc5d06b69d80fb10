"""Reading a folder of scans, and training on it, for each second of CPU."""

import io
from collections.abc import Iterator
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import keras
import numpy as np
from PIL import Image

from benchmarks.figure import Figure
from benchmarks.timing import cpu_seconds_of
from mashq import shared_engine
from mashq_converter.datasets import load_set
from mashq_converter.training.baselines import mutqin
from mashq_converter.training.characters.network import build_network
from mashq_converter.training.fast import ConvolutionMuon, FusedBatchNormalization
from tests.support.drawn import drawn

BATCH = 128
STEPS = 10


def run() -> Iterator[Figure]:
    letters = shared_engine().call("LETTERS")
    for copies in (30, 300):
        yield from _reading(letters, copies)
    classes = len(letters)
    fast = build_network(classes, FusedBatchNormalization, "mixed_bfloat16")
    yield _training("Mashq's network, as its recipe does", fast, ConvolutionMuon(0.001))
    yield _training("the same in plain Keras", build_network(classes), keras.optimizers.Adam())
    yield _training("Mutqin's CNN in plain Keras", mutqin.build(classes), keras.optimizers.Adam())


def _reading(letters: list[str], copies: int) -> Iterator[Figure]:
    with TemporaryDirectory() as scratch:
        for letter, image in zip(letters, drawn(letters), strict=True):
            Path(scratch, letter).mkdir()
            for copy in range(copies):
                Image.fromarray(255 - image).save(Path(scratch, letter, f"{copy}.png"))
        count = copies * len(letters)
        for name, read in (("Mashq", load_set), ("Keras", _read_with_keras)):
            seconds = cpu_seconds_of(partial(read, Path(scratch)), 3)
            yield Figure(f"Read {count:,} PNG files: {name}", count / seconds, "images/CPU s")


def _read_with_keras(folder: Path) -> None:
    with redirect_stdout(io.StringIO()):
        list(
            keras.utils.image_dataset_from_directory(
                folder, color_mode="grayscale", image_size=(32, 32)
            )
        )


def _training(name: str, model: keras.Model, optimizer: keras.Optimizer) -> Figure:
    gives_logits = model.layers[-1].activation is not keras.activations.softmax
    loss = keras.losses.SparseCategoricalCrossentropy(from_logits=gives_logits)
    model.compile(optimizer, loss, jit_compile=False)
    rng = np.random.default_rng(0)
    batch = rng.random((BATCH, 32, 32, 1), np.float32), rng.integers(28, size=BATCH)
    model.train_on_batch(*batch)
    seconds = cpu_seconds_of(partial(model.train_on_batch, *batch), STEPS)
    return Figure(f"Train {name}", BATCH / seconds, "images/CPU s")
