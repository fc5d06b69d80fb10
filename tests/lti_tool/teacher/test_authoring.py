import pytest

from mashq_lti.storage.tables import Draft, Media
from mashq_lti.web.teacher import media
from tests.support.authoring import JPEG, WAV, edit, link, pick, picker

SETTINGS = "https://purl.imsglobal.org/spec/lti-dl/claim/deep_linking_settings"
DRILLS = [
    {"text": "ب", "mode": "trace", "drill": "row", "count": 3},
    {"text": "كتاب", "drill": "missing", "hole": 1},
    {"text": "با", "drill": "join"},
    {"text": "قال: «نعم»."},
]


def exercise_of(teacher):
    return teacher.get("/teacher/class").json["exercise"]


def test_the_lms_gets_a_graded_link_that_opens_every_setting(either_school):
    teacher = picker(either_school)
    audio = teacher.post("/teacher/media", data=WAV).json["address"]
    exercise = {
        "version": 1,
        "title": "درس <b>1</b>",
        "items": [{"text": "بـ", "audio": audio}, {"text": "قَلَم", "hint": "pen"}, *DRILLS],
        "mode": "dictation",
        "input": "air",
        "attempts": 5,
        "words": "joined",
        "points": 20,
        "keep": "first",
        "strictness": "lenient",
        "strokeOrder": True,
        "dotShorthand": False,
        "harakat": "graded",
        "neatness": 0.3,
        "help": "free",
        "look": "calm",
        "language": "ar",
    }
    item = pick(either_school, teacher, exercise)
    assert (item["title"], item["lineItem"]["scoreMaximum"]) == ("درس <b>1</b>", 20)
    assert "submissionReview" in item["lineItem"]
    assert exercise_of(either_school.launch("t1", "teacher", custom=item["custom"])) == exercise
    # As when the course is restored beside another Mashq, which has only the link.
    alone = either_school.launch(
        "t1", "teacher", link="2", custom=item["custom"] | {"exercise": ""}
    )
    items = [{"text": "بـ"}, {"text": "قَلَم"}, *DRILLS]
    assert exercise_of(alone) == exercise | {"title": "", "items": items}


def test_an_untitled_exercise_is_named_by_its_items(school):
    assert pick(school, picker(school), {"items": "ب، ت"})["title"] == "ب ت"
    assert pick(school, picker(school), {"items": "ب", "mode": "dictation"})["title"] == "Dictation"
    assert pick(school, picker(school), {"items": "ب×3 dictation:قلم"})["title"] == "ب"
    hidden = {"items": "ق[ل]م", "title": "قلم", "language": "ar"}
    assert pick(school, picker(school), hidden)["title"] == "الحرف الناقص"


def test_canvas_keeps_the_name_that_the_teacher_gave_the_assignment(canvas):
    pick(canvas, picker(canvas), {"items": "ب", "title": "Another"})
    assert canvas.lms.assignment_name == "Typed by the teacher"


@pytest.mark.parametrize(
    ("settings", "status", "message"),
    [
        ({"accept_types": ["file"]}, 400, "cannot go here"),
        ({"deep_link_return_url": "javascript:alert(1)"}, 400, "return address"),
    ],
)
def test_a_request_that_cannot_be_answered_is_refused_before_any_editing(
    school, settings, status, message
):
    claims = school.lms.claims("t1", "teacher", message="LtiDeepLinkingRequest")
    claims[SETTINGS] |= settings
    page = school.send(claims)
    assert (page.status_code, message in page.text) == (status, True)


def test_no_column_is_asked_of_an_lms_that_takes_none(school):
    teacher = picker(school)
    claims = school.lms.claims("t1", "teacher", message="LtiDeepLinkingRequest")
    claims[SETTINGS]["accept_lineitem"] = False
    teacher.page = school.send(claims)
    assert "lineItem" not in pick(school, teacher, {"items": "ب"})


def test_a_ticket_serves_only_the_teacher_it_was_issued_to(school):
    other = picker(school, "t2")
    other.page = picker(school).page
    assert link(other, {"items": "ب"}).status_code == 403
    assert other.post("/teacher/link", json={"ticket": "x", "exercise": {}}).status_code == 403


@pytest.mark.parametrize(
    ("exercise", "message"),
    [
        ({"items": ["ب", "x"]}, "Item 2"),
        ({"items": []}, "needs"),
        ({"items": "ب", "points": 7.5}, '"points"'),
        ({"items": "ب", "title": "\0"}, "title"),
        ({"items": [{"text": "ب", "audio": "https://example.invalid/a.wav"}]}, "Item 1"),
        ({"items": ["ب", {"text": "ت", "picture": "/media/" + "0" * 32}]}, "Item 2"),
        (None, "must be an object"),
    ],
)
def test_a_faulty_exercise_is_refused_with_its_place(school, exercise, message):
    reply = link(picker(school), exercise)
    assert (reply.status_code, message in reply.json["error"]) == (400, True)
    assert school.rows(Draft) == []


def test_a_lost_recording_is_named_in_the_teachers_language(school):
    teacher = school.launch("t1", "teacher", locale="ar")
    reply = edit(teacher, items=[{"text": "ب", "audio": "/media/" + "0" * 32}])
    assert "تسجيله غير محفوظ" in reply.json["error"]


def test_an_edit_leaves_past_attempts_and_grades_alone(school):
    school.launch().finish("ب", "ت")
    teacher = school.launch("t1", "teacher")
    before = teacher.get("/teacher/attempts").json
    assert edit(teacher, items="س ش ص").status_code == 200
    assert teacher.get("/teacher/attempts").json == before
    assert teacher.get("/teacher/class").json["pupils"][0]["score"] == 1
    again = school.launch("t1", "teacher")
    assert [item["text"] for item in exercise_of(again)["items"]] == ["س", "ش", "ص"]


def test_one_teachers_edit_does_not_silently_replace_anothers(school):
    first, second = school.launch("t1", "teacher"), school.launch("t2", "teacher")
    opened = first.get("/teacher/class").json["version"]
    edit(second, items="س")

    def save(items):
        body = {"version": opened, "exercise": {"items": items}}
        return first.open("PUT", "/teacher/exercise", json=body).status_code

    assert save("ج") == 409
    assert exercise_of(first)["items"] == [{"text": "س"}]
    assert save("س") == 200


def test_a_link_with_no_exercise_can_be_given_one(school):
    teacher = school.launch("t1", "teacher", custom={})
    assert exercise_of(teacher) is None
    assert edit(teacher, items="ب").status_code == 200
    assert school.launch(custom={}).load()["current"]


@pytest.mark.parametrize(("content", "kind"), [(WAV, "audio/wav"), (JPEG, "image/jpeg")])
def test_a_prompt_is_served_as_what_it_is_and_in_ranges(school, content, kind):
    teacher = picker(school)
    address = teacher.post("/teacher/media", data=content, content_type="text/html").json["address"]
    whole = school.app.test_client().get(address)
    assert (whole.data, whole.mimetype) == (content, kind)
    assert "immutable" in whole.headers["Cache-Control"]
    part = school.app.test_client().get(address, headers={"Range": "bytes=0-1"})
    assert (part.status_code, part.data) == (206, content[:2])


def test_uploads_are_limited_in_kind_size_and_number(school, monkeypatch):
    teacher = picker(school)

    def upload(content):
        return teacher.post("/teacher/media", data=content).status_code

    monkeypatch.setattr(media, "MAX_FILES_IN_COURSE", 1)
    assert [upload(b""), upload(b"<svg/>"), upload(WAV + bytes(2**20))] == [415, 415, 413]
    assert [upload(WAV), upload(WAV)] == [201, 413]
    assert len(school.rows(Media)) == 1
    monkeypatch.setattr(media, "MAX_FILES_IN_COURSE", 10)
    monkeypatch.setattr(media, "MAX_BYTES_IN_COURSE", 2 * len(WAV))
    assert [upload(WAV), upload(WAV)] == [201, 413]
