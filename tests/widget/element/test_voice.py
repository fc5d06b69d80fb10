import re

import pytest
from playwright.sync_api import expect

from scripts.arabic_sounds import for_espeak
from scripts.voice_clips import FOLDER, wanted_clips
from tests.support.widget import EARS

LOCAL = "window.voices = [{ lang: 'ar-SA', localService: true }];"
NO_CLIPS = "window.unplayable = /broken|voice/;"
REMOTE = "window.voices = [{ lang: 'ar-SA', localService: false }];"


@pytest.fixture(scope="module")
def clips():
    return {clip.path.name: clip.text for clip in wanted_clips()}


@pytest.fixture
def hear(page, clips):
    """What has been heard since it was last asked, with clips as [their words]."""
    page.add_init_script(EARS)
    return lambda: [
        f"[{clips[sound]}]" if sound in clips else sound
        for sound in page.evaluate("heard.splice(0)")
    ]


def with_recording(address):
    item = f"{{ text: 'ب', audio: '{address}' }}"
    return (
        f"<script>document.querySelector('mashq-exercise').exercise = {{items: [{item}]}}</script>"
    )


def test_every_sentence_has_its_clip_and_no_clip_is_left_over(clips):
    assert {path.name for path in FOLDER.iterdir()} == set(clips), "python -m scripts.voice_clips"


@pytest.mark.parametrize(
    ("voices", "recording", "sound"),
    [
        (LOCAL, "teacher.mp3", "teacher.mp3"),
        (LOCAL, "broken.mp3", "[بَاء]"),
        (LOCAL + NO_CLIPS, "broken.mp3", "بَاء"),
        (REMOTE + NO_CLIPS, "broken.mp3", None),
    ],
    ids=["the teacher's recording", "a clip", "a local voice", "never a remote voice"],
)
def test_the_best_voice_at_hand_speaks(scripted, page, hear, voices, recording, sound):
    page.add_init_script(voices)
    widget = scripted("", with_recording(recording))
    page.clock.run_for(1000)
    hear()
    widget.button("Listen").click()
    assert hear() == ([sound] if sound else [])


def test_instructions_and_corrections_are_spoken_until_the_sound_is_off(scripted, page, hear):
    widget = scripted('items="ت"')
    assert hear() == ["[Write]", "[تَاء]"]
    extra = {"code": "dots-extra", "expected": 2, "written": 3, "side": "above", "strokes": []}
    widget.answer(extra)
    assert hear() == ["[تَاء]", "[has two dots above]", "[you wrote three]"]
    widget.button("Sound").click()
    page.reload()
    widget.events("ready", 1)
    widget.answer(extra)
    assert hear() == []
    widget.button("Read aloud").click()
    assert hear()[-1] == "[you wrote three]"


def test_in_practice_a_word_that_cannot_be_heard_is_shown(scripted, page, hear):
    widget = scripted('items="نافذة" mode="dictation" help="free" words="joined"')
    expect(widget.part("message")).to_contain_text("I have no voice for this one")
    expect(widget.part("prompt")).to_contain_text("نافذة")

    page.evaluate(f"{LOCAL} speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    expect(widget.part("prompt")).not_to_contain_text("نافذة")
    widget.button("Listen").click()
    assert hear()[-1] == "نافذة"

    widget.button("Sound").click()
    expect(widget.part("message")).to_contain_text("The sound is off")
    expect(widget.part("prompt")).to_contain_text("نافذة")


def test_a_dictated_form_is_told_where_it_stands(scripted, hear):
    widget = scripted('items="بـ ـبـ ـب ب" mode="dictation"')
    dictated = []
    for _ in range(4):
        hear()
        widget.button("Listen").click()
        dictated.append(" ".join(hear()))
        widget.skip()
    assert dictated == [
        "[بَاء] [Joined, at the start of a word.]",
        "[بَاء] [Joined, in the middle of a word.]",
        "[بَاء] [Joined, at the end of a word.]",
        "[بَاء]",
    ]


@pytest.mark.parametrize(
    ("item", "fault"),
    [
        ("ب", NO_CLIPS),
        ("ب", "HTMLMediaElement.prototype.play = () => new Promise(() => {});"),
        (
            "نافذة",
            "speechSynthesis.speak = (utterance) => utterance.onerror({ error: 'network' });",
        ),
        ("نافذة", "speechSynthesis.speak = (utterance) => utterance.onend();"),
        ("نافذة", "speechSynthesis.speak = () => {};"),
    ],
    ids=["offline", "a clip stalls", "a voice errs", "a voice ends at once", "a voice is mute"],
)
def test_nobody_is_told_to_listen_to_silence(scripted, page, hear, item, fault):
    page.add_init_script(fault + (LOCAL if len(item) > 1 else ""))
    widget = scripted(f'items="{item}" mode="dictation" words="joined"')
    page.clock.run_for(20_000)
    expect(widget.part("message")).to_contain_text("I could not say it")
    expect(widget.part("prompt")).not_to_contain_text(item)

    page.evaluate(f"{EARS}; window.unplayable = /broken/; {LOCAL}")
    widget.button("Listen").click()
    page.clock.run_for(1000)
    expect(widget.part("message")).to_contain_text("Listen, then write")


def test_a_browser_that_allows_no_sound_yet_asks_for_a_tap(scripted, page, hear):
    refusal = "async () => { throw new DOMException('', 'NotAllowedError'); }"
    page.add_init_script(f"HTMLMediaElement.prototype.play = {refusal}")
    widget = scripted('items="ب" mode="dictation"')
    expect(widget.part("message")).to_have_text("Ready? Press the speaker to hear it.")


def test_arabic_sentences_name_a_letter_with_its_article(scripted, hear):
    widget = scripted('items="ب" lang="ar"')
    hear()
    widget.answer({"code": "wrong-letter", "written": "ع"})
    assert hear()[:2] == ["[هَذَا يُشْبِهُ حَرْفَ]", "[الْعَيْن]"]


def test_a_letter_is_met_by_its_name_and_its_sound(scripted, hear):
    widget = scripted('items="ب" mode="trace"')
    assert hear()[:4] == ["[The letter]", "[بَاء]", "[makes the sound]", "[بَ]"]
    expect(widget.part("message")).to_have_text("Trace ب. Start at the green dot.")


def test_a_form_that_is_on_show_is_told_where_it_stands_too(scripted, hear):
    scripted('items="ـبـ"')
    assert hear() == ["[Write]", "[بَاء]", "[Joined, in the middle of a word.]"]


def test_syllables_and_the_lessons_words_say_themselves(scripted, hear):
    widget = scripted('items="بَ بُ بِ با بو بي بٌ شمس" mode="dictation" words="joined" lang="ar"')
    dictated = []
    for _ in range(8):
        hear()
        widget.part("listen").click()
        dictated += hear()
        widget.skip()
    assert " ".join(dictated) == "[بَ] [بُ] [بِ] [بَا] [بُو] [بِي] [بَاء] [ضَمَّتَانِ] [شَمْس]"


@pytest.mark.parametrize(
    ("text", "phonemes"),
    [
        ("سِتَّة", "s'it:ah"),
        ("تَ يِ يِي آ", "t'a j'i j'i: ?'a:"),
        ("دِيك", "d'i:k"),
        ("هَدِيَّة", "had'ijjah"),
        ("بِالرَّقْمِ وَالْخَطُّ", "biRR'aqmi walX'at[:u."),
        ("هَذَا كِتَابًا", "h'a:Da: kit'a:ban"),
        ("«انْتَهَيْتُ».", "?intah'ajtu."),
    ],
)
def test_the_synthesiser_is_given_each_sound(text, phonemes):
    assert re.sub(r"\[\[|\]\]|\|", "", for_espeak(text)) == phonemes
