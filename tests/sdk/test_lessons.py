"""The built-in lessons, judged by the shipped models."""

import mashq


def steps_of_lessons():
    """Whatever a lesson asks the judge, each once, with words written either way."""
    core = mashq.shared_engine()
    found = {}
    for lesson in core.call("LESSONS"):
        for words in ("letters", "joined"):
            rules = {"harakat": lesson.get("harakat", "ignored"), "words": words}
            exercise = core.call("checkExercise", {"items": lesson["items"], **rules})
            items = [[exercise, index] for index in range(len(exercise["items"]))]
            steps = [step for each in core.call_each("stepsOf", items) for step in each]
            asked = core.call_each("questionAt", [[exercise, step] for step in steps])
            found |= {str([each["item"], each["rules"]]): (exercise, each) for each in asked}
    return list(found.values())


def test_the_demonstration_of_every_item_passes():
    core = mashq.shared_engine()
    steps = steps_of_lessons()
    failed = []
    for exercise, question in steps:
        shown = {"harakat": exercise["harakat"] == "graded"}
        strokes = core.call("referenceFor", question["item"], shown)["strokes"]
        ink = {"strokes": [stroke["points"] for stroke in strokes]}
        verdict = core.call("gradeStep", exercise, question["step"], ink)["verdict"]
        if not verdict["correct"]:
            failed.append((question["item"]["display"], verdict["issues"][0]["code"]))
    assert len(steps) > 500
    assert failed == []
