from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory


@contextmanager
def staged(out: Path) -> Iterator[Path]:
    """Gives a scratch folder whose files move into `out` once all of them are written.

    A failure leaves `out` as it was, and its other files are never touched.
    """
    # Renaming is instant only within one file system.
    nearest = next(folder for folder in (out, *out.absolute().parents) if folder.exists())
    with TemporaryDirectory(prefix=".mashq-", dir=nearest) as scratch:
        yield Path(scratch)
        out.mkdir(parents=True, exist_ok=True)
        for file in Path(scratch).iterdir():
            file.replace(out / file.name)
