"""Trains the word network on synthesised handwriting. docs/words.md describes the sources."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any

import keras
import numpy as np
from PIL import features

from mashq import InputError
from mashq_converter.datasets.material import CALLIAR, files_in, ink_words
from mashq_converter.fast_training import ConvolutionMuon, FusedBatchNormalization
from mashq_converter.lettering.script import glyphs, labels
from mashq_converter.training import Job, fit
from mashq_converter.words.batches import BATCH, batches, load_shard, save_shard
from mashq_converter.words.network import SPEC, build_network, ctc_loss
from mashq_converter.words.pictures import Picture, draw
from mashq_converter.words.synthesis import Synthesiser, synthesiser

EPOCHS = 72
# An epoch makes a shard of new samples, and shows it with those of the epochs just before.
SHARD = 6000
_REUSE = 4
_PEAK_RATE = 0.004
_FONTS = (".ttf", ".otf", ".woff", ".woff2")


def train(job: Job) -> None:
    epochs = job.epochs or EPOCHS
    steps = SHARD * _REUSE // BATCH
    sources = cache(lambda: _sources(job))
    folder = job.checkpoints("samples")
    folder.mkdir(parents=True, exist_ok=True)

    model = build_network(len(labels()), FusedBatchNormalization, keras.config.dtype_policy().name)
    rate = keras.optimizers.schedules.PolynomialDecay(_PEAK_RATE, epochs * steps, 0)
    model.compile(ConvolutionMuon(rate, weight_decay=0.05), ctc_loss, jit_compile=False)

    def epoch(number: int, rng: np.random.Generator) -> Iterator[Any]:
        examples = []
        for shard in range(max(0, number + 1 - _REUSE), number + 1):
            path = folder / f"{shard}.npz"
            if not path.exists():
                shard_rng = np.random.default_rng([job.seed, shard, 1])
                save_shard(path, sources().samples(SHARD, shard_rng))
            examples += load_shard(path)
        return batches(examples, steps, rng)

    checks = ink_words(job.validation, "words_*.jsonl.gz")
    pictures = draw([ink for _, ink in checks], SPEC)
    texts = [text for text, _ in checks]
    validate = (lambda model: {"exact": _read_exactly(model, pictures, texts)}) if checks else None
    fit(job, model, epoch, epochs=epochs, steps=steps, validate=validate)
    plain = build_network(len(labels()))
    plain.set_weights(model.get_weights())
    job.save(plain, labels(), SPEC, task="words")


def _sources(job: Job) -> Synthesiser:
    fonts = [path for path in files_in(job.data, "*") if path.suffix.lower() in _FONTS]
    if fonts and not features.check("raqm"):
        raise InputError("Pillow cannot join Arabic letters without FriBiDi. Install it first.")
    lists = [path.read_text(encoding="utf-8-sig") for path in files_in(job.data, "words.txt")]
    pen_words = ink_words(job.data, CALLIAR)
    return synthesiser(job.training_sets(), pen_words, fonts, " ".join(lists).split())


def _read_exactly(model: keras.Model, pictures: Sequence[Picture], texts: Sequence[str]) -> float:
    """A quick reading for the progress bar. The SDK's is a little better."""
    letters = [*(glyph.text for glyph in glyphs()), "?", ""]
    right = 0
    pairs = sorted(zip(pictures, texts, strict=True), key=lambda pair: pair[0].shape[1])
    for _, same_width in groupby(pairs, key=lambda pair: pair[0].shape[1]):
        batch, truths = zip(*same_width, strict=True)
        paths = model.predict_on_batch(np.stack(batch) / np.float32(255)).argmax(axis=-1)
        for path, truth in zip(paths, truths, strict=True):
            right += "".join(letters[label] for label, _ in groupby(path[::-1])) == truth
    return right / len(texts)
