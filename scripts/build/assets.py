"""Copies the files that the bundles load as they are."""

import shutil

from scripts.build.paths import EMBED, NODE_MODULES, ROOT, STATIC

TFJS = NODE_MODULES / "@tensorflow/tfjs-backend-wasm/dist"
FONTS = NODE_MODULES / "@fontsource/noto-naskh-arabic/files"
FILES = {
    "tfjs-backend-wasm.wasm": TFJS / "tfjs-backend-wasm.wasm",
    "tfjs-backend-wasm-simd.wasm": TFJS / "tfjs-backend-wasm-simd.wasm",
    "naskh.woff2": FONTS / "noto-naskh-arabic-arabic-500-normal.woff2",
    "round.woff2": NODE_MODULES / "@fontsource/fredoka/files/fredoka-latin-500-normal.woff2",
    "LICENSE": ROOT / "LICENSE",
    "NOTICES.md": ROOT / "NOTICES.md",
}


def copy_assets() -> None:
    shutil.copytree(ROOT / "widget/public", EMBED, dirs_exist_ok=True)
    shutil.copytree(ROOT / "sdk/models", EMBED / "models", dirs_exist_ok=True)
    for name, source in FILES.items():
        shutil.copy2(source, EMBED / name)
    # The server words its own pages from these.
    languages = ROOT / "widget/src/languages"
    for catalogue in languages.glob("*/*.json"):
        copy = STATIC / "languages" / catalogue.relative_to(languages)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(catalogue, copy)
