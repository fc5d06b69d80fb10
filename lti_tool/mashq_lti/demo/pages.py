"""The demo course's pages and LTI endpoints. The address says who is signed in."""

from typing import Any

from flask import Blueprint, Flask, Response, abort, current_app, render_template, request, url_for
from flask.typing import ResponseReturnValue
from jwt import PyJWTError
from lti1p3platform.exceptions import LtiException, PreflightRequestValidationException

from mashq_lti import wording
from mashq_lti.demo.course import PEOPLE, TEACHER, Assignment, say
from mashq_lti.demo.platform import (
    NEW_ACTIVITY,
    Call,
    DemoPlatform,
    Gradebook,
    Launch,
    Login,
    Roster,
)

PERSON = f"<any({', '.join(map(repr, PEOPLE))}):user>"

pages = Blueprint("pages", __name__)
lti = Blueprint("lti", __name__, url_prefix="/lti")


def create_course_app(platform: DemoPlatform) -> Flask:
    # Naming its hosts keeps another site from reaching it by pointing a name at loopback.
    app = Flask("mashq_lti.demo")
    app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost"]
    app.extensions["platform"] = platform
    app.jinja_env.globals.update(
        say=lambda key, **values: say(platform.language, key, **values),
        platform=platform,
        catalogues=wording.catalogues(),
        people=PEOPLE,
        teacher=TEACHER,
        assignments=platform.assignments,
    )
    app.register_blueprint(pages)
    app.register_blueprint(lti)
    for refusal in (LtiException, PreflightRequestValidationException, PyJWTError, LookupError):
        app.register_error_handler(refusal, lambda error: ({"error": repr(error)}, 400))
    return app


def _platform() -> DemoPlatform:
    platform: DemoPlatform = current_app.extensions["platform"]
    return platform


@pages.before_request
def choose_language() -> None:
    """The browser's own, until one is picked."""
    picked = request.args.get("lang") or request.cookies.get("demo-language")
    _platform().language = wording.language_of(picked or request.accept_languages.best)


@pages.after_request
def keep_language(response: Response) -> Response:
    if "lang" in request.args:
        response.set_cookie(
            "demo-language", _platform().language, path=request.root_path, samesite="Lax"
        )
    return response


@pages.get("/", defaults={"user": "pupil-1"})
@pages.get(f"/{PERSON}/")
def home(user: str) -> str:
    return render_template("home.html", user=user)


@pages.get(f"/{PERSON}/activities/<int:number>")
def activity(user: str, number: int) -> str:
    return _framed(user, str(number), _platform().assignments[number].title(_platform().language))


@pages.get(f"/{TEACHER}/activities/new")
def add_activity() -> str:
    return _framed(TEACHER, NEW_ACTIVITY, say(_platform().language, "add"))


@pages.get(f"/{PERSON}/gradebook")
def gradebook(user: str) -> str:
    pupils = [each for each in PEOPLE if each != TEACHER and user in (each, TEACHER)]
    return render_template("gradebook.html", user=user, pupils=pupils)


def _framed(user: str, hint: str, title: str) -> str:
    login = Login(Call(request), _platform())
    login.set_lti_message_hint(hint)
    return render_template("activity.html", user=user, title=title, tool=login.initiate_login(user))


@lti.get("/auth")
def authorize() -> Any:
    if request.args.get("redirect_uri") != f"{_platform().tool_url}/lti/launch":
        abort(400, "That is not the tool's launch address.")
    return Launch(Call(request), _platform()).lti_launch()


@lti.get("/jwks")
def key_set() -> Any:
    return _platform().get_jwks()


@lti.post("/token")
def token() -> Any:
    return _platform().get_access_token(request.form.to_dict())


@lti.post("/lineitems/<int:number>/scores")
def scores(number: int) -> ResponseReturnValue:
    service = Gradebook(Call(request), _platform(), f"{_platform().url}/lti/lineitems")
    return "", service.handle_resp(service.handle_update_score, line_item_id=number).code


@lti.get("/lineitems/<int:number>/results")
def results(number: int) -> ResponseReturnValue:
    service = Gradebook(Call(request), _platform(), f"{_platform().url}/lti/lineitems")
    reply = service.handle_resp(service.handle_get_results, line_item_id=number)
    return reply.result["content"] if reply.result else [], reply.code


@lti.get("/members")
def members() -> ResponseReturnValue:
    service = Roster(Call(request), _platform(), request.base_url)
    reply = service.handle_resp(service.handle_get_members)
    return reply.result or {}, reply.code


@lti.post("/picked")
def picked() -> str:
    for item in _platform().validate_deeplinking_resp(request.form.to_dict()):
        assignment = Assignment(item["custom"], own_title=item["title"])
        assignment.points = item.get("lineItem", {}).get("scoreMaximum", assignment.points)
        _platform().assignments.append(assignment)
    return render_template("picked.html", home=url_for("pages.home", user=TEACHER))
