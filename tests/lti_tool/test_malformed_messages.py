"""Whatever arrives, the answer is the right result or a 4xx that says why."""

import json

import jwt
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mashq_lti.protocol.http import LmsError, Reply
from mashq_lti.protocol.keys import load_pem
from mashq_lti.protocol.registration import Configuration, Registered
from mashq_lti.protocol.services import Results, Roster, Token, read
from tests.support.school import School, attempt

seeded = settings(
    derandomize=True, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
AWKWARD = ["", "\0", "\ud800", "ب" * 5000, "<script>", "http://[", "$Not.set", "²", 10**400, -1]
leaves = st.sampled_from([None, True, *AWKWARD]) | st.floats() | st.text(max_size=8)
values = st.recursive(
    leaves,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with School(tmp_path_factory.mktemp("data"), session_rate=10_000) as instance:
        yield instance


@st.composite
def damaged(draw, message):
    """The message, with one value somewhere in it replaced."""
    key = draw(st.sampled_from(list(message)))
    deeper = isinstance(message[key], dict) and message[key] and draw(st.booleans())
    return message | {key: draw(damaged(message[key]) if deeper else values)}


def assert_answered(response):
    assert response.status_code < 500
    if response.status_code >= 400:
        assert response.json["error"] if response.is_json else 'class="reason"' in response.text


@settings(seeded, max_examples=400)
@given(data=st.data(), role=st.sampled_from(["pupil", "teacher"]), picking=st.booleans())
def test_any_signed_claims(school, data, role, picking):
    message = "LtiDeepLinkingRequest" if picking else "LtiResourceLinkRequest"
    custom = {"items": "ب", "attempts": "2", "exercise": "a", "context_history": "b"}
    claims = school.lms.claims(role, role, custom=custom, message=message)
    assert_answered(school.send(data.draw(damaged(claims | {"iat": 1, "exp": 2**33, "nbf": 1}))))


@seeded
@given(cut=st.integers(0, 2500), tail=st.text(max_size=5))
def test_a_truncated_token_is_refused(school, cut, tail):
    client, query = school.log_in()
    token = school.lms.sign(school.lms.claims() | {"nonce": query["nonce"]})
    form = {"state": query["state"], "id_token": token[: min(cut, len(token) - 10)] + tail}
    assert client.post("/lti/launch", data=form).status_code == 400


@seeded
@given(data=st.data(), text=st.text() | st.sampled_from(["\0", "x" * 10_000, "\r\nSet-Cookie: a"]))
def test_any_login(school, data, text):
    fields = school.lms.login_fields() | {"lti_message_hint": "a", "lti_storage_target": ""}
    fields[data.draw(st.sampled_from(list(fields)))] = text
    assert_answered(school.app.test_client().post("/lti/login", data=fields))


@seeded
@given(data=st.data())
def test_any_attempt(school, data):
    pupil = school.launch("writer", link="own")
    sent = attempt(pupil.load(), 0, "ب")
    sent["ink"] = sent["ink"] | {"board": {"width": 9, "height": 9, "baseline": 5}}
    assert_answered(pupil.post("/api/attempts", data=json.dumps(data.draw(damaged(sent)))))


@pytest.mark.parametrize("body", [b"", b"{", b"\xff", b"[" * 100_000, b"null"], ids=len)
def test_a_body_that_is_no_attempt(school, body):
    response = school.launch("writer", link="own").post("/api/attempts", data=body)
    assert (response.status_code, "The attempt" in response.json["error"]) == (400, True)


def test_claims_nested_too_deeply(school):
    client, query = school.log_in()
    token = jwt.api_jws.encode(b"[" * 50_000, load_pem(school.lms.key), "RS256")
    assert (
        client.post("/lti/launch", data={"state": query["state"], "id_token": token}).status_code
        == 400
    )


@seeded
@given(model=st.sampled_from([Token, Roster, Results, Configuration, Registered]), value=values)
def test_a_senseless_reply_from_the_lms_is_named(model, value):
    with pytest.raises(LmsError, match="The reply that the LMS sent"):
        read(model, Reply({}, json.dumps({"unexpected": value}).encode()), "The reply")
