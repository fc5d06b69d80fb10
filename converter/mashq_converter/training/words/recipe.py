"""Trains the word network on synthesised handwriting. docs/models.md describes the sources."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any

import keras
import numpy as np

from mashq_converter.datasets.material import CALLIAR, files_in, fonts_in, ink_words
from mashq_converter.models.pictures import Picture, draw
from mashq_converter.synthesis.words import Synthesiser, synthesiser, word_labels
from mashq_converter.training.fast import compiled
from mashq_converter.training.job import Job, fit
from mashq_converter.training.shards import recent_examples
from mashq_converter.training.words.batches import BATCH, batches, rendered
from mashq_converter.training.words.network import SPEC, build_network, ctc_loss

EPOCHS = 72
# An epoch makes a shard of new samples, and shows it with those of the epochs just before.
SHARD = 6000
_REUSE = 4
_PEAK_RATE = 0.004


def train(job: Job) -> None:
    epochs = job.epochs or EPOCHS
    steps = SHARD * _REUSE // BATCH
    labels = word_labels()
    sources = cache(lambda: _sources(job))

    def epoch(number: int, rng: np.random.Generator) -> Iterator[Any]:
        examples = recent_examples(
            job, number, _REUSE, lambda rng: rendered(sources().samples(SHARD, rng))
        )
        return batches(examples, steps, rng)

    model = compiled(build_network, len(labels), ctc_loss, job.rate(_PEAK_RATE), epochs * steps)
    checks = ink_words(job.validation, "words_*.jsonl.gz")
    pictures = draw("words", [ink for _, ink in checks], SPEC)
    texts = [text for text, _ in checks]
    validate = (lambda model: {"exact": _read_exactly(model, pictures, texts)}) if checks else None
    fit(job, model, epoch, epochs=epochs, steps=steps, validate=validate, labels=labels)
    plain = build_network(len(labels))
    plain.set_weights(model.get_weights())
    job.save(plain, labels, SPEC, task="words")


def _sources(job: Job) -> Synthesiser:
    lists = [path.read_text(encoding="utf-8-sig") for path in files_in(job.data, "words.txt")]
    pen_words = ink_words(job.data, CALLIAR)
    return synthesiser(job.training_sets(), pen_words, fonts_in(job.data), " ".join(lists).split())


def _read_exactly(model: keras.Model, pictures: Sequence[Picture], texts: Sequence[str]) -> float:
    """A quick reading for the progress bar. The SDK's is a little better."""
    letters = [label.strip("ـ") for label in word_labels()]
    right = 0
    pairs = sorted(zip(pictures, texts, strict=True), key=lambda pair: pair[0].shape[1])
    for _, same_width in groupby(pairs, key=lambda pair: pair[0].shape[1]):
        batch, truths = zip(*same_width, strict=True)
        paths = model.predict_on_batch(np.stack(batch) / np.float32(255)).argmax(axis=-1)
        for path, truth in zip(paths, truths, strict=True):
            right += "".join(letters[label] for label, _ in groupby(path[::-1])) == truth
    return right / len(texts)
