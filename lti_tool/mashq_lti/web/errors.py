"""Every refusal says why: as a page for a browser, and as JSON for our own scripts."""

import logging

from flask import Flask, Response, g, jsonify, make_response, render_template, request
from sqlalchemy.exc import NoResultFound, OperationalError
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from mashq import InputError
from mashq_lti.protocol.http import LmsError

log = logging.getLogger(__name__)


def explain_errors(app: Flask) -> None:
    @app.errorhandler(HTTPException)
    def refused(error: HTTPException) -> Response:
        response = _explain(error.code or 500, error.description or error.name)
        response.headers.extend(each for each in error.get_headers() if each[0] != "Content-Type")
        return response

    @app.errorhandler(RequestEntityTooLarge)
    def too_large(_error: RequestEntityTooLarge) -> Response:
        return _explain(413, f"That is too large. The limit is {request.max_content_length} bytes.")

    @app.errorhandler(InputError)
    def bad_input(error: InputError) -> Response:
        return _explain(400, str(error))

    @app.errorhandler(NoResultFound)
    def erased(_error: NoResultFound) -> Response:
        return _explain(404, "That is not here. It may have been erased.")

    @app.errorhandler(LmsError)
    def lms_failed(error: LmsError) -> Response:
        return _explain(502 if error.temporary else 400, str(error))

    @app.errorhandler(OperationalError)
    def database_away(_error: OperationalError) -> Response:
        log.exception("database unavailable")
        return _explain(503, "Mashq cannot reach its database. Try again in a moment.")


def _explain(status: int, message: str) -> Response:
    # The message may quote a broken launch, and UTF-8 cannot carry a lone surrogate.
    message = message[:1000].encode(errors="replace").decode()
    if request.path.startswith("/lti/"):
        g.refusal = message
    if "Authorization" in request.headers or request.path.startswith("/api/"):
        return make_response(jsonify(error=message), status)
    return make_response(render_template("error.html", message=message), status)
