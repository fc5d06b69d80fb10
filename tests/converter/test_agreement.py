"""Keras, the browser and the server, on the same ink."""

import keras
import numpy as np
import pytest

import mashq
from mashq_converter.models.converted import ConvertedModel
from mashq_converter.models.samples import taught_strokes
from mashq_converter.synthesis.hands import air
from tests.support.static_host import static_host
from tests.support.tiny_model import LABELS

IN_BROWSER = """async ([sdk, model, questions]) => {
  const judge = new (await import(sdk)).Judge({ model });
  return Promise.all(questions.map(([method, ...given]) => judge[method](...given)));
}"""


def shaky(text):
    strokes = air([np.array(each) for each in taught_strokes(text)], np.random.default_rng(0))
    return {"strokes": [stroke.tolist() for stroke in strokes]}


def assert_alike(from_browser, from_server):
    for ours, theirs in zip(from_browser, from_server, strict=True):
        assert ours == theirs | {"confidence": pytest.approx(theirs["confidence"], abs=2e-4)}


def test_all_three_agree_on_a_converted_model(trained, converted, open_html, embed_url):
    taught = [{"strokes": taught_strokes(text)} for text in "بجسمو"]
    inks = taught + [shaky(text) for text in "بجسمو"]
    server = mashq.Engine({"characters": converted})
    spec = server.manifest("characters")["input"]
    pixels, _ = server.draw("characters", [ink["strokes"] for ink in inks], spec)
    pixels = np.frombuffer(pixels, np.uint8).reshape(-1, 32, 32, 1) / np.float32(255)
    from_keras = keras.saving.load_model(trained)(pixels).numpy()
    with static_host(converted) as address:
        questions = [["recognize", ink] for ink in inks]
        readings = open_html("").evaluate(IN_BROWSER, [f"{embed_url}/sdk.js", address, questions])

    assert ConvertedModel(converted).predict(pixels) == pytest.approx(from_keras, abs=1e-5)
    assert_alike(readings, [server.call("recognize", ink, "letters") for ink in inks])
    read_by_keras = [LABELS[index] for index in from_keras[: len(taught)].argmax(axis=1)]
    assert [reading["text"] for reading in readings[: len(taught)]] == read_by_keras


def test_browser_and_server_give_the_same_verdicts(open_html, embed_url):
    pairs = [("ب", "ب"), ("ت", "ب"), ("عـ", "عـ"), ("٣", "٤"), ("قمر", "قمر"), ("بيت", "بنت")]
    questions = [["grade", expected, shaky(written)] for expected, written in pairs]
    verdicts = open_html("").evaluate(IN_BROWSER, [f"{embed_url}/sdk.js", "", questions])
    assert_alike(verdicts, [mashq.grade(expected, ink) for _, expected, ink in questions])
    assert {verdict["correct"] for verdict in verdicts} == {True, False}
