"""Lists the built files that a SCORM package may hold, for the editor and for `mashq export`."""

import json

from scripts.build.loaded_files import CAMERA, files_loaded_by, integrity
from scripts.build.paths import EMBED

PLAYER = ("page-scorm.js", "page-scorm.css")
TERMS = ("LICENSE", "NOTICES.md", "THIRD-PARTY-LICENSES.txt", "models/TERMS.md")


def write_scorm_list() -> None:
    files = {
        name: {"integrity": integrity(EMBED / name), "camera": name.startswith(CAMERA)}
        for name in files_loaded_by(EMBED, PLAYER + TERMS)
    }
    (EMBED / "scorm-files.json").write_text(json.dumps(files, separators=(",", ":")), "utf-8")
