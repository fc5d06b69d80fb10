"""Makes the word model's training samples, from whatever sources the data folders hold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from mashq import shared_engine
from mashq_converter.datasets import ImageSet
from mashq_converter.distortion import Stroke, air, extent, respace, warp
from mashq_converter.lettering import pieces
from mashq_converter.lettering.composing import compose, ink_of, is_legible, through_thick_pen
from mashq_converter.lettering.script import Glyph, glyphs, invent_words, is_writable, spell
from mashq_converter.tracing import trace
from mashq_converter.words.scribbles import scribble

#: The glyphs that are written (none for a scribble), and their ink.
Sample = tuple[list[Glyph], list[Stroke]]
Source = Callable[[list[Glyph], np.random.Generator], Sample]

FONT_SIZE = 64
_WITHOUT_NEXT = {"initial": "isolated", "medial": "final"}
_WITHOUT_PREVIOUS = {"final": "isolated", "medial": "initial"}


@dataclass(frozen=True)
class Synthesiser:
    vocabulary: list[str]
    sources: dict[str, tuple[float, Source]]

    def samples(self, count: int, rng: np.random.Generator) -> list[Sample]:
        shares, sources = zip(*self.sources.values(), strict=True)
        chosen = rng.choice(len(sources), count, p=np.divide(shares, sum(shares)))
        words = spell(invent_words(self.vocabulary, count, rng))
        made = (sources[index](word, rng) for index, word in zip(chosen, words, strict=True))
        return [(word, _handled(ink, rng)) for word, ink in made if ink]


def synthesiser(
    scans: Sequence[ImageSet],
    pen_words: Sequence[tuple[str, list[Stroke]]],
    fonts: Sequence[Path],
    word_list: Sequence[str],
) -> Synthesiser:
    """Any of the arguments may be empty, and its share then goes to the other sources."""
    written = pieces.split_words(pen_words)
    legible = [word for word in written if is_legible(word)]
    scanned_words = [each for each in scans if each.has_words]
    sources = {
        "everyday": (33.0, _composed({})),
        "demonstrations": (16.0, _demonstrated),
        "references": (7.0, _composed(pieces.reference_bank())),
        "scanned letters": (18.0, _composed(pieces.scanned_bank(scans))),
        "pen letters": (15.0, _composed(pieces.pen_bank(written))),
        "scribbles": (1.5, lambda _, rng: ([], scribble(rng))),
    }
    if legible:
        sources["pen words"] = (8.0, _redotted(legible))
    if fonts:
        sources["fonts"] = (7.0, _printed(fonts))
    if scanned_words:
        sources["scanned words"] = (7.0, _traced(scanned_words))
    known = [str(text) for each in scanned_words for text in set(each.text)]
    return Synthesiser([*word_list, *known, *(text for text, _ in pen_words)], sources)


def _composed(bank: pieces.Bank) -> Source:
    def source(word: list[Glyph], rng: np.random.Generator) -> Sample:
        if rng.random() < 0.04:
            word = _with_broken_join(word, rng)
        ink = ink_of(compose(word, bank, rng), rng)
        return word, through_thick_pen(ink, rng) if rng.random() < 0.14 else ink

    return source


def _demonstrated(word: list[Glyph], rng: np.random.Generator) -> Sample:
    """What a learner who traces or copies the demonstration writes."""
    item = {"kind": "word", "text": "".join(glyph.text for glyph in word), "form": "isolated"}
    strokes = shared_engine().call("referenceFor", item)["strokes"]
    ink = [respace(np.array(stroke["points"], float)[:, :2], 5) for stroke in strokes]
    stray = rng.uniform(0, 3)
    return word, [stroke + rng.normal(0, stray, 2) for stroke in ink]


def _with_broken_join(word: list[Glyph], rng: np.random.Generator) -> list[Glyph]:
    index = int(rng.integers(len(word)))
    if not word[index].joins_next:
        return word
    one, other = word[index : index + 2]
    apart = [
        Glyph(one.text, _WITHOUT_NEXT[one.form]),
        Glyph(other.text, _WITHOUT_PREVIOUS[other.form]),
    ]
    return [*word[:index], *apart, *word[index + 2 :]]


def _redotted(words: list[pieces.Written]) -> Source:
    """Real words, with each body dotted as any of the letters that share it."""
    sharing: dict[str, list[Glyph]] = {}
    for glyph in glyphs():
        sharing.setdefault(glyph.shape, []).append(glyph)
    by_text: dict[str, list[pieces.Written]] = {}
    for word in words:
        by_text.setdefault("".join(glyph.text for glyph, _ in word), []).append(word)
    # A few words make up much of calligraphy.
    pool = [word for same in by_text.values() for word in same[:12]]

    def source(_: list[Glyph], rng: np.random.Generator) -> Sample:
        written = []
        for glyph, body in pool[rng.integers(len(pool))]:
            if rng.random() < (0.15 if "alef" in glyph.body else 0.5):
                glyph = sharing[glyph.shape][rng.integers(len(sharing[glyph.shape]))]
            written.append((glyph, body))
        return [glyph for glyph, _ in written], ink_of(written, rng)

    return source


def _printed(paths: Sequence[Path]) -> Source:
    fonts = [
        ImageFont.truetype(path, FONT_SIZE, layout_engine=ImageFont.Layout.RAQM) for path in paths
    ]

    def source(word: list[Glyph], rng: np.random.Generator) -> Sample:
        page = Image.new("L", (8 * FONT_SIZE, 3 * FONT_SIZE))
        text = "".join(glyph.text for glyph in word)
        font = fonts[rng.integers(len(fonts))]
        ImageDraw.Draw(page).text((10, 2 * FONT_SIZE), text, 255, font, "ls")
        return word, [stroke * 2.2 for stroke in trace(np.asarray(page))]

    return source


def _traced(sets: Sequence[ImageSet]) -> Source:
    scans = [
        (image, word)
        for each in sets
        for image, word in zip(each.images, spell(each.text.tolist()), strict=True)
        if is_writable("".join(glyph.text for glyph in word))
    ]
    traced: dict[int, list[Stroke]] = {}

    def source(_: list[Glyph], rng: np.random.Generator) -> Sample:
        index = int(rng.integers(len(scans)))
        image, word = scans[index]
        if index not in traced:
            traced[index] = [respace(stroke * 160 / len(image), 5) for stroke in trace(image)]
        return word, traced[index]

    return source


def _handled(ink: list[Stroke], rng: np.random.Generator) -> list[Stroke]:
    """Bends the whole word, and adds the faults of the pen or finger that wrote it."""
    if rng.random() < 0.25:
        return warp(ink, rng, 0.4)
    ink = warp(ink, rng, rng.uniform(0.3, 1.0))
    points = np.concatenate(ink)
    waves = np.sin(points @ rng.normal(0, 0.03, (2, 4)) + rng.uniform(0, 7, 4))
    points = points + waves @ rng.normal(0, rng.uniform(0.5, 2.6), (4, 2))
    points[:, 0] = points[:, 0] * rng.lognormal(-0.08, 0.14) - rng.normal(0.05, 0.14) * points[:, 1]
    if rng.random() < 0.3:
        points += rng.normal(0, rng.uniform(0.3, 1.1), points.shape)
    ink = np.split(points, np.cumsum([len(stroke) for stroke in ink[:-1]]))
    if rng.random() < 0.05 and extent(ink) < 350:
        return air(ink, rng)
    if rng.random() < 0.2:
        ink = [_hooked(stroke, rng) if len(stroke) > 6 else stroke for stroke in ink]
    return ink


def _hooked(stroke: Stroke, rng: np.random.Generator) -> Stroke:
    hooks = stroke[[0, -1]] + rng.normal(0, 4.5, (2, 2))
    return np.concatenate([hooks[:1], stroke, hooks[1:]])
