import cv2
import numpy as np
from hypothesis import given, settings
from hypothesis.extra.numpy import array_shapes, arrays

from mashq_converter.synthesis.tracing import trace


def drawn(*lines):
    image = np.zeros((32, 32), np.uint8)
    cv2.polylines(image, [np.array(line) for line in lines], False, 255)
    return image


def test_a_line_keeps_its_place_and_a_dot_is_one_point():
    dot, line = sorted(trace(drawn([(4, 20), (27, 20)], [(15, 9), (15, 9)])), key=len)
    np.testing.assert_allclose(dot, [[15.5, 9.5]], atol=0.5)
    np.testing.assert_allclose(line[:, 1], 20.5, atol=0.5)
    assert np.ptp(line[:, 0]) > 21


def test_crossing_lines_stay_two_straight_strokes():
    strokes = trace(drawn([(4, 16), (28, 16)], [(16, 4), (16, 28)]))
    assert sorted(np.ptp(stroke, axis=0).argmax() for stroke in strokes) == [0, 1]
    assert all(np.ptp(stroke, axis=0).min() < 1.5 for stroke in strokes)


def test_a_small_loop_stays_open():
    [ring] = trace(cv2.circle(np.zeros((32, 32), np.uint8), (16, 16), 2, 255))
    np.testing.assert_array_equal(ring[0], ring[-1])
    assert np.ptp(ring, axis=0).min() > 2.5


def test_a_broken_stroke_is_bridged_but_two_dots_are_not():
    image = drawn([(4, 20), (14, 20)], [(16, 20), (27, 20)], [(12, 9)] * 2, [(14, 9)] * 2)
    assert sorted(len(stroke) > 1 for stroke in trace(image)) == [False, False, True]


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(arrays(np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=12)))
def test_any_picture_gives_strokes_inside_it(image):
    for stroke in trace(image):
        assert ((stroke >= -1) & (stroke <= np.add(image.shape[::-1], 1))).all()
