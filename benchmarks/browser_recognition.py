"""One recognition in Chromium, from ink to reading, with Mashq's network and with Mutqin's.

Both go through the same `Judge` and Worker, taking turns. Speed does not depend on what the
weights have learned, so Mutqin's are left untrained.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.figure import Figure
from mashq import shared_engine
from mashq.files import STATIC
from mashq_converter.export.convert import convert_model
from mashq_converter.models.keras_model import KerasModel, Training
from mashq_converter.models.samples import taught_strokes
from mashq_converter.training.baselines import mutqin
from mashq_converter.training.baselines.classifier import SPEC
from mashq_converter.training.job import Job
from tests.support.browser import launch_chromium
from tests.support.static_host import static_host

ROUNDS = 15

# The page's clock is coarse, so each reading of it spans the whole alphabet.
TIME_BOTH = """async ([models, json, rounds]) => {
  const { Judge } = await import("/embed/sdk.js");
  const inks = JSON.parse(json);
  const judges = models.map((model) => new Judge({ model }));
  const times = judges.map(() => []);
  for (let round = -3; round < rounds; round++) {
    for (const [index, judge] of judges.entries()) {
      const start = performance.now();
      for (const ink of inks) await judge.recognize(ink);
      if (round >= 0) times[index].push((performance.now() - start) / inks.length);
    }
  }
  return times;
}"""


def run() -> Iterator[Figure]:
    letters = shared_engine().call("LETTERS")
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        Job((), folder).save(mutqin.build(len(letters)), letters, SPEC)
        convert_model(KerasModel(folder, Training()), folder, "float32")
        with (
            static_host(STATIC) as host,
            static_host(folder) as peer,
            sync_playwright() as playwright,
            launch_chromium(playwright) as browser,
        ):
            page = browser.new_page()
            page.goto(f"{host}/embed/models/")
            for points in (60, 600):
                inks = json.dumps([_ink(letter, points) for letter in letters])
                ours, theirs = page.evaluate(TIME_BOTH, [["", peer], inks, ROUNDS])
                yield Figure(f"Mashq, {points} points a letter", median(ours), "ms")
                yield Figure(f"Mutqin's CNN, {points} points", median(theirs), "ms")
                share = float(np.median(np.divide(ours, theirs)))
                yield Figure(
                    f"Mashq's share of Mutqin's time, {points} points", share, "", "≤ 0.333"
                )


def _ink(letter: str, points: int) -> dict[str, Any]:
    body, *marks = taught_strokes(letter)
    along = np.linspace(0, len(body) - 1, points)
    spaced = [np.interp(along, range(len(body)), axis) for axis in np.transpose(body)[:2]]
    return {"strokes": [np.transpose(spaced).tolist(), *marks]}
