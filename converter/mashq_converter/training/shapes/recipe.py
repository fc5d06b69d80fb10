"""Trains the shape network on whole and spoilt bodies. docs/models.md describes the sources."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import keras
import numpy as np

from mashq_converter.models.pictures import draw
from mashq_converter.synthesis.shapes import shape_labels, shape_samples
from mashq_converter.training.fast import compiled
from mashq_converter.training.job import Job, fit
from mashq_converter.training.material import bodies_for
from mashq_converter.training.shapes.network import SPEC, build_network
from mashq_converter.training.shards import Example, jostled, recent_examples

EPOCHS = 24
SHARD = 20_000
_REUSE = 5
_BATCH = 200
_PEAK_RATE = 0.006
_SMOOTHING = 0.01


def train(job: Job) -> None:
    epochs = job.epochs or EPOCHS
    steps = SHARD * _REUSE // _BATCH
    labels = shape_labels()
    sources = cache(lambda: bodies_for(job))

    def shard(rng: np.random.Generator) -> list[Example]:
        names, inks = zip(*shape_samples(sources(), SHARD, rng), strict=True)
        targets = np.array([[labels.index(name)] for name in names], np.int16)
        return list(zip(draw("shapes", inks, SPEC), targets, strict=True))

    def epoch(number: int, rng: np.random.Generator) -> Iterator[Any]:
        examples = recent_examples(job, number, _REUSE, shard)
        for chosen in rng.permutation(steps * _BATCH).reshape(steps, _BATCH) % len(examples):
            pictures, targets = zip(*(examples[index] for index in chosen), strict=True)
            yield (
                jostled(pictures, SPEC["width"], rng),
                np.eye(len(labels), dtype=np.float32)[np.concatenate(targets)],
            )

    loss = keras.losses.CategoricalCrossentropy(from_logits=True, label_smoothing=_SMOOTHING)
    model = compiled(build_network, len(labels), loss, job.rate(_PEAK_RATE), epochs * steps)
    fit(job, model, epoch, epochs=epochs, steps=steps, labels=labels)
    plain = build_network(len(labels))
    plain.set_weights(model.get_weights())
    job.save(plain, labels, SPEC, task="shapes")
