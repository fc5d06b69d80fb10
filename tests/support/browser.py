"""Starts Chromium: the one named by MASHQ_CHROMIUM, else the one on PATH, else Playwright's."""

import os
import shutil


def chromium_path():
    found = (shutil.which(name) for name in ("chromium", "chromium-browser", "google-chrome"))
    return os.environ.get("MASHQ_CHROMIUM") or next(filter(None, found), None)


def launch_chromium(playwright, *arguments):
    # The benchmarks' peer trackers need WebGL, which a machine without a GPU has only in software.
    return playwright.chromium.launch(
        executable_path=chromium_path(), args=["--enable-unsafe-swiftshader", *arguments]
    )
