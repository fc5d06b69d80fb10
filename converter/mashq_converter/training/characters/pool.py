"""Everything that the model trains on, as images: scans, and ink drawn by the SDK."""

from dataclasses import dataclass

import numpy as np
from tqdm import trange

from mashq_converter.datasets import ImageSet
from mashq_converter.datasets.framing import Floats, Images, brighten, outlines
from mashq_converter.models.pictures import draw
from mashq_converter.synthesis.bodies import BodySources
from mashq_converter.synthesis.characters import character_samples
from mashq_converter.synthesis.targets import Target, target_of
from mashq_converter.training.characters.network import SPEC

_CHUNK = 2000


@dataclass(frozen=True)
class Pool:
    images: Images
    outlines: Floats
    targets: list[Target]

    @classmethod
    def of(cls, images: Images, targets: list[Target]) -> "Pool":
        return cls(images, outlines(images), targets)


def scan_pool(scans: ImageSet) -> Pool:
    labels = zip(scans.text.tolist(), scans.glyph.tolist(), scans.form.tolist(), strict=True)
    return Pool.of(brighten(scans.images), [target_of(*label) for label in labels])


def ink_pool(sources: BodySources, count: int, rng: np.random.Generator) -> Pool:
    images: list[Images] = []
    targets: list[Target] = []
    for start in trange(0, count, _CHUNK, desc="Drawing", leave=False):
        inks, some = zip(*character_samples(sources, min(_CHUNK, count - start), rng), strict=True)
        pen_width = SPEC["penWidth"] * rng.uniform(0.85, 1.25)
        images += draw("characters", inks, {**SPEC, "penWidth": pen_width})
        targets += some
    return Pool.of(np.stack(images)[..., 0], targets)
