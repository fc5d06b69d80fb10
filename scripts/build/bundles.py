"""Bundles each TypeScript entry point into one file that needs no other bundle."""

from pathlib import Path

from scripts.build.node import run_tool
from scripts.build.paths import EMBED, ROOT, STATIC

OPTIONS = (
    "--bundle",
    "--minify",
    "--target=es2022,safari16",
    "--charset=utf8",
    "--log-level=warning",
    # esbuild would leave a lookbehind to fail at run time, in Safari before 16.4.
    "--log-override:unsupported-regexp=error",
    # Safari has long had these. esbuild holds out for the newest Unicode properties.
    "--supported:regexp-unicode-property-escapes=true",
    # The air layer is its own bundle, fetched when the camera is chosen.
    "--external:*/air.js",
)


def entry_points() -> dict[str, Path]:
    workers = (ROOT / "sdk/src/workers").glob("*.ts")
    pages = (ROOT / "widget/src/pages").glob("*.ts")
    return {
        "engine": ROOT / "sdk/src/engine/index.ts",
        "sdk": ROOT / "sdk/src/index.ts",
        "mashq": ROOT / "widget/src/index.ts",
        "air": ROOT / "widget/src/element/air.ts",
        **{worker.stem: worker for worker in workers},
        **{f"page-{page.stem}": page for page in pages},
    }


def bundle(name: str, source: Path) -> None:
    if name == "engine":
        output = ["--format=iife", f"--outdir={STATIC}"]
    else:
        # Chunks stay beside the assets, which they find by `import.meta.url`.
        output = ["--format=esm", "--splitting", "--chunk-names=chunk-[hash]", f"--outdir={EMBED}"]
    run_tool("esbuild", f"{name}={source}", *OPTIONS, *output)
