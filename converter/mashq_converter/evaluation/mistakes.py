"""Makes the mistakes that learners make, in the taught strokes and in real ink."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from mashq import shared_engine
from mashq_converter.evaluation.writers import Ink, Line, taught
from mashq_converter.synthesis.script import dots_of, spell
from mashq_converter.synthesis.strokes import Stroke, extent, respace

Lines = tuple[Line, ...]


def parts_of(lines: Lines, glyph: int = 0) -> list[str]:
    own = [line.part[line.glyph == glyph] for line in lines if not line.adds]
    return [part for part in dict.fromkeys(np.concatenate(own).tolist()) if part]


def without_part(lines: Lines, part: str, glyph: int = 0) -> Lines:
    """The pen runs straight on where the part was. Of several of that name, the last goes."""
    bodies = [line for line in lines if not line.adds]
    last = max(
        line.stretch[(line.part == part) & (line.glyph == glyph)].max(initial=-1) for line in bodies
    )
    kept = (line[line.stretch != last] for line in lines)
    return tuple(line for line in kept if len(line.points) > 1 or line.adds)


def with_teeth(lines: Lines, more: int, glyph: int = 0) -> Lines:
    """With the middle tooth of س left out, or written again `more` times."""
    toothed = next(line for line in lines if ((line.part == "tooth") & (line.glyph == glyph)).any())
    teeth = np.unique(toothed.stretch[(toothed.part == "tooth") & (toothed.glyph == glyph)])
    rows = np.arange(len(toothed.points))
    tooth = rows[toothed.stretch == teeth[len(teeth) // 2]]
    step = toothed.points[tooth[-1] + 1] - toothed.points[tooth[0]]
    runs = [rows[: tooth[0]], *[tooth] * (1 + more), rows[tooth[-1] + 1 :]]
    steps = np.repeat([0, *range(1 + more), more], [len(run) for run in runs])
    changed = toothed[np.concatenate(runs)]

    def shifted(line: Line) -> Line:
        if line is toothed:
            return changed.moved(changed.points + steps[:, None] * step)
        # Its own dots move half as far as the letters after it.
        return line.moved(line.points + step * more * (1 + np.sign(line.glyph[0] - glyph)) / 2)

    return tuple(map(shifted, lines))


def unjoined(word: str) -> Lines:
    """Each letter in its isolated form."""
    lines, edge = [], 0.0
    for glyph in spell([word])[0]:
        edge -= 22 + max(line.points[:, 0].max() for line in taught(glyph.text))
        lines += [line.moved(line.points + np.array([edge, 0])) for line in taught(glyph.text)]
    return tuple(lines)


def with_gap(lines: Lines, glyph: int, width: float) -> Lines:
    """The pen is lifted after this letter, and the rest is written this much further on."""
    step = np.array([-width, 0])
    pieces = (line[side] for line in lines for side in (line.glyph <= glyph, line.glyph > glyph))
    return tuple(
        piece.moved(piece.points + step * (piece.glyph[0] > glyph))
        for piece in pieces
        if len(piece.points)
    )


def run_on(lines: Lines, glyph: int) -> Lines:
    """The pen stays down from the end of this letter to the start of the next."""
    bodies = [line for line in lines if not line.adds]
    second = next(line for line in bodies if line.glyph[0] == glyph + 1)
    first = next(line for line in bodies if glyph in line.glyph)
    link = first[np.full(12, -1)].moved(np.linspace(first.points[-1], second.points[0], 12))
    rows = {
        name: np.concatenate([vars(line)[name] for line in (first, link, second)])
        for name in ("points", "part", "stretch", "glyph")
    }
    whole = Line(adds="", **rows)
    return tuple(whole if line is first else line for line in lines if line is not second)


def flipped(ink: Ink) -> Ink:
    return _with(ink, [stroke * (-1, 1) for stroke in _strokes(ink)])


def cut(ink: Ink, share: float, from_start: bool) -> Ink:
    """Without this share of its longest stroke."""
    body, others = _split(ink)
    path = respace(body, extent([body]) / 100)
    lost = int(share * len(path))
    return _with(ink, [path[lost:] if from_start else path[:-lost], *others])


def without_dots(inks: Iterable[Ink]) -> list[Ink]:
    """Of letters whose body is one stroke, as it is in the traced sets."""
    return [_with(ink, [_split(ink)[0]]) for ink in inks if dots_of(ink["text"])[0]]


def one_dot_fewer(inks: Iterable[Ink]) -> list[Ink]:
    return [
        _with(ink, [body, *dots[1:]]) for ink, body, dots in _separately_dotted(inks) if dots[1:]
    ]


def one_dot_more(inks: Sequence[Ink]) -> list[Ink]:
    altered = []
    for ink, body, dots in _separately_dotted(inks):
        rightmost = max(dots, key=lambda dot: dot[:, 0].max())
        shift = np.array([np.ptp(rightmost[:, 0]) + 0.1 * extent([body]), 0])
        altered.append(_with(ink, [body, *dots, rightmost + shift]))
    for ink in inks:
        body, dots = _split(ink)
        if ink["text"] in "حدرسصعلمهو" and not dots:
            spot = [body[:, 0].mean(), body[:, 1].min() - 0.2 * extent([body])]
            altered.append(_with(ink, [body, np.array([spot])]))
    return altered


def dots_on_other_side(inks: Iterable[Ink]) -> list[Ink]:
    altered = []
    for ink, body, dots in _separately_dotted(inks):
        gap = 0.15 * extent([body])
        heights = np.concatenate(dots)[:, 1]
        if dots_of(ink["text"])[1] == "below":
            shift = body[:, 1].min() - gap - heights.max()
        else:
            shift = body[:, 1].max() + gap - heights.min()
        altered.append(_with(ink, [body, *(dot + np.array([0, shift]) for dot in dots)]))
    return altered


def word_less_one_dot(inks: Iterable[Ink], rng: np.random.Generator) -> list[Ink]:
    """Of the dotted words with a stroke small enough to be surely a dot."""
    altered = []
    for ink in inks:
        strokes = _strokes(ink)
        height = np.ptp(np.concatenate(strokes)[:, 1])
        dots = [at for at, stroke in enumerate(strokes) if extent([stroke]) < 0.1 * height]
        if 0 < len(dots) <= sum(dots_of(letter)[0] for letter in ink["text"]):
            gone = rng.choice(dots)
            altered.append(_with(ink, [each for at, each in enumerate(strokes) if at != gone]))
    return altered


def misspelt(word: str, rng: np.random.Generator) -> str:
    """One letter replaced, half the time within its dot family where it has one."""
    [glyphs] = spell([word])
    place = rng.integers(len(glyphs))
    family = shared_engine().call("dotFamily", glyphs[place]._asdict())
    letters = family if len(family) > 1 and rng.random() < 0.5 else _alphabet()
    wrong = rng.choice([letter for letter in letters if letter != glyphs[place].text])
    return "".join(wrong if at == place else glyph.text for at, glyph in enumerate(glyphs))


def lengthened(word: str, rng: np.random.Generator) -> str:
    place = rng.integers(len(word) + 1)
    return word[:place] + str(rng.choice(_alphabet())) + word[place:]


def shortened(word: str, rng: np.random.Generator) -> str:
    place = rng.integers(len(word))
    return word[:place] + word[place + 1 :]


def scribbles(count: int, rng: np.random.Generator) -> list[Ink]:
    """Random splines and random walks, made apart from the ones that the models trained on."""
    made = []
    for index in range(count):
        if index % 2:
            steps = rng.normal(0, 1, (rng.integers(60, 160), 2))
            velocity = np.stack([np.convolve(axis, np.ones(6), "valid") for axis in steps.T], 1)
            points = np.cumsum(velocity, axis=0)
        else:
            points = rng.random((rng.integers(8, 16), 2))
            for _ in range(3):  # Chaikin's corner cutting.
                pairs = np.stack([3 * points[:-1] + points[1:], points[:-1] + 3 * points[1:]], 1)
                points = pairs.reshape(-1, 2) / 4
        made.append({"strokes": [points.tolist()]})
    return made


def _alphabet() -> list[str]:
    return list(shared_engine().call("LETTERS")[:28])


def _strokes(ink: Ink) -> list[Stroke]:
    return [np.array([point[:2] for point in stroke], float) for stroke in ink["strokes"]]


def _split(ink: Ink) -> tuple[Stroke, list[Stroke]]:
    body, *others = sorted(_strokes(ink), key=lambda stroke: -extent([stroke]))
    return body, others


def _with(ink: Ink, strokes: Sequence[NDArray[np.float64]]) -> Ink:
    return {**ink, "strokes": [stroke.tolist() for stroke in strokes]}


def _separately_dotted(inks: Iterable[Ink]) -> Iterator[tuple[Ink, Stroke, list[Stroke]]]:
    for ink in inks:
        body, dots = _split(ink)
        if dots and len(dots) == dots_of(ink["text"])[0] and ink["text"] != "ظ":
            yield ink, body, dots
