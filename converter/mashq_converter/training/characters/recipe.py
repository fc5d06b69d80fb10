"""Trains one network on scans and on ink, so that it reads both."""

from typing import Any

import keras
import numpy as np
from keras import ops

from mashq_converter.datasets.framing import frame_images
from mashq_converter.synthesis.targets import credit, glyphs, label_names
from mashq_converter.training.characters.batches import BATCH, batches
from mashq_converter.training.characters.network import SPEC, build_network
from mashq_converter.training.characters.pool import Pool, ink_pool, scan_pool
from mashq_converter.training.fast import compiled
from mashq_converter.training.job import Job, fit
from mashq_converter.training.material import bodies_for

EPOCHS = 72
_PEAK_RATE = 0.006
_SMOOTHING = 0.02
# An epoch shows each scan about once, beside as much ink; each ink picture is seen a few times.
_INK_REUSE = 9
# Bolder than in training, which hides the spurs of real ink. Chosen on validation ink.
_READING_PEN = 2.6


def train(job: Job) -> None:
    epochs = job.epochs or EPOCHS
    scans = [scan_pool(each) for each in job.training_sets() if not each.has_words]
    scan_count = sum(len(pool.images) for pool in scans)
    ink_count = max(BATCH, scan_count * epochs // _INK_REUSE, scan_count)
    ink = ink_pool(bodies_for(job), ink_count, np.random.default_rng(job.seed))
    steps = max(1, 2 * scan_count // BATCH)

    model = compiled(
        build_network, len(glyphs()), credit_loss, job.rate(_PEAK_RATE), epochs * steps
    )
    checks = {each.name: scan_pool(each) for each in job.validation_sets() if not each.has_words}
    fit(
        job,
        model,
        lambda _, rng: batches(scans, ink, steps, rng),
        epochs=epochs,
        steps=steps,
        labels=label_names(),
        validate=lambda model: {name: _accuracy(model, pool) for name, pool in checks.items()},
    )
    plain = build_network(len(glyphs()))
    plain.set_weights(model.get_weights())
    job.save(plain, label_names(), {**SPEC, "penWidth": _READING_PEN})


def credit_loss(credits: Any, logits: Any) -> Any:
    """Cross-entropy where several outputs may be right."""
    log_probabilities = ops.log_softmax(logits)
    earned = ops.logsumexp(log_probabilities + ops.log(credits), axis=-1)
    return -earned - _SMOOTHING * ops.mean(log_probabilities, axis=-1)


def _accuracy(model: keras.Model, pool: Pool) -> float:
    """Of a sample of the set, with the form counted where the set labels it."""
    chosen = np.linspace(0, len(pool.images) - 1, min(len(pool.images), 1600)).astype(int)
    pictures = frame_images(pool.images[chosen], SPEC)[..., None].astype(np.float32) / 255
    read = model.predict(pictures, batch_size=BATCH, verbose=0).argmax(axis=1)
    pairs = zip(chosen, read, strict=True)
    return float(np.mean([credit(pool.targets[index])[label] == 1 for index, label in pairs]))
