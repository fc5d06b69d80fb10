"""Tries every route as the wrong role, pupil, course and platform."""

import re

import pytest
from sqlalchemy import select

from mashq_lti.storage.tables import Attempt, Base, Member
from mashq_lti.web import sessions
from tests.support.school import School, attempt

# A route that is not listed here must ask for a session.
PUBLIC = {
    "/health",
    "/lti/canvas.json",
    "/lti/jwks",
    "/lti/launch",
    "/lti/login",
    "/lti/login/check",
    "/lti/login/window",
    "/lti/register",
    "/media/<media_id>",
    "/pupil",
    "/teacher",
}
SECRET_NAME = "<b>Only ours</b>"
BODY = {"score": 0.1, "comment": "changed", "version": 1, "exercise": {"items": "ي"}, "ticket": "x"}


@pytest.fixture
def victim(school):
    school.lms.groups.update(p1=["1"], stranger=["2"])
    pupil = school.launch(name=SECRET_NAME, custom={"items": "ظ ت"})
    pupil.finish("س", "ت")
    school.deliver()
    return pupil


def requests_of(school):
    """Every method of every guarded route, aimed at the victim's rows."""
    ids = {"member_id": school.rows(Member)[0].id, "attempt_id": school.rows(Attempt)[0].id}
    # Handing in comes last, or a stranger's own ink would show in their own report.
    for rule in sorted(school.app.url_map.iter_rules(), key=lambda it: it.rule == "/api/attempts"):
        if rule.rule not in PUBLIC:
            path = re.sub(r"<(?:[^>]*:)?(\w+)>", lambda name: str(ids[name[1]]), rule.rule)
            search = f"?pupil={ids['member_id']}" if path == "/teacher/attempts" else ""
            for method in rule.methods - {"HEAD", "OPTIONS"}:
                yield method, path + search, bool(rule.arguments)


def snapshot(school, *names):
    with school.tool.database.read() as db:
        tables = [Base.metadata.tables[name] for name in names or Base.metadata.tables]
        return {(table.name, repr(row)) for table in tables for row in db.execute(select(table))}


def test_no_session_opens_nothing(school, victim, monkeypatch):
    teacher = school.launch("t1", "teacher", custom={})
    signature = teacher.token.partition(".")[2]
    state = school.log_in()[1]["state"]
    before, client = snapshot(school), school.app.test_client()
    for token in ["", "x", state, victim.token.partition(".")[0] + "." + signature, teacher.token]:
        if token == teacher.token:
            monkeypatch.setattr(sessions, "SESSION_SECONDS", -1)
        for method, path, _ in requests_of(school):
            headers = {"Authorization": f"Bearer {token}"}
            assert client.open(path, method=method, headers=headers, json=BODY).status_code == 401
    assert snapshot(school) == before


@pytest.mark.parametrize(
    ("role", "elsewhere"),
    [
        ("pupil", None),
        ("observer", None),
        ("student-view", None),
        ("pupil", "course"),
        ("pupil", "platform"),
        ("assistant", "group"),
        ("teacher", "course"),
        ("teacher", "platform"),
    ],
)
def test_a_stranger_sees_and_changes_nothing(school, victim, role, elsewhere):
    # The same user, course and link ids mean other people on another platform.
    place = {
        None: {"user": "stranger", "custom": {}},
        "group": {"user": "stranger", "custom": {}},
        "course": {"user": "stranger", "course": "course-2"},
        "platform": {"user": "p1", "lms": school.add_lms(client_id="client-2")},
    }[elsewhere]
    stranger = school.launch(role=role, **place)
    work = victim.load()
    school.deliver()
    before = snapshot(school, "attempt", "ink", "run", "work", "passback")
    for method, path, names_a_row in requests_of(school):
        body = attempt(work, 0, "ظ") if path == "/api/attempts" else BODY
        response = stranger.open(method, path, json=body)
        assert response.status_code < 500, path
        if path.startswith("/teacher") and role not in ("teacher", "assistant"):
            assert response.status_code == 403, path
        if names_a_row or (elsewhere in ("course", "platform") and path == "/api/attempts"):
            assert response.status_code in (400, 403, 404), path
        for private in ("Only ours", "strokes", "disputed", '"sent"', "claimed"):
            assert private not in response.text, path
    assert before <= snapshot(school)


def test_the_right_teacher_does_get_through(school, victim):
    teacher = school.launch("t1", "teacher", custom={})
    seen = ""
    for method, path, names_a_row in requests_of(school):
        body = {"score": 0.1} if path.endswith("/override") else BODY
        response = teacher.open(method, path, json=body)
        assert response.status_code == 200 or not names_a_row, path
        seen += response.text
    assert "Only ours" in seen
    assert "strokes" in seen


def test_names_and_titles_stay_text(school):
    fields = school.lms.login_fields() | {"iss": SECRET_NAME}
    client = school.app.test_client()
    assert "&lt;b&gt;Only ours" in client.post("/lti/login", data=fields).text
    fields = school.lms.login_fields() | {"lti_storage_target": f"'>{SECRET_NAME}"}
    client = school.app.test_client(use_cookies=False)
    page = client.post("/lti/login", data=fields, follow_redirects=True).text
    assert ("Only ours" in page, SECRET_NAME in page) == (True, False)


@pytest.mark.parametrize("path", ["/pupil", "/missing", "/embed/judge-worker.js", "/sdk.js"])
def test_pages_and_workers_have_a_strict_policy(school, path):
    with school.app.test_client().get(path) as response:
        policy = response.headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "script-src 'self' 'wasm-unsafe-eval';" in policy
    assert "unsafe-inline" not in policy


def test_other_sites_may_load_the_widget_and_nothing_else(school):
    client = school.app.test_client()
    with client.get("/embed/mashq.js") as widget:
        assert widget.headers["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Origin" not in client.get("/api/work").headers
    assert client.get("/demo/").status_code == 404


def test_one_busy_pupil_is_slowed_and_their_class_is_not(tmp_path):
    with School(tmp_path, session_rate=3, address_rate=12) as school:
        busy, calm = school.launch("p1"), school.launch("p2")
        replies = [busy.get("/api/grade") for _ in range(20)]
        assert [reply.status_code for reply in replies] == [200] * 3 + [429] * 17
        assert "3 requests in a minute" in replies[-1].json["error"]
        assert int(replies[-1].headers["Retry-After"]) <= 61
        school.launch("p3")
        unknown = [school.app.test_client().get("/pupil").status_code for _ in range(7)]
        assert (unknown, calm.get("/api/grade").status_code) == ([200] * 6 + [429], 200)
