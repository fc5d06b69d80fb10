"""Turns scans into ink, and gives each real body fresh dots or another letter's."""

from dataclasses import dataclass

import numpy as np

from mashq import shared_engine
from mashq_converter.characters import marks
from mashq_converter.characters.labels import Target
from mashq_converter.characters.references import reference_mark
from mashq_converter.distortion import Stroke, centre, extent
from mashq_converter.images import Images
from mashq_converter.lettering.script import dots_of
from mashq_converter.tracing import trace

# Scans smaller than this, in pixels, have lost their shape, or their loops and teeth.
_SMALLEST = {"plain": 5, "intricate": 10, "joined": 12, "intricate and joined": 16}
_INTRICATE = "سشصضطظعغفقكمهي"
# How many pieces a letter may have apart from its body and dots: a stem, a sign or a hamza.
_LOOSE_PIECES = dict.fromkeys("طظكأإآؤئء", 1)
# Which letters a body can become, in any form.
_RELATIVES = {
    **dict.fromkeys("بتث", "بتث"),
    "ج": "ججح",
    **{letter: family for family in ("حخ", "دذ", "رز", "سش", "صض", "عغ") for letter in family},
}
_RELATIVES_AT_END = {"ي": "ييىئ", "ه": "هة", "و": "ووؤ", "ا": "اااآ"}
_RELATIVES_JOINING = {**dict.fromkeys("بتثني", "بتثنيئ"), **dict.fromkeys("فق", "فق")}
_SIGNS = {"ئ": "أ", "ؤ": "أ", "آ": "آ"}


@dataclass(frozen=True)
class Traced:
    target: Target
    body: list[Stroke]
    marks: list[Stroke]


def trace_scans(images: Images, targets: list[Target]) -> list[Traced]:
    """Keeps only the traces whose number of pieces fits their label."""
    inks = [(trace(image), target) for image, target in zip(images, targets, strict=True)]
    inks = [(ink, target) for ink, target in inks if ink and _large_enough(ink, target)]
    splits = shared_engine().call_each(
        "piecesOf", [[[stroke.round(1).tolist() for stroke in ink]] for ink, _ in inks]
    )
    kept = []
    for (ink, target), pieces in zip(inks, splits, strict=True):
        dots, _ = dots_of(target.texts[0])
        most = dots + max(_LOOSE_PIECES.get(text, 0) for text in target.texts)
        # MADBase enlarges zero into a blob, whose skeleton is nothing like a dot.
        if min(dots, 1) <= len(pieces["marks"]) <= most and target.texts != ("٠",):
            loose = [ink[index] for mark in pieces["marks"] for index in mark["strokes"]]
            kept.append(Traced(target, [ink[index] for index in pieces["body"]], loose))
    return kept


def _large_enough(ink: list[Stroke], target: Target) -> bool:
    intricate = target.texts[0] in _INTRICATE
    if "isolated" in target.forms:
        return extent(ink) >= _SMALLEST["intricate" if intricate else "plain"]
    return extent(ink) >= _SMALLEST["intricate and joined" if intricate else "joined"]


def vary(sample: Traced, rng: np.random.Generator) -> tuple[list[Stroke], Target]:
    source = sample.target.texts[0]
    size = extent(sample.body)
    if source in _LOOSE_PIECES or len(sample.target.texts) > 1 or rng.random() < 0.4:
        shift = rng.normal(0, 0.03 * size, 2)
        return sample.body + [stroke + shift for stroke in sample.marks], sample.target
    text = str(rng.choice(list(_relatives(source, sample.target.forms))))
    count, side = dots_of(text)
    if sample.marks and side == dots_of(source)[1]:
        spot = centre(sample.marks) + rng.normal(0, 0.04 * size, 2)
    else:
        spot = marks.free_spot(sample.body, side == "below", 0.2 if text in "شضؤ" else 0, rng)
    added: list[Stroke] = []
    if count:
        added = marks.dots(count, spot, size, rng)
    elif text in _SIGNS:
        added = reference_mark(_SIGNS[text], spot - (0, 0.08 * size), size, rng)
    return sample.body + added, Target((text,), sample.target.forms)


def _relatives(text: str, forms: tuple[str, ...]) -> str:
    if set(forms) <= {"isolated", "final"} and text in _RELATIVES_AT_END:
        return _RELATIVES_AT_END[text]
    if set(forms) <= {"initial", "medial"} and text in _RELATIVES_JOINING:
        return _RELATIVES_JOINING[text]
    return _RELATIVES.get(text, text)
