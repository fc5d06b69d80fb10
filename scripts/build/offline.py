"""Writes the practice app's service worker, headed by the list of files that it keeps."""

import base64
import hashlib
import json
from pathlib import Path

from scripts.build.paths import EMBED

WORKER_CODE = "page-service-worker.js"
# These files name the others that they load.
TEXT = {".html", ".js", ".css", ".webmanifest"}
# The names in these folders are put together at run time.
FOLDERS = ("mediapipe/", "pictures/", "voice/")
# Not needed for a first letter by touch, so not downloaded before one.
EXTRAS = ("mediapipe/", "hand-worker", "voice/", "models/words/", "tfjs-backend-wasm.wasm")


def files_of_app(folder: Path) -> list[str]:
    """All that `index.html` can come to load; the folder also holds the teachers' pages."""
    unseen = {
        path.relative_to(folder).as_posix()
        for path in folder.rglob("*")
        if path.is_file() and path.suffix not in {".br", ".gz"}
    } - {"index.html", "service-worker.js"}
    found = ["index.html", *(name for name in unseen if name.startswith(FOLDERS))]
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


def write_offline_list(folder: Path = EMBED) -> None:
    """A change to any listed file changes the worker, which is what makes browsers update."""
    files = {
        name: {"integrity": integrity(folder / name), "extra": name.startswith(EXTRAS)}
        for name in files_of_app(folder)
    }
    code = (folder / WORKER_CODE).read_text("utf-8")
    worker = f"self.OFFLINE_FILES={json.dumps(files, separators=(',', ':'))};\n{code}"
    (folder / "service-worker.js").write_text(worker, "utf-8")
