"""What a launch must prove, and what it may leave out."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import jwt
import pytest

from mashq_lti.protocol import registry
from mashq_lti.protocol.registry import FETCHES_PER_MINUTE, register
from mashq_lti.protocol.vocabulary import is_learner, is_teacher
from mashq_lti.storage.tables import Activity, Course, Member, Platform, Work
from mashq_lti.web import login
from tests.support.lms import AGS, CLAIM, MEMBERSHIP, pem, refuse
from tests.support.school import School, Visitor, query_of
from tests.support.shared import SHARED, needs_shared

INSTITUTION = "http://purl.imsglobal.org/vocab/lis/v2/institution/person"


@pytest.fixture(scope="module")
def shared_school(tmp_path_factory):
    with School(tmp_path_factory.mktemp("data")) as instance:
        yield instance


def answer(school, query, **changes):
    claims = school.lms.claims() | {"nonce": query["nonce"]} | changes
    return {"state": query["state"], "id_token": school.lms.sign(claims)}


def assert_refused(response, reason):
    assert 400 <= response.status_code < 500
    assert reason in response.text
    assert "mashq-exercise" not in response.text


def test_items_alone_make_an_exercise(either_school):
    pupil = either_school.launch(custom={"items": "ب، ت"})
    assert "<mashq-exercise>" in pupil.page.text
    assert pupil.load()["current"]["exercise"]["items"] == [{"text": "ب"}, {"text": "ت"}]


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"exp": 1}, "expired"),
        ({"iat": 2**33}, "future"),
        ({"aud": "another-tool"}, "audience"),
        ({"aud": ["client-1", "another-tool"]}, "azp"),
        ({"azp": "another-tool"}, "azp"),
        ({"iss": "https://elsewhere.example"}, "issuer"),
        ({"nonce": "made-up"}, "nonce"),
        ({f"{CLAIM}/deployment_id": "2"}, "Deployment"),
        ({f"{CLAIM}/version": "1.1"}, "version"),
        ({f"{CLAIM}/message_type": "LtiStartProctoring"}, "message_type"),
        ({f"{CLAIM}/target_link_uri": "https://elsewhere.example/lti/launch"}, "addressed"),
        ({f"{CLAIM}/resource_link": {"title": "No id"}}, "resource_link.id"),
        ({f"{CLAIM}/custom": {"items": "ب x"}}, "not an Arabic letter"),
        ({f"{CLAIM}/custom": {"items": "ب", "attempts": "99"}}, "attempts"),
    ],
)
def test_a_wrong_claim_is_named(shared_school, changes, reason):
    assert_refused(shared_school.send(shared_school.lms.claims() | changes), reason)


@pytest.mark.parametrize(
    "claim",
    ["iss", "aud", "exp", "iat", "nonce"]
    + [
        f"{CLAIM}/{name}"
        for name in [
            "version",
            "message_type",
            "deployment_id",
            "roles",
            "resource_link",
            "target_link_uri",
        ]
    ],
)
def test_a_missing_claim_is_named(shared_school, claim):
    response = shared_school.send(shared_school.lms.claims() | {claim: None})
    assert_refused(response, claim.rpartition("/")[2])


@pytest.mark.parametrize(
    "changes",
    [
        {"name": None, "email": None},
        {"aud": ["client-1"]},
        {"aud": ["client-1", "another-tool"], "azp": "client-1"},
        {"sub": 4},
        {f"{CLAIM}/context": None},
        {f"{CLAIM}/roles": []},
        {f"{CLAIM}/launch_presentation": [], f"{CLAIM}/tool_platform": "moodle", AGS: []},
        {f"{CLAIM}/resource_link": {"id": "1", "title": None}},
    ],
)
def test_optional_claims_may_be_absent_or_odd(shared_school, changes):
    pupil = Visitor(shared_school, shared_school.send(shared_school.lms.claims() | changes))
    assert len(pupil.load()["current"]["exercise"]["items"]) == 2


def test_a_platform_clock_may_be_a_few_seconds_ahead(shared_school):
    claims = shared_school.lms.claims() | {"iat": time.time() + 10, "nbf": time.time() + 10}
    assert shared_school.send(claims).status_code == 200


def test_a_launch_works_once_even_with_its_cookie(shared_school):
    client = shared_school.app.test_client(use_cookies=False)
    logged_in = client.post("/lti/login", data=shared_school.lms.login_fields())
    cookie = {"Cookie": logged_in.headers["Set-Cookie"].partition(";")[0]}
    form = answer(shared_school, query_of(logged_in.location))
    assert client.post("/lti/launch", data=form, headers=cookie).status_code == 200
    assert_refused(client.post("/lti/launch", data=form, headers=cookie), "already used")
    assert_refused(client.post("/lti/launch", data=form), "did not begin")


def test_a_launch_is_bound_to_its_browser_and_its_nonce(shared_school):
    victim, own = shared_school.log_in()
    _, other = shared_school.log_in()
    assert_refused(victim.post("/lti/launch", data=answer(shared_school, other)), "did not begin")
    crossed = answer(shared_school, own, nonce=other["nonce"])
    assert_refused(victim.post("/lti/launch", data=crossed), "nonce")
    forged = answer(shared_school, own) | {"state": own["state"][:-8]}
    assert_refused(victim.post("/lti/launch", data=forged), "state")
    assert victim.post("/lti/launch", data=answer(shared_school, own)).status_code == 200


def test_two_activities_can_open_at_once(shared_school):
    client, first = shared_school.log_in()
    _, second = shared_school.log_in(client=client)
    for query in (first, second):
        assert client.post("/lti/launch", data=answer(shared_school, query)).status_code == 200


def test_an_old_login_is_refused(shared_school, monkeypatch):
    client, query = shared_school.log_in()
    monkeypatch.setattr(login, "LOGIN_SECONDS", -1)
    assert_refused(client.post("/lti/launch", data=answer(shared_school, query)), "expired")


@pytest.mark.parametrize(
    ("key", "algorithm"), [("stranger", "RS256"), ("x" * 32, "HS256"), (None, "none")]
)
def test_only_the_platforms_signature_passes(school, key, algorithm):
    client, query = school.log_in()
    claims = jwt.decode(answer(school, query)["id_token"], options={"verify_signature": False})
    key = pem(key) if algorithm == "RS256" else key
    form = {
        "state": query["state"],
        "id_token": jwt.encode(claims, key, algorithm, {"kid": "key-1"}),
    }
    assert_refused(client.post("/lti/launch", data=form), "signature")


def test_the_cookie_is_partitioned(shared_school):
    response = shared_school.app.test_client().get(
        "/lti/login", query_string=shared_school.lms.login_fields()
    )
    attributes = set(response.headers["Set-Cookie"].split("; "))
    assert {"Partitioned", "Secure", "HttpOnly", "SameSite=None"} <= attributes


def test_a_stored_binding_counts_only_from_our_own_page(canvas):
    client = canvas.app.test_client(use_cookies=False)
    fields = canvas.lms.login_fields() | {"lti_storage_target": "_parent"}
    check = client.post("/lti/login", data=fields).location
    page = client.get(check).text
    job = json.loads(page.partition("data-job='")[2].partition("'")[0])
    form = answer(canvas, query_of(job["onward"]))

    def launch(binding, origin):
        return client.post(
            "/lti/launch", data=form | {"binding": binding}, headers={"Origin": origin}
        )

    assert_refused(launch(job["value"], "https://elsewhere.example"), "did not begin")
    assert query_of(check)["state"] != form["state"]
    assert_refused(launch("guess", canvas.url), "did not begin")
    assert "<mashq-exercise>" in launch(job["value"], canvas.url).text


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"iss": "https://elsewhere.example"}, "not registered"),
        ({"client_id": "another"}, "not registered"),
        ({"login_hint": ""}, "login_hint"),
        ({"target_link_uri": "https://elsewhere.example/"}, "addressed"),
    ],
)
def test_a_wrong_login_goes_nowhere(shared_school, changes, reason):
    fields = shared_school.lms.login_fields() | changes
    assert_refused(shared_school.app.test_client().post("/lti/login", data=fields), reason)


@pytest.mark.parametrize("key_id", ["key-1", "key-2"])
def test_a_rotated_platform_key_works_at_once(school, key_id):
    school.launch()
    school.launch()
    assert school.lms.calls["jwks"] == 1
    old = school.lms.key_id, school.lms.key
    school.lms.key_id, school.lms.key = key_id, pem("stranger")
    school.launch()
    client, query = school.log_in()
    school.lms.key_id, school.lms.key, new = *old, (school.lms.key_id, school.lms.key)
    withdrawn = answer(school, query)
    school.lms.key_id, school.lms.key = new
    assert_refused(client.post("/lti/launch", data=withdrawn), "signature")


def test_made_up_key_ids_do_not_hammer_the_platform(school):
    for number in range(FETCHES_PER_MINUTE + 5):
        client, query = school.log_in()
        form = {
            "state": query["state"],
            "id_token": jwt.encode({}, "x" * 32, headers={"kid": str(number)}),
        }
        assert_refused(client.post("/lti/launch", data=form), "signature")
    assert school.lms.calls["jwks"] == FETCHES_PER_MINUTE
    school.launch()


def test_a_key_set_that_is_down_is_asked_for_once_and_its_keys_are_kept(school, monkeypatch):
    school.lms.interfere = lambda: refuse(503, "Down")
    assert "keys could not be fetched" in school.send(school.lms.claims()).text
    school.lms.interfere = lambda: None
    school.launch()
    school.lms.interfere = lambda: refuse(503, "Down")
    monkeypatch.setattr(registry, "KEY_SET_SECONDS", -1)
    school.launch()
    school.launch()
    assert school.lms.calls["jwks"] == 3


def test_schools_that_share_an_issuer_are_kept_apart(canvas):
    other = canvas.add_lms("canvas", "client-2")
    other.key = pem("stranger")
    canvas.launch().finish("ب", "ت")
    canvas.launch(lms=other).finish("ب", None)
    canvas.deliver()
    assert (canvas.lms.grade(), other.grade()) == (1, 0.5)
    assert_refused(canvas.send(canvas.lms.claims(), other), "audience")
    unnamed = canvas.lms.login_fields() | {"client_id": ""}
    assert_refused(canvas.app.test_client().post("/lti/login", data=unnamed), "client_id")


def test_deployments_are_kept_apart(school):
    school.launch().finish("ب", "ت")
    school.lms.deployment_id = "2"
    register(school.tool.database, Platform(**school.lms.registration, deployments=["2"]), True)
    assert school.launch().load()["history"] == []
    assert [course.deployment_id for course in school.rows(Course)] == ["1", "2"]


@pytest.mark.parametrize(
    ("roles", "teacher", "learner"),
    [
        (["Instructor"], True, False),
        (["Learner"], False, True),
        ([f"{MEMBERSHIP}/Instructor#TeachingAssistant"], True, False),
        ([f"{MEMBERSHIP}/Learner#Instructor"], False, True),
        ([f"{INSTITUTION}#Instructor", f"{MEMBERSHIP}#Learner"], False, True),
        ([f"{INSTITUTION}#Administrator", f"{MEMBERSHIP}#Learner"], False, True),
        ([f"{INSTITUTION}#Administrator"], True, False),
        ([f"{MEMBERSHIP}#Mentor"], False, False),
        (["https://elsewhere.example/roles#Instructor"], False, True),
    ],
)
def test_only_a_role_in_this_course_makes_a_teacher(roles, teacher, learner):
    assert (is_teacher(roles), is_learner(roles)) == (teacher, learner)


def test_a_pupil_cannot_deep_link(shared_school):
    claims = shared_school.lms.claims(message="LtiDeepLinkingRequest")
    assert shared_school.send(claims).status_code == 403


def test_the_language_follows_the_lms(shared_school):
    assert 'lang="ar" dir="rtl"' in shared_school.launch(locale="ar-SA").page.text


def test_no_email_is_stored(school):
    school.launch(name="p1@example.invalid").finish("ب", "ت")
    school.launch("p2")
    stored = b"".join(file.read_bytes() for file in school.tool.settings.data.iterdir())
    assert b"Name of p2" in stored
    assert b"@example.invalid" not in stored


@needs_shared
def test_every_launch_recorded_from_moodle_opens(school):
    for file in sorted((SHARED / "lms/moodle-messages").glob("*-id-token-*.json")):
        text = file.read_text(encoding="utf-8").replace("http://127.0.0.1:8240", school.lms.url)
        claims = json.loads(text.replace("http://localhost:8241", school.url))["claims"]
        for name in ("nonce", "iat", "exp"):
            del claims[name]
        claims[f"{CLAIM}/custom"]["items"] = "ب ت ث"
        assert school.send(claims | {"aud": "client-1"}).status_code == 200, file.name
    assert {member.user_id for member in school.rows(Member) if member.teaches} == {"3", "6"}
    assert {bool(activity.lineitem_url) for activity in school.rows(Activity)} == {True, False}


def test_an_anonymous_launch_is_practice_that_stores_nothing(school):
    guest = Visitor(school, school.send(school.lms.claims() | {"sub": None}))
    work = guest.load()
    assert (work["grade"], work["handInToken"]) == ({"state": "trial"}, None)
    assert guest.write(0, "ب").status_code == 400
    assert school.rows(Member) == school.rows(Work) == []


@pytest.mark.parametrize(
    ("product", "status"), [("openedx", 200), (None, 200), ("canvas", 403), ("other", 403)]
)
def test_only_open_edx_makes_a_teacher_by_an_institution_role(school, product, status):
    changes = {
        f"{CLAIM}/roles": [f"{INSTITUTION}#Instructor"],
        f"{CLAIM}/tool_platform": product and {"product_family_code": product},
    }
    visitor = Visitor(school, school.send(school.lms.claims() | changes))
    assert visitor.get("/teacher/class").status_code == status


def test_a_key_set_that_hangs_holds_only_a_few_launches(tmp_path, monkeypatch):
    monkeypatch.setattr(registry, "LONG_WAITS", 1)
    monkeypatch.setattr(registry, "SHARED_WAIT_SECONDS", 0)
    released = threading.Event()
    with School(tmp_path, lms_timeout=300) as school, ThreadPoolExecutor(5) as pool:
        school.lms.interfere = released.wait
        launches = [pool.submit(school.send, school.lms.claims()) for _ in range(5)]
        answered = as_completed(launches, timeout=120)
        try:
            turned_away = [next(answered).result() for _ in range(3)]
        finally:
            released.set()
        assert all('"do": "retry"' in page.text for page in turned_away)
        assert [each.result().status_code for each in answered] == [200, 200]


def test_a_refusal_is_worded_in_the_launchs_language_or_in_all(shared_school):
    claims = shared_school.lms.claims(message="LtiDeepLinkingRequest", locale="ar")
    page = shared_school.send(claims).text
    assert ("لمعلّمي المقرّر" in page, "Only a teacher" in page) == (True, False)
    page = (
        shared_school.app.test_client().get("/lti/launch", headers={"Accept-Language": "ar"}).text
    )
    assert page.index("يُفتح هذا العنوان") < page.index("This address is opened")
