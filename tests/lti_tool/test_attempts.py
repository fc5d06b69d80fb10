"""The server's own verdicts make the score."""

import pytest

import mashq
from mashq_lti.classroom import attempts, judging
from mashq_lti.classroom.exercises import add_version, publish
from mashq_lti.core import parse_exercise
from mashq_lti.storage.tables import Activity, Attempt, Course, Ink, Run, Work
from tests.support.reference_ink import SCRIBBLE, reference_ink
from tests.support.school import attempt


def edit(school, link, **document):
    [activity] = [each for each in school.rows(Activity) if each.link_id == link]
    with school.tool.database.write() as db:
        add_version(db, activity.id, parse_exercise(document))


def items_of(pupil):
    return " ".join(item["text"] for item in pupil.load()["current"]["exercise"]["items"])


def test_an_attempt_is_stored_with_its_ink_verdict_and_model(school):
    assert school.launch().write(0, "ب").json["grade"] == {"state": "saved"}
    [stored], [ink] = school.rows(Attempt), school.rows(Ink)
    assert stored.verdict | {"issues": ink.issues} == mashq.grade("ب", reference_ink("ب"))
    assert stored.model.split()[0] == mashq.shared_engine().manifest("characters")["sha256"]
    assert (stored.outcome, stored.flag) == ("right", None)
    assert ink.document["strokes"] == reference_ink("ب")["strokes"]


def test_a_browser_that_claims_a_mark_is_flagged_and_earns_nothing(school):
    status = school.launch().finish("س", "ت")
    school.deliver()
    assert status["score"] == school.lms.grade() == 0.5
    claimed = school.rows(Attempt)[0]
    assert (claimed.flag, claimed.confused, claimed.confused_with) == ("disputed", "ب", "س")


def test_tries_are_enforced(school):
    pupil = school.launch(custom={"items": "ب", "attempts": "2"})
    for text, outcome in [("س", "wrong"), ("س", "wrong"), ("ب", "right")]:
        pupil.write(0, text, outcome)
    assert [each.counted for each in school.rows(Attempt)] == [True, True, False]
    assert school.rows(Work)[0].score == 0


def test_an_attempt_sent_twice_counts_once(school):
    pupil = school.launch()
    for _ in range(3):
        assert pupil.write(0, "س", "wrong", key="the-same-key").status_code == 200
    assert len(pupil.load()["history"]) == len(school.rows(Attempt)) == 1


def test_ink_is_flagged_only_while_it_stays_unreadable(school):
    pupil = school.launch(custom={"items": "ب ت", "attempts": "1"})
    for item, then in enumerate(["ب", None]):
        pupil.write(item, "ب", "unreadable", ink=SCRIBBLE)
        pupil.write(item, then)
    assert [each.flag for each in school.rows(Attempt)] == [None, None, "unreadable", None]
    assert school.rows(Work)[0].score == 0.5


def test_a_word_is_marked_letter_by_letter(school):
    pupil = school.launch(custom={"items": "قط"})
    pupil.write(0, "قـ", part=0)
    assert pupil.write(0, "ـط", part=1).json["grade"]["score"] == 1
    assert [each.expected for each in school.rows(Attempt)] == ["قـ", "ـط"]


def test_another_device_resumes(school):
    school.launch().write(0, "ب")
    other = school.launch()
    assert [step["outcome"] for step in other.load()["history"]] == ["right"]
    assert other.write(1, "ت").json["grade"] == {"state": "waiting", "score": 1}
    assert [run.ordinal for run in school.rows(Run)] == [1, 1]


@pytest.mark.parametrize(("keep", "kept"), [("best", 1), ("first", 0.5), ("last", 0)])
def test_the_chosen_run_gives_the_grade(school, keep, kept):
    pupil = school.launch(custom={"items": "ب ت", "keep": keep})
    for run, texts in enumerate([("ب", None), ("ب", "ت"), (None, None)], 1):
        pupil.finish(*texts, run=run)
        school.deliver()
    assert school.lms.grade() == kept


def test_a_run_that_was_left_is_graded_and_can_go_on(school):
    pupil = school.launch()
    pupil.write(0, "ب")
    school.deliver()
    assert school.lms.grade() is None
    school.leave_runs()
    school.deliver()
    assert school.lms.grade() == 0.5
    pupil.write(1, "ت")
    school.deliver()
    assert pupil.get("/api/grade").json["state"] == "sent"
    assert school.lms.grade() == 1


def test_starting_again_and_walking_away_lowers_nothing(school):
    pupil = school.launch(custom={"items": "ب ت", "keep": "last"})
    pupil.finish("ب", "ت")
    pupil.write(0, "ب", run=2, resumes=None)
    school.leave_runs()
    school.deliver()
    assert school.lms.grade() == 1


def test_an_upgrade_never_changes_a_past_mark(school, monkeypatch):
    pupil = school.launch()
    pupil.write(0, "ب")
    monkeypatch.setattr(attempts, "judge", lambda asked, _: (asked, judging.Judgement("wrong")))
    for _ in range(3):
        status = pupil.write(1, "ت", "wrong").json
    assert status["grade"]["score"] == 0.5


@pytest.mark.parametrize("role", ["teacher", "student-view", "observer"])
def test_trying_it_out_sends_no_grade(canvas, role):
    assert canvas.launch("someone", role).finish("ب", "ت") == {"state": "trial"}
    canvas.deliver()
    assert canvas.lms.posts == []


def test_an_edit_reaches_the_next_run_and_not_this_one(school):
    pupil = school.launch()
    pupil.write(0, "ب")
    edit(school, "link-1", items="س")
    assert items_of(school.launch()) == "ب ت"
    assert pupil.write(1, "ت").json["grade"]["score"] == 1
    assert items_of(pupil) == "س"
    late = school.launch("p2")
    assert items_of(late) == "س"
    assert late.write(0, "ب", version=1).status_code == 400


def test_changed_custom_parameters_change_the_exercise(school):
    school.launch(custom={"items": "ب"})
    custom = {
        "Items": "ت",
        "MODE": " Trace ",
        "attempts": 2,
        "strokeorder": "true",
        "keep": "$Not.set",
    }
    exercise = school.launch(custom=custom).load()["current"]["exercise"]
    wanted = {"items": [{"text": "ت"}], "mode": "trace", "attempts": 2, "strokeOrder": True}
    assert (wanted | {"keep": "best"}).items() <= exercise.items()


def test_a_course_copy_takes_the_edits_and_then_goes_its_own_way(either_school):
    school = either_school
    school.launch("t1", "teacher", message="LtiDeepLinkingRequest")
    document = parse_exercise({"items": [{"text": "ب", "audio": "/media/one"}]})
    with school.tool.database.write() as db:
        custom = publish(db, school.rows(Course)[0].id, document)
    assert school.launch(custom=custom).load()["current"]["exercise"]["items"] == document["items"]
    edit(school, "link-1", items="ت")
    copied = {
        "course": "course-2",
        "link": "link-2",
        "custom": custom | {"context_history": "course-1"},
    }
    assert items_of(school.launch(**copied)) == "ت"
    edit(school, "link-2", items="ث")
    edit(school, "link-1", items="ج")
    assert (items_of(school.launch(**copied)), items_of(school.launch(custom=custom))) == ("ث", "ج")
    # Restored on another site, the link still opens, and sees nothing of this one's.
    elsewhere = school.launch(lms=school.add_lms(client_id="client-2"), **copied)
    assert elsewhere.load()["current"]["exercise"]["items"] == [{"text": "ب"}]


def test_a_link_with_no_exercise_says_so(school):
    assert "not chosen" in school.launch(custom={}).get("/api/work").json["error"]


@pytest.mark.parametrize(
    ("fields", "status", "reason"),
    [
        ({"ink": None}, 400, "ink"),
        ({"ink": {"strokes": [[[0, "x"]]]}}, 400, "Stroke 1, point 1"),
        ({"ink": {"strokes": [[[0, 0]] * 20_001]}}, 400, "20000 points"),
        ({"ink": {"strokes": [[[0.123456, 0.123456]] * 60_000]}}, 413, "limit"),
        ({"item": 2}, 400, "no item 3"),
        ({"item": 2, "outcome": "skipped"}, 400, "no item 3"),
        ({"part": 0}, 400, "no part 1"),
        ({"version": 99}, 400, "version 99"),
        ({"key": "\0" * 9}, 400, "key"),
    ],
)
def test_a_bad_attempt_is_refused_and_costs_nothing(school, fields, status, reason):
    pupil = school.launch()
    response = pupil.post("/api/attempts", json=attempt(pupil.load(), 0, "ب") | fields)
    assert (response.status_code, reason in response.json["error"]) == (status, True)
    assert school.rows(Attempt) == []


def test_a_run_that_waited_offline_counts_beside_another_devices(school):
    tablet, laptop = school.launch(), school.launch()
    tablet.load()
    laptop.finish("ب", None)
    assert tablet.finish("ب", "ت")["score"] == 1


def test_an_older_run_that_arrives_late_is_not_the_last(school):
    tablet, laptop = (school.launch(custom={"items": "ب", "keep": "last"}) for _ in range(2))
    earlier = tablet.load()["now"]
    laptop.finish("ب")
    assert tablet.finish(None, at=earlier)["score"] == 1


def test_a_tab_left_open_is_counted_as_it_shows(school):
    tab = school.launch()
    tab.write(0, "ب")
    school.launch().write(1, None)
    reply = tab.write(1, "ت").json
    assert [each["outcome"] for each in reply["history"]] == ["right", "right"]
    assert reply["grade"]["score"] == 1


def test_first_is_not_beaten_by_rehearsing_in_a_second_run(school):
    pupil = school.launch(custom={"items": "ب ت", "keep": "first"})
    pupil.write(0, "ب", "unreadable", ink={"strokes": []})
    pupil.finish("ب", None, run=2)
    assert pupil.finish("ب", "ت")["score"] == 0.5


@pytest.mark.parametrize(
    ("settings", "help", "score"),
    [({}, "shown", 0), ({}, "unheard", 0.5), ({"help": "free"}, "shown", 1)],
)
def test_help_in_a_dictation_outlasts_a_reload(school, settings, help, score):
    pupil = school.launch(custom={"items": "ب", "mode": "dictation"} | settings)
    pupil.write(0, "ب", "helped", help=help, ink=None)
    pupil.load()
    assert pupil.finish("ب")["score"] == score
    assert [each.help for each in school.rows(Attempt)] == [help]


def test_the_ink_is_stored_with_how_it_was_written(school):
    school.launch().write(0, "ب", ink=reference_ink("ب") | {"input": "air"})
    assert school.rows(Ink)[0].document["input"] == "air"


def test_the_pupil_is_told_the_teachers_grade_and_comment(school):
    pupil = school.launch()
    pupil.finish("ب", "ت")
    school.launch("t1", "teacher").give(0.4, "Mind the dots")
    assert pupil.load()["grade"]["teacher"] == {"score": 0.4, "comment": "Mind the dots"}


@pytest.mark.parametrize("title", ["قَلَم باب", "قَلَم، باب…"])
def test_a_title_does_not_give_a_dictation_away(school, title):
    pupil = school.launch(locale="ar")
    edit(school, "link-1", items="قَلَم باب", mode="dictation", title=title)
    assert pupil.load()["current"]["exercise"]["title"] == "إملاء"


def test_ink_that_earns_nothing_takes_bounded_room_and_costs_no_work(school, monkeypatch):
    monkeypatch.setattr(attempts, "IDLE_INK_BYTES", 1)
    pupil = school.launch()
    for _ in range(20):
        assert pupil.write(0, "ب", "unreadable", ink=SCRIBBLE).status_code == 200
    kept = len(school.rows(Ink))
    assert kept == 5  # Those that the run remembers.
    assert pupil.finish("ب", "ت")["score"] == 1
    assert len(school.rows(Ink)) == kept + 2
    monkeypatch.setattr(attempts, "WORK_BYTES", 1)
    assert "limited" in pupil.write(0, "ب").json["error"]


def test_a_hand_in_token_hands_in_and_does_nothing_else(school):
    pupil = school.launch()
    pupil.token = pupil.load()["handInToken"]
    assert pupil.write(0, "ب").status_code == 200
    assert pupil.get("/api/work").status_code == 401
