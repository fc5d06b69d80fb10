"""`mashq export`: the built folder for a static host, or one exercise as a SCORM package."""

import json
import re
import shutil
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

import click

from mashq.errors import InputError
from mashq.export_scorm import export_scorm
from mashq.files import EMBED

# The digest of each file that was exported, by which the next export knows its own.
RECORD = "mashq-export.json"
# A host may send a compressed copy in place of the page.
HOME_PAGE = {"index.html", "index.html.br", "index.html.gz"}


@click.command()
@click.option(
    "--scorm",
    "exercise_file",
    metavar="EXERCISE.json",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Write this exercise to OUT as a SCORM 1.2 package, for a Moodle or Canvas course.",
)
@click.argument("out", type=click.Path(path_type=Path))
def export(out: Path, exercise_file: Path | None) -> None:
    """Write the widget, the SDK and the practice app to the folder OUT, for any static host."""
    try:
        if exercise_file:
            export_scorm(exercise_file, out)
            click.echo(f"Wrote {out}. Its score comes from the pupil's browser; it keeps no ink.")
        else:
            export_site(out)
    except OSError as error:
        raise InputError(f"{out} cannot be written: {error}") from None


def export_site(folder: Path) -> None:
    """Replaces only what an earlier export wrote, and nobody has changed since."""
    ours = _digests(EMBED, _names_in(EMBED))
    present = _digests(folder, set(ours))
    earlier = _earlier_export(folder, present)
    theirs = {name for name in present if present[name] not in (ours[name], earlier.get(name))}
    skipped = HOME_PAGE if earlier and "index.html" in theirs else set()
    if clashes := sorted(theirs - skipped):
        raise InputError(
            f"{folder / clashes[0]} would be overwritten. "
            "Move it, or export to a folder of its own."
        )
    for name in skipped & set(present) - theirs:
        (folder / name).unlink()
    written = {name: digest for name, digest in ours.items() if name not in skipped}
    for name in written:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(EMBED / name, folder / name)
    (folder / RECORD).write_text(json.dumps(earlier | written, indent=0), "utf-8")
    click.echo(f"Wrote {folder}. Serve it, and load mashq.js from there as a module.")
    if skipped:
        click.echo(f"{folder / 'index.html'} is yours, so it stays in place of the practice app.")


def _names_in(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def _digests(folder: Path, names: set[str]) -> dict[str, str]:
    return {
        name: "sha256-" + b64encode(sha256((folder / name).read_bytes()).digest()).decode()
        for name in sorted(names)
        if (folder / name).is_file()
    }


def _earlier_export(folder: Path, present: dict[str, str]) -> dict[str, str]:
    if (folder / RECORD).exists():
        try:
            return dict(json.loads((folder / RECORD).read_bytes()))
        except (ValueError, TypeError):
            raise InputError(f"{folder / RECORD} is damaged. Export to a new folder.") from None
    if not {"mashq.js", "service-worker.js"} <= set(present):
        return {}
    # The first release kept no record, but its service worker lists the digests of the app's files.
    worker = (folder / "service-worker.js").read_text("utf-8", "replace")
    listed = dict(re.findall(r'"([^"]+)":\{"integrity":"([^"]+)"', worker))
    return present | listed if listed else {}
