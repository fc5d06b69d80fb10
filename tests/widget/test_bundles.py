"""What the exercise's own bundle must not carry, since every pupil downloads it."""

from mashq.files import STATIC


def test_the_exercise_carries_none_of_the_teachers_wording():
    bundles = (STATIC / "embed").glob("*.js")
    carriers = {path.name for path in bundles if "In the gradebook" in path.read_text("utf-8")}
    assert carriers
    assert not carriers & {"mashq.js", "page-frame.js"}
