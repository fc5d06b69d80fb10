"""Makes the word model's training samples, from whatever sources the data folders hold."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from mashq import shared_engine
from mashq_converter.datasets import ImageSet
from mashq_converter.synthesis import banks, everyday, hands
from mashq_converter.synthesis.bodies import BodySources, everyday_bodies, taught_bodies
from mashq_converter.synthesis.composing import compose, ink_of, is_legible
from mashq_converter.synthesis.damage import WEIGHTS, damaged
from mashq_converter.synthesis.fonts import open_fonts, printed
from mashq_converter.synthesis.not_writing import not_a_word
from mashq_converter.synthesis.script import (
    Glyph,
    dots_of,
    glyphs,
    invent_words,
    is_writable,
    notation,
    shapes,
    spell,
)
from mashq_converter.synthesis.strokes import Stroke, extent, respace, split_like
from mashq_converter.synthesis.tracing import trace

#: The labels of what is written (none for a scribble), and its ink.
Sample = tuple[list[str], list[Stroke]]
Source = Callable[[list[Glyph], np.random.Generator], Sample]

_WITHOUT_NEXT = {"initial": "isolated", "medial": "final"}
_WITHOUT_PREVIOUS = {"final": "isolated", "medial": "initial"}
#: Of the composed words, the shares with a letter that is spoilt, and with one short of dots.
_SPOILT, _UNDOTTED = 0.4, 0.25
#: A spoilt body flatter than this is only a long join, unless dots show that a letter was meant.
_FLATTEST = 14


@cache
def word_labels() -> list[str]:
    """The network's outputs: the glyphs, the flaws, "not writing", then the CTC blank."""
    return [*map(notation, glyphs()), *shared_engine().call("WORD_FLAWS"), "", ""]


@dataclass(frozen=True)
class Synthesiser:
    vocabulary: list[str]
    sources: dict[str, tuple[float, Source]]

    def samples(self, count: int, rng: np.random.Generator) -> list[Sample]:
        shares, sources = zip(*self.sources.values(), strict=True)
        chosen = rng.choice(len(sources), count, p=np.divide(shares, sum(shares)))
        words = spell(invent_words(self.vocabulary, count, rng))
        made = (sources[index](word, rng) for index, word in zip(chosen, words, strict=True))
        return [(labels, _handled(ink, rng)) for labels, ink in made if ink]


def synthesiser(
    scans: Sequence[ImageSet],
    pen_words: Sequence[tuple[str, list[Stroke]]],
    fonts: Sequence[Path],
    word_list: Sequence[str],
) -> Synthesiser:
    """Any of the arguments may be empty, and its share then goes to the other sources."""
    written = banks.split_words(pen_words)
    legible = [word for word in written if is_legible(word)]
    scanned_words = [each for each in scans if each.has_words]
    taught = BodySources({"taught": taught_bodies()})
    usual = BodySources({"everyday": everyday_bodies(np.random.default_rng(0))})
    sources = {
        "everyday": (30.0, _composed({}, usual)),
        "demonstrations": (10.0, _demonstrated),
        "references": (28.0, _composed(banks.reference_bank(), taught)),
        "scanned letters": (14.0, _composed(banks.scanned_bank(scans), usual)),
        "pen letters": (12.0, _composed(banks.pen_bank(written), usual)),
        "scribbles": (1.5, lambda _, rng: ([], not_a_word(rng))),
    }
    if legible:
        sources["pen words"] = (8.0, _redotted(legible))
    if fonts:
        sources["fonts"] = (7.0, _printed(fonts))
    if scanned_words:
        sources["scanned words"] = (7.0, _traced(scanned_words))
    known = [str(text) for each in scanned_words for text in set(each.text)]
    return Synthesiser([*word_list, *known, *(text for text, _ in pen_words)], sources)


def _composed(bank: banks.Bank, to_spoil: BodySources) -> Source:
    def source(word: list[Glyph], rng: np.random.Generator) -> Sample:
        if rng.random() < 0.05:
            word = _with_broken_join(word, rng)
        labels = list(map(notation, word))
        given = {}
        weights = np.array([WEIGHTS.get(glyph.body, 1) for glyph in word], float)
        place = int(rng.choice(len(word), p=weights / weights.sum()))
        if rng.random() < _SPOILT * weights.mean() ** 0.5 and (
            damage := _spoilt(word[place], to_spoil, rng)
        ):
            labels[place], given[place] = damage
        forgotten = _forget_dots(word, labels, rng)
        ink = ink_of(compose(word, bank, rng, given), rng, forgotten)
        return labels, hands.through_thick_pen(ink, rng) if rng.random() < 0.14 else ink

    return source


def _spoilt(
    glyph: Glyph, sources: BodySources, rng: np.random.Generator
) -> tuple[str, banks.Body] | None:
    if glyph.body == "seen" and rng.random() < 0.04:
        return "-tooth", everyday.draw(f"toothless.{glyph.form}", rng, 2, 0)
    flaw, strokes = damaged(glyph, sources.any_body(glyph, rng)[0], rng) or ("", [])
    strokes = [respace(stroke, banks.SPACING / 2) for stroke in strokes if len(stroke) > 3]
    if not strokes or (
        np.ptp(np.concatenate(strokes)[:, 1]) < _FLATTEST and not dots_of(glyph.text)[0]
    ):
        return None
    return flaw, banks.with_joins(strokes, glyph)


def _forget_dots(word: list[Glyph], labels: list[str], rng: np.random.Generator) -> dict[int, int]:
    """How many dots to leave out at each place. Relabels those places."""
    if rng.random() >= _UNDOTTED:
        return {}
    dotted = [
        at
        for at, glyph in enumerate(word)
        if dots_of(glyph.text)[0] and labels[at] == notation(glyph)
    ]
    forgotten = {}
    for place in rng.permutation(dotted)[: rng.choice([1, 1, 1, len(word)])].tolist():
        count, side = dots_of(word[place].text)
        forgotten[place] = int(rng.choice([1, count]))
        labels[place] = _letter_with(word[place], (count - forgotten[place], side)) or "-dots"
    return forgotten


def _letter_with(glyph: Glyph, dots: tuple[int, str]) -> str | None:
    """The label of the glyph's relative that has these dots, if there is one."""
    family = shared_engine().call("dotFamily", glyph._asdict())
    same = [text for text in family if dots_of(text) == dots or dots_of(text)[0] == 0 == dots[0]]
    return notation(Glyph(same[0], glyph.form)) if same else None


def _demonstrated(word: list[Glyph], rng: np.random.Generator) -> Sample:
    """What a learner who traces or copies the demonstration writes."""
    text = "".join(glyph.text for glyph in word)
    item = {"kind": "word", "text": text, "form": "isolated", "display": text}
    labels = list(map(notation, word))
    forgotten = _forget_dots(word, labels, rng)
    stray = rng.uniform(0, 3)
    ink = []
    for stroke in reversed(shared_engine().call("referenceFor", item)["strokes"]):
        place = stroke["stretches"][0]["glyph"]
        if stroke["role"] == "dot" and forgotten.get(place):
            forgotten[place] -= 1
        else:
            ink.append(respace(np.array(stroke["points"], float), 5) + rng.normal(0, stray, 2))
    return labels, ink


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


def _redotted(words: list[banks.Written]) -> Source:
    """Real words, with each body dotted as any of the letters that share it."""
    by_text: dict[str, list[banks.Written]] = {}
    for word in words:
        by_text.setdefault("".join(glyph.text for glyph, _ in word), []).append(word)
    # A few words make up much of calligraphy.
    pool = [word for same in by_text.values() for word in same[:12]]

    def source(_: list[Glyph], rng: np.random.Generator) -> Sample:
        written = []
        for glyph, body in pool[rng.integers(len(pool))]:
            if rng.random() < (0.15 if "alef" in glyph.body else 0.5):
                glyph = shapes()[glyph.shape][rng.integers(len(shapes()[glyph.shape]))]
            written.append((glyph, body))
        word = [glyph for glyph, _ in written]
        labels = list(map(notation, word))
        forgotten = _forget_dots(word, labels, rng)
        return labels, ink_of(written, rng, forgotten)

    return source


def _printed(paths: Sequence[Path]) -> Source:
    fonts = open_fonts(paths)

    def source(word: list[Glyph], rng: np.random.Generator) -> Sample:
        text = "".join(glyph.text for glyph in word)
        return list(map(notation, word)), printed(text, fonts[rng.integers(len(fonts))])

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
        return list(map(notation, word)), traced[index]

    return source


def _handled(ink: list[Stroke], rng: np.random.Generator) -> list[Stroke]:
    """Bends the whole word, and adds the faults of the pen or finger that wrote it."""
    if rng.random() < 0.08:
        ink = hands.overdraw(ink, rng)
    if rng.random() < 0.08:
        ink = hands.lifted(ink, rng)
    if rng.random() < 0.14:
        ink = hands.unsteady(ink, rng)
    if rng.random() < 0.25:
        return hands.warp(ink, rng, 0.4)
    ink = hands.warp(ink, rng, rng.uniform(0.3, 1.0))
    points = np.concatenate(ink)
    waves = np.sin(points @ rng.normal(0, 0.03, (2, 4)) + rng.uniform(0, 7, 4))
    points = points + waves @ rng.normal(0, rng.uniform(0.5, 2.6), (4, 2))
    points[:, 0] = points[:, 0] * rng.lognormal(-0.08, 0.14) - rng.normal(0.05, 0.14) * points[:, 1]
    if rng.random() < 0.3:
        points += rng.normal(0, rng.uniform(0.3, 1.1), points.shape)
    ink = split_like(points, ink)
    if rng.random() < 0.05 and extent(ink) < 350:
        return hands.air(ink, rng)
    return hands.hooked(ink, 4.5, rng) if rng.random() < 0.2 else ink
