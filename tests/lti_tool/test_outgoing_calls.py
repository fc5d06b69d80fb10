import threading
from base64 import b64encode

import pytest
from werkzeug import Request, Response

from mashq import InputError
from mashq_lti.addresses import secure_origin
from mashq_lti.platforms.canvas import is_hosted
from mashq_lti.protocol import http
from mashq_lti.protocol.http import Http, LmsError
from tests.support.lms import serving


@pytest.fixture
def awkward_server():
    released = threading.Event()

    def drip():
        while not released.wait(0.05):
            yield b" "

    @Request.application
    def app(request):
        if request.path == "/silent":
            released.wait()
        if request.path == "/moved":
            return Response(status=302, headers={"Location": "/"})
        return Response(drip() if request.path == "/drip" else request.user_agent.string * 1000)

    with serving(app) as url:
        yield url
        released.set()


@pytest.mark.parametrize(
    ("path", "reason"), [("silent", "did not answer"), ("drip", "slow|not answer")]
)
def test_a_slow_answer_is_given_up(awkward_server, path, reason):
    with pytest.raises(LmsError, match=reason):
        Http(timeout=0.3).call(f"{awkward_server}/{path}")


def test_a_redirect_is_not_followed(awkward_server):
    with pytest.raises(LmsError, match="302"):
        Http(timeout=30).call(f"{awkward_server}/moved")


def test_calls_name_mashq_and_cap_the_answer(awkward_server, monkeypatch):
    assert Http(timeout=30).call(awkward_server).body.startswith(b"Mashq/")
    monkeypatch.setattr(http, "MAX_REPLY_BYTES", 1000)
    with pytest.raises(LmsError, match="too long"):
        Http(timeout=30).call(awkward_server)


@pytest.mark.parametrize(
    "address",
    [
        "http://lms.example",
        "lms.example",
        "ftp://localhost",
        "https://a@lms.example",
        "https://",
        "",
    ],
)
def test_an_address_must_be_https_or_loopback(address):
    with pytest.raises(InputError):
        secure_origin(address)


def test_origins_are_compared_in_one_spelling():
    assert secure_origin("HTTPS://LMS.example:443/a?b") == "https://lms.example"
    assert secure_origin("http://[::1]:81/") == "http://[::1]:81"
    assert is_hosted("https://school.beta.instructure.com")
    assert not is_hosted("https://school.instructure.com.example")


def test_https_proxy_carries_calls_to_all_but_loopback(awkward_server, monkeypatch):
    tunnels = []

    def proxy(environ, start_response):
        tunnels.append((environ["REQUEST_METHOD"], environ["HTTP_PROXY_AUTHORIZATION"]))
        start_response("403 Forbidden", [])
        return []

    with serving(proxy) as address:
        for name in ("https_proxy", "no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("HTTPS_PROXY", address.replace("//", "//mashq:a%40b@"))
        calls = Http(timeout=30)
        calls.call(awkward_server)
        with pytest.raises(LmsError, match="HTTPS_PROXY"):
            calls.call("https://lms.invalid/jwks")
    assert tunnels == [("CONNECT", f"Basic {b64encode(b'mashq:a@b').decode()}")]
