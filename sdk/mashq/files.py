"""Where the built bundles and models are."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
EMBED = STATIC / "embed"
MODELS = EMBED / "models"
