"""The real data sets and photos, which live beside the checkout and may be absent."""

import gzip
import json
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="needs the data sets in a folder `shared` beside the checkout"
)


def read_samples(path):
    """The lines of a .jsonl.gz under `shared`."""
    with gzip.open(SHARED / path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]
