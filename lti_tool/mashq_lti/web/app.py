"""Puts the Flask application together."""

import logging
import time

from flask import Flask, Response, g, request
from werkzeug.middleware.proxy_fix import ProxyFix

from mashq_lti.tool import Tool
from mashq_lti.web import health, launch, login, own_report, pupil, registration, teacher
from mashq_lti.web.errors import explain_errors
from mashq_lti.web.headers import SECURITY_HEADERS
from mashq_lti.web.pages import word_pages
from mashq_lti.web.sessions import admit
from mashq_lti.web.static_files import with_static_files

log = logging.getLogger(__name__)

MAX_REQUEST_BYTES = 2**20


def create_app(tool: Tool) -> Flask:
    """The routes alone. Grades move only while a `Housekeeper` runs beside them."""
    app = Flask("mashq_lti.web", static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES, MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES)
    app.extensions["mashq"] = tool
    for part in (health, login, launch, registration, pupil, own_report, teacher):
        app.register_blueprint(part.blueprint)
    explain_errors(app)

    word_pages(app)

    @app.before_request
    def begin() -> None:
        g.began_at = time.perf_counter()
        admit()

    @app.after_request
    def finish(response: Response) -> Response:
        response.headers.extend(SECURITY_HEADERS)
        if not response.headers.getlist("Cache-Control"):
            response.headers.add("Cache-Control", "no-store")
        event = {
            "method": request.method,
            # The pattern, since a path may hold an unguessable id.
            "route": request.url_rule and request.url_rule.rule,
            "status": response.status_code,
            "ms": round((time.perf_counter() - g.began_at) * 1000, 1),
            "reason": g.get("refusal"),
        }
        log.info("request", extra=event)
        return response

    routes = ProxyFix(app.wsgi_app, tool.settings.proxies, 0) if tool.settings.proxies else None
    app.wsgi_app = with_static_files(routes or app.wsgi_app)  # type: ignore[method-assign,assignment]
    return app
