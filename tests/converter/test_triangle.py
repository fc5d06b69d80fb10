import json
import math

import numpy as np
import pytest

from mashq_converter.training.baselines.triangle.geometry import Triangle, repositioned, triangle_of
from mashq_converter.training.baselines.triangle.zones import zones_of
from tests.support.drawn import SPEC, drawn

ROOMY = np.array([[0, 0], [60, 40]])


def test_33_zones_cover_the_ink_once_for_each_way_of_cutting():
    ink = np.argwhere(drawn(["ش"])[0])
    zones = zones_of(ink)
    assert (len(zones), sum(map(len, zones))) == (33, 8 * len(ink))


def test_the_corners_are_centroids():
    triangle = triangle_of(np.array([[0, 0], [0, 2], [3, 1], [9, 9]]))
    assert triangle == Triangle(a=9 + 9j, b=1 + 1j, c=3 + 3j)


def test_both_kinds_of_feature():
    triangle = Triangle(a=4, b=3j, c=0)
    assert triangle.three_sides() == (3, 4, 5)
    assert triangle.two_sides_and_angle() == pytest.approx((3, 4, math.pi / 2))


@pytest.mark.parametrize(
    ("a", "b"),
    [(40 + 20j, 20 + 21j), (40 + 21j, 20 + 20j), (40 + 25j, 20 + 15j), (31 + 21j, 20 + 15j)],
    ids=["A level with C", "B level with C", "in one line", "A next to C"],
)
def test_each_straight_line_case_is_opened_around_the_same_centre(a, b):
    repaired = repositioned(Triangle(a, b, 30 + 20j), ROOMY)
    assert repaired.c == 30 + 20j
    assert repaired.area() >= 40


def test_a_sound_triangle_stays_and_a_repair_stays_in_its_zone():
    sound = Triangle(40 + 28j, 20 + 25j, 30 + 20j)
    assert repositioned(sound, ROOMY) == sound
    repaired = repositioned(Triangle(40 + 1j, 20 + 1j, 30 + 1j), np.array([[0, 0], [60, 3]]))
    assert (repaired.a, repaired.b) == (40 + 3j, 20 + 3j)


def test_the_recipe_scores_every_variant(run, tmp_path):
    words = ["بيت", "قمر"] * 8
    for name, margins in (("train.npz", (2, 6)), ("val.npz", (4,))):
        specs = [SPEC | {"width": 96, "margin": margin} for margin in margins]
        images = np.concatenate([drawn(words, spec) for spec in specs])
        np.savez(tmp_path / name, images=images, text=words * len(specs))
    run("train", "--recipe", "triangle", "--data", tmp_path, "--out", tmp_path / "run")
    results = json.loads((tmp_path / "run" / "results.json").read_bytes())
    assert len(results) == 12
    assert [row["accuracy"] for row in results if row["features"] == "three sides"] == [1] * 6
