"""`mashq demo`: the tool beside a small course, which is a real LTI platform with its own data."""

import logging
import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from wsgiref.types import WSGIApplication

from werkzeug.middleware.dispatcher import DispatcherMiddleware

from mashq_lti import server
from mashq_lti.demo.pages import create_course_app
from mashq_lti.demo.platform import CLIENT_ID, DEPLOYMENT_ID, DemoPlatform
from mashq_lti.logs import start_logging
from mashq_lti.protocol.registry import register
from mashq_lti.settings import Settings
from mashq_lti.storage.tables import Platform
from mashq_lti.tool import Tool
from mashq_lti.web.app import create_app


def run_demo(port: int, say: Callable[[str], None]) -> None:
    listener = server.listen("127.0.0.1", port)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"

    def make_app(tool: Tool) -> WSGIApplication:
        course_url = f"{url}/demo"
        platform = Platform(
            issuer=course_url,
            client_id=CLIENT_ID,
            deployments=[DEPLOYMENT_ID],
            auth_url=f"{course_url}/lti/auth",
            token_url=f"{course_url}/lti/token",
            jwks_url=f"{course_url}/lti/jwks",
        )
        register(tool.database, platform, replace=True)
        course = create_course_app(DemoPlatform(url=course_url, tool_url=url))
        app = DispatcherMiddleware(create_app(tool), {"/demo": course})
        say(f"Practice app: {url}/\nDemo course:  {course_url}/\nPress Ctrl+C to stop.")
        return app

    # Never MASHQ_DATA: anyone at this computer can sign in to the course as its teacher.
    data, owner = Path(tempfile.mkdtemp(prefix="mashq-demo-")), os.getpid()
    start_logging(logging.WARNING)
    try:
        server.serve(Settings(url=url, data=data), listener, workers=1, make_app=make_app)
    finally:
        if os.getpid() == owner:  # The forked worker leaves by this way too.
            shutil.rmtree(data, ignore_errors=True)
