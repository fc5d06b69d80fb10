"""Each way that Moodle and Canvas are known to lose, erase or double a grade."""

import threading
import time
from datetime import datetime

import pytest
from flask import Response, abort, request
from sqlalchemy import update

from mashq_lti.passback.retry import PATIENCE
from mashq_lti.passback.sender import courses_due
from mashq_lti.storage.tables import Course, Passback, Platform, Work
from tests.support.lms import AGS, MAINTENANCE, SCORE, Column, refuse
from tests.support.school import School, Visitor, wait_until


def passback(school):
    return school.rows(Passback)[0]


def cell(school):
    return school.lms.gradebook["link-1", "p1"]


def teacher_of(school):
    return school.launch("t1", "teacher", custom={})


def give(school, score, comment=""):
    assert teacher_of(school).give(score, comment).status_code == 200
    school.deliver()


def resend(school):
    teacher_of(school).resend()
    school.deliver()


def test_a_grade_is_sent_once_and_the_page_is_told(either_school):
    pupil = either_school.launch(custom={"items": "ب ت ث", "points": "20"})
    assert pupil.finish("ب", "ت", None)["state"] == "waiting"
    either_school.deliver()
    either_school.deliver()
    [post] = either_school.lms.posts
    assert post["scoreGiven"] / post["scoreMaximum"] == pytest.approx(2 / 3)
    assert pupil.get("/api/grade").json["state"] == "sent"


def test_a_token_is_kept_until_it_is_refused(school):
    for user in ("p1", "p2"):
        school.launch(user).finish("ب", "ت")
    school.deliver()
    assert school.lms.calls["token"] == 2  # One for each scope.
    school.lms.tokens.clear()
    school.launch("p3").finish("ب", "ت")
    school.deliver()
    assert school.lms.grade("p3") == 1


@pytest.mark.parametrize(
    ("fault", "reads_results"),
    [
        (401, True),
        (403, True),
        (409, True),
        (429, True),
        (500, False),
        ("page", True),
        ("page", False),
        ("blank", True),
        ("lost", True),
        ("lost", False),
    ],
)
def test_a_failure_is_retried_and_spends_no_second_attempt(either_school, fault, reads_results):
    school = either_school
    if not reads_results:
        school.lms.scopes = [SCORE]
    school.lms.faults = [fault, fault]
    school.launch().finish("ب", "ت")
    for _ in range(5):
        school.deliver()
    assert (school.lms.grade(), passback(school).state) == (1, "sent")
    assert cell(school).attempts <= 1
    written = school.rows(Work)[0].written_at
    for post in school.lms.posts:
        submitted = datetime.fromisoformat(post["submission"]["submittedAt"])
        assert submitted <= datetime.fromtimestamp(written, submitted.tzinfo)
    if reads_results:
        assert len(cell(school).accepted) == 1


def test_retries_back_off(school):
    school.lms.faults = [503] * PATIENCE
    school.launch().finish("ب", "ت")
    for _ in range(PATIENCE):
        school.deliver()
    assert passback(school).state == "waiting"
    assert passback(school).due_at > time.time() + 5
    assert courses_due(school.tool.database) == []


def test_a_rate_limit_holds_back_the_whole_platform(canvas):
    canvas.lms.faults, canvas.lms.score_headers = [429], {"Retry-After": "120"}
    for user in ("p1", "p2"):
        canvas.launch(user).finish("ب", "ت")
    canvas.deliver()
    assert len(canvas.lms.posts) == 1
    assert canvas.rows(Platform)[0].busy_until > time.time() + 100


def test_a_low_canvas_budget_slows_the_sending(canvas):
    canvas.lms.score_headers = {"X-Rate-Limit-Remaining": "12.5"}
    for user in ("p1", "p2"):
        canvas.launch(user).finish("ب", "ت")
    canvas.deliver()
    assert len(canvas.lms.posts) == 1


def test_grades_in_one_second_get_rising_stamps_and_wait_for_them(school):
    pupil = school.launch()
    early = []

    def watch_the_clock():
        if request.endpoint == "scores":
            stamp = datetime.fromisoformat(request.get_json(force=True)["timestamp"])
            early.append(stamp.timestamp() > time.time())

    school.lms.interfere = watch_the_clock
    with school.running():
        pupil.finish("ب", None)
        pupil.finish("ب", "ت", run=2)
        wait_until(lambda: passback(school).state == "sent")
    assert (school.lms.grade(), any(early)) == (1, False)
    assert cell(school).accepted == school.lms.posts


def test_a_grade_that_changes_in_flight_is_sent_after(school):
    pupil = school.launch()
    pupil.finish("ب", None)

    def improve():
        if school.lms.calls["scores"] == 1 and passback(school).score < 1:
            pupil.finish("ب", "ت", run=2)

    school.lms.interfere = improve
    school.deliver()
    school.deliver()
    assert [post["scoreGiven"] for post in school.lms.posts] == [5, 10]


def test_only_one_copy_sends_a_courses_grades(school):
    school.launch().finish("ب", "ت")
    with school.tool.database.write() as db:
        db.execute(update(Course).values(sender="another", busy_until=time.time() + 60))
    school.tool.sender(school.rows(Course)[0].id).deliver_due()
    assert not school.lms.posts
    assert school.rows(Course)[0].sender == "another"


def test_a_permanent_refusal_keeps_its_reason_until_it_is_resent(either_school):
    school = either_school
    pupil = school.launch()
    pupil.finish("ب", "ت")
    del school.lms.people["course-1"]["p1"]
    school.deliver()
    school.deliver()
    assert (passback(school).state, courses_due(school.tool.database)) == ("refused", [])
    reason = "not a student" if school.lms.is_canvas else "Incorrect score received"
    assert reason in passback(school).detail
    assert pupil.get("/api/grade").json["state"] == "refused"
    school.lms.enrol("p1")
    resend(school)
    assert school.lms.grade() == 1


def test_a_locked_moodle_column_is_reported_and_still_retried(school):
    school.lms.locked.add("link-1")
    school.launch().finish("ب", "ت")
    for _ in range(PATIENCE):
        school.deliver()
    assert (passback(school).state, "locked" in passback(school).reason) == ("refused", True)
    school.lms.locked.clear()
    school.deliver()
    assert (school.lms.grade(), passback(school).reason) == (1, "")


def test_a_score_gets_past_one_that_a_wrong_clock_dated(school):
    pupil = school.launch()
    pupil.finish("ب", None)
    school.deliver()
    cell(school).stamp += 86_400
    pupil.finish("ب", "ت", run=2)
    school.deliver()
    assert school.lms.grade() == 1


def test_a_higher_grade_given_in_the_lms_stands_until_the_teacher_resends(either_school):
    cell(either_school).score = 0.9
    either_school.launch().finish("ب", None)
    either_school.deliver()
    assert (either_school.lms.grade(), passback(either_school).state) == (0.9, "refused")
    resend(either_school)
    assert either_school.lms.grade() == 0.5


def test_feedback_typed_in_moodle_survives_a_new_grade(school):
    pupil = school.launch()
    pupil.finish("ب", None)
    school.deliver()
    cell(school).comments = ["أحسنت"]
    pupil.finish("ب", "ت", run=2)
    school.deliver()
    assert (school.lms.grade(), cell(school).comments) == (1, ["أحسنت"])


def test_an_override_stands_and_its_comment_arrives_once(either_school):
    school = either_school
    pupil = school.launch()
    pupil.finish("ب", None)
    school.deliver()
    school.lms.faults = ["lost"]
    give(school, 0.3, "Mind the dots")
    pupil.finish("ب", "ت", run=2)
    school.deliver()
    said = ["Mind the dots\n— Name of t1" if school.lms.is_canvas else "Mind the dots"]
    assert (school.lms.grade(), cell(school).comments) == (0.3, said)
    give(school, None, "Mind the dots")
    assert (school.lms.grade(), cell(school).comments) == (1, said)
    assert cell(school).attempts <= 1


def test_canvas_gets_one_submission_that_opens_the_pupils_ink(canvas):
    pupil = canvas.launch()
    for run, texts in enumerate([("ب", None), ("ب", "ت")], 1):
        pupil.finish(*texts, run=run)
        canvas.deliver()
    assert (cell(canvas).attempts, cell(canvas).review_url) == (
        1,
        f"{canvas.url}/lti/launch?pupil=p1&link=link-1",
    )


def test_canvas_with_no_attempts_left_still_gets_the_grade(canvas):
    canvas.lms.allowed_attempts = 0
    canvas.launch().finish("ب", "ت")
    canvas.deliver()
    canvas.deliver()
    assert canvas.lms.grade() == 1


def test_a_moodle_teacher_switched_to_student_leaves_no_refusal(school):
    school.launch("t1", "teacher")
    switched = school.launch("t1", "pupil")
    switched.finish("ب", "ت")
    school.deliver()
    assert switched.get("/api/grade").json["state"] == "ungraded"


def test_work_done_before_there_was_a_column_is_sent_when_there_is(school):
    assert school.launch(graded=False).finish("ب", "ت")["state"] == "ungraded"
    school.launch("p2")
    school.deliver()
    assert school.lms.grade() == 1


def test_a_token_goes_only_to_the_registered_platform(school):
    stranger = school.add_lms(registered=False)
    claims = school.lms.claims()
    claims[AGS]["lineitem"] = f"{stranger.url}/course-1/lineitems/link-1"
    Visitor(school, school.send(claims)).finish("ب", "ت")
    school.deliver()
    assert not stranger.calls
    assert "mashq platform allow" in passback(school).detail


def test_the_roster_is_read_page_by_page(either_school):
    lms = either_school.lms
    lms.page_size = 2
    for number in range(5):
        lms.enrol(f"p{number}")
    roster = either_school.tool.services.roster(lms.platform, f"{lms.url}/course-1/members")
    assert [entry.user_id for entry in roster] == [f"p{number}" for number in range(5)]


def test_a_comment_alone_leaves_a_grade_raised_in_the_lms(either_school):
    either_school.launch().finish("ب", None)
    either_school.deliver()
    cell(either_school).score = 0.9
    give(either_school, None, "Well done")
    assert either_school.lms.grade() == 0.9


def test_a_withdrawn_comment_leaves_moodle(school):
    school.launch().finish("ب", None)
    give(school, None, "Meant for someone else")
    give(school, None, "")
    assert (school.lms.grade(), cell(school).comments) == (0.5, [])


@pytest.mark.parametrize("endpoint", ["token", "results"])
def test_an_outage_never_sends_a_grade_past_a_higher_one(school, endpoint):
    cell(school).score = 0.9
    school.launch().finish("ب", None)
    school.lms.interfere = lambda: request.endpoint == endpoint and refuse(503, "Down")
    for _ in range(PATIENCE + 1):
        school.deliver()
    assert (school.lms.posts, passback(school).state) == ([], "waiting")
    school.lms.interfere = lambda: None
    resend(school)
    assert (school.lms.grade(), passback(school).reason) == (0.9, "higher")
    school.launch("t1", "teacher").post("/teacher/resend")
    school.deliver()
    assert school.lms.grade() == 0.9


def test_a_teacher_may_put_back_a_score_that_mashq_once_sent(school):
    pupil = school.launch(custom={"items": "ب ت", "keep": "last"})
    for run, texts in enumerate([("ب", "ت"), ("ب", None)], 1):
        pupil.finish(*texts, run=run)
        school.deliver()
    cell(school).score = 1
    pupil.finish(None, None, run=3)
    school.deliver()
    assert school.lms.grade() == 1


@pytest.mark.parametrize("fault", [422, 500, 503])
def test_canvas_gets_its_submission_after_a_post_that_failed(canvas, fault):
    canvas.lms.faults = [fault]
    canvas.launch().finish("ب", "ت")
    canvas.deliver()
    resend(canvas)
    assert (canvas.lms.grade(), cell(canvas).attempts) == (1, 1)


def test_canvas_gets_a_submission_written_after_the_teachers_grade(canvas):
    pupil = canvas.launch()
    pupil.load()
    give(canvas, 0, "Missing")
    assert cell(canvas).attempts == 0
    pupil.finish("ب", "ت")
    canvas.deliver()
    assert (canvas.lms.grade(), cell(canvas).attempts) == (0, 1)


def test_practice_during_an_outage_does_not_make_finished_work_late(canvas):
    pupil = canvas.launch()
    pupil.finish("ب", "ت")
    finished = canvas.rows(Work)[0].written_at
    pupil.finish("ب", None, run=2)
    canvas.deliver()
    sent = datetime.fromisoformat(canvas.lms.posts[0]["submission"]["submittedAt"]).timestamp()
    assert sent <= finished < canvas.rows(Work)[0].written_at


def test_a_replaced_column_gets_the_earlier_grades(either_school):
    either_school.launch().finish("ب", "ت")
    either_school.deliver()
    claims = either_school.lms.claims()
    claims[AGS]["lineitem"] = claims[AGS]["lineitem"].replace("link-1", "link-9")
    either_school.send(claims)
    either_school.deliver()
    assert either_school.lms.grade(link="link-9") == 1


def test_unreadable_ink_alone_earns_no_zero(school):
    pupil = school.launch()
    scribble = [[step * 37 % 100, step * 53 % 97] for step in range(200)]
    pupil.write(0, "ب", "unreadable", ink={"strokes": [scribble]})
    school.leave_runs()
    school.deliver()
    assert (school.lms.posts, pupil.get("/api/grade").json) == ([], {"state": "saved"})


def test_the_teachers_newest_rule_chooses_the_grade(school):
    pupil = school.launch(custom={"items": "ب"})
    pupil.finish(None)
    school.launch(custom={"items": "ب", "keep": "first"})
    pupil.finish("ب", run=2)
    school.deliver()
    assert school.lms.grade() == 0


@pytest.mark.parametrize("status", [200, 404, 500])
def test_a_gradebook_that_cannot_be_read_is_never_written_blind(school, status):
    cell(school).score, cell(school).comments = 0.9, ["أحسنت"]
    school.launch().finish("ب", None)
    page = Response(MAINTENANCE, status)
    school.lms.interfere = lambda: request.endpoint == "results" and abort(page)
    for _ in range(PATIENCE + 1):
        school.deliver()
    status = teacher_of(school).pupils()["p1"]["passback"]
    assert (school.lms.posts, status["reason"], status["asks"]) == ([], "unseen", True)
    resend(school)
    assert school.lms.grade() == 0.5


def test_a_comment_joins_the_feedback_typed_in_moodle(school):
    school.launch().finish("ب", None)
    school.deliver()
    cell(school).comments = ["Typed"]
    give(school, 0.7, "First")
    give(school, 0.7, "Second")
    assert cell(school).comments == ["Typed\n\nSecond"]
    give(school, None)
    assert (school.lms.grade(), cell(school).comments) == (0.5, ["Typed"])


@pytest.mark.parametrize("typed", [None, 0.9])
def test_an_override_withdrawn_during_an_outage_is_never_delivered(either_school, typed):
    school = either_school
    school.launch().load()
    cell(school).score = typed
    school.lms.interfere = lambda: request.endpoint != "jwks" and refuse(503, "Down")
    give(school, 0.3, "Meant for someone else")
    give(school, None)
    school.lms.interfere = lambda: None
    school.deliver()
    assert (school.lms.posts, school.lms.grade()) == ([], typed)


def test_withdrawing_the_only_grade_clears_the_gradebook(either_school):
    pupil = either_school.launch()
    pupil.load()
    give(either_school, 0.3)
    give(either_school, None)
    assert (either_school.lms.grade(), cell(either_school).attempts) == (None, 0)
    assert teacher_of(either_school).pupils()["p1"]["passback"] is None
    assert pupil.get("/api/grade").json == {"state": "new"}


def test_what_a_teacher_asked_does_not_cover_a_grade_typed_later(canvas):
    canvas.launch().finish("ب", "ت")
    canvas.deliver()
    teacher_of(canvas).give(0.3)
    canvas.lms.clock = lambda: time.time() + 10
    canvas.lms.type_grade(0.8)
    canvas.deliver()
    assert (canvas.lms.grade(), passback(canvas).reason) == (0.8, "changed")


@pytest.mark.parametrize("column", [Column(factor=2), Column(offset=0.3), Column(5, steps=5)])
@pytest.mark.parametrize("fault", [None, "lost"])
def test_a_moodle_column_that_adjusts_grades_gets_the_better_one(school, column, fault):
    school.lms.columns["link-1"], school.lms.faults = column, [fault]
    pupil = school.launch(custom={"items": "ب ت ث ج"})
    for run, right in enumerate([2, 3], 1):
        pupil.finish(*"بتثج"[:right], *[None] * (4 - right), run=run)
        school.deliver()
        school.deliver()
    assert (cell(school).raw, passback(school).state) == (0.75, "sent")
    held = {"score": pytest.approx(column.shows(0.75) * column.maximum), "maximum": column.maximum}
    assert pupil.get("/api/grade").json["held"] == held


def test_a_grade_beneath_a_moodle_override_is_not_said_to_be_in_the_gradebook(school):
    school.lms.clock = lambda: time.time() - 5
    school.lms.type_grade(0.2)
    pupil = school.launch()
    pupil.finish("ب", "ت")
    school.deliver()
    assert (school.lms.grade(), passback(school).reason) == (0.2, "overridden")
    assert pupil.get("/api/grade").json == {"state": "replaced", "score": 1}
    school.lms.remove_override()
    teacher_of(school).post("/teacher/roster")
    school.deliver_due()
    assert (school.lms.grade(), passback(school).state) == (1, "sent")


@pytest.mark.parametrize("opener", ["pupil", "teacher"])
@pytest.mark.parametrize("typed", [None, 0.2, 0.9])
def test_a_grade_changed_in_the_lms_is_noticed_and_left(canvas, opener, typed):
    pupil = canvas.launch()
    pupil.finish("ب", None)
    canvas.deliver()
    canvas.lms.type_grade(typed)
    if opener == "pupil":
        assert pupil.load()["grade"]["state"] == "checking"
    else:
        teacher_of(canvas).post("/teacher/roster")
    canvas.deliver_due()
    assert (canvas.lms.grade(), passback(canvas).reason) == (typed, "changed")


def test_the_gradebooks_own_points_are_told_after_the_exercises_change(either_school):
    school = either_school
    pupil = school.launch(custom={"items": "ب", "points": "20"})
    pupil.finish("ب")
    school.deliver()
    held = {"score": 10, "maximum": 10}
    assert pupil.get("/api/grade").json["held"] == held
    assert teacher_of(school).pupils()["p1"]["passback"]["held"] == held


def test_no_points_are_claimed_for_a_canvas_column_of_unknown_size(canvas):
    canvas.lms.variables = {}
    pupil = canvas.launch(custom={"items": "ب", "points": "20"})
    pupil.finish("ب")
    canvas.deliver()
    assert pupil.get("/api/grade").json == {"state": "sent", "score": 1}


def test_a_reason_is_worded_in_the_teachers_language(school):
    school.lms.faults = [503]
    school.launch().finish("ب", "ت")
    school.deliver()
    status = school.launch("t1", "teacher", locale="ar").pupils()["p1"]["passback"]
    assert (status["reason"], "متوقّف" in status["explanation"]) == ("down", True)


def test_a_clock_that_is_put_back_holds_nothing_up(school, monkeypatch):
    pupil, other = school.launch(), school.launch("p2")
    real = time.time
    school.lms.faults, school.lms.score_headers = [429], {"Retry-After": "60"}
    for scope in school.lms.scopes:
        school.tool.services.token(school.lms.platform, scope)
    with monkeypatch.context() as wrong:
        wrong.setattr(time, "time", lambda: real() + 5 * 3600)
        pupil.finish("ب", "ت")
        other.write(0, "ب")
        school.deliver_due()
    school.lms.score_headers = {}
    with school.running():
        wait_until(lambda: (school.lms.grade(), school.lms.grade("p2")) == (1, 0.5))


def test_a_course_that_hangs_holds_up_no_other(tmp_path):
    released = threading.Event()
    with School(tmp_path, lms_timeout=300) as school:
        school.launch(course="hung", link="hung").finish("ب", "ت")
        school.launch().finish("ب", "ت")
        school.lms.interfere = lambda: request.path.startswith("/hung/") and released.wait()
        with school.running():
            try:
                wait_until(lambda: school.lms.grade() == 1)
                assert school.lms.grade(link="hung") is None
            finally:
                released.set()
