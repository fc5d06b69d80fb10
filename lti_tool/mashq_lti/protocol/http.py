"""Every outgoing call: HTTPS or loopback, never redirected, and capped in time and size."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from typing import Literal
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

import urllib3
from urllib3.exceptions import ConnectTimeoutError, HTTPError, InvalidHeader, ProxyError
from urllib3.util import parse_url
from werkzeug.http import parse_date

from mashq import InputError
from mashq_lti.addresses import LOOPBACK, secure_origin

MAX_REPLY_BYTES = 8 * 2**20
LONGEST_RETRY_AFTER = 3600

# `down` is something in front of the LMS answering for it, and `failed` the LMS's own error.
Fault = Literal[
    "unreachable", "down", "busy", "failed", "garbled", "no-token", "address", "refused"
]


class LmsError(Exception):
    """A call that failed. `unsure` is true when the LMS may have acted even so, or may yet."""

    def __init__(
        self,
        message: str,
        fault: Fault,
        status: int | None = None,
        unsure: bool = False,
        wait: float | None = None,
    ) -> None:
        super().__init__(message)
        self.fault = fault
        self.status = status
        self.unsure = unsure
        self.wait = wait

    @property
    def is_outage(self) -> bool:
        """Whether it will pass with nobody mending anything."""
        return self.fault in ("unreachable", "down", "busy")


@dataclass(frozen=True)
class Reply:
    headers: Mapping[str, str]
    body: bytes

    @property
    def date(self) -> float | None:
        """The time by the LMS's clock, in whole seconds."""
        moment = parse_date(self.headers.get("Date"))
        return moment.timestamp() if moment else None


class Http:
    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._direct = urllib3.PoolManager(retries=False, maxsize=4)
        self._proxy = _proxy()
        self._headers = {"User-Agent": f"Mashq/{version('mashq')}", "Accept": "application/json"}

    def call(
        self, url: str, headers: Mapping[str, str] | None = None, body: bytes | None = None
    ) -> Reply:
        """A GET, or with a body a POST. Anything but a 2xx answer raises LmsError."""
        origin = origin_of(url)
        deadline = time.monotonic() + self._timeout
        try:
            response = self._pool_for(origin).request(
                "GET" if body is None else "POST",
                url,
                body=body,
                headers={**self._headers, **(headers or {})},
                timeout=urllib3.Timeout(total=self._timeout),
                redirect=False,
                preload_content=False,
            )
            content = bytearray()
            while chunk := response.read1(2**16):
                content += chunk
                if len(content) > MAX_REPLY_BYTES or time.monotonic() > deadline:
                    response.close()
                    problem = f"{origin} gave too long or too slow an answer."
                    raise LmsError(problem, "unreachable", unsure=True)
            response.release_conn()
        except ProxyError:
            problem = f"{origin} cannot be reached through HTTPS_PROXY."
            raise LmsError(problem, "unreachable") from None
        except ConnectTimeoutError:
            raise LmsError(f"{origin} cannot be reached.", "unreachable") from None
        except (HTTPError, ValueError) as error:
            problem = f"{origin} did not answer ({type(error).__name__})."
            raise LmsError(problem, "unreachable", unsure=True) from None
        if response.status >= 300:
            raise _refusal(origin, response, bytes(content))
        return Reply(response.headers, bytes(content))

    def _pool_for(self, origin: str) -> urllib3.PoolManager:
        url = parse_url(origin)
        if not self._proxy or LOOPBACK.fullmatch(url.host or "") or proxy_bypass(url.netloc or ""):
            return self._direct
        return self._proxy


def origin_of(url: str) -> str:
    try:
        return secure_origin(url)
    except InputError as error:
        raise LmsError(str(error), "address") from None


def _proxy() -> urllib3.ProxyManager | None:
    if not (address := getproxies().get("https")):
        return None
    try:
        url = parse_url(address if "://" in address else f"http://{address}")
        credentials = urllib3.make_headers(proxy_basic_auth=url.auth and unquote(url.auth))
        return urllib3.ProxyManager(url.url, proxy_headers=credentials, retries=False, maxsize=4)
    except ValueError:
        raise InputError("HTTPS_PROXY must look like http://host:port.") from None


def _refusal(origin: str, response: urllib3.BaseHTTPResponse, body: bytes) -> LmsError:
    status, text = response.status, body[:300].decode(errors="replace").strip()
    is_page = text.startswith("<")
    # The reason is in the body, or in the status line, where our request may follow it.
    detail = (response.reason or "").partition("{")[0][:200]
    if text != "[]" and not is_page:
        detail = f"{detail} {text}"
    printable = "".join(filter(str.isprintable, detail)).strip()
    wait = None
    with suppress(InvalidHeader):
        wait = urllib3.Retry().get_retry_after(response)
    wait = wait and min(wait, LONGEST_RETRY_AFTER)
    message = f"{origin} answered {status}: {printable}"
    return LmsError(message, _fault(status, is_page), status, status >= 500, wait)


def _fault(status: int, is_page: bool) -> Fault:
    if status == 429:
        return "busy"
    if status in (408, 502, 503, 504):
        return "down"
    if status >= 500:
        return "failed"
    if status == 401:
        return "no-token"
    return "garbled" if is_page or status < 400 else "refused"
