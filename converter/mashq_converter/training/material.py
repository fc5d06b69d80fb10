"""What the recipes make of a job's data."""

import numpy as np

from mashq_converter.datasets.material import CALLIAR, fonts_in, ink_words
from mashq_converter.synthesis.banks import pen_bank, split_words
from mashq_converter.synthesis.bodies import BodySources, body_sources
from mashq_converter.training.job import Job


def bodies_for(job: Job) -> BodySources:
    pen = pen_bank(split_words(ink_words(job.data, CALLIAR)))
    rng = np.random.default_rng(job.seed)
    return body_sources(job.training_sets(), pen, fonts_in(job.data), rng)
