import pytest
from playwright.sync_api import expect

WRONG = {"code": "wrong-letter", "written": "ع"}
CALM_ARABIC = (
    "<script>document.querySelector('mashq-exercise').exercise ="
    " { items: 'ب', look: 'calm', language: 'ar' }</script>"
)


def side_of_model(widget):
    model, board = (widget.part(name).bounding_box()["x"] for name in ("prompt", "board"))
    return "left" if model < board else "right"


def test_the_calm_look_has_no_bird_hearts_or_confetti_and_comes_without_a_restart(scripted):
    widget = scripted('items="ب"')
    playful = [widget.part("mascot"), widget.part("tries").locator("svg").first]
    widget.answer(WRONG)
    widget.part("again").click()
    widget.answer()
    playful.append(widget.element.locator(".confetti"))
    assert [each.is_visible() for each in playful] == [True] * 3

    widget.element.evaluate("(element) => element.setAttribute('look', 'calm')")
    expect(widget.part("message")).to_have_text("Correct, and very neat.")
    assert [each.is_visible() for each in playful] == [False] * 3
    expect(widget.button("Read aloud").locator("svg").last).to_be_visible()


def test_an_exercise_sets_the_look_and_language_unless_attributes_do(scripted):
    widget = scripted("", CALM_ARABIC)
    expect(widget.part("check")).to_have_text("انتهيت")
    expect(widget.part("mascot")).to_be_hidden()
    widget = scripted('lang="en" look="playful"', CALM_ARABIC)
    expect(widget.part("check")).to_have_text("Check")
    expect(widget.part("mascot")).to_be_visible()


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_model_stays_out_from_under_the_hand_that_the_learner_chose(scripted, language):
    widget = scripted(f'items="ب" lang="{language}"')
    assert side_of_model(widget) == "left"
    widget.write("ب")
    widget.part("hand").click()
    assert widget.events("hand", 1) == [{"hand": "left"}]
    assert side_of_model(widget) == "right"
    assert len(widget.hand_in()["ink"]["strokes"]) == 2

    assert side_of_model(scripted(f'items="ب" lang="{language}"')) == "right"
    assert side_of_model(scripted(f'items="ب" lang="{language}" hand="right"')) == "left"
