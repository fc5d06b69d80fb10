"""Right and wrong writing to try the judge on, for `mashq calibrate` and for the benchmark."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from mashq import shared_engine
from mashq_converter.evaluation import mistakes
from mashq_converter.evaluation.harakat import HARAKAT, with_harakah
from mashq_converter.evaluation.mistakes import Lines
from mashq_converter.evaluation.writers import Ink, careful_copy, copied, on_board, taught, unruled
from mashq_converter.synthesis.script import Glyph, all_glyphs, flaws_of, notation, spell

WORDS = [
    *("باب", "كلب", "قلم", "بيت", "شمس", "سمك", "حصان", "جمل", "عنب", "فيل", "قمر", "طائر", "ضفدع"),
    *("غزال", "خبز", "ولد", "يد", "ظرف", "ثعلب", "نهر", "كتاب", "مدرسة", "زهرة", "أسد", "صقر"),
]
_VOWELLED_WORDS = [
    *("قَلَم", "بَيْت", "شَمْس", "جَمَل", "عِنَب", "قَمَر", "خُبْز", "وَلَد"),
    *("كِتَاب", "كُتُبٌ", "بِنْت", "دُبٌّ", "قِطَّة", "نَهْر", "فِيل"),
]
#: Fatha, damma, kasra, sukun and the tanwins, then shadda alone and with a vowel.
_HARAKAT = [*"\u064e\u064f\u0650\u0652\u064b\u064c\u064d\u0651", "\u0651\u064e", "\u0651\u0650"]
#: Ink from a screen is cleaner than traced scans. Many scanned forms are in truth other forms, and
#: many online words have Persian habits.
_REFUSED = {
    "letters_tablet": 0.02,
    "letters_mouse": 0.035,
    "letters_pen": 0.05,
    "forms_pen": 0.12,
    "words_online": 0.09,
}
_PARTS_LEFT_OUT = {
    "ج ح خ ع غ ي without the head": {"head": "جحخعغي"},
    "ف ق ص ض ط ظ و without the loop": {"loop": "فقصضطظو"},
    "ط ظ without the stem, ك without its sign": {"stem": "طظ", "mark": "ك"},
    "A letter given up before its bowl": {"bowl": "بتثجحخسشصضعغفقكلنيىئ"},
}
#: A letter of one plain stroke is still itself when it is shorter.
_PLAIN_STROKES = "ارز"


@dataclass(frozen=True)
class Trial:
    """Inks of one kind, each with the `text` (and `form`) that it is graded as."""

    name: str
    is_right: bool
    #: The share of them that may be misjudged. Calibration weighs each trial by it.
    tolerance: float
    inks: list[Ink]
    #: How the code of the first issue should begin.
    issue: str = ""
    rules: Mapping[str, str] | None = None


def questions(inks: Iterable[Ink], rules: object = None) -> list[list[object]]:
    return [[ink["text"], ink.get("form"), ink, rules] for ink in inks]


def simulated_characters(rng: np.random.Generator, copies: int) -> Iterator[Trial]:
    """The taught strokes, copied carefully and spoilt on purpose."""
    glyphs = all_glyphs() * copies
    texts = [notation(glyph) for glyph in glyphs]
    careful = [careful_copy(text, rng) for text in texts]
    yield Trial("Careful copies of the taught strokes", True, 0.005, careful)
    ordinary = [_copy(text, taught(text), rng, slack=2) for text in texts]
    yield Trial("Ordinary copies, with no ruled line", True, 0.015, ordinary)

    parts = [(text, part) for text in texts for part in mistakes.parts_of(taught(text))]
    for name, lacking in _PARTS_LEFT_OUT.items():
        chosen = [(text, part) for text, part in parts if text.strip("ـ") in lacking.get(part, "")]
        yield Trial(name, False, 0.03, [_without(*each, rng) for each in chosen], "part")
    seens = [(text, more) for text in texts if text.strip("ـ") in "سش" for more in (-1, 1, 2)]
    teeth = [_copy(text, mistakes.with_teeth(taught(text), more), rng) for text, more in seens]
    yield Trial("س ش with two, four or five teeth", False, 0.03, teeth, "part")
    several = [each for each in dict.fromkeys(parts) if mistakes.parts_of(taught(each[0]))[1:]]
    any_part = [_without(*each, rng) for each in several]
    yield Trial("Any letter, form or digit without one of its parts", False, 0.12, any_part)

    pairs = ["رد", "زذ"] * 10 * copies
    textbook = [
        {**_copy(text, taught(text), rng), "text": other} for text, other in map(tuple, pairs)
    ]
    yield Trial("A textbook ر as د, or ز as ذ, with no ruled line", False, 0.05, textbook)
    plain = [
        {**unruled(ink), **glyph._asdict()} for ink, glyph in zip(careful, glyphs, strict=True)
    ]
    flipped = [
        mistakes.flipped(ink)
        for ink, glyph in zip(plain, glyphs, strict=True)
        if "mirrored" in flaws_of(glyph)
    ]
    yield Trial("A letter, form or digit mirrored", False, 0.03, flipped, "mirrored")
    others = [{**ink, "form": form} for ink in plain for form in _other_forms(ink)]
    yield Trial("A copied form as another form", False, 0.03, others)
    miscounted = mistakes.one_dot_fewer(plain) + mistakes.one_dot_more(plain)
    yield Trial("A copy with one dot fewer or more", False, 0.015, miscounted, "dots")


def real_characters(sets: Mapping[str, list[Ink]], rng: np.random.Generator) -> Iterator[Trial]:
    """Each set as it is, then graded as what it is not, and with its dots spoilt."""
    for name, inks in sets.items():
        yield Trial(f"`{name}`", True, _REFUSED.get(name, 0.055), inks)
    alphabet = shared_engine().call("LETTERS")
    every = [{"form": "isolated", **ink} for inks in sets.values() for ink in inks]
    letters = [ink for ink in every if ink["text"] in alphabet and ink["form"] == "isolated"]

    def as_letters(choose: Callable[[Ink], list[str]]) -> list[Ink]:
        pairs = ((ink, text) for ink in letters for text in choose(ink))
        return [
            {**ink, "text": text} for ink, text in pairs if text in alphabet and text != ink["text"]
        ]

    def as_form(form: str, inks: list[Ink]) -> list[Ink]:
        return [{**ink, "form": form} for ink in inks if form in _other_forms(ink)]

    yield Trial(
        "Another letter", False, 0.005, as_letters(lambda _: rng.choice(alphabet, 2).tolist())
    )
    yield Trial("The right body with the wrong dots", False, 0.02, as_letters(_family))
    yield Trial("A joined form as the isolated letter", False, 0.05, as_form("isolated", every))
    yield Trial("The isolated letter as a final form", False, 0.05, as_form("final", letters[::2]))
    yield Trial(
        "A real letter with no dots at all", False, 0.02, mistakes.without_dots(letters[::4])
    )
    miscounted = mistakes.one_dot_fewer(letters[::2]) + mistakes.one_dot_more(letters[::6])
    yield Trial("A real letter with one dot fewer or more", False, 0.15, miscounted)
    yield Trial("Simulated scribbles", False, 0.008, _scribbles(1000, alphabet, rng))


def cut_short(inks: Sequence[Ink], but_for: str = _PLAIN_STROKES) -> Trial:
    """Of ink in its real pen order."""
    chosen = [ink for ink in inks if ink["text"] not in but_for]
    halves = [mistakes.cut(ink, 0.45, from_start) for ink in chosen for from_start in (True, False)]
    name = "Real letters with the first or last 45% of the body cut off"
    return Trial(
        f"{name}, but for {' '.join(but_for)}" if but_for else name, False, 0.05, halves, "part"
    )


def simulated_words(rng: np.random.Generator, copies: int) -> Iterator[Trial]:
    careful = [careful_copy(word, rng) for word in WORDS * 2 * copies]
    yield Trial("Careful copies of words", True, 0.01, careful)
    ordinary = [_copy(word, taught(word), rng, slack=2) for word in WORDS * 2 * copies]
    yield Trial("Ordinary copies of words", True, 0.02, ordinary)
    bare = {word: tuple(line for line in taught(word) if line.adds != "dot") for word in WORDS}
    dotless = [
        _copy(word, bare[word], rng) for word in WORDS if len(bare[word]) < len(taught(word))
    ]
    yield Trial("A copied word with no dots at all", False, 0.01, dotless)
    spoilt = [_copy(word, lines, rng) for word in WORDS * copies for lines in _spoilt(word)]
    yield Trial("A copied word with a part missing or spare", False, 0.03, spoilt, "part")
    unjoined = [_copy(word, mistakes.unjoined(word), rng) for word in WORDS * copies]
    yield Trial("A copied word with its letters left unjoined", False, 0.03, unjoined, "spelling")


def real_words(sets: Mapping[str, list[Ink]], rng: np.random.Generator) -> Iterator[Trial]:
    for name, inks in sets.items():
        yield Trial(f"`{name}`", True, _REFUSED.get(name, 0.055), inks)
    words = [ink for inks in sets.values() for ink in inks]
    some = [ink for ink in words if 3 < len(ink["text"]) < 10][::2]

    def asked(change: Callable[[str, np.random.Generator], str], inks: list[Ink]) -> list[Ink]:
        return [{**ink, "text": change(ink["text"], rng)} for ink in inks]

    yield Trial(
        "A real word with one dot removed", False, 0.05, mistakes.word_less_one_dot(words, rng)
    )
    yield Trial("A real word with a letter replaced", False, 0.05, asked(mistakes.misspelt, words))
    yield Trial("A real word that lacks a letter", False, 0.05, asked(mistakes.lengthened, some))
    yield Trial("A real word with a letter too many", False, 0.14, asked(mistakes.shortened, some))
    others = asked(lambda word, _: str(rng.choice([each for each in WORDS if each != word])), some)
    yield Trial(
        "Another word, or a simulated scribble", False, 0.005, others + _scribbles(100, WORDS, rng)
    )


def joining(rng: np.random.Generator, copies: int) -> Iterator[Trial]:
    """Words as the joining drill grades them."""
    graded = {"joins": "graded"}
    words = WORDS * copies
    right = [_copy(word, taught(word), rng, slack=2) for word in words * 2]
    yield Trial("Ordinary copies of words, with joins graded", True, 0.02, right, rules=graded)
    places = [
        (word, place, glyph.joins_next)
        for word, glyphs in zip(words, spell(words), strict=True)
        for place, glyph in enumerate(glyphs[:-1])
    ]
    gaps = [
        _copy(word, mistakes.with_gap(taught(word), place, rng.uniform(12, 30)), rng)
        for word, place, joins in places
        if joins
    ]
    yield Trial("A gap where letters join, when graded", False, 0.03, gaps, "join-missing", graded)
    spare = [
        _copy(word, mistakes.run_on(taught(word), place), rng)
        for word, place, joins in places
        if not joins
    ]
    name = "A join after a letter that does not join, when graded"
    yield Trial(name, False, 0.03, spare, "join-extra", graded)


def vowelled(rng: np.random.Generator, copies: int) -> Iterator[Trial]:
    """Letters and words with harakat, which no data set has."""
    graded = {"harakat": "graded"}
    alphabet = shared_engine().call("LETTERS")[1:28] * 2 * copies
    letters = [letter + str(rng.choice(_HARAKAT)) for letter in alphabet]

    def written(text: str, shown: str) -> Ink:
        return {**_copy(text, taught(text, True), rng, slack=1.5), "text": shown}

    for kind, texts in (("letter", letters), ("word", _VOWELLED_WORDS * 2 * copies)):
        right = [written(text, text) for text in texts]
        yield Trial(f"A {kind} copied with its harakat", True, 0.03, right)
        yield Trial(f"The same {kind}s, with harakat graded", True, 0.05, right, rules=graded)
        changed = [written(_revowelled(text, rng), text) for text in texts]
        name = f"A {kind} with a harakah missing or different, when graded"
        yield Trial(name, False, 0.03, changed, "harakah", graded)


def real_vowelled(inks: Sequence[Ink], rng: np.random.Generator) -> Iterator[Trial]:
    """Real letters under simulated harakat."""
    graded = {"harakat": "graded"}
    alphabet = shared_engine().call("LETTERS")[:28]
    letters = [ink for ink in inks if ink["text"] in alphabet]
    pairs = [rng.choice(list(HARAKAT), 2, replace=False).tolist() for _ in letters]
    right = [with_harakah(ink, one, rng) for ink, (one, _) in zip(letters, pairs, strict=True)]
    yield Trial("A real letter with a simulated harakah", True, 0.04, right)
    yield Trial("The same real letters, with harakat graded", True, 0.05, right, rules=graded)
    others = [
        {**ink, "text": ink["text"][0] + other}
        for ink, (_, other) in zip(right, pairs, strict=True)
    ]
    name = "A real letter with another harakah, when graded"
    yield Trial(name, False, 0.03, others, "harakah", graded)


def _revowelled(text: str, rng: np.random.Generator) -> str:
    place = rng.choice([at for at, mark in enumerate(text) if mark in _HARAKAT])
    others = [mark for mark in _HARAKAT[:7] if mark != text[place]]
    return text[:place] + str(rng.choice(["", rng.choice(others)])) + text[place + 1 :]


def _copy(text: str, lines: Lines, rng: np.random.Generator, slack: float = 1) -> Ink:
    ink = on_board(text, copied(lines, rng, slack), rng)
    # Only the board tells a zero from any other dot.
    return ink if text == "٠" else unruled(ink)


def _without(text: str, part: str, rng: np.random.Generator) -> Ink:
    return _copy(text, mistakes.without_part(taught(text), part), rng)


def _spoilt(word: str) -> Iterator[Lines]:
    """With each part left out in turn, but for those that leave next to nothing of their letter."""
    lines = taught(word)
    for place, glyph in enumerate(spell([word])[0]):
        if glyph.body == "seen":
            yield from (mistakes.with_teeth(lines, more, place) for more in (-1, 1, 2))
        if glyph.body not in ("alef", "reh", "dal"):
            parts = [part for part in mistakes.parts_of(lines, place) if part != "tooth"]
            yield from (mistakes.without_part(lines, part, place) for part in parts)


def _scribbles(count: int, texts: Sequence[str], rng: np.random.Generator) -> list[Ink]:
    return [{**ink, "text": str(rng.choice(texts))} for ink in mistakes.scribbles(count, rng)]


def _family(ink: Ink) -> list[str]:
    return list(shared_engine().call("dotFamily", {"text": ink["text"], "form": "isolated"}))


def _other_forms(ink: Ink) -> list[str]:
    """Those that it does not pass as by design."""
    glyphs = [glyph for glyph in all_glyphs() if glyph.text == ink["text"]]
    return [glyph.form for glyph in glyphs if ink["form"] not in (glyph.form, _also_passes(glyph))]


@cache
def _also_passes(glyph: Glyph) -> str | None:
    form: str | None = shared_engine().call("shapeOf", glyph._asdict()).get("alsoPasses")
    return form
