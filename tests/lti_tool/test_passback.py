"""Each way that Moodle and Canvas are known to lose, erase or double a grade."""

import time
from datetime import datetime

import pytest
from flask import request
from sqlalchemy import update

from mashq_lti.classroom import grades
from mashq_lti.passback.sender import PATIENCE, platforms_due
from mashq_lti.storage.tables import Passback, Platform, Work
from tests.support.lms import AGS, SCORE, refuse
from tests.support.school import Visitor, wait_until


def passback(school):
    return school.rows(Passback)[0]


def cell(school):
    return school.lms.gradebook["link-1", "p1"]


def as_teacher(school, action, *arguments):
    work_id = school.rows(Work)[0].id
    with school.tool.database.write() as db:
        action(db.connection(), work_id, *arguments)
    school.deliver()


def test_a_grade_is_sent_once_and_the_page_is_told(either_school):
    pupil = either_school.launch(custom={"items": "ب ت ث", "points": "20"})
    assert pupil.finish("ب", "ت", None)["state"] == "waiting"
    either_school.deliver()
    either_school.deliver()
    [post] = either_school.lms.posts
    assert (post["scoreGiven"], post["scoreMaximum"]) == (13.33333, 20)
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
    assert len({post["submission"]["submittedAt"] for post in school.lms.posts}) == 1
    if reads_results:
        assert len(cell(school).accepted) == 1


def test_retries_back_off(school):
    school.lms.faults = [503] * PATIENCE
    school.launch().finish("ب", "ت")
    for _ in range(PATIENCE):
        school.deliver()
    assert passback(school).state == "waiting"
    assert passback(school).due_at > time.time() + 5
    assert platforms_due(school.tool.database) == []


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


def test_only_one_copy_sends_to_a_platform(school):
    school.launch().finish("ب", "ت")
    with school.tool.database.write() as db:
        db.execute(update(Platform).values(sender="another", busy_until=time.time() + 60))
    school.tool.sender(school.lms.platform.id).deliver_due()
    assert not school.lms.posts
    assert school.rows(Platform)[0].sender == "another"


def test_a_permanent_refusal_keeps_its_reason_until_it_is_resent(either_school):
    school = either_school
    pupil = school.launch()
    pupil.finish("ب", "ت")
    del school.lms.people["course-1"]["p1"]
    school.deliver()
    school.deliver()
    assert (passback(school).state, passback(school).due_at) == ("refused", None)
    reason = "not a student" if school.lms.is_canvas else "Incorrect score received"
    assert reason in passback(school).reason
    assert pupil.get("/api/grade").json["state"] == "refused"
    school.lms.enrol("p1")
    as_teacher(school, grades.resend)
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


def test_a_future_stamp_in_moodle_is_reported(school):
    cell(school).stamp = time.time() + 86_400
    school.launch().finish("ب", "ت")
    for _ in range(PATIENCE):
        school.deliver()
    assert "earlier timestamp" in passback(school).reason
    assert passback(school).state == "refused"


def test_a_higher_grade_given_in_the_lms_stands_until_the_teacher_resends(either_school):
    cell(either_school).score = 0.9
    either_school.launch().finish("ب", None)
    either_school.deliver()
    assert (either_school.lms.grade(), passback(either_school).state) == (0.9, "refused")
    as_teacher(either_school, grades.resend)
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
    as_teacher(school, grades.override, 0.3, "Mind the dots")
    pupil.finish("ب", "ت", run=2)
    school.deliver()
    assert (school.lms.grade(), cell(school).comments) == (0.3, ["Mind the dots"])
    as_teacher(school, grades.override, None, "Mind the dots")
    assert (school.lms.grade(), cell(school).comments) == (1, ["Mind the dots"])
    assert cell(school).attempts <= 1


def test_canvas_gets_one_submission_that_opens_the_pupils_ink(canvas):
    pupil = canvas.launch()
    for run, texts in enumerate([("ب", None), ("ب", "ت")], 1):
        pupil.finish(*texts, run=run)
        canvas.deliver()
    assert (cell(canvas).attempts, cell(canvas).review_url) == (
        1,
        f"{canvas.url}/lti/launch?pupil=p1",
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
    assert "mashq platform allow" in passback(school).reason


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
    as_teacher(either_school, grades.override, None, "Well done")
    assert either_school.lms.grade() == 0.9


def test_a_withdrawn_comment_leaves_moodle(school):
    school.launch().finish("ب", None)
    as_teacher(school, grades.override, None, "Meant for someone else")
    as_teacher(school, grades.override, None, "")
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
    as_teacher(school, grades.resend)
    assert (school.lms.grade(), passback(school).reason) == (0.9, grades.HIGHER_GRADE)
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
    as_teacher(canvas, grades.resend)
    assert (canvas.lms.grade(), cell(canvas).attempts) == (1, 1)


def test_canvas_gets_a_submission_written_after_the_teachers_grade(canvas):
    pupil = canvas.launch()
    pupil.load()
    as_teacher(canvas, grades.override, 0, "Missing")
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
