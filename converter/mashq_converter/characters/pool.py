"""Everything that the model trains on, as images: scans, and ink drawn by the SDK."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from tqdm import tqdm

from mashq import shared_engine
from mashq_converter.characters import not_writing
from mashq_converter.characters.composed import any_composed
from mashq_converter.characters.habits import any_habit
from mashq_converter.characters.labels import NOT_WRITING, Target, target_of
from mashq_converter.characters.network import SPEC
from mashq_converter.characters.references import any_reference
from mashq_converter.characters.traced import Traced, trace_scans, vary
from mashq_converter.datasets import ImageSet
from mashq_converter.distortion import Stroke, air, overdraw, warp
from mashq_converter.images import Floats, Images, brighten, outlines
from mashq_converter.lettering.pieces import Bank

Sample = tuple[list[Stroke], Target]

# Flipped, these are no character. The rest are symmetrical, or become another (د and ٢).
_ONE_WAY = "جحخسشصضطظعغفقكمويء٣٤٩"
_CHUNK = 2000


@dataclass(frozen=True)
class Pool:
    images: Images
    outlines: Floats
    targets: list[Target]

    @classmethod
    def of(cls, images: Images, targets: list[Target]) -> "Pool":
        return cls(images, outlines(images), targets)


def scan_pool(scans: ImageSet) -> Pool:
    labels = zip(scans.text.tolist(), scans.glyph.tolist(), scans.form.tolist(), strict=True)
    return Pool.of(brighten(scans.images), [target_of(*label) for label in labels])


def trace_pool(pool: Pool) -> list[Traced]:
    return [
        traced
        for start in tqdm(range(0, len(pool.images), _CHUNK), "Tracing", leave=False)
        for traced in trace_scans(
            pool.images[start : start + _CHUNK], pool.targets[start : start + _CHUNK]
        )
    ]


def ink_pool(traced: list[Traced], bank: Bank, count: int, rng: np.random.Generator) -> Pool:
    samples = iter(tqdm(islice(_samples(traced, bank, rng), count), "Drawing", count, leave=False))
    images, targets = [], []
    while chunk := list(islice(samples, _CHUNK)):
        pen_width = SPEC["penWidth"] * rng.uniform(0.85, 1.15)
        images.append(_draw((strokes for strokes, _ in chunk), pen_width))
        targets += [target for _, target in chunk]
    return Pool.of(np.concatenate(images), targets)


def _draw(inks: Iterable[list[Stroke]], pen_width: float) -> Images:
    # Whole numbers cross into V8 several times faster than fractions.
    lists = [[(stroke * 1000).astype(int).tolist() for stroke in strokes] for strokes in inks]
    pixels, _ = shared_engine().draw("rasterize", lists, {**SPEC, "penWidth": pen_width})
    return np.frombuffer(pixels, np.uint8).reshape(-1, SPEC["height"], SPEC["width"])


def _samples(traced: list[Traced], bank: Bank, rng: np.random.Generator) -> Iterator[Sample]:
    real = _balanced(traced, rng)
    while True:
        strokes, target = _sample(real, bank, rng)
        if target.texts != ("٠",):
            strokes = warp(overdraw(strokes, rng) if rng.random() < 0.3 else strokes, rng, 0.7)
            strokes = air(strokes, rng) if rng.random() < 0.5 else strokes
        yield strokes, target


def _balanced(traced: list[Traced], rng: np.random.Generator) -> Iterator[Traced]:
    """Favours the characters that few traces survive of, and letters written alone."""
    kinds = [(sample.target.texts[0], sample.target.forms) for sample in traced]
    counts = Counter(kinds)
    weights = np.array(
        [(2 if "isolated" in kind[1] else 1) / counts[kind] ** 0.5 for kind in kinds]
    )
    while traced:
        yield from (traced[i] for i in rng.choice(len(traced), _CHUNK, p=weights / weights.sum()))


def _sample(real: Iterator[Traced], bank: Bank, rng: np.random.Generator) -> Sample:
    kind = rng.random()
    if kind < 0.04:
        return not_writing.scribble(rng), NOT_WRITING
    if kind < 0.07:
        return not_writing.capital(rng), NOT_WRITING
    if kind < 0.075:
        return not_writing.stray_marks(rng), NOT_WRITING
    if kind < 0.11:
        strokes, target = any_habit(rng)
    elif kind < 0.25:
        strokes, target = any_reference(rng)
    elif kind >= 0.42 and (traced := next(real, None)):
        strokes, target = vary(traced, rng)
    else:
        strokes, target = any_composed(bank, rng)
    if target.texts[0] in _ONE_WAY and "isolated" in target.forms[:1] and rng.random() < 0.05:
        return [stroke * (-1, 1) for stroke in strokes], NOT_WRITING
    return strokes, target
