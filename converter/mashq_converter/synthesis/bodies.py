"""Whole bodies of every shape with their parts named, from the script, scans, pens and fonts."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from mashq import shared_engine
from mashq_converter.datasets import ImageSet
from mashq_converter.synthesis import everyday
from mashq_converter.synthesis.banks import Bank, is_join_only
from mashq_converter.synthesis.composing import varied
from mashq_converter.synthesis.fonts import open_fonts, printed
from mashq_converter.synthesis.parts import Parted, at_usual_size, find_parts, taught_parts
from mashq_converter.synthesis.script import Glyph, item_of, shapes
from mashq_converter.synthesis.strokes import Stroke
from mashq_converter.synthesis.traced import scanned_letters

Bodies = dict[str, list[Parted]]

_SHARES = {"taught": 20, "everyday": 32, "scans": 32, "pen": 6, "fonts": 10}
#: With fewer bodies of a shape than this, a source of real ones gives way to the others.
_ENOUGH = {"scans": 60, "pen": 60}
#: Of each shape's real bodies, the share that is most like a taught way. The rest hold the
#: mislabelled, the malformed and the ornamental.
_KEPT = {"scans": 0.75, "pen": 0.5, "fonts": 0.9}
EVERYDAY_DRAWINGS = 150


@cache
def judged_shapes() -> dict[str, Glyph]:
    """A plain glyph for each shape. Zero is a dot, and has no shape to judge."""
    return {shape: sharers[0] for shape, sharers in shapes().items() if shape != "zero.isolated"}


@dataclass(frozen=True)
class BodySources:
    sources: dict[str, Bodies]

    def any_body(self, glyph: Glyph, rng: np.random.Generator) -> tuple[Parted, bool]:
        """A body, and whether it is from a scan, which has its own joins and its own blur."""
        names = list(self.sources)
        counts = [len(self.sources[name].get(glyph.shape, [])) for name in names]
        shares = np.array(
            [
                _SHARES[name] * min(1, count / _ENOUGH.get(name, 1))
                for name, count in zip(names, counts, strict=True)
            ]
        )
        chosen = rng.choice(len(names), p=shares / shares.sum())
        body = self.sources[names[chosen]][glyph.shape][rng.integers(counts[chosen])]
        return body, names[chosen] == "scans"


def body_sources(
    scans: Sequence[ImageSet], pen: Bank, fonts: Sequence[Path], rng: np.random.Generator
) -> BodySources:
    """Any source may be empty, and its share then goes to the others."""
    penned = (
        (judged_shapes()[shape], [stroke for stroke in body if not is_join_only(stroke)])
        for shape, bodies in pen.items()
        for body in bodies[:300]
    )
    lettered = ((glyph, at_usual_size(ink)) for glyph, ink in scanned_letters(scans))
    return BodySources(
        {
            "taught": taught_bodies(),
            "everyday": everyday_bodies(rng),
            "scans": _bodies(lettered, _KEPT["scans"], dotted=True),
            "pen": _bodies(penned, _KEPT["pen"]),
            "fonts": _bodies(_printed_letters(fonts), _KEPT["fonts"], dotted=True),
        }
    )


def taught_bodies() -> Bodies:
    """The taught way counts as much as all the other accepted ways together."""
    bodies = {}
    for shape, glyph in judged_shapes().items():
        ways = [
            taught_parts([stroke for stroke in way["strokes"] if "adds" not in stroke])
            for way in shared_engine().call("referencesOf", item_of(glyph))
        ]
        # The Ruqʿah ٣ is the very shape of the schoolbook ٢, which is the one that we teach.
        ways = ways[::2] if glyph.body == "three" else ways
        bodies[shape] = ways[:1] * max(1, len(ways) - 1) + ways[1:]
    return bodies


def everyday_bodies(rng: np.random.Generator) -> Bodies:
    def drawn(shape: str) -> list[Stroke]:
        body = everyday.draw(shape, rng, rng.uniform(0.5, 2.6), rng.random() ** 3)
        return varied(body, rng, rng.uniform(0.02, 0.08), 0, 1)

    written = (
        (glyph, drawn(shape))
        for shape, glyph in judged_shapes().items()
        for _ in range(EVERYDAY_DRAWINGS)
    )
    return _bodies(written, 1)


def _printed_letters(paths: Sequence[Path]) -> Iterator[tuple[Glyph, list[Stroke]]]:
    for font in open_fonts(paths):
        for glyph in judged_shapes().values():
            before, after = "\u200d" * glyph.joins_previous, "\u200d" * glyph.joins_next
            if ink := printed(before + glyph.text + after, font):
                yield glyph, at_usual_size(ink)


def _bodies(
    written: Iterable[tuple[Glyph, list[Stroke]]], kept: float, dotted: bool = False
) -> Bodies:
    inks = [(glyph, ink) for glyph, ink in written if ink and glyph.shape in judged_shapes()]
    by_shape = defaultdict(list)
    for (glyph, _), body in zip(inks, find_parts(inks, dotted), strict=True):
        if body and not (kept < 1 and body.has_lost_teeth):
            by_shape[glyph.shape].append(body)
    return {
        shape: sorted(bodies, key=lambda body: body.misfit)[: round(kept * len(bodies))]
        for shape, bodies in by_shape.items()
    }


def longer_joins(
    glyph: Glyph, whole: list[Stroke], written: list[Stroke], rng: np.random.Generator
) -> Iterator[Stroke]:
    """With no neighbour to stop at, people draw the joins long. A join that was cut stays cut."""
    for is_joined, side in ((glyph.joins_previous, 1), (glyph.joins_next, -1)):
        # The lower of the outermost points, since an arm or brow may reach as far.
        outwards = (side, 0.5 if glyph.body == "kaf" or side < 0 else 0.1)
        was, end = (
            points[np.argmax(points @ outwards)] for points in map(np.concatenate, (whole, written))
        )
        if is_joined and abs(was[1] - end[1]) < 3:
            reach = rng.choice([rng.uniform(4, 20), rng.uniform(10, 45)])
            yield np.linspace(end, np.add(end, (side * reach, rng.normal(0, 0.08 * reach))), 8)
