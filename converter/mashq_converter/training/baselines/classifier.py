"""What the papers' networks share: a labelled array of scans, and plain shuffled training."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import keras
import numpy as np
from numpy.typing import NDArray

from mashq import InputError
from mashq_converter.datasets import ImageSet
from mashq_converter.datasets.framing import Floats
from mashq_converter.models.scans import as_input
from mashq_converter.training.job import Job, Logs, fit

#: The papers' input. The margin and pen make ink look like their scans.
SPEC = {"height": 32, "width": 32, "channels": 1, "margin": 7, "penWidth": 1.8}

Labeller = Callable[[ImageSet], Sequence[str]]
Augment = Callable[[Floats, np.random.Generator], Floats]


@dataclass(frozen=True)
class Examples:
    inputs: Floats
    #: Indices into the labels.
    targets: NDArray[np.int64]

    def map(self, change: Callable[[Floats], Floats]) -> "Examples":
        return Examples(change(self.inputs), self.targets) if len(self.targets) else self


def by_letter(scans: ImageSet) -> list[str]:
    return list(scans.text)


def gather(
    job: Job, labels: Sequence[str], label_of: Labeller, spec: Mapping[str, Any] = SPEC
) -> tuple[Examples, Examples]:
    """The job's training and validation scans that have one of the labels."""
    index = {label: position for position, label in enumerate(labels)}

    def examples(sets: list[ImageSet]) -> Examples:
        inputs = [np.empty((0, spec["height"], spec["width"], spec["channels"]), np.float32)]
        targets = [np.empty(0, np.int64)]
        for scans in sets:
            found = np.array([index.get(label, -1) for label in label_of(scans)])
            if (found >= 0).any():
                inputs.append(as_input(scans.images[found >= 0], spec))
                targets.append(found[found >= 0])
        return Examples(np.concatenate(inputs), np.concatenate(targets))

    training = examples(job.training_sets())
    if not len(training.targets):
        raise InputError(f"The data has none of this recipe's classes ({' '.join(labels[:6])} …).")
    return training, examples(job.validation_sets())


def fit_classifier(
    job: Job,
    model: keras.Model,
    training: Examples,
    validation: Examples,
    *,
    optimizer: Callable[[Any], keras.Optimizer],
    rate: float,
    decays: bool = True,
    epochs: int,
    batch_size: int,
    augment: Augment = lambda inputs, _: inputs,
) -> None:
    """A rate that `decays` falls to zero along a cosine, which gets the most from a short run."""
    epochs = job.epochs or epochs
    batch_size = min(batch_size, len(training.targets))
    steps = math.ceil(len(training.targets) / batch_size)
    schedule = keras.optimizers.schedules.CosineDecay(rate, epochs * steps) if decays else rate
    model.compile(
        optimizer(schedule), "sparse_categorical_crossentropy", metrics=["acc"], jit_compile=False
    )

    def epoch(_number: int, rng: np.random.Generator) -> Iterator[tuple[Floats, NDArray[np.int64]]]:
        # The last batch is filled from the first, so that all have one shape.
        for rows in np.resize(rng.permutation(len(training.targets)), (steps, batch_size)):
            yield augment(training.inputs[rows], rng), training.targets[rows]

    def validate(model: keras.Model) -> Logs:
        if not len(validation.targets):
            return {}
        read = model.predict(validation.inputs, batch_size, verbose=0).argmax(axis=1)
        return {"val_acc": float(np.mean(read == validation.targets))}

    fit(job, model, epoch, epochs=epochs, steps=steps, validate=validate)
