"""Whether neatness ranks careful writing first, and whether the advice names the fault."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.figure import Figure
from benchmarks.verdicts import Verdict, samples, share
from mashq import shared_engine
from mashq_converter.evaluation.trials import WORDS
from mashq_converter.evaluation.writers import careful_copy
from mashq_converter.synthesis.script import all_glyphs, notation
from tests.support import untidy
from tests.support.verdicts import codes, grade


def run(seed: int = 1) -> Iterator[Figure]:
    rng = np.random.default_rng(seed)
    characters = [notation(glyph) for glyph in all_glyphs() if glyph.text != "٠"]
    tremors = [max(ink["strokes"], key=len) for ink in samples("val", "air_latin")]
    tremors = [stroke for stroke in tremors if len(stroke) > 30]
    for kind, texts in (("Characters", characters * 2), ("Words", WORDS * 2)):
        copies = [careful_copy(text, rng) for text in texts]
        careful = grade(copies)
        yield share(f"{kind}: careful copies with advice", map(_is_advised, careful))
        for device, inks in (
            ("by a coarse mouse", map(untidy.by_coarse_mouse, copies)),
            ("on a slow device", map(untidy.on_slow_device, copies)),
            (
                "with real tremor from the air",
                (untidy.in_the_air(ink, tremors[rng.integers(len(tremors))]) for ink in copies),
            ),
        ):
            yield share(f"{kind}: the same {device}", map(_is_advised, grade(inks)))
        for fault in untidy.FAULTS:
            spoilt = [untidy.untidy_copy(text, fault, rng) for text in texts]
            pairs = list(
                zip(
                    (each for each, ink in zip(careful, spoilt, strict=True) if ink),
                    grade(filter(None, spoilt)),
                    strict=True,
                )
            )
            yield share(
                f"{kind}, `{fault}`: still passes", (faulty["correct"] for _, faulty in pairs)
            )
            yield share(
                f"{kind}, `{fault}`: outranked",
                ((good["neatness"] or 0) > (faulty["neatness"] or 0) for good, faulty in pairs),
            )
            yield share(
                f"{kind}, `{fault}`: named", (fault in codes(faulty) for _, faulty in pairs)
            )
    yield _agreement()
    bodies = samples("val", "bodies_pen")
    for name, step in (("reversed", -1), ("as written", 1)):
        asked = [[body, [body["strokes"][0][::step]], ["body"]] for body in bodies]
        advice = shared_engine().call_each("strokeOrderIssues", asked)
        yield share(
            f"`bodies_pen` {name} gets `direction`",
            (any(issue["code"] == "direction" for issue in each) for each in advice),
        )


def _agreement() -> Figure:
    """Writing that does not pass counts as the least neat, and a tie as a disagreement."""
    lines = Path(__file__).with_name("neater.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    sets = {name: samples("val", name) for name in {name for row in rows for name in row[::2]}}
    neater, other = (
        [each["neatness"] or 0 for each in grade(sets[row[at]][int(row[at + 1])] for row in rows)]
        for at in (0, 2)
    )
    return share(
        "Agreement with a ranking by eye",
        (first > second for first, second in zip(neater, other, strict=True)),
    )


def _is_advised(verdict: Verdict) -> bool:
    return bool(verdict["issues"])
