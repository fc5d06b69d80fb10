"""Writes the practice app's service worker, headed by the list of files that it keeps."""

import json
from pathlib import Path

from scripts.build.loaded_files import CAMERA, files_loaded_by, integrity
from scripts.build.paths import EMBED

WORKER_CODE = "page-service-worker.js"
# Not needed for a first lesson by touch, so not downloaded before one.
EXTRAS = (*CAMERA, "voice/", "tfjs-backend-wasm.wasm")


def files_of_app(folder: Path) -> list[str]:
    return files_loaded_by(folder, ["index.html"])


def write_offline_list(folder: Path = EMBED) -> None:
    """A change to any listed file changes the worker, which is what makes browsers update."""
    files = {
        name: {"integrity": integrity(folder / name), "extra": name.startswith(EXTRAS)}
        # The camera's files are the largest, and come last in case the connection does not last.
        for name in sorted(files_of_app(folder), key=lambda name: name.startswith(CAMERA))
    }
    code = (folder / WORKER_CODE).read_text("utf-8")
    worker = f"self.OFFLINE_FILES={json.dumps(files, separators=(',', ':'))};\n{code}"
    (folder / "service-worker.js").write_text(worker, "utf-8")
