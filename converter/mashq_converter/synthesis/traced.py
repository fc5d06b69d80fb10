"""Letters traced from scans."""

from collections.abc import Iterable, Iterator

import cv2
import numpy as np
from tqdm import tqdm

from mashq_converter.datasets import ImageSet
from mashq_converter.datasets.framing import brighten
from mashq_converter.synthesis.script import Glyph, all_glyphs
from mashq_converter.synthesis.strokes import Stroke
from mashq_converter.synthesis.targets import target_of
from mashq_converter.synthesis.tracing import trace

# A body smaller than this, in pixels, has lost its loops and teeth, or else its very shape.
_SMALLEST_INTRICATE = 13
_SMALLEST_PLAIN = 8
_PLAIN = {"alef", "beh", "dal", "reh", "lam", "noon"}


def scanned_letters(sets: Iterable[ImageSet]) -> Iterator[tuple[Glyph, list[Stroke]]]:
    """Those whose glyph and form the set says, and that are large enough to trace."""
    known = set(all_glyphs())
    for scans in (each for each in sets if not each.has_words):
        labels = zip(scans.text.tolist(), scans.glyph.tolist(), scans.form.tolist(), strict=True)
        for image, label in zip(
            tqdm(brighten(scans.images), scans.name, leave=False), labels, strict=True
        ):
            texts, forms = target_of(*label)
            glyph = Glyph(texts[0], forms[0])
            if len(texts) * len(forms) > 1 or glyph not in known:
                continue
            stats = cv2.connectedComponentsWithStats(np.asarray(image > 50, np.uint8))[2]
            smallest = _SMALLEST_PLAIN if glyph.body in _PLAIN else _SMALLEST_INTRICATE
            if stats[1:, 2:4].max(initial=0) >= smallest:
                yield glyph, trace(image)
