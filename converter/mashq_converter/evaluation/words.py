"""Scores words by choosing among the set's own. Each scan is traced, since the model reads ink."""

import numpy as np

from mashq_converter.datasets import ImageSet
from mashq_converter.evaluation.result import Result, readable_part
from mashq_converter.lettering.script import is_writable
from mashq_converter.models import Model
from mashq_converter.tracing import trace
from mashq_converter.words.pictures import word_scores


def evaluate_words(model: Model, scans: ImageSet) -> Result:
    words = list(filter(is_writable, np.unique(scans.text).tolist()))
    scored = readable_part(scans, words)
    scores = word_scores(model, [trace(image) for image in scored.images], words)
    return Result(scored, len(scans) - len(scored), words, scores)
