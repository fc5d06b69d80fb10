"""Serves the embed folder at /embed/ for other sites, and at / as the practice app."""

from wsgiref.headers import Headers
from wsgiref.types import WSGIApplication

from whitenoise import WhiteNoise

from mashq.files import EMBED
from mashq_lti.web.headers import SECURITY_HEADERS

MEDIA_TYPES = {".wasm": "application/wasm", ".webmanifest": "application/manifest+json"}
# Long enough that a second session asks for nothing; the server's verdict decides the grade anyway.
FRESH_SECONDS = 600


def with_static_files(app: WSGIApplication) -> WSGIApplication:
    files = WhiteNoise(
        app,
        index_file=True,
        max_age=FRESH_SECONDS,
        mimetypes=MEDIA_TYPES,
        immutable_file_test=r"/chunk-\w+\.js$",
        add_headers_function=_add_headers,
    )
    files.add_files(EMBED)
    files.add_files(EMBED, prefix="embed/")
    served: WSGIApplication = files
    return served


def _add_headers(headers: Headers, _path: str, url: str) -> None:
    for name, value in SECURITY_HEADERS.items():
        headers[name] = value
    headers["Cross-Origin-Resource-Policy"] = "cross-origin"
    # These name the hashed chunks, which an upgrade replaces.
    if url.endswith(("/", ".html")) or "/page-" in url:
        headers["Cache-Control"] = "no-cache"
