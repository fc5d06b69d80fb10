"""Which pupils a teacher reaches, and for how long. test_access.py tries every route as well."""

import pytest
from flask import request
from sqlalchemy import delete

from mashq_lti.storage.tables import Member
from tests.support.authoring import pick, picker
from tests.support.lms import CLAIM, refuse
from tests.support.school import Visitor

ADMINISTRATOR = "http://purl.imsglobal.org/vocab/lis/v2/system/person#Administrator"


def two_classes(school, **launch):
    school.lms.groups.update(p1=["7"], p2=["12"], both=["7", "12"], a1=["7"], t1=["7"])
    school.lms.restricted.add("a1")
    for user in ("p1", "p2", "both"):
        school.launch(user, **launch).finish("ب", None)


def test_a_teacher_of_one_group_sees_and_grades_only_that_group(either_school):
    two_classes(either_school)
    assistant = either_school.launch("a1", "assistant")
    teacher = either_school.launch("t1", "teacher")
    assert (set(assistant.pupils()), len(teacher.pupils())) == ({"p1", "both"}, 3)
    assert assistant.pupils(group="12").keys() == {"both"}
    assert "Name of p2" not in assistant.get("/teacher/class.csv").text
    assert assistant.give(1).status_code == 200
    other = f"/teacher/pupils/{teacher.pupils()['p2']['id']}/override"
    assert assistant.open("PUT", other, json={"score": 1}).status_code == 404


def test_every_teacher_can_filter_by_group(either_school):
    two_classes(either_school)
    teacher = either_school.launch("t1", "teacher")
    groups = {each["id"]: each["name"] for each in teacher.get("/teacher/class").json["groups"]}
    named = either_school.lms.is_canvas
    assert groups == {number: f"Section {number}" if named else "" for number in ("7", "12")}
    assert teacher.pupils(group="12").keys() == {"p2", "both"}
    assert len(teacher.get("/teacher/attempts?group=12").json["attempts"]) == 4
    assert "Name of p1" not in teacher.get("/teacher/class.csv?group=12").text


def test_a_new_link_brings_groups_to_a_platform_registered_without_them(either_school):
    either_school.lms.variables = {}
    custom = pick(either_school, picker(either_school), {"items": "ب ت"})["custom"]
    two_classes(either_school, custom=custom)
    assert either_school.launch("a1", "assistant", custom=custom).pupils().keys() == {"p1", "both"}


def test_moodle_shows_no_other_group_while_its_roster_is_down(school):
    two_classes(school)
    school.lms.interfere = lambda: request.endpoint == "members" and refuse(503, "Down")
    assert school.launch("a1", "assistant").pupils().keys() == {"p1", "both"}


def test_a_non_editing_teacher_in_no_group_sees_only_pupils_in_none(school):
    school.launch("p3").finish("ب", "ت")
    assistant = school.launch("a2", "assistant")
    school.lms.enrol("never-launched")
    assistant.post("/teacher/roster")
    assert assistant.pupils().keys() == {"p3", "never-launched"}
    two_classes(school)
    assert assistant.pupils().keys() == {"p3"}


def test_canvas_tells_the_sections_of_pupils_who_have_not_started(canvas):
    canvas.lms.groups.update(p1=["7"], p2=["12"], a1=["7"])
    canvas.lms.restricted.add("a1")
    for user in ("p1", "p2"):
        canvas.lms.enrol(user)
    assistant = canvas.launch("a1", "assistant")
    assistant.post("/teacher/roster")
    assert assistant.pupils().keys() == {"p1"}


def test_only_pupils_who_were_given_the_activity_are_listed(either_school):
    either_school.lms.page_size = 1
    for user in ("p1", "p2"):
        either_school.lms.enrol(user)
    either_school.lms.not_given.add(("link-1", "p2"))
    here, there = (
        either_school.launch("t1", "teacher", link=link) for link in ("link-1", "link-2")
    )
    for teacher in (here, there):
        teacher.post("/teacher/roster")
    assert (here.pupils().keys(), there.pupils().keys()) == ({"p1"}, {"p1", "p2"})


@pytest.mark.parametrize("change", ["removed", "demoted", "launches as a pupil", "erased"])
def test_a_teachers_session_ends_as_soon_as_mashq_learns(either_school, change):
    school = either_school
    teacher, colleague = school.launch("t1", "teacher"), school.launch("t2", "teacher")
    teacher.post("/teacher/roster")
    assert teacher.get("/teacher/class").status_code == 200
    if change == "removed":
        del school.lms.people["course-1"]["t1"]
    elif change == "demoted":
        school.lms.people["course-1"]["t1"] = "pupil"
    elif change == "erased":
        with school.tool.database.write() as db:
            db.execute(delete(Member).filter_by(user_id="t1"))
    else:
        school.launch("t1", "pupil")
    colleague.post("/teacher/roster")
    assert (
        teacher.get("/teacher/class").status_code,
        colleague.get("/teacher/class").status_code,
    ) == (401, 200)


@pytest.mark.parametrize("roles", [[ADMINISTRATOR], ["Instructor"]])
def test_someone_with_rights_from_outside_the_course_keeps_them(school, roles):
    two_classes(school)
    claims = school.lms.claims("manager", "teacher") | {f"{CLAIM}/roles": roles}
    del school.lms.people["course-1"]["manager"]
    manager = Visitor(school, school.send(claims))
    school.launch("t1", "teacher").post("/teacher/roster")
    assert len(manager.pupils()) == 3
