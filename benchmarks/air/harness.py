"""Serves a benchmark's script beside the built files and the peers' packages."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL.Image import Image
from playwright.sync_api import Page, sync_playwright

from scripts.build.node import run_tool
from scripts.build.paths import EMBED, NODE_MODULES
from tests.support import camera
from tests.support.static_host import static_host


@contextmanager
def harness(script: str) -> Iterator[tuple[Path, str]]:
    """Yields a folder and its address. Its page has the script's exports as `bench`."""
    with tempfile.TemporaryDirectory() as name, static_host(name) as address:
        folder = Path(name)
        for built in ("mediapipe", "hand-worker.js"):
            (folder / built).symlink_to(EMBED / built)
        (folder / "peers").symlink_to(NODE_MODULES / "@mediapipe")
        source = Path(__file__).with_name(script)
        options = ("--bundle", "--format=esm", "--log-level=warning")
        run_tool("esbuild", str(source), *options, f"--outfile={folder / 'bench.js'}")
        (folder / "index.html").write_text(
            '<body><script type="module">window.bench = await import("./bench.js")</script>'
        )
        yield folder, address


@contextmanager
def pen_page(pictures: Iterable[Image]) -> Iterator[Page]:
    """A page with `pen.ts` as `bench`, whose camera plays the pictures in real time."""
    with (
        harness("pen.ts") as (folder, address),
        sync_playwright() as playwright,
        camera.camera_page(playwright, camera.write_clip(folder, pictures)) as page,
    ):
        page.goto(address)
        page.wait_for_function("window.bench")
        yield page
