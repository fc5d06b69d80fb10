"""The ways to share an exercise, and the practice app's records: usual size, and ten times that."""

import json
import statistics
import subprocess
import sys
import wave
from collections.abc import Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.figure import Figure
from benchmarks.timing import seconds_of
from mashq.files import EMBED
from tests.support.browser import launch_chromium
from tests.support.reference_ink import reference_ink
from tests.support.static_host import static_host

WORDS = ["قلم", "كتاب", "مدرسة", "شمس", "بيت"]
LETTERS = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"
# Simulated right answers, handed to the app as the element hands them.
TIME_ANSWERS = """([inks, count]) => Array.from({ length: count }, (_, turn) => {
  const send = (name, detail) =>
    document.querySelector("mashq-app").dispatchEvent(new CustomEvent(name, { detail }));
  const item = turn % inks.length;
  if (item === 0) send("mashq-restart");
  const verdict = { correct: true, neatness: 0.8, issues: [] };
  const begun = performance.now();
  send("mashq-attempt", { item, part: null, outcome: "right", verdict, ink: inks[item] });
  return performance.now() - begun;
})"""


def packed_by_command(folder: Path, count: int) -> Iterator[Figure]:
    """Each item has two seconds of noise for its recording."""
    items = []
    for number, text in enumerate(islice(cycle(WORDS), count)):
        with wave.open(str(folder / f"{number}.wav"), "wb") as recording:
            recording.setparams((1, 2, 22_050, 0, "NONE", ""))
            recording.writeframes(Random(number).randbytes(88_200))
        items.append({"text": text, "audio": f"{number}.wav"})
    (folder / "exercise.json").write_text(json.dumps({"items": items}), "utf-8")
    command = [sys.executable, "-m", "mashq", "export", "--scorm", "exercise.json", "out.zip"]
    export = partial(subprocess.run, command, cwd=folder, check=True, capture_output=True)
    yield Figure(f"`mashq export --scorm`, {count} recorded items", seconds_of(export, 3), "s")


def shared_from_editor(page: Page, address: str, count: int) -> Iterator[Figure]:
    def download_package() -> None:
        with page.expect_download(timeout=120_000):
            page.get_by_role("button", name="Download the SCORM package").click()

    def print_worksheet() -> None:
        page.goto("about:blank")
        page.goto(worksheet)
        page.locator(".sheet").last.wait_for()
        page.pdf()

    page.goto(f"{address}/editor.html")
    page.get_by_role("tab", name="My list").click()
    page.get_by_label("Letters, words, numbers or sentences").fill(
        " ".join(islice(cycle(WORDS), count))
    )
    page.get_by_role("button", name="Share or print").click()
    worksheet = page.get_by_role("link", name="Open the worksheet").get_attribute("href") or ""
    yield Figure(
        f"SCORM package in the editor, {count} items", seconds_of(download_package, 3), "s"
    )
    yield Figure(f"Worksheet to PDF, {count} items", seconds_of(print_worksheet, 3), "s")


def kept_by_app(page: Page, address: str, count: int) -> Iterator[Figure]:
    page.goto(f"{address}/#/grown-ups")
    page.locator("textarea").fill(" ".join(LETTERS))
    page.get_by_role("button", name="Save the words").click()
    page.get_by_role("link", name="Back").click()
    page.get_by_role("link", name="Let's write!").click()
    page.locator("mashq-exercise").wait_for()
    times = page.evaluate(TIME_ANSWERS, [[reference_ink(each) for each in LETTERS], count])
    latest = statistics.median(times[-len(LETTERS) :])
    yield Figure(f"Keeping an answer in the app, after {count:,}", latest, "ms")


def run() -> Iterator[Figure]:
    for count in (20, 200):
        with TemporaryDirectory() as folder:
            yield from packed_by_command(Path(folder), count)
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for measure, usual in ((shared_from_editor, 20), (kept_by_app, 200)):
            for count in (usual, usual * 10):
                with (
                    static_host(EMBED) as address,
                    browser.new_context(service_workers="block") as context,
                ):
                    yield from measure(context.new_page(), address, count)
