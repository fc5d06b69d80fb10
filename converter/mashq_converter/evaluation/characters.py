"""Scores characters by letter, and by glyph and form where both set and model tell forms apart."""

from collections.abc import Hashable, Sequence

import numpy as np

from mashq import shared_engine
from mashq_converter.datasets import ImageSet, letter_of
from mashq_converter.datasets.framing import Floats
from mashq_converter.evaluation.result import Result, readable_part
from mashq_converter.models import Model
from mashq_converter.models.scans import as_input
from mashq_converter.synthesis.targets import target_of

BATCH = 64


def evaluate_characters(model: Model, scans: ImageSet) -> Result:
    engine = shared_engine()
    outputs = [index for index, label in enumerate(model.labels) if label]
    items = engine.call_each("parseItem", [[model.labels[index]] for index in outputs])
    glyphs = [(item["text"], item["form"]) for item in items]
    letters = [letter_of(text) for text, _ in glyphs]
    scored = readable_part(scans, letters)
    batches = (scored.images[start : start + BATCH] for start in range(0, len(scored), BATCH))
    probabilities = np.concatenate([model.predict(as_input(b, model.spec)) for b in batches])
    probabilities = probabilities[:, outputs]

    classes = [text for text in _rivals(scored) if text in letters]
    owners = _alone(glyphs) if (scored.form == "isolated").all() else letters
    scores = _summed(probabilities, owners, classes)
    has_forms = any(form != "isolated" for _, form in glyphs) and (scored.form != "").any()
    form_accuracy = _form_accuracy(probabilities, glyphs, scored) if has_forms else None
    return Result(scored, len(scans) - len(scored), classes, scores, form_accuracy)


def _alone(glyphs: list[tuple[str, str]]) -> list[str]:
    """Each output's letter, but for the joined forms that a set of isolated letters cannot hold."""
    return [
        letter_of(text)
        if form in target_of(text, "", "isolated").forms or (text, "isolated") not in glyphs
        else ""
        for text, form in glyphs
    ]


def _rivals(scans: ImageSet) -> list[str]:
    """The set's labels, and the rest of their alphabet: a small set must be no easier."""
    present = set(scans.text.tolist())
    letters, signs, digits = map(shared_engine().call, ("LETTERS", "SIGNS", "DIGITS"))
    rivals = present | set(digits if present & set(digits) else ())
    rivals |= set(letters[:28] if present - set(digits) else ())
    return [text for text in (*letters, *signs, *digits) if text in rivals]


def _form_accuracy(probabilities: Floats, glyphs: list[tuple[str, str]], scans: ImageSet) -> float:
    labelled = scans.form != ""
    scans, probabilities = scans[labelled], probabilities[labelled]
    # Where a set does not tell أ from ا, neither counts against the other.
    tells_glyphs = (scans.glyph != "").all()
    if not tells_glyphs:
        glyphs = [(letter_of(text), form) for text, form in glyphs]
    texts = scans.glyph if tells_glyphs else scans.text
    truth = list(zip(texts.tolist(), scans.form.tolist(), strict=True))
    plain = set(_rivals(scans)) - {"ء"}
    present, forms = set(truth), set(scans.form.tolist())
    rivals = sorted(
        {each for each in glyphs if each in present or (each[0] in plain and each[1] in forms)}
    )
    if not rivals:
        return 0.0
    read = _summed(probabilities, glyphs, rivals).argmax(axis=1)
    return float(
        np.mean([rivals[index] == right for index, right in zip(read, truth, strict=True)])
    )


def _summed(
    probabilities: Floats, owners: Sequence[Hashable], classes: Sequence[Hashable]
) -> Floats:
    """Adds each output's probability to the class that owns it."""
    belongs = np.array([[owner == each for each in classes] for owner in owners], np.float32)
    return probabilities @ belongs
