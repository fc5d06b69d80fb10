"""Every outgoing call: HTTPS or loopback, never redirected, and capped in time and size."""

import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version

import urllib3
from urllib3.exceptions import ConnectTimeoutError, HTTPError, InvalidHeader

from mashq import InputError
from mashq_lti.addresses import secure_origin

MAX_REPLY_BYTES = 8 * 2**20
THROTTLED_SECONDS = 5


class LmsError(Exception):
    """A call that failed. The message is fit to show to a teacher.

    `status` is None when no answer came. `unsure` is true when the LMS may have acted even so.
    """

    def __init__(
        self, message: str, status: int | None = None, unsure: bool = False, wait: float = 0
    ) -> None:
        super().__init__(message)
        self.status = status
        self.unsure = unsure
        self.wait = wait

    @property
    def temporary(self) -> bool:
        return self.status is None or self.status >= 500 or self.status in (401, 408, 429)


@dataclass(frozen=True)
class Reply:
    headers: Mapping[str, str]
    body: bytes


class Http:
    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._pool = urllib3.PoolManager(retries=False, maxsize=4)
        self._headers = {"User-Agent": f"Mashq/{version('mashq')}", "Accept": "application/json"}

    def call(
        self, url: str, headers: Mapping[str, str] | None = None, body: bytes | None = None
    ) -> Reply:
        """A GET, or with a body a POST. Anything but a 2xx answer raises LmsError."""
        try:
            origin = secure_origin(url)
        except InputError as error:
            raise LmsError(str(error), 400) from None
        deadline = time.monotonic() + self._timeout
        try:
            response = self._pool.request(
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
                    raise LmsError(f"{origin} gave too long or too slow an answer.", unsure=True)
            response.release_conn()
        except ConnectTimeoutError:
            raise LmsError(f"{origin} cannot be reached.") from None
        except (HTTPError, ValueError) as error:
            problem = f"{origin} did not answer ({type(error).__name__})."
            raise LmsError(problem, unsure=True) from None
        if response.status >= 300:
            raise _refusal(origin, response, bytes(content))
        return Reply(response.headers, bytes(content))


def _refusal(origin: str, response: urllib3.BaseHTTPResponse, body: bytes) -> LmsError:
    text = body[:300].decode(errors="replace").strip()
    # Moodle gives its reason in the status line, followed by our request; Canvas, in the body.
    detail = (response.reason or "").partition("{")[0][:200]
    if text != "[]" and not text.startswith("<"):
        detail = f"{detail} {text}"
    printable = "".join(filter(str.isprintable, detail)).strip()
    message = f"{origin} answered {response.status}: {printable}"
    # Canvas used to throttle with 403.
    throttled = response.status == 429 or (response.status == 403 and "Rate Limit" in text)
    wait: float = THROTTLED_SECONDS if throttled else 0
    with suppress(InvalidHeader):
        wait = min(urllib3.Retry().get_retry_after(response) or wait, 3600)
    return LmsError(message, 429 if throttled else response.status, response.status >= 500, wait)
