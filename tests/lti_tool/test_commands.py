"""What an administrator runs."""

import json
import sqlite3
import time
from contextlib import closing

import pytest
import urllib3
from click.testing import CliRunner
from sqlalchemy import Engine, event

from mashq.cli import MashqGroup
from mashq_lti import cli
from mashq_lti.classroom.exercises import add_version
from mashq_lti.cli import commands
from mashq_lti.core import parse_exercise
from mashq_lti.housekeeping import expire
from mashq_lti.storage.heartbeat import surely_past
from mashq_lti.storage.tables import Attempt, Course, Ink, Media, Member, Passback, Platform
from tests.support.lms import SCORE, Lms
from tests.support.school import SESSION, attempt, query_of, wait_until
from tests.support.tool_process import ToolProcess


def run(data, *arguments, url="", **settings):
    environment = {"data": data, "url": url, "database_url": ""} | settings
    return CliRunner().invoke(
        MashqGroup(commands=commands),
        list(map(str, arguments)),
        env={f"MASHQ_{name.upper()}": str(value) for name, value in environment.items()},
        catch_exceptions=False,
    )


@pytest.fixture
def mashq(school):
    return lambda *words, **more: run(
        school.tool.settings.data, *words, **{"url": school.url} | more
    )


def options(fields):
    return [f"--{name.replace('_', '-')}={value}" for name, value in fields.items()]


def test_serve_takes_a_launch_to_the_gradebook_and_logs_no_one(tmp_path):
    data, log = tmp_path / "data", tmp_path / "log"
    with Lms() as lms, log.open("w") as errors, ToolProcess("serve", log=errors, data=data) as tool:
        lms.tool_url = tool.url
        run(data, "platform", "add", "--deployment-id=1", *options(lms.registration))
        call = urllib3.PoolManager(retries=False).request
        login = call("GET", f"{tool.url}/lti/login", fields=lms.login_fields("user-4711"))
        query = query_of(login.headers["Location"])
        claims = lms.claims("user-4711", custom={"items": "ب"}) | {"nonce": query["nonce"]}
        form = {"state": query["state"], "id_token": lms.sign(claims)}
        cookie = {"Cookie": login.headers["Set-Cookie"].partition(";")[0]}
        page = call("POST", f"{tool.url}/lti/launch", fields=form, headers=cookie)
        token = SESSION.search(page.data.decode())[0]
        bearer = {"Authorization": f"Bearer {token}"}
        work = call("GET", f"{tool.url}/api/work", headers=bearer).json()
        call("POST", f"{tool.url}/api/attempts", headers=bearer, json=attempt(work, 0, "ب"))
        wait_until(lambda: lms.grade("user-4711") == 1)
    events = [json.loads(line) for line in log.read_text().splitlines()]
    assert {"route": "/lti/launch", "status": 200}.items() <= next(
        event for event in events if event.get("route") == "/lti/launch"
    ).items()
    for private in ("user-4711", token, query["state"], *lms.tokens):
        assert private not in log.read_text()
    assert (data / "mashq.sqlite").stat().st_mode & 0o077 == 0


def test_platforms_are_added_listed_and_removed(school, mashq):
    fields = options(school.lms.registration | {"client_id": " second "})
    for deployment in ("a", "b"):
        assert mashq("platform", "add", "--deployment-id", deployment, *fields).exit_code == 0
    assert "client second  deployments a, b" in mashq("platform", "list").stdout
    assert "Several" in mashq("platform", "remove", school.lms.issuer).stderr
    mashq("platform", "allow", "second", "https://School.example/path")
    assert school.rows(Platform)[1].service_origins == ["https://school.example"]
    mashq("platform", "remove", "second")
    school.launch().write(0, "ب")
    assert "erases 1 attempts" in mashq("platform", "remove", "1").output
    assert len(school.rows(Platform)) == 1
    mashq("platform", "remove", "1", "--yes")
    assert school.rows(Platform) == school.rows(Ink) == []
    assert mashq("platform", "invite").stdout.startswith(f"{school.url}/lti/register?invite=")


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"url": ""}, "Set MASHQ_URL"),
        ({"url": "http://mashq.example"}, "must use HTTPS"),
        ({"url": "https://mashq.example/tool"}, "no path"),
        ({"ink_days": "soon"}, "MASHQ_INK_DAYS"),
        ({"database_url": "mysql://localhost/mashq"}, "MASHQ_DATABASE_URL"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, settings, reason):
    for command in (["platform", "invite"], ["doctor"]):
        result = run(tmp_path, *command, **{"url": "https://mashq.example"} | settings)
        assert (result.exit_code, reason in result.output) == (1, True)


def test_a_later_deployment_id_takes_effect_and_locks_no_course_out(school, mashq):
    lms = school.add_lms(client_id="second", registered=False)
    assert "accepted: any" in mashq("platform", "add", *options(lms.registration)).stdout
    school.launch(lms=lms)
    added = mashq("platform", "add", "--deployment-id=2", *options(lms.registration))
    assert "accepted: 1, 2" in added.stdout


def test_the_doctor_says_what_a_platform_lacks_for_groups(school, mashq):
    line = "moodle_groups=$Moodle.Person.userGroupIds"
    variables, school.lms.variables = school.lms.variables, {}
    school.launch()
    assert line in mashq("doctor").stdout
    school.lms.variables = variables
    school.launch()
    assert line not in mashq("doctor").stdout


def test_a_full_disk_fails_the_health_check_and_the_doctor(school, mashq):
    def no_more_pages(connection, _record):
        connection.execute("PRAGMA max_page_count=1")

    school.tool.database.engine.dispose()
    event.listen(Engine, "connect", no_more_pages)
    try:
        assert school.app.test_client().get("/health").status_code == 503
        result = mashq("doctor")
    finally:
        event.remove(Engine, "connect", no_more_pages)
    assert (result.exit_code, "disk is full" in result.stdout) == (1, True)


def test_erasing_during_a_backup_stops_no_pupil_and_claims_no_more_than_is_so(
    school, mashq, monkeypatch
):
    school.launch("p1", name="To be forgotten").write(0, "ب")
    other, file = school.launch("p2"), school.tool.settings.data / "mashq.sqlite"
    monkeypatch.setattr(cli, "BACKUP_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(file, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM member").fetchall()
        result = mashq("data", "erase", "--platform=1", "--pupil=p1", "--yes")
        assert (result.exit_code, "Erased." in result.stdout) == (1, False)
        assert "still in the database's files" in result.stderr
        assert other.write(0, "ب").status_code == 200
    expire(school.tool, time.time())
    assert all(b"To be forgotten" not in each.read_bytes() for each in file.parent.iterdir())


@pytest.mark.parametrize("jump", [400 * 86_400, -400 * 86_400])
def test_a_clock_that_jumps_for_a_moment_erases_no_ink(school, monkeypatch, jump):
    pupil, now = school.launch(), time.time()
    pupil.finish("ب", "ت")
    surely_past(school.tool.database)
    with monkeypatch.context() as wrong:
        wrong.setattr(time, "time", lambda: now + jump)
        with school.tool.database.write() as db:
            db.get(Ink, 2).created_at = time.time()
        expire(school.tool, surely_past(school.tool.database))
    expire(school.tool, surely_past(school.tool.database))
    assert len(school.rows(Ink)) == 2


def test_a_platform_must_use_https(school, mashq):
    fields = school.lms.registration | {"token_url": "http://lms.example/token"}
    assert "The token address" in mashq("platform", "add", *options(fields)).stderr


def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    run(tmp_path, "platform", "list")
    with sqlite3.connect(tmp_path / "mashq.sqlite") as connection:
        connection.execute("UPDATE alembic_version SET version_num = 'later'")
    assert "newer Mashq" in run(tmp_path, "platform", "list").stderr


def test_the_doctor_explains(school, mashq, tmp_path):
    assert mashq("doctor").exit_code == 0
    school.lms.scopes = [SCORE]
    assert "cannot list who has not started" in mashq("doctor").stdout
    assert "another database" in run(tmp_path / "other", "doctor", url=school.url).stdout
    school.lms.tool_url = f"{school.url}/hidden"
    result = mashq("doctor")
    assert (result.exit_code, "cannot fetch Mashq's keys" in result.stdout) == (1, True)


def test_a_backup_restores_work_keys_and_unsent_grades(school, mashq, tmp_path):
    school.launch().finish("ب", "ت")
    file, restored = tmp_path / "backup", tmp_path / "restored"
    assert mashq("backup", file).exit_code == 0
    assert "already exists" in mashq("backup", file).stderr
    assert "in use" in mashq("restore", file).stderr
    (tmp_path / "cut").write_bytes(file.read_bytes()[:20_000])
    assert "not a whole backup" in run(restored, "restore", tmp_path / "cut").stderr
    assert run(restored, "restore", file).exit_code == 0
    export = ["data", "export", "--platform=1", "--course=course-1"]
    # A restore puts each grade in doubt, until the gradebook has been read.
    before, after = (
        [line for line in result.stdout.splitlines() if '"record":"passback"' not in line]
        for result in (mashq(*export), run(restored, *export))
    )
    assert after == before
    assert "serves this database's keys" in run(restored, "doctor", url=school.url).stdout
    assert '"state":"waiting"' in run(restored, *export).stdout


def test_a_leaked_key_is_withdrawn_at_once(school, mashq):
    mashq("rotate-key", "--now")
    [key] = school.tool.keys.key_set()["keys"]
    school.launch().finish("ب", "ت")
    school.deliver()
    assert (key["kid"] != "test", school.lms.grade()) == (True, 1)


def test_a_pupil_is_exported_and_erased_alone(school, mashq):
    pupil = school.launch("p1", name="To be forgotten")
    pupil.finish("ب", "ت")
    school.launch("p1", course="course-2", link="link-2").write(0, "ب")
    school.launch("p2").write(0, "ب")
    exported = mashq("data", "export", "--platform=1", "--pupil=p1").stdout
    kinds = [json.loads(line)["record"] for line in exported.splitlines()]
    assert (kinds.count("member"), kinds.count("ink"), "p2" in exported) == (2, 3, False)
    assert 'no pupil "p9"' in mashq("data", "erase", "--platform=1", "--pupil=p9", "--yes").stderr
    mashq("data", "erase", "--platform=1", "--pupil=p1", "--yes")
    assert [member.user_id for member in school.rows(Member)] == ["p2"]
    assert (len(school.rows(Ink)), school.rows(Passback)) == (1, [])
    assert pupil.get("/api/work").status_code == 401
    for file in school.tool.settings.data.iterdir():
        assert b"To be forgotten" not in file.read_bytes()


def test_erasing_a_course_spares_the_prompts_that_a_copy_uses(school, mashq):
    school.launch().write(0, "ب")
    school.launch(course="copy")
    with school.tool.database.write() as db:
        for name in ("shared-prompt", "own-prompt"):
            db.add(Media(id=name, course_id=1, content_type="audio/wav", content=b"RIFF"))
        add_version(
            db, 2, parse_exercise({"items": [{"text": "ب", "audio": "/media/shared-prompt"}]})
        )
    mashq("data", "erase", "--platform=1", "--course=course-1", "--yes")
    assert [course.context_id for course in school.rows(Course)] == ["copy"]
    assert ([media.id for media in school.rows(Media)], school.rows(Attempt)) == (
        ["shared-prompt"],
        [],
    )


def test_old_ink_is_forgotten_and_its_marks_are_kept(school):
    school.launch().finish("ب", "ت")
    for days, kept in [(364, 2), (366, 0)]:
        expire(school.tool, time.time() + days * 86_400)
        assert (len(school.rows(Ink)), len(school.rows(Attempt))) == (kept, 2)


def test_a_backup_of_the_wrong_folder_is_refused(tmp_path):
    result = run(tmp_path / "elsewhere", "backup", str(tmp_path / "backup"))
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "MASHQ_DATA" in str(result.exception) + result.output


def test_a_client_id_is_never_taken_for_a_platforms_number(school, mashq):
    assert mashq("platform", "remove", "--client-id", "1").exit_code == 1
    assert "client-1" in mashq("platform", "list").output
