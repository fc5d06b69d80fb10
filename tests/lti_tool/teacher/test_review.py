import pytest

from mashq_lti.classroom.reports.attempts import PAGE_SIZE
from tests.support.classroom import simulate_class
from tests.support.reference_ink import reference_ink
from tests.support.school import Visitor

ROSTER = "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice"


def pupils(teacher):
    return {pupil["userId"]: pupil for pupil in teacher.get("/teacher/class").json["pupils"]}


def attempts(teacher, **search):
    return teacher.get("/teacher/attempts", query_string=search).json["attempts"]


def override(teacher, user, score, comment=""):
    path = f"/teacher/pupils/{pupils(teacher)[user]['id']}/override"
    return teacher.open("PUT", path, json={"score": score, "comment": comment})


def test_the_roster_shows_who_has_not_started_and_leaves_out_who_is_no_pupil(either_school):
    lms = either_school.lms
    lms.page_size = 2
    for user in ("p2", "p3", "assistant"):
        lms.enrol(user)
    # Moodle lists a non-editing teacher as a learner.
    either_school.launch("assistant", "teacher")
    either_school.launch("viewer", "student-view" if lms.is_canvas else "observer").finish("ب", "ت")
    either_school.launch("p1").finish("ب", None)
    teacher = either_school.launch("t1", "teacher")
    teacher.finish("ب", "ت")
    assert list(pupils(teacher)) == ["p1"]
    assert teacher.post("/teacher/roster").status_code == 200
    started = {user: bool(pupil["writtenAt"]) for user, pupil in pupils(teacher).items()}
    assert started == {"p1": True, "p2": False, "p3": False}
    assert len(attempts(teacher)) == 2


def test_a_moodle_teacher_who_switches_role_is_no_pupil(school):
    school.launch("t1", "teacher")
    school.launch("t1", "pupil").finish("ب", "ت")
    school.deliver()
    teacher = school.launch("t1", "teacher")
    assert (pupils(teacher), attempts(teacher)) == ({}, [])


def test_someone_who_has_left_stays_only_if_they_wrote(school):
    school.launch("p1").finish("ب", "ت")
    school.lms.enrol("p2")
    teacher = school.launch("t1", "teacher")
    teacher.post("/teacher/roster")
    del school.lms.people["course-1"]["p1"], school.lms.people["course-1"]["p2"]
    teacher.post("/teacher/roster")
    assert {user: pupil["listed"] for user, pupil in pupils(teacher).items()} == {"p1": False}


def test_a_roster_without_names_keeps_those_that_launches_gave(school):
    school.launch("p1", name="Pupil 1")
    school.lms.names["p1"] = ""
    teacher = school.launch("t1", "teacher")
    teacher.post("/teacher/roster")
    assert pupils(teacher)["p1"]["name"] == "Pupil 1"


def test_the_class_is_shown_without_a_roster(school):
    school.launch("p1").finish("ب", "ت")
    teacher = school.launch("t1", "teacher")
    school.lms.scopes = []
    assert "token" in teacher.post("/teacher/roster").json["error"]
    assert list(pupils(teacher)) == ["p1"]
    claims = school.lms.claims("t1", "teacher", course="other") | {ROSTER: None}
    refusal = Visitor(school, school.send(claims)).post("/teacher/roster")
    assert "does not share" in refusal.json["error"]


def test_tallies_and_confusions_come_from_the_servers_verdicts(school):
    for user in ("p1", "p2"):
        pupil = school.launch(user)
        pupil.write(0, "ت", "wrong")
        pupil.write(0, "ب")
    for _ in range(4):
        pupil.write(1, "ث", "wrong")
    teacher = school.launch("t1", "teacher")
    assert pupils(teacher)["p2"]["tallies"] == {"ب": [1, 1, 0], "ت": [0, 3, 0]}
    confusions = teacher.get("/teacher/class").json["confusions"]
    assert confusions == [
        {"wanted": "ب", "written": "ت", "pupils": 2, "times": 2},
        {"wanted": "ت", "written": "ث", "pupils": 1, "times": 4},
    ]
    assert len(attempts(teacher, wanted="ب", written="ت")) == 2
    picker = school.launch("t1", "teacher", message="LtiDeepLinkingRequest")
    assert picker.get("/teacher/confusions").json == confusions
    assert school.launch("t1", "teacher", course="other").get("/teacher/confusions").json == []


def test_a_word_written_letter_by_letter_is_replayed_in_its_word(school):
    school.launch(custom={"items": "بَاب"}).write(0, "بـ", part=0)
    [attempt] = attempts(school.launch("t1", "teacher", custom={"items": "بَاب"}))
    assert (attempt["item"]["text"], attempt["part"], attempt["expected"]) == ("بَاب", 0, "بـ")
    assert len(attempt["ink"]["strokes"]) == len(reference_ink("بـ")["strokes"])


def test_disputed_ink_is_flagged_until_a_teacher_has_checked_it(school):
    school.launch().write(0, "س", "right")
    teacher = school.launch("t1", "teacher")
    [flagged] = attempts(teacher, flagged=True)
    assert (flagged["outcome"], flagged["claimed"]) == ("wrong", "right")
    assert pupils(teacher)["p1"]["tallies"] == {"ب": [0, 1, 1]}
    teacher.open("DELETE", f"/teacher/attempts/{flagged['id']}/flag")
    assert (attempts(teacher, flagged=True), len(attempts(teacher))) == ([], 1)


def test_every_attempt_is_reached_page_by_page(school):
    teacher = school.launch("t1", "teacher")
    simulate_class(school, pupils=2, attempts_each=PAGE_SIZE + 1)
    pupil = pupils(teacher)["simulated-1"]["id"]
    first = teacher.get(f"/teacher/attempts?pupil={pupil}").json
    rest = teacher.get(f"/teacher/attempts?pupil={pupil}&before={first['attempts'][-1]['id']}").json
    assert (first["more"], rest["more"]) == (True, False)
    assert len({each["id"] for each in first["attempts"] + rest["attempts"]}) == PAGE_SIZE + 1
    assert {each["expected"] for each in attempts(teacher, expected="ت")} == {"ت"}


@pytest.mark.parametrize("query", ["pupil=x", f"before={10**30}", "expected=%00", "unknown=1"])
def test_a_faulty_search_is_refused(school, query):
    assert school.launch("t1", "teacher").get(f"/teacher/attempts?{query}").status_code == 400


def test_an_override_reaches_the_gradebook_with_its_comment_and_can_be_undone(either_school):
    either_school.launch().finish("ب", "ت")
    either_school.deliver()
    teacher = either_school.launch("t1", "teacher")
    override(teacher, "p1", 0.25, " أحسنت ")
    either_school.deliver()
    cell = either_school.lms.gradebook["link-1", "p1"]
    assert (cell.score, cell.comments[0].splitlines()[0]) == (0.25, "أحسنت")
    override(teacher, "p1", None)
    either_school.deliver()
    assert cell.score == 1


def test_a_pupil_who_never_launched_can_be_given_a_grade(school):
    school.lms.enrol("absent")
    teacher = school.launch("t1", "teacher")
    teacher.post("/teacher/roster")
    override(teacher, "absent", 1)
    school.deliver()
    assert school.lms.grade("absent") == 1


@pytest.mark.parametrize(
    ("score", "comment"), [(1.1, ""), (-1, ""), ("1", ""), (True, ""), (1, "x" * 1001), (1, "\0")]
)
def test_a_faulty_override_changes_nothing(school, score, comment):
    school.launch()
    teacher = school.launch("t1", "teacher")
    teacher.post("/teacher/roster")
    assert override(teacher, "p1", score, comment).status_code == 400
    assert pupils(teacher)["p1"]["override"] is None


@pytest.mark.parametrize("path", ["/teacher/resend", "/teacher/pupils/{id}/resend"])
def test_a_refusal_shows_its_reason_and_can_be_resent(school, path):
    school.launch("p2").finish("ب", "ت")
    school.deliver()
    school.lms.faults = [400]
    school.launch("p1").finish("ب", "ت")
    school.deliver()
    teacher = school.launch("t1", "teacher")
    refused = pupils(teacher)["p1"]
    assert refused["passback"]["state"] == "refused"
    assert "400" in refused["passback"]["detail"]
    teacher.post(path.format(**refused))
    school.deliver()
    assert (school.lms.grade("p1"), pupils(teacher)["p1"]["passback"]["state"]) == (1, "sent")
    assert len(school.lms.gradebook["link-1", "p2"].accepted) == 1
