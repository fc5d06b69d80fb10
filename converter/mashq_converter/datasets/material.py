"""What a data folder may hold beside its images: pen-written words, fonts and word lists."""

import gzip
import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from mashq_converter.synthesis.strokes import Stroke

CALLIAR = "calliar*.jsonl.gz"
_FONTS = (".ttf", ".otf", ".woff", ".woff2")


def files_in(folders: Sequence[Path], pattern: str) -> list[Path]:
    return sorted(path for folder in folders for path in folder.rglob(pattern))


def ink_words(folders: Sequence[Path], pattern: str) -> list[tuple[str, list[Stroke]]]:
    return [
        (word["text"], [np.array([point[:2] for point in each], float) for each in word["strokes"]])
        for path in files_in(folders, pattern)
        for word in map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    ]


def fonts_in(folders: Sequence[Path]) -> list[Path]:
    return [path for path in files_in(folders, "*") if path.suffix.lower() in _FONTS]
