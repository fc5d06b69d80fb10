"""Letter bodies from real hands and from the reference strokes, ready to be joined into words.

A body is a list of strokes in hundredths of an alef, with the baseline at y = 0. Its first stroke
starts where the letter before joins it, and ends where the next does.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

import cv2
import numpy as np

from mashq import shared_engine
from mashq_converter.datasets import ImageSet
from mashq_converter.synthesis import everyday
from mashq_converter.synthesis.script import Glyph, character, dots_of, glyphs, is_writable, spell
from mashq_converter.synthesis.strokes import Stroke, centre, extent, respace
from mashq_converter.synthesis.tracing import trace

Body = list[Stroke]
Bank = dict[str, list[Body]]
Written = list[tuple[Glyph, Body]]

SPACING = 7
SMALLEST_SCAN = 9
NEIGHBOURS = 8
# Calligraphy stacks its letters, and a word of nothing but such letters would stand on end.
STEEPEST_STEP = 45


def reference_bank() -> Bank:
    bank = defaultdict(list)
    for glyph in {glyph.shape: glyph for glyph in reversed(glyphs())}.values():
        for reference in shared_engine().call("referencesOf", glyph._asdict()):
            body = [
                respace(np.array(stroke["points"])[:, :2], SPACING)
                for stroke in reference["strokes"]
                if "adds" not in stroke
            ]
            bank[glyph.shape].append(with_joins(body, glyph))
    return dict(bank)


def scanned_bank(sets: Iterable[ImageSet]) -> Bank:
    """Bodies from the scans of single letters whose form is known."""
    known = set(glyphs())
    found = []
    for letters in sets:
        for image, text, form in zip(letters.images, letters.text, letters.form, strict=True):
            glyph = Glyph(str(text), str(form))
            # Scans fold ؤ and ئ into ء, and kaf's sign cannot be told from a dot.
            if glyph in known and glyph.body != "hamza" and (body := _scanned_body(image, glyph)):
                found.append((glyph, with_joins(body, glyph)))
    return _typical(found, agreeing=4)


def pen_bank(words: Iterable[Written]) -> Bank:
    level = [
        (glyph, body)
        for word in words
        for glyph, body in word
        if glyph.form != "medial" or -20 < body[0][-1, 1] - body[0][0, 1] < STEEPEST_STEP
    ]
    return _typical(level, agreeing=3)


def split_words(words: Iterable[tuple[str, list[Stroke]]]) -> list[Written]:
    """Those that can be split into their letters."""
    writable = [(text, ink) for text, ink in words if is_writable(text)]
    split = map(split_letters, spell([text for text, _ in writable]), [ink for _, ink in writable])
    return [word for word in split if word]


def split_letters(word: list[Glyph], strokes: list[Stroke]) -> Written | None:
    """The bodies of a word written with a stroke for each letter, as Calliar's words are."""
    lines = [stroke for stroke in strokes if len(stroke) > 1]
    written = []
    for glyph in word:
        has_sign = "sign" in character(glyph.text)
        count = 1 + has_sign + (glyph.body in ("tah", "lamalef"))
        body, lines = lines[:count], lines[count:]
        if len(body) < count:
            return None
        if has_sign:
            body.pop(int(np.argmin([extent([stroke]) for stroke in body])))
        if glyph.body == "tah":
            body.sort(key=lambda stroke: -np.ptp(stroke[:, 0]))
        written.append((glyph, body))
    if lines or min(extent(body) for _, body in written) == 0:
        return None
    scale = np.median([_usual(glyph.shape)[0] / _size(body) for glyph, body in written])
    return [(glyph, [respace(each * scale, SPACING) for each in body]) for glyph, body in written]


def _scanned_body(image: np.ndarray, glyph: Glyph) -> Body | None:
    count, parts, stats, _ = cv2.connectedComponentsWithStats(np.asarray(image > 50, np.uint8))
    marks = dots_of(glyph.text)[0] + (glyph.body in ("kaf", "alef"))
    if not 1 + (dots_of(glyph.text)[0] > 0) <= count - 1 <= 1 + marks:
        return None
    largest = 1 + stats[1:, cv2.CC_STAT_AREA].argmax()
    if stats[largest, 2:4].max() < SMALLEST_SCAN:
        return None
    kept = image if glyph.body == "kaf" else np.where((parts == largest) | (parts == 0), image, 0)
    return [stroke for stroke in trace(kept) if len(stroke) > 1]


def with_joins(body: Body, glyph: Glyph) -> Body:
    """Adds a first stroke of just two points, which says where the neighbours join."""
    points = np.concatenate(body)
    # Ties go to the lower point: kaf's arm and hah's brow reach as far as their tails do.
    entry = points[np.argmax(points @ (1, 0.6 if glyph.body == "kaf" else 0.1))]
    return [np.stack([entry, points[np.argmax(points @ (-1, 0.4))]]), *body]


def is_join_only(stroke: Stroke) -> bool:
    return len(stroke) == 2


def _size(body: Body) -> float:
    return float(np.ptp(np.concatenate(body), axis=0) @ (0.4, 1))


@cache
def _usual(shape: str) -> tuple[float, float]:
    """The size of a shape, and the height of its middle."""
    rng = np.random.default_rng(0)
    drawn = [everyday.draw(shape, rng, 0, 0) for _ in range(20)]
    return float(np.mean([_size(each) for each in drawn])), np.mean(
        [centre(each)[1] for each in drawn]
    )


def _typical(pieces: Written, agreeing: int) -> Bank:
    """Brings pieces to size, and drops those that look more like other letters than their own."""
    bank = defaultdict(list)
    for glyph, body in _agreed(pieces, agreeing):
        size, middle = _usual(glyph.shape)
        scale, origin = size / _size(body), centre(body)
        placed = [(stroke - origin) * scale + (0, middle) for stroke in body]
        bank[glyph.shape].append(
            [stroke if is_join_only(stroke) else respace(stroke, SPACING) for stroke in placed]
        )
    return dict(bank)


def _agreed(pieces: Written, agreeing: int) -> Iterator[tuple[Glyph, Body]]:
    for form in sorted({glyph.form for glyph, _ in pieces}):
        rivals = [piece for piece in pieces if piece[0].form == form]
        bodies = np.array([glyph.body for glyph, _ in rivals])
        looks = np.stack([_thumbnail(body) for _, body in rivals])
        for piece, look in zip(rivals, looks, strict=True):
            nearest = np.argpartition(-(looks @ look), min(NEIGHBOURS, len(looks) - 1))
            if (bodies[nearest[: NEIGHBOURS + 1]] == piece[0].body).sum() > agreeing:
                yield piece


def _thumbnail(body: Body) -> np.ndarray:
    canvas = np.zeros((36, 36), np.uint8)
    sides = np.ptp(np.concatenate(body), axis=0)
    scale, origin = 30 / (0.6 * sides + 0.4 * sides.max()), centre(body)
    lines = [((each - origin) * scale + 18).astype(np.int32) for each in body if len(each) > 2]
    cv2.polylines(canvas, lines, False, 255, 2)
    small = cv2.resize(cv2.blur(canvas, (3, 3)), (12, 12), interpolation=cv2.INTER_AREA)
    look = np.sqrt(small.ravel(), dtype=np.float32)
    return np.asarray(look / (np.linalg.norm(look) or 1))
