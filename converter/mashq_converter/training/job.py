"""What every recipe shares: its job, and one seeded `fit` that resumes where it was stopped."""

import hashlib
import json
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import keras
import numpy as np
from tqdm import tqdm

from mashq import InputError
from mashq_converter.datasets import ImageSet, load_sets
from mashq_converter.models.labels import format_labels
from mashq_converter.staging import staged
from mashq_converter.training.warm_start import start_from

_GENTLER = 0.3

Logs = dict[str, float]
#: Gives the batches of the epoch with this number, taking all its randomness from the generator.
Epoch = Callable[[int, np.random.Generator], Iterable[Any]]


@dataclass(frozen=True)
class Job:
    """One run of a recipe. `epochs` is None where the recipe's own number is wanted."""

    data: tuple[Path, ...]
    out: Path
    validation: tuple[Path, ...] = ()
    epochs: int | None = None
    seed: int = 0
    bfloat16: bool = False
    recipe: str = ""
    #: A converted model to train on from.
    start_from: Path | None = None

    def training_sets(self) -> list[ImageSet]:
        return load_sets(self.data)

    def validation_sets(self) -> list[ImageSet]:
        return load_sets(self.validation)

    def rate(self, peak: float) -> float:
        """The first learning rate, which is gentler on a model that has learned already."""
        return peak * (_GENTLER if self.start_from else 1)

    def checkpoints(self, name: str, *details: object) -> Path:
        """Named for what is being trained, so that another run neither resumes nor erases it."""
        paths = [str(path.resolve()) for path in (*self.data, self.start_from) if path]
        run = repr((self.recipe, self.seed, paths, details))
        return self.out / "checkpoints" / f"{name}-{hashlib.sha256(run.encode()).hexdigest()[:8]}"

    def start(self) -> None:
        """Call this before building a model, whose first weights are random."""
        keras.utils.set_random_seed(self.seed)
        keras.config.set_dtype_policy("mixed_bfloat16" if self.bfloat16 else "float32")

    def save(
        self,
        model: keras.Model,
        labels: Sequence[str],
        spec: Mapping[str, object],
        task: str = "characters",
    ) -> None:
        """Leaves in `out` what `mashq convert` needs. `spec` is the SDK's RasterSpec."""
        with staged(self.out) as folder:
            model.save(folder / "model.keras")
            (folder / "labels.txt").write_text(format_labels(labels), encoding="utf-8")
            (folder / "input.json").write_text(json.dumps({"task": task, **spec}), encoding="utf-8")


def fit(
    job: Job,
    model: keras.Model,
    batches: Epoch | Iterable[Any],
    *,
    epochs: int,
    steps: int | None = None,
    validate: Callable[[keras.Model], Logs] | None = None,
    stage: str = "model",
    labels: Sequence[str] = (),
) -> None:
    """Trains a compiled model for `epochs` of `steps` batches, from its last checkpoint if any.

    `batches` is an `Epoch`, with which a resumed run sees the data that an unbroken one would,
    or anything that Keras takes. A recipe that trains several models gives each its own `stage`.
    One that gives its `labels` and an `Epoch` can start from a converted model.
    """
    backup = job.checkpoints(stage, [tuple(weight.shape) for weight in model.weights])
    progress = backup / "training_metadata.json"
    done = json.loads(progress.read_bytes())["epoch"] if progress.exists() else 0
    if done:
        print(f"Resuming {stage} after epoch {done}, from {backup}.", file=sys.stderr)
    if job.start_from:
        if not (labels and callable(batches)):
            raise InputError(f"The {job.recipe} recipe cannot start from another model.")
        pictures, _ = next(iter(batches(done, np.random.default_rng(job.seed))))
        start_from(job.start_from, model, labels, pictures)
    if callable(batches):
        one_epoch = batches
        batches = (
            batch
            for number in count(done)
            for batch in one_epoch(number, np.random.default_rng([job.seed, number]))
        )
    callbacks = [
        keras.callbacks.BackupAndRestore(backup, double_checkpoint=True, delete_checkpoint=False),
        _Progress(stage, validate),
    ]
    model.fit(
        batches, epochs=epochs, steps_per_epoch=steps, shuffle=False, verbose=0, callbacks=callbacks
    )


class _Progress(keras.callbacks.Callback):  # type: ignore[misc]
    """A bar for each epoch, left on screen with its scores."""

    def __init__(self, stage: str, validate: Callable[[keras.Model], Logs] | None) -> None:
        super().__init__()
        self.stage = stage
        self.validate = validate

    def on_epoch_begin(self, epoch: int, logs: Logs) -> None:
        self.bar = tqdm(
            desc=f"{self.stage} {epoch + 1}/{self.params['epochs']}",
            total=self.params["steps"],
            unit="batch",
            mininterval=0.2 if sys.stderr.isatty() else 60,
        )

    def on_train_batch_end(self, batch: int, logs: Logs) -> None:
        self.bar.set_postfix(logs, refresh=False)
        self.bar.update(batch + 1 - self.bar.n)

    def on_epoch_end(self, epoch: int, logs: Logs) -> None:
        scores = {**logs, **(self.validate(self.model) if self.validate else {})}
        self.bar.set_postfix({name: f"{score:.4f}" for name, score in scores.items()}, False)
        self.bar.close()
