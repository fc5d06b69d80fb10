"""The class's counts, its spreadsheet, and the pupils' reports across a course."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sqlalchemy import delete, select

from mashq import shared_engine
from mashq_lti.classroom.reports.spreadsheet import class_csv
from mashq_lti.classroom.reports.tallies import no_counts
from mashq_lti.storage.tables import Attempt, Ink, Run, Version
from tests.support.classroom import simulate_term
from tests.support.school import School


def reports(visitor, path="/teacher/course"):
    return {pupil["userId"]: pupil["report"] for pupil in visitor.get(path).json["pupils"]}


def test_the_spreadsheet_has_grades_and_letters(school):
    school.launch(name='=1+1, "تلميذ"').finish("ب", None)
    teacher = school.launch("t1", "teacher")
    [pupil] = teacher.get("/teacher/class").json["pupils"]
    override = {"score": 0.75, "comment": "Good"}
    teacher.open("PUT", f"/teacher/pupils/{pupil['id']}/override", json=override)
    content = teacher.get("/teacher/class.csv").data
    headings, row = csv.reader(io.StringIO(content.decode("utf-8-sig")))
    assert content.startswith(b"\xef\xbb\xbf")
    assert row[:6] == ['\'=1+1, "تلميذ"', "p1", "7.5", "10", "5", "Good"]
    assert (headings[-3:], row[-3:]) == (["Skipped", "ب %", "ت %"], ["1", "100", "0"])
    arabic = school.launch("t1", "teacher", locale="ar").get("/teacher/class.csv").text
    assert "قيد الإرسال" in arabic


@settings(derandomize=True, deadline=None)
@given(st.text(alphabet='=+-@,;\t\r\n "aب'), st.sampled_from(",;\t"))
def test_no_cell_is_a_formula_whatever_the_spreadsheet_splits_on(typed, delimiter):
    texts = dict.fromkeys(("name", "userId", "comment"), typed)
    blank = dict.fromkeys(("score", "override", "writtenAt"))
    pupil = texts | blank | no_counts() | {"passback": {"state": "refused", "explanation": typed}}
    content = class_csv({"points": 10, "items": []}, [pupil], "en").decode("utf-8-sig")
    rows = csv.reader(io.StringIO(content, newline=""), delimiter=delimiter)
    assert not [cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@"))]


@pytest.fixture(params=["sqlite", "postgres"])
def any_database(request, tmp_path):
    is_postgres = request.param == "postgres"
    address = (
        {"database_url": request.getfixturevalue("new_database")("reports")} if is_postgres else {}
    )
    with School(tmp_path / "data", **address) as school:
        yield school


def test_the_tool_and_the_practice_app_report_the_same_writing_alike(any_database):
    """The tool's queries must build the history that the core's `withTry` does."""
    school = any_database
    copying = school.launch(custom={"items": "ب ت س"})
    for run in (1, 2, 3):
        copying.write(0, "ب", run=run)
        copying.write(1, "ث", "wrong", run=run)
    copying.write(0, "ب", run=3)
    copying.write(0, "ت", "wrong", run=3)
    copying.write(1, None, run=3)
    copying.write(2, "س", run=3, help="shown")
    school.launch(link="link-2", custom={"items": "ت", "mode": "trace"}).finish("ت")
    school.launch(link="link-3", custom={"items": "باب", "words": "joined"}).finish("باب")

    engine = shared_engine()
    history = engine.call("emptyHistory")
    with school.tool.database.read() as db:
        stored = select(Attempt, Version, Ink.document).join(Run, Attempt.run_id == Run.id)
        for attempt, version, ink in db.execute(
            stored.join(Version).outerjoin(Ink).order_by(Attempt.id)
        ):
            tried = {name: getattr(attempt, name) for name in ("expected", "verdict", "neater")}
            tried |= {"at": attempt.created_at, "ink": ink, "shown": attempt.help == "shown"}
            tried["traced"] = version.document["mode"] == "trace"
            history = engine.call("withTry", history, tried)

    report = reports(school.launch("t1", "teacher", custom={"items": "ب ت س"}), "/teacher/reports")[
        "p1"
    ]
    assert report == engine.call("reportOf", history)
    assert report["letters"] == {
        "ا": "learning",
        "ب": "mastered",
        "ت": "needs-help",
        "س": "learning",
    }
    assert report["confusions"] == [{"wanted": "ت", "written": "ث", "times": 3}]


def test_a_pupil_gets_their_own_report_and_no_other(school):
    first, second = school.launch("p1"), school.launch("p2")
    first.finish("ب", "ت")
    teacher = school.launch("t1", "teacher")
    assert reports(first, "/api/report") == {"p1": reports(teacher, "/teacher/reports")["p1"]}
    assert reports(second, "/api/report")["p2"]["letters"] == {}
    assert second.get("/teacher/reports").status_code == 403

    first_id = teacher.get("/teacher/course").json["pupils"][0]["id"]
    stranger = school.launch("t2", "teacher", course="other")
    assert reports(stranger) == {}
    assert stranger.get(f"/teacher/reports?pupil={first_id}").status_code == 404


def test_a_terms_report_shows_progress_and_outlasts_its_ink(school):
    teacher = simulate_term(school, 2, 240, ["ب ت", "ج ح"])
    report = reports(teacher, "/teacher/reports")["simulated-1"]
    neatness = [point["percent"] for point in report["neatness"]]
    assert (len(neatness) >= 10, neatness == sorted(neatness)) == (True, True)
    assert (report["advice"], len(report["samples"])) == (["size"], 4)
    with school.tool.database.write() as db:
        db.execute(delete(Ink))
    assert reports(teacher, "/teacher/reports")["simulated-1"] == report | {"samples": []}


@pytest.mark.parametrize("query", ["pupil=x", f"pupil={10**30}", "unknown=1"])
def test_a_faulty_request_for_reports_is_refused(school, query):
    assert school.launch("t1", "teacher").get(f"/teacher/reports?{query}").status_code == 400
