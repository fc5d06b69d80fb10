import time

import jwt
import pytest

from mashq_lti.housekeeping import expire
from mashq_lti.protocol.keys import GRACE_SECONDS, NOTICE_SECONDS
from mashq_lti.protocol.registration import TOOL_CONFIGURATION
from mashq_lti.storage.tables import Platform
from mashq_lti.web.registration import INVITE_DAYS, invite
from tests.support.lms import RESULTS, ROSTER, SCORE
from tests.support.school import Visitor, query_of


def paste(school, lms, link):
    query = query_of(link) | {
        "openid_configuration": f"{lms.url}/openid-configuration",
        "registration_token": "registration-token",
    }
    return school.app.test_client().get("/lti/register", query_string=query)


@pytest.mark.parametrize("product", ["moodle", "canvas"])
def test_one_pasted_link_leads_to_a_grade(school, product):
    lms = school.add_lms(product, "client-2", registered=False)
    assert "org.imsglobal.lti.close" in paste(school, lms, invite(school.tool)).text
    school.launch(lms=lms).finish("ب", "ت")
    school.deliver()
    assert lms.grade() == 1
    assert "email" not in lms.registrations[0][TOOL_CONFIGURATION]["claims"]


def test_canvas_may_deploy_its_key_again_and_moodle_may_not(school):
    for product, status in [("canvas", 200), ("moodle", 400)]:
        lms = school.add_lms(product, "client-2", registered=False)
        paste(school, lms, invite(school.tool))
        lms.deployment_id = "another"
        assert school.send(lms.claims(), lms).status_code == status


def test_nobody_else_can_register(school):
    lms, other = (school.add_lms(client_id=name, registered=False) for name in ("a", "b"))
    used, expired = invite(school.tool), invite(school.tool)
    assert paste(school, lms, used).status_code == 200
    expire(school.tool, time.time() + INVITE_DAYS * 86_400 + 1)
    for link in (used, expired, "/lti/register", "/lti/register?invite=guess"):
        assert paste(school, other, link).status_code == 403
    assert not other.calls


@pytest.mark.parametrize(
    ("claimed", "reason"),
    [
        ({"issuer": "https://elsewhere.example"}, "does not belong"),
        ({"token_endpoint": "http://lms.example/token"}, "HTTPS"),
        ({"jwks_uri": None}, "jwks_uri"),
    ],
)
def test_a_failed_registration_says_why_and_keeps_the_link(school, claimed, reason):
    lms, link = school.add_lms(client_id="client-2", registered=False), invite(school.tool)
    lms.configuration = claimed
    response = paste(school, lms, link)
    assert (response.status_code, reason in response.text) == (400, True)
    lms.configuration = {}
    assert paste(school, lms, link).status_code == 200


def test_the_registration_token_stays_with_its_platform(school):
    lms = school.add_lms(client_id="client-2", registered=False)
    lms.configuration = {"registration_endpoint": f"{school.lms.url}/register"}
    assert paste(school, lms, invite(school.tool)).status_code == 400
    assert not school.lms.calls


def test_a_hosted_canvas_may_register_on_the_schools_own_domain(school):
    lms = school.add_lms("canvas", "client-2", registered=False)
    own_domain = lms.url.replace("127.0.0.1", "localhost")
    lms.configuration = {"registration_endpoint": f"{own_domain}/register"}
    assert paste(school, lms, invite(school.tool)).status_code == 200
    lms.url, shared_host = own_domain, lms.url
    claims = lms.claims()
    lms.url = shared_host
    Visitor(school, school.send(claims, lms)).finish("ب", "ت")
    school.deliver()
    assert lms.grade() == 1


def test_the_icon_that_is_registered_is_served(school):
    lms = school.add_lms(client_id="client-2", registered=False)
    paste(school, lms, invite(school.tool))
    with school.app.test_client().get(lms.registrations[0]["logo_uri"]) as icon:
        assert icon.mimetype == "image/png"


def test_an_invitation_cannot_take_over_another_school(canvas):
    impostor = canvas.add_lms("canvas", canvas.lms.client_id, registered=False)
    assert "already registered" in paste(canvas, impostor, invite(canvas.tool)).text
    assert [row.jwks_url for row in canvas.rows(Platform)] == [f"{canvas.lms.url}/jwks"]


def test_canvas_json_has_what_canvas_requires(school):
    json = school.app.test_client().get("/lti/canvas.json").json
    assert json["title"]
    assert json["description"]
    assert json["oidc_initiation_url"] == f"{school.url}/lti/login"
    assert json["target_link_uri"] == f"{school.url}/lti/launch"
    assert json["public_jwk_url"] == f"{school.url}/lti/jwks"
    assert set(json["scopes"]) == {SCORE, RESULTS, ROSTER}
    [extension] = json["extensions"]
    assert extension["privacy_level"] == "name_only"
    placement = extension["settings"]["placements"][0]
    assert (placement["placement"], placement["message_type"]) == (
        "assignment_selection",
        "LtiDeepLinkingRequest",
    )


def test_a_new_key_is_published_before_it_signs_and_the_old_one_after(school, monkeypatch):
    def published():
        keys = school.app.test_client().get("/lti/jwks").json["keys"]
        assert all(set(key) == {"kty", "n", "e", "kid", "alg", "use"} for key in keys)
        return [key["kid"] for key in keys]

    def signer():
        return jwt.get_unverified_header(school.tool.keys.sign({}))["kid"]

    new = school.tool.keys.rotate().id
    assert (published(), signer()) == (["test", new], "test")
    later = time.time() + NOTICE_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    expire(school.tool, later)
    assert (published(), signer()) == (["test", new], new)
    expire(school.tool, later + GRACE_SECONDS)
    assert published() == [new]
