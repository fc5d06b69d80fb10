"""Scores a model on labelled scans."""

from mashq import InputError
from mashq_converter.datasets import ImageSet
from mashq_converter.evaluation.characters import evaluate_characters
from mashq_converter.evaluation.result import Result
from mashq_converter.models import Model


def evaluate_model(model: Model, scans: ImageSet) -> Result:
    if scans.has_words != (model.task == "words"):
        held = "words" if scans.has_words else "characters"
        raise InputError(f"{scans.name} holds {held}, but the model reads {model.task}.")
    if not scans.has_words:
        return evaluate_characters(model, scans)
    # Tracing words takes libraries that characters do without.
    from mashq_converter.evaluation.words import evaluate_words

    return evaluate_words(model, scans)
