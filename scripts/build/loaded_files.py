"""Finds the built files that a page can come to load."""

import base64
import hashlib
from collections.abc import Iterable
from pathlib import Path

# These files name the others that they load.
TEXT = {".html", ".js", ".css", ".webmanifest"}
CAMERA = ("mediapipe/", "hand-worker")
# The names in these are put together at run time, so all of them count.
WHOLE_FOLDERS = ("mediapipe/", "pictures/", "voice/")


def files_loaded_by(folder: Path, first: Iterable[str]) -> list[str]:
    found = list(first)
    # A page that is linked to loads its own files, and the browser loads the service worker.
    unseen = {
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if path.is_file() and path.suffix not in {".br", ".gz", ".html"}
    } - {"service-worker.js", *found}
    found.extend(name for name in unseen if name.startswith(WHOLE_FOLDERS))
    unseen.difference_update(found)
    for name in found:  # The loop also visits what it adds.
        if Path(name).suffix in TEXT:
            text = (folder / name).read_text("utf-8")
            named = {other for other in unseen if f'"{other}' in text or f"./{other}" in text}
            unseen -= named
            found.extend(named)
    return sorted(found)


def integrity(path: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()
