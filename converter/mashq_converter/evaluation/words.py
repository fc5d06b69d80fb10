"""Scores words by choosing among the set's own. Each scan is traced, since the model reads ink."""

import numpy as np

from mashq_converter.datasets import ImageSet
from mashq_converter.evaluation.result import Result, readable_part
from mashq_converter.models import Model
from mashq_converter.models.pictures import word_scores
from mashq_converter.synthesis.script import is_writable
from mashq_converter.synthesis.tracing import trace


def evaluate_words(model: Model, scans: ImageSet) -> Result:
    words = list(filter(is_writable, np.unique(scans.text).tolist()))
    scored = readable_part(scans, words)
    scores = word_scores(model, [trace(image) for image in scored.images], words)
    return Result(scored, len(scans) - len(scored), words, scores)
