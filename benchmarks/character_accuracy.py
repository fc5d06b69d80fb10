"""How well characters are read and graded. `run("val")` gives the figures to choose by."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from statistics import fmean
from typing import Any

from benchmarks import altered_ink
from benchmarks.altered_ink import Sample
from benchmarks.figure import Figure
from mashq import shared_engine
from tests.support.shared import read_samples

Verdict = dict[str, Any]

LATIN = "ABFHKMNRTX"
READING_TARGETS = {
    "letters_pen": ("letters", "≥ 96"),
    "letters_air": ("letters", "≥ 94.5"),
    "forms_pen": ("forms", "≥ 92"),
    "digits_pen": ("digits", "≥ 98"),
    "digits_air": ("digits", "≥ 97"),
}


def share(name: str, hits: Iterable[bool], target: str = "") -> Figure:
    return Figure(name, 100 * fmean(hits), "%", target)


def grade(samples: Iterable[Sample]) -> list[Verdict]:
    questions = [[sample["text"], sample.get("form"), sample, None] for sample in samples]
    return shared_engine().call_each("grade", questions)


def first_code(verdict: Verdict) -> str:
    return "" if verdict["correct"] else str(verdict["issues"][0]["code"])


def run(split: str = "ink") -> Iterator[Figure]:
    sets = {name: read_samples(f"data/{split}/{name}.jsonl.gz") for name in READING_TARGETS}
    for name, (reading_set, target) in READING_TARGETS.items():
        readings = shared_engine().call_each(
            "recognize", [[ink, reading_set] for ink in sets[name]]
        )
        pairs = zip(readings, sets[name], strict=True)
        yield share(f"`{name}` read", (read["text"] == ink["text"] for read, ink in pairs), target)
    yield from verdicts(sets["letters_air"])
    for name in ("letters_pen", "forms_pen", "digits_air"):
        yield share(f"`{name}` accepted", (verdict["correct"] for verdict in grade(sets[name])))
    as_isolated = grade({**sample, "form": "isolated"} for sample in sets["forms_pen"])
    yield share("A joined form accepted as isolated", (each["correct"] for each in as_isolated))
    yield from corrections(sets["letters_pen"])


def verdicts(air: list[Sample]) -> Iterator[Figure]:
    codes = [first_code(verdict) for verdict in grade(air)]
    yield share("Right letter accepted", (not code for code in codes), "≥ 97")
    yield share(
        "Right letter marked wrong", (code not in ("", "unreadable") for code in codes), "≤ 1.5"
    )
    by_letter = defaultdict(list)
    for sample, code in zip(air, codes, strict=True):
        by_letter[sample["text"]].append(not code)
    worst = min(by_letter, key=lambda letter: fmean(by_letter[letter]))
    yield share(f"Least accepted letter ({worst})", by_letter[worst], "≥ 90")

    letters = sorted(by_letter)
    family = {
        text: shared_engine().call("dotFamily", {"text": text, "form": "isolated"})
        for text in letters
    }

    def accepted_as(samples: Iterable[Sample], stride: int) -> Iterator[bool]:
        """Each ink against every `stride`-th letter but its own."""
        questions = (
            {**sample, "text": text}
            for index, sample in enumerate(samples)
            for text in letters[index % stride :: stride]
            if text != sample.get("text")
        )
        return (verdict["correct"] for verdict in grade(questions))

    yield share("Another letter accepted", accepted_as(air, 7), "≤ 1")
    relatives = grade(
        {**sample, "text": text}
        for sample in air
        for text in family[sample["text"]]
        if text != sample["text"] and text in letters
    )
    yield share("Same body, wrong dots accepted", (each["correct"] for each in relatives), "≤ 3")
    capitals = [ink for ink in read_samples("data/val/air_latin.jsonl.gz") if ink["text"] in LATIN]
    for name, inks in (("Latin capitals", capitals), ("Scribbles", altered_ink.scribbles(500))):
        yield share(f"{name} accepted", accepted_as(inks, 7), "≤ 0.5")
        readings = shared_engine().call_each("recognize", [[ink, "letters"] for ink in inks])
        yield share(f"{name} read as some letter", (each["text"] is not None for each in readings))


def corrections(pen: list[Sample]) -> Iterator[Figure]:
    for name, alter, code, target in (
        ("All dots missing", altered_ink.without_dots, "dots-missing", "≥ 92"),
        ("One dot missing", altered_ink.one_dot_fewer, "dots-missing", "≥ 92"),
        ("An extra dot", altered_ink.one_dot_more, "dots-extra", "≥ 92"),
        ("Dots on the wrong side", altered_ink.dots_on_other_side, "dots-side", "≥ 90"),
        ("Mirrored", altered_ink.mirrored, "mirrored", "≥ 85"),
    ):
        named = (first_code(verdict) == code for verdict in grade(alter(pen)))
        yield share(f"{name} named", named, target)
    bodies = read_samples("data/val/bodies_pen.jsonl.gz")
    for name, step, target in (("reversed", -1, "≥ 90"), ("unreversed", 1, "≤ 5")):
        graded = grade({**body, "strokes": [body["strokes"][0][::step]]} for body in bodies)
        advised = (any(issue["code"] == "direction" for issue in each["issues"]) for each in graded)
        yield share(f"`bodies_pen` {name} gets `direction`", advised, target)
