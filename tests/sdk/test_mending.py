"""Following a correction mends the writing, whatever the letter and form."""

import numpy as np
import pytest

from mashq import shared_engine
from mashq_converter.evaluation import mistakes
from mashq_converter.evaluation.writers import careful_copy, copied, on_board, taught
from mashq_converter.synthesis.script import Glyph, dots_of, glyphs, notation
from tests.support.verdicts import first_code, grade


def followed(ink, verdict):
    issue = verdict["issues"][0]
    if issue["code"] == "part-missing":
        return {**ink, "strokes": [*ink["strokes"], *issue["place"]]}
    mend = issue["mend"]
    kept = [stroke for at, stroke in enumerate(ink["strokes"]) if at not in mend["erase"]]
    return {**ink, "strokes": [*kept, *([dot] for dot in mend["add"])]}


def unmended(inks, rules=None):
    """The inks that were passed, or given no correction to follow, or wrong after following it."""
    verdicts = grade(inks, rules)
    can_follow = [
        not each["correct"] and ("mend" in each["issues"][0] or first_code(each) == "part-missing")
        for each in verdicts
    ]
    after = grade(
        (
            followed(*pair) if can else pair[0]
            for can, *pair in zip(can_follow, inks, verdicts, strict=True)
        ),
        rules,
    )
    return [
        (ink["text"], first_code(before), first_code(again))
        for ink, can, before, again in zip(inks, can_follow, verdicts, after, strict=True)
        if not (can and again["correct"])
    ]


def with_dots_of(text, dotted, rng):
    """The body of `text` under the dots of another glyph."""
    lines = [line for line in taught(text) if not line.adds]
    shift = (np.ptp(lines[0].points[:, 0]) - np.ptp(taught(dotted)[0].points[:, 0])) / 2
    lines += [
        line.moved(line.points + np.array([shift, 0])) for line in taught(dotted) if line.adds
    ]
    return on_board(text, copied(tuple(lines), rng), rng)


def test_every_relatives_dots_are_mended(rng):
    inks = [
        with_dots_of(notation(glyph), notation(relative), rng)
        for glyph in glyphs()
        for text in shared_engine().call("dotFamily", glyph._asdict())
        if (relative := Glyph(text, glyph.form)) != glyph and relative.shape == glyph.shape
    ]
    assert len(inks) > 100
    assert unmended(inks) == []


def test_forgotten_dots_are_mended(rng):
    dotted = [(notation(glyph), dots_of(glyph.text)[0]) for glyph in glyphs()]
    inks = [
        on_board(text, copied(taught(text)[:-gone], rng), rng)
        for text, count in dotted
        for gone in range(1, count + 1)
    ]
    assert unmended(inks) == []


def test_a_dash_is_mended_when_the_teacher_wants_dots_apart(rng):
    inks = [careful_copy(notation(glyph), rng) for glyph in glyphs() if dots_of(glyph.text)[0] == 2]
    dashed = [
        {**ink, "strokes": [*ink["strokes"][:-2], ink["strokes"][-2] + ink["strokes"][-1]]}
        for ink in inks
    ]
    assert unmended(dashed, {"dotShorthand": False}) == []


@pytest.mark.parametrize(
    ("word", "written"),
    [
        ("بيت", "بنت"),
        ("بيت", "بيث"),
        ("قلم", "فلم"),
        ("جمل", "حمل"),
        ("شجرة", "شجره"),
        ("حصان", "حضان"),
    ],
)
def test_the_dots_of_a_word_are_mended(word, written, rng):
    assert unmended([{**careful_copy(written, rng), "text": word}]) == []


@pytest.mark.parametrize("word", ["كلب", "غزال", "قلم", "يد"])
def test_a_forgotten_dot_of_a_word_is_mended(word, rng):
    assert unmended([on_board(word, copied(taught(word)[:-1], rng), rng)]) == []


def test_a_missing_part_is_mended_by_writing_it_where_it_is_drawn(rng):
    parts = {"head": "جحخعغي", "loop": "صضق", "stem": "طظ", "mark": "ك", "bowl": "سشصضحع"}
    inks = [
        on_board(text, copied(mistakes.without_part(taught(text), part), rng), rng)
        for part, letters in parts.items()
        for text in letters
    ]
    assert unmended(inks) == []
