import pytest
from playwright.sync_api import expect

from scripts.voice_clips import FOLDER, wanted_clips

# Notes what would be heard. An address with "broken" in it fails to play.
EARS = """
window.heard = [];
HTMLMediaElement.prototype.play = async function () {
  if (this.address.includes("broken")) throw new DOMException("", "NotSupportedError");
  heard.push(this.address.split(/[/?]/).findLast((part) => part.endsWith(".mp3")));
  queueMicrotask(() => this.dispatchEvent(new Event("ended")));
};
Object.defineProperty(HTMLMediaElement.prototype, "src", { set(to) { this.address = to; } });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => window.voices ?? [];
speechSynthesis.speak = (utterance) => { heard.push(utterance.text); utterance.onend(); };
"""
LOCAL = "window.voices = [{ lang: 'ar-SA', localService: true }];"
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
        (LOCAL, "broken.mp3", "بَاء"),
        (REMOTE, "broken.mp3", "[بَاء]"),
    ],
    ids=["the teacher's recording", "a local voice", "a clip, never a remote voice"],
)
def test_the_best_voice_at_hand_speaks(scripted, page, hear, voices, recording, sound):
    page.add_init_script(voices)
    widget = scripted("", with_recording(recording))
    hear()
    widget.button("Listen").click()
    assert hear() == [sound]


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


def test_dictation_says_when_it_has_no_voice_for_a_word(scripted, page, hear):
    widget = scripted('items="شمس" mode="dictation" words="joined"')
    expect(widget.part("message")).to_contain_text("I have no voice for this one")
    expect(widget.part("prompt")).to_contain_text("شمس")

    page.evaluate(f"{LOCAL} speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    expect(widget.part("prompt")).not_to_contain_text("شمس")
    widget.button("Listen").click()
    assert hear()[-1] == "شمس"

    widget.button("Sound").click()
    expect(widget.part("message")).to_contain_text("The sound is off")
    expect(widget.part("prompt")).to_contain_text("شمس")
