"""`mashq export --scorm`: zips the package that the SDK lays out, as the editor does."""

import json
from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from mashq.engine import shared_engine
from mashq.errors import InputError
from mashq.files import EMBED


def export_scorm(exercise_file: Path, out: Path) -> None:
    if out.suffix.lower() != ".zip":
        raise InputError(f"{out} must end in .zip, as an LMS expects of a package.")
    player = json.loads((EMBED / "scorm-files.json").read_bytes())
    try:
        package = shared_engine().call("scormPackage", _with_media(exercise_file), player)
    except InputError as error:
        raise InputError(f"{exercise_file}: {error}") from None
    zipped = BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, text in package["text"].items():
            archive.writestr(name, text)
        for name, encoded in package["base64"].items():
            archive.writestr(name, b64decode(encoded))
        for name in package["built"]:
            archive.write(EMBED / name, name)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(zipped.getvalue())


def _with_media(exercise_file: Path) -> Any:
    """An exercise written by hand names its media as files beside it. They are read into it."""
    core = shared_engine()
    limits = core.call("FILE_LIMITS")
    try:
        document = json.loads(_content(exercise_file, limits["megabytes"]))
    except (json.JSONDecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"This is not JSON, or it is cut short or damaged. {error}.") from None
    items = document.get("items") if isinstance(document, dict) else None
    folder = exercise_file.parent.resolve()
    fields = core.call("MEDIA_FIELDS")
    for number, item in enumerate(items if isinstance(items, list) else [], start=1):
        for field in fields if isinstance(item, dict) else []:
            name = item.get(field)
            if not isinstance(name, str) or name.startswith("data:"):
                continue
            try:
                path = (folder / name).resolve()
                # A file from someone else must not put this computer's other files in a course.
                if not (path.is_relative_to(folder) and path.is_file()):
                    raise InputError(f"There is no such file in {folder}.")
                content = _content(path, limits["mediaMegabytes"])
            except (ValueError, OSError) as error:
                raise InputError(f'Item {number}, "{name[:100]}": {error}') from None
            item[field] = f"data:;base64,{b64encode(content).decode()}"
    return document


def _content(path: Path, megabytes: int) -> bytes:
    if path.stat().st_size > megabytes * 2**20:
        raise InputError(f"The file is over {megabytes} MB.")
    return path.read_bytes()
