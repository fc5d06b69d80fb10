"""Poses read from MediaPipe's landmarks of labelled photos, without the noisy `epsrc` set."""

from collections.abc import Iterator
from statistics import mean

from playwright.sync_api import sync_playwright

from benchmarks.air.harness import harness
from benchmarks.figure import Figure
from tests.support.browser import launch_chromium
from tests.support.shared import read_samples

POSES = {"index_up": "one", "two_fingers": "two", "open_palm": "open"}


def run() -> Iterator[Figure]:
    samples = [row for row in read_samples("hands/landmarks.jsonl.gz") if row["source"] != "epsrc"]
    hands = [
        [[x * width, y * height, z * width] for x, y, z in row["image"]]
        for row in samples
        for width, height in [row["size"]]
    ]
    with (
        harness("pen.ts") as (_, address),
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        page = browser.new_page()
        page.goto(address)
        page.wait_for_function("window.bench")
        read = {
            angle: page.evaluate("([hands, angle]) => bench.poses(hands, angle)", [hands, angle])
            for angle in (0, 45, -45, 90, -90)
        }

    # The thresholds were chosen on the even rows.
    for part, rows in {"all": slice(None), "held-out half": slice(1, None, 2)}.items():
        for angle in (0, 45, 90):
            pairs = [
                (row["pose"], pose)
                for turned in {angle, -angle}
                for row, pose in zip(samples[rows], read[turned][rows], strict=True)
            ]
            right = mean(pose == POSES[label] for label, pose in pairs if label in POSES)
            yield Figure(f"Pose right at ±{angle}°, {part}", 100 * right, "%", "≥ 99")

        strays = [pose for label, pose in pairs if label not in (*POSES, "point_at_camera")]
        inking = 100 * strays.count("one") / len(strays)
        yield Figure(f"Fists and unused poses that start ink, {part}", inking, "%", "≤ 2")
