"""Writes .br and .gz files beside the static ones, for the server to send as they are."""

import gzip
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import brotli

from scripts.build.paths import EMBED

COMPRESSIBLE = {".js", ".css", ".html", ".json", ".svg", ".wasm", ".bin", ".task", ".tflite"}


def compress_file(path: Path) -> None:
    content = path.read_bytes()
    Path(f"{path}.br").write_bytes(brotli.compress(content, quality=10, lgwin=24))
    Path(f"{path}.gz").write_bytes(gzip.compress(content, mtime=0))


def compress() -> None:
    files = [path for path in EMBED.rglob("*") if path.suffix in COMPRESSIBLE]
    with ThreadPoolExecutor() as pool:
        list(pool.map(compress_file, files))
