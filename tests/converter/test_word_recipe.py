import json

import numpy as np
import pytest

import mashq
from mashq_converter.synthesis import bodies, everyday
from mashq_converter.synthesis.banks import split_letters
from mashq_converter.synthesis.script import glyphs, spell
from mashq_converter.synthesis.words import synthesiser, word_labels
from mashq_converter.training.words import recipe
from mashq_converter.training.words.batches import batches, rendered
from tests.support.drawn import drawn
from tests.support.reference_ink import reference_strokes


@pytest.fixture(autouse=True)
def few_drawings(monkeypatch):
    monkeypatch.setattr(bodies, "EVERYDAY_DRAWINGS", 2)


def test_every_glyph_has_an_everyday_shape():
    rng = np.random.default_rng(0)
    for glyph in glyphs():
        joined, *_ = everyday.draw(glyph.shape, rng, 0, 0)
        assert not glyph.joins_next or joined[-1, 0] < joined[0, 0] + 1, glyph


def test_the_shipped_model_has_the_recipes_labels():
    assert mashq.shared_engine().manifest("words")["labels"] == word_labels()


def test_synthesis_is_seeded_and_its_ink_says_what_its_labels_say():
    bare = synthesiser([], [], [], [])
    samples, again = (bare.samples(60, np.random.default_rng(99)) for _ in range(2))
    assert [np.concatenate(ink).sum() for _, ink in samples] == [
        np.concatenate(ink).sum() for _, ink in again
    ]
    read = [
        mashq.recognize({"strokes": [stroke.tolist() for stroke in ink]}, "words")["text"]
        == "".join(labels).replace("ـ", "")
        for labels, ink in samples
        if not any(label[0] in "+-" for label in labels)
    ]
    assert np.mean(read) > 0.55


def test_targets_run_from_left_to_right():
    ink = [np.array(stroke) for stroke in reference_strokes("باب")]
    examples = rendered([(["بـ", "ـا", "ب"], ink)])
    pictures, targets = next(batches(examples, 2, np.random.default_rng(0)))
    assert [word_labels()[number - 1] for number in targets[0] if number] == ["ب", "ـا", "بـ"]
    assert 0.9 < pictures.max() <= 1


def test_pen_words_are_used_only_with_a_stroke_for_each_letter():
    [word] = spell(["ورد"])
    strokes = [np.array(stroke) for stroke in reference_strokes("ورد")]
    assert [glyph.text for glyph, _ in split_letters(word, strokes)] == list("ورد")
    assert split_letters(word, strokes[:2]) is None
    assert split_letters(word, strokes * 2) is None


def test_the_recipe_trains_a_model_that_converts_and_reads(run, tmp_path, monkeypatch):
    monkeypatch.setattr(recipe, "SHARD", 24)
    data, out, web = tmp_path / "data", tmp_path / "run", tmp_path / "web"
    data.mkdir()
    np.savez(data / "letters.npz", images=drawn(list("سل")), char=list("سل"), form=["isolated"] * 2)
    (data / "words.txt").write_text("قَلَم\r\nباب\r\n", encoding="utf-8-sig")
    run("train", "--recipe", "words", "--data", data, "--out", out, "--epochs", 1)
    run("convert", out, web)
    assert json.loads((web / "manifest.json").read_bytes())["task"] == "words"
    ink = {"strokes": reference_strokes("قلم")}
    assert 0 <= mashq.Engine({"words": web}).call("recognize", ink, "words")["confidence"] <= 1
