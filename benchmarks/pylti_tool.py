"""A minimal tool on pylti1p3next, under the same server as Mashq. It stores nothing."""

import secrets

import click
from flask import Flask
from flask.typing import ResponseReturnValue
from pylti1p3.contrib.flask import (
    FlaskCacheDataStorage,
    FlaskMessageLaunch,
    FlaskOIDCLogin,
    FlaskRequest,
)
from pylti1p3.tool_config import ToolConfDict

from mashq_lti.server import listen, run_workers


class Cache(dict[str, object]):
    def set(self, key: str, value: object, _seconds: int | None) -> None:
        self[key] = value


@click.command()
@click.argument("lms")
@click.option("--port", type=int)
@click.option("--cache-keys", is_flag=True, help="The library's optional key set cache.")
def main(lms: str, port: int, cache_keys: bool) -> None:
    registration = {
        "client_id": "client-1",
        "auth_login_url": f"{lms}/auth",
        "auth_token_url": f"{lms}/token",
        "key_set_url": f"{lms}/jwks",
        "deployment_ids": ["1"],
    }
    configuration, cache = ToolConfDict({lms: [registration]}), Cache()
    app = Flask(__name__)
    app.secret_key = secrets.token_hex()
    page = app.jinja_env.from_string("<p>{{ name }}")

    @app.get("/health")
    def health() -> str:
        return "ok"

    @app.post("/lti/login")
    def login() -> ResponseReturnValue:
        request = FlaskRequest()
        target = request.get_param("target_link_uri")
        response: ResponseReturnValue = FlaskOIDCLogin(request, configuration).redirect(target)
        return response

    @app.post("/lti/launch")
    def launch() -> str:
        message = FlaskMessageLaunch(FlaskRequest(), configuration)
        if cache_keys:
            message.set_public_key_caching(FlaskCacheDataStorage(cache))
        return page.render(name=message.get_launch_data()["name"])

    listener = listen("127.0.0.1", port)
    click.echo(f"127.0.0.1:{listener.getsockname()[1]}")
    run_workers(lambda: app, listener, workers=2)


if __name__ == "__main__":
    main()
