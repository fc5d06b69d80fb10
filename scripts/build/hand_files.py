"""Writes what the air pen downloads: MediaPipe Hands' two networks, and LiteRT to run them."""

import shutil
from typing import Literal

from scripts.build.node import run_tool
from scripts.build.paths import EMBED, NODE_MODULES

HANDS = NODE_MODULES / "@mediapipe/hands"
# The build without relaxed SIMD measures no slower, and Safari can run it.
LITERT = NODE_MODULES / "@litertjs/core/wasm/litert_wasm_compat_internal"
# Where each palm detector lies in the package's packed assets.
DETECTORS = {"full": slice(11, 2_341_291), "lite": slice(2_341_291, 4_326_731)}


def palm_detector(size: Literal["full", "lite"]) -> bytes:
    return (HANDS / "hands_solution_packed_assets.data").read_bytes()[DETECTORS[size]]


def write_hand_files() -> None:
    folder = EMBED / "mediapipe"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "palm_detection.tflite").write_bytes(palm_detector("lite"))
    shutil.copyfile(HANDS / "hand_landmark_lite.tflite", folder / "hand_landmark.tflite")
    shutil.copyfile(LITERT.with_suffix(".wasm"), folder / "litert.wasm")
    run_tool(
        "esbuild",
        str(LITERT.with_suffix(".js")),
        "--minify",
        "--log-level=error",
        # Moodle's module loader would reject it as an anonymous module.
        "--define:define=undefined",
        # A page loads it as a classic script and a Worker as a module; both need the global.
        "--footer:js=globalThis.ModuleFactory=ModuleFactory;",
        f"--outfile={folder / 'litert.js'}",
    )
