"""Every refusal says why: as a page for a browser, and as JSON for our own scripts."""

import logging

from flask import Flask, Response, g, jsonify, make_response, render_template, request
from sqlalchemy.exc import NoResultFound, OperationalError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from mashq import InputError
from mashq_lti import wording
from mashq_lti.protocol.http import LmsError
from mashq_lti.rate_limit import TooFast
from mashq_lti.refusal import Refusal
from mashq_lti.web.pages import languages

log = logging.getLogger(__name__)


def explain_errors(app: Flask) -> None:
    app.register_error_handler(Refusal, _refuse)

    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> Response:
        response = _explain(error.code or 500, error.description or error.name)
        response.headers.extend(each for each in error.get_headers() if each[0] != "Content-Type")
        return response

    @app.errorhandler(RequestEntityTooLarge)
    def too_large(_error: RequestEntityTooLarge) -> Response:
        return _refuse(Refusal(413, "too-large", bytes=request.max_content_length))

    @app.errorhandler(TooFast)
    def too_fast(error: TooFast) -> Response:
        response = _refuse(Refusal(429, "too-fast", limit=error.limit, seconds=error.seconds))
        response.headers["Retry-After"] = error.seconds
        return response

    @app.errorhandler(InputError)
    def bad_input(error: InputError) -> Response:
        return _explain(400, str(error))

    @app.errorhandler(NoResultFound)
    def erased(_error: NoResultFound) -> Response:
        return _refuse(Refusal(404, "gone"))

    @app.errorhandler(LmsError)
    def lms_failed(error: LmsError) -> Response:
        is_passing = error.is_outage or error.fault in ("failed", "no-token")
        return _explain(502 if is_passing else 400, str(error))

    @app.errorhandler(OperationalError)
    def database_away(_error: OperationalError) -> Response:
        log.exception("database unavailable")
        return _refuse(Refusal(503, "database-away"))


def _refuse(refusal: Refusal) -> Response:
    if _wants_json():
        return make_response(jsonify(error=refusal.worded(languages()[0])), refusal.status)
    _log_refusal(refusal.worded(wording.DEFAULT))
    return make_response(render_template("error.html", refusal=refusal), refusal.status)


def _explain(status: int, detail: str) -> Response:
    """For a fault in a set-up or a program, whose detail is for an administrator, in English."""
    # It may quote a broken launch, and UTF-8 cannot carry a lone surrogate.
    detail = detail[:1000].encode(errors="replace").decode()
    _log_refusal(detail)
    if _wants_json():
        return make_response(jsonify(error=detail), status)
    return make_response(render_template("error.html", detail=detail), status)


def _wants_json() -> bool:
    return "Authorization" in request.headers or request.path.startswith(("/api/", "/health"))


def _log_refusal(reason: str) -> None:
    if request.path.startswith("/lti/"):
        g.refusal = reason
