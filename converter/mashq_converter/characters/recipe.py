"""Trains one network on scans and on ink, so that it reads both."""

from typing import Any

import keras
import numpy as np
from keras import ops

from mashq_converter.characters.batches import BATCH, batches
from mashq_converter.characters.labels import credit, glyphs, label_names
from mashq_converter.characters.network import SPEC, build_network
from mashq_converter.characters.pool import Pool, ink_pool, scan_pool, trace_pool
from mashq_converter.datasets.material import CALLIAR, ink_words
from mashq_converter.fast_training import ConvolutionMuon, FusedBatchNormalization
from mashq_converter.images import frame_images
from mashq_converter.lettering.pieces import pen_bank, split_words
from mashq_converter.training import Job, fit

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
    traced = [sample for pool in scans for sample in trace_pool(pool)]
    scan_count = sum(len(pool.images) for pool in scans)
    ink_count = max(BATCH, scan_count * epochs // _INK_REUSE, scan_count)
    bank = pen_bank(split_words(ink_words(job.data, CALLIAR)))
    ink = ink_pool(traced, bank, ink_count, np.random.default_rng(job.seed))
    steps = max(1, 2 * scan_count // BATCH)

    model = build_network(len(glyphs()), FusedBatchNormalization, "mixed_bfloat16")
    rate = keras.optimizers.schedules.PolynomialDecay(_PEAK_RATE, epochs * steps, 0)
    model.compile(ConvolutionMuon(rate, weight_decay=0.05), credit_loss, jit_compile=False)
    checks = {each.name: scan_pool(each) for each in job.validation_sets() if not each.has_words}
    fit(
        job,
        model,
        lambda _, rng: batches(scans, ink, steps, rng),
        epochs=epochs,
        steps=steps,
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
