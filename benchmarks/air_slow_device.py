"""The alphabet of `air_letters` with a tracker that takes four times as long over each frame."""

from collections.abc import Iterator

from benchmarks.air_letters import alphabet_camera, score
from benchmarks.figure import Figure

SLOWDOWN = 4


def run() -> Iterator[Figure]:
    with alphabet_camera() as (page, _, ends):
        written = page.evaluate("(given) => bench.write(...given)", [ends[-1], SLOWDOWN])
    samples = sum(sighting["hand"] is not None for _, sighting in written["recording"])
    yield Figure("Fingertip samples a second", 1000 * samples / ends[-1], "fps", "≥ 24")
    right, extra = score(written["handIns"], ends)
    yield Figure("Letters read right through the camera", right, "%", "≥ 92")
    yield Figure("Extra verdicts", extra, "", "0")
