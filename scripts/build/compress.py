"""Writes .br and .gz files beside the static ones, for the server to send as they are."""

import gzip
import hashlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import NamedTemporaryFile

import brotli

from scripts.build.paths import EMBED, NODE_MODULES

COMPRESSIBLE = {".js", ".css", ".html", ".json", ".svg", ".wasm", ".bin", ".task", ".tflite"}
QUALITY = 10
CACHE = NODE_MODULES / f".cache/mashq/brotli-{QUALITY}"


def brotli_of(content: bytes) -> bytes:
    """Kept between builds: it is most of a build's time, and the large files seldom change."""
    kept = CACHE / hashlib.sha256(content).hexdigest()
    if not kept.exists():
        with NamedTemporaryFile(dir=CACHE, delete=False) as draft:
            draft.write(brotli.compress(content, quality=QUALITY, lgwin=24))
        Path(draft.name).replace(kept)
    return kept.read_bytes()


def compress_file(path: Path) -> None:
    content = path.read_bytes()
    Path(f"{path}.br").write_bytes(brotli_of(content))
    Path(f"{path}.gz").write_bytes(gzip.compress(content, mtime=0))


def compress() -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    files = [path for path in EMBED.rglob("*") if path.suffix in COMPRESSIBLE]
    with ThreadPoolExecutor() as pool:
        list(pool.map(compress_file, files))
