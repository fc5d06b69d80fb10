"""A strict LTI platform that behaves as Moodle was seen to, or as Canvas's source does."""

import json
import logging
import secrets
import threading
import time
from collections import Counter, defaultdict
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import cache
from urllib.request import urlopen

import jwt
from flask import Flask, Response, abort, jsonify, render_template_string, request
from werkzeug.serving import make_server

from mashq_lti.protocol.keys import generate_pem, load_pem, public_jwk

SPEC = "https://purl.imsglobal.org/spec"
CLAIM = f"{SPEC}/lti/claim"
AGS = f"{SPEC}/lti-ags/claim/endpoint"
SCORE = f"{SPEC}/lti-ags/scope/score"
RESULTS = f"{SPEC}/lti-ags/scope/result.readonly"
ROSTER = f"{SPEC}/lti-nrps/scope/contextmembership.readonly"
MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
CANVAS = "https://canvas.instructure.com/lti"
CANVAS_SUBMISSION = f"{CANVAS}/submission"
ROLES = {
    "pupil": [f"{MEMBERSHIP}#Learner"],
    "teacher": [f"{MEMBERSHIP}#Instructor"],
    # Moodle's non-editing teacher, and Canvas's TA.
    "assistant": [f"{MEMBERSHIP}#Instructor", f"{MEMBERSHIP}/Instructor#TeachingAssistant"],
    "observer": [f"{MEMBERSHIP}#Mentor"],
    "student-view": [
        f"{MEMBERSHIP}#Learner",
        "http://purl.imsglobal.org/vocab/lti/system/person#TestUser",
    ],
}
# As an administrator enters them, following the manual.
VARIABLES = {
    "moodle": {"moodle_groups": "$Moodle.Person.userGroupIds"},
    "canvas": {
        "canvas_sections": "$Canvas.course.sectionIds",
        "canvas_section_names": "$com.instructure.User.sectionNames",
        "canvas_section_restricted": "$Canvas.course.sectionRestricted",
        "canvas_points": "$Canvas.assignment.pointsPossible",
    },
}
MAINTENANCE = "<!DOCTYPE html><title>Maintenance</title><p>Back soon"
FORM = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
{% if frame %}<iframe name="tool" width="969" height="526" {{ allow | safe }}></iframe>{% endif %}
<form method="post" action="{{ action }}" {% if frame %}target="tool"{% endif %}>
{% for name, value in fields.items() %}<input type="hidden" name="{{ name }}" value="{{ value }}">
{% endfor %}</form>
<script>
{% if storage %}
window.kept = new Map();
addEventListener("message", ({ data, source, origin }) => {
  const key = `${origin} ${data.key}`;
  if (data.subject === "lti.put_data") data.value ? kept.set(key, data.value) : kept.delete(key);
  else if (data.subject !== "lti.get_data") return;
  const reply = { ...data, subject: `${data.subject}.response`, value: kept.get(key) };
  source.postMessage(reply, origin);
});
{% endif %}
document.forms[0].submit();
</script>"""

logging.getLogger("werkzeug").setLevel(logging.ERROR)


@cache
def pem(_name):
    """Keys are slow to make, so tests share them by name."""
    return generate_pem()


@contextmanager
def serving(app, host="127.0.0.1"):
    """Yields the address of a WSGI application on a free loopback port."""
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    try:
        yield f"http://{host}:{server.server_port}"
    finally:
        server.shutdown()
        server.server_close()


@dataclass
class Cell:
    """One pupil's place in one gradebook column. `score` runs from 0 to 1."""

    score: float | None = None
    comments: list = field(default_factory=list)
    stamp: float = 0
    attempts: int = 0
    review_url: str | None = None
    accepted: list = field(default_factory=list)
    # Moodle keeps what is posted beneath a grade typed in its gradebook.
    overridden: bool = False
    raw: float | None = None
    # Canvas's result repeats the maximum that was posted.
    maximum: float | None = None


@dataclass
class Column:
    """`factor`, `offset` and `steps` are Moodle's multiplicator, offset and scale."""

    maximum: float = 10
    factor: float = 1
    offset: float = 0
    steps: int | None = None

    def shows(self, raw):
        if raw is None:
            return None
        shown = min(max(raw * self.factor + self.offset, 0), 1)
        return round(max(round(shown * self.steps), 1) / self.steps if self.steps else shown, 6)


def refuse(status, reason, body="[]", **headers):
    abort(Response(body, f"{status} {reason}", headers))


class Lms:
    """Use it as a context manager.

    `faults` is a list of statuses to answer the next score posts with; "lost" takes the score and
    then answers 500, "page" and "blank" answer 200 without taking it.
    `interfere` is called before every request.
    """

    def __init__(self, product="moodle", client_id="client-1"):
        self.product, self.client_id, self.deployment_id = product, client_id, "1"
        self.key_id, self.key = "key-1", pem("lms")
        self.tool_url = None
        self.scopes = [SCORE, RESULTS, ROSTER]
        self.people = defaultdict(dict)  # course -> user -> role
        self.names = {}
        self.gradebook = defaultdict(Cell)  # (link, user) -> Cell
        self.columns = defaultdict(Column)  # by link
        self.variables = dict(VARIABLES.get(product, {}))
        self.groups = defaultdict(list)  # user -> ids
        self.restricted = set()  # Canvas users who are limited to their sections
        self.not_given = set()  # (link, user)
        self.assignment_name = "Typed by the teacher"
        # As Safari does to Canvas, whose authorization host then has no session inside a frame.
        self.loses_own_cookie = False
        self.clock = lambda: time.time()
        self.locked = set()
        self.allowed_attempts = None
        self.page_size = 100
        self.faults = []
        self.interfere = lambda: None
        self.score_headers = {}
        self.configuration = {}
        self.tokens = {}
        self.calls = Counter()
        self.posts = []
        self.picked = []
        self.registrations = []
        self._launches = {}
        self._assertions = set()
        self._lock = threading.Lock()

    def __enter__(self):
        self.app = app = Flask(__name__)
        app.before_request(self._before)
        for path, view, methods in [
            ("/jwks", self._jwks, ["GET"]),
            ("/course/<hint>", self._course_page, ["GET"]),
            ("/auth", self._authorize, ["GET"]),
            ("/token", self._token, ["POST"]),
            ("/<course>/lineitems/<link>/scores", self._scores, ["POST"]),
            ("/<course>/lineitems/<link>/results", self._results, ["GET"]),
            ("/<course>/members", self._members, ["GET"]),
            ("/picked", self._picked, ["POST"]),
            ("/openid-configuration", self._configuration, ["GET"]),
            ("/register", self._register, ["POST"]),
        ]:
            app.add_url_rule(path, view.__name__.strip("_"), view, methods=methods)
        self._serving = serving(app)
        self.url = self._serving.__enter__()
        self.issuer = "https://canvas.instructure.com" if self.is_canvas else self.url
        return self

    def __exit__(self, *error):
        self._serving.__exit__(*error)

    @property
    def is_canvas(self):
        return self.product == "canvas"

    @property
    def registration(self):
        """The options of `mashq platform add`."""
        return {
            "issuer": self.issuer,
            "client_id": self.client_id,
            "auth_url": f"{self.url}/auth",
            "token_url": f"{self.url}/token",
            "jwks_url": f"{self.url}/jwks",
        }

    def grade(self, user="p1", link="link-1"):
        return self.gradebook[link, user].score

    def type_grade(self, score, comment=None, user="p1", link="link-1"):
        """As a teacher does in the gradebook."""
        cell = self.gradebook[link, user]
        cell.score, cell.stamp, cell.overridden = score, self.clock(), self.product == "moodle"
        # In Canvas a teacher's comment joins the submission's thread, and is in no result.
        if comment and not self.is_canvas:
            cell.comments = [comment]

    def remove_override(self, user="p1", link="link-1"):
        cell = self.gradebook[link, user]
        cell.score, cell.overridden = self.columns[link].shows(cell.raw), False

    def enrol(self, user, role="pupil", course="course-1", name=None):
        self.people[course].setdefault(user, role)
        self.names[user] = name or self.names.get(user, f"Name of {user}")

    def claims(
        self,
        user="p1",
        role="pupil",
        course="course-1",
        link="link-1",
        custom=None,
        message="LtiResourceLinkRequest",
        graded=True,
        name=None,
        for_user=None,
        locale="en",
    ):
        """A launch, less its nonce. It enrols the user in the role they first come in."""
        self.enrol(user, role, course, name)
        custom = {"items": "ب ت"} if custom is None else custom
        query = "" if self.is_canvas else "?type_id=1"
        claims = {
            "iss": self.issuer,
            "aud": self.client_id,
            "sub": user,
            "name": self.names[user],
            "email": f"{user}@example.invalid",
            f"{CLAIM}/version": "1.3.0",
            f"{CLAIM}/message_type": message,
            f"{CLAIM}/deployment_id": self.deployment_id,
            f"{CLAIM}/target_link_uri": f"{self.tool_url}/lti/launch",
            f"{CLAIM}/roles": ROLES[
                "teacher" if role == "assistant" and not self.is_canvas else role
            ],
            f"{CLAIM}/context": {"id": course, "title": f"Title of {course}"},
            f"{CLAIM}/tool_platform": {"product_family_code": self.product},
            f"{CLAIM}/launch_presentation": {"locale": locale},
            f"{CLAIM}/custom": self._expanded(custom, user, link),
            AGS: {"scope": self.scopes, "lineitems": f"{self.url}/{course}/lineitems{query}"},
            f"{SPEC}/lti-nrps/claim/namesroleservice": {
                "context_memberships_url": f"{self.url}/{course}/members"
            },
        }
        if message == "LtiDeepLinkingRequest":
            claims[f"{CLAIM}/custom"] = self._expanded({}, user)
            claims[f"{SPEC}/lti-dl/claim/deep_linking_settings"] = {
                "deep_link_return_url": f"{self.url}/picked",
                "accept_types": ["ltiResourceLink"],
                "accept_multiple": not self.is_canvas,
                "data": "opaque",
            }
            return claims
        claims[f"{CLAIM}/resource_link"] = {"id": link, "title": f"Title of {link}"}
        if graded:
            claims[AGS]["lineitem"] = f"{self.url}/{course}/lineitems/{link}{query}"
        if for_user:
            claims[f"{CLAIM}/for_user"] = {"user_id": for_user}
        return claims

    def submission_claims(self, url, user="t1", role="teacher", course="course-1"):
        """Canvas launches a submission's address as if no link or assignment were behind it."""
        claims = self.claims(user, role, course, graded=False)
        claims[f"{CLAIM}/custom"] = self._expanded({}, user)
        claims[f"{CLAIM}/resource_link"] = {"id": course, "title": f"Title of {course}"}
        return claims | {f"{CLAIM}/target_link_uri": url}

    def _expanded(self, custom, user, link=None):
        ids = self.groups[user]
        values = {"$Moodle.Person.userGroupIds": ",".join(ids)}
        if self.is_canvas:
            values = {
                "$Canvas.course.sectionIds": ",".join(sorted(ids)),
                "$com.instructure.User.sectionNames": json.dumps(
                    [f"Section {each}" for each in ids]
                ),
                "$Canvas.course.sectionRestricted": user in self.restricted,
            }
            if link:
                values["$Canvas.assignment.pointsPossible"] = self.columns[link].maximum
        return {name: values.get(text, text) for name, text in (custom | self.variables).items()}

    def sign(self, claims):
        """A claim set to None is left out."""
        timed = {"iat": int(time.time()), "exp": int(time.time()) + 60} | claims
        payload = json.dumps({name: value for name, value in timed.items() if value is not None})
        return jwt.api_jws.encode(
            payload.encode(), load_pem(self.key), "RS256", {"kid": self.key_id}
        )

    def login_fields(self, user="p1"):
        deployment = "deployment_id" if self.is_canvas else "lti_deployment_id"
        return {
            "iss": self.issuer,
            "client_id": self.client_id,
            "login_hint": user,
            "target_link_uri": f"{self.tool_url}/lti/launch",
            deployment: self.deployment_id,
        }

    def page_url(self, *arguments, frame=True, storage=None, claims=None, **launch):
        """A course page that launches the tool in its frame, named "tool", or in its own place.

        `storage` is None, "works", or "silent" as in Canvas's mobile apps.
        """
        hint = secrets.token_hex(8)
        self._launches[hint] = (claims or self.claims(*arguments, **launch), frame, storage)
        return f"{self.url}/course/{hint}"

    def _before(self):
        self.calls[request.endpoint] += 1
        if self.is_canvas and not request.headers.get("User-Agent"):
            refuse(403, "Forbidden")
        self.interfere()

    def _jwks(self):
        return {"keys": [public_jwk(self.key_id, self.key)]}

    def _course_page(self, hint):
        claims, frame, storage = self._launches[hint]
        once = secrets.token_hex(8)
        self._launches[once] = claims
        fields = self.login_fields(claims["sub"] or "anonymous") | {"lti_message_hint": once}
        if storage:
            fields["lti_storage_target"] = "_parent"
        # Moodle's picker frame has no camera or microphone.
        picker = claims[f"{CLAIM}/message_type"] == "LtiDeepLinkingRequest" and not self.is_canvas
        allow = "" if picker else f'allow="camera {self.tool_url}; microphone {self.tool_url}"'
        return render_template_string(
            FORM,
            action=f"{self.tool_url}/lti/login",
            fields=fields,
            frame=frame,
            allow=allow,
            storage=storage == "works",
        )

    def _authorize(self):
        launch_url = f"{self.tool_url}/lti/launch"
        wanted = {
            "scope": "openid",
            "response_type": "id_token",
            "response_mode": "form_post",
            "prompt": "none",
            "client_id": self.client_id,
            "redirect_uri": launch_url,
        }
        if self.loses_own_cookie and request.headers.get("Sec-Fetch-Dest") == "iframe":
            fields = {"error": "login_required", "state": request.args["state"]}
            return render_template_string(FORM, action=launch_url, fields=fields)
        # Each login is answered once.
        claims = self._launches.pop(request.args["lti_message_hint"], None)
        sent = request.args.to_dict()
        if not (
            claims
            and (wanted | {"login_hint": claims["sub"] or "anonymous"}).items() <= sent.items()
        ):
            refuse(400, "Invalid request")
        fields = {"id_token": self.sign(claims | {"nonce": sent["nonce"]}), "state": sent["state"]}
        return render_template_string(FORM, action=launch_url, fields=fields)

    def from_tool(self, token, audience):
        """Verifies a message. Like Moodle, it fetches the tool's keys every time."""
        try:
            with urlopen(f"{self.tool_url}/lti/jwks", timeout=10) as reply:
                keys = jwt.PyJWKSet.from_json(reply.read())
        except OSError:
            refuse(404, "Not Found", "<!DOCTYPE html><title>Error</title>")
        try:
            key = keys[jwt.get_unverified_header(token)["kid"]]
            checks = {"audience": audience, "issuer": self.client_id}
            return jwt.decode(token, key, ["RS256"], {"require": ["exp", "iat"]}, **checks)
        except (jwt.PyJWTError, KeyError):
            refuse(400, "Bad Request", '{"error": "invalid_client"}')

    def _token(self):
        form = request.form
        assertion = self.from_tool(form["client_assertion"], f"{self.url}/token")
        sound = (
            form["grant_type"] == "client_credentials"
            and form["client_assertion_type"].endswith(":jwt-bearer")
            and assertion["sub"] == self.client_id
            and assertion["jti"] not in self._assertions
        )
        self._assertions.add(assertion["jti"])
        if not sound or not set(form["scope"].split()) <= set(self.scopes):
            refuse(400, "Bad Request", '{"error": "invalid_scope"}')
        token = secrets.token_hex(16)
        self.tokens[token] = form["scope"].split()
        # Moodle sends its JSON as text/html.
        return json.dumps({"access_token": token, "token_type": "Bearer", "expires_in": 3600})

    def _admit(self, scope, header, media_type):
        if scope not in self.tokens.get(request.authorization and request.authorization.token, []):
            refuse(401, "Unauthorized")
        if request.headers.get(header) != f"application/vnd.ims.{media_type}+json":
            refuse(400, "No handler found")

    def _scores(self, course, link):
        self._admit(SCORE, "Content-Type", "lis.v1.score")
        score = request.get_json(force=True)
        with self._lock:
            self.posts.append(score)
            fault = self.faults.pop(0) if self.faults else None
            if isinstance(fault, int):
                body = "403 Forbidden (Rate Limit Exceeded)" if fault == 403 else "[]"
                refuse(fault, "Injected", body, **self.score_headers)
            if fault in ("page", "blank"):
                return MAINTENANCE if fault == "page" else ""
            self.take(course, link, score, request.args.get("type_id"))
        if fault == "lost":
            refuse(500, "Internal Server Error")
        receipt = {"resultUrl": f"{request.base_url}/1"} if self.is_canvas else ""
        return receipt, 200, self.score_headers

    def take(self, course, link, score, type_id="1"):
        cell = self.gradebook[link, score["userId"]]
        stamp = datetime.fromisoformat(score["timestamp"]).timestamp()
        graded = "scoreGiven" in score and score["gradingProgress"] == "FullyGraded"
        gradable = self.people[course].get(score["userId"]) == "pupil"
        gradable &= "scoreMaximum" in score or "scoreGiven" not in score
        given = score["scoreGiven"] / score["scoreMaximum"] if graded and gradable else None
        if self.is_canvas:
            self._take_as_canvas(cell, score, given, stamp, gradable)
        elif type_id == "1":
            self._take_as_moodle(link, cell, score, given, stamp, gradable)
        else:
            refuse(400, "No handler found")
        cell.accepted.append(score)

    def _take_as_moodle(self, link, cell, score, given, stamp, gradable):
        if not gradable:
            refuse(400, f"Incorrect score received{json.dumps(score)}")
        if link in self.locked:
            refuse(500, "Internal Server Error")
        if int(stamp) <= int(cell.stamp):
            refuse(409, "Refusing score with an earlier timestamp")
        cell.raw = given
        if not cell.overridden:
            cell.score = self.columns[link].shows(given)
            cell.comments = [score["comment"]] if score.get("comment") else []
            cell.stamp = stamp if given is not None or cell.comments else 0

    def _take_as_canvas(self, cell, score, given, stamp, gradable):
        def error(status, message):
            refuse(status, "Refused", json.dumps({"errors": {"message": message}}))

        submission = score.get(CANVAS_SUBMISSION, {})
        submitted_at = score.get("submission", {}).get("submittedAt", score["timestamp"])
        if not gradable:
            error(422, "User not found in course or is not a student")
        if stamp < cell.stamp:
            error(400, "Provided timestamp is before last updated timestamp")
        if datetime.fromisoformat(submitted_at).timestamp() > self.clock() + 60:
            error(400, "Provided submitted_at is in the future")
        if submission.get("new_submission", True):
            if cell.attempts == self.allowed_attempts:
                error(422, "The maximum number of allowed attempts has been reached")
            cell.attempts += 1
            cell.review_url = submission.get("submission_data")
        if score.get("comment"):
            cell.comments.append(score["comment"])
        keeps_own = submission.get("prioritize_non_tool_grade") and cell.score is not None
        if given is None or not keeps_own:
            cell.score = given and round(given, 6)
        cell.stamp, cell.maximum = stamp, score.get("scoreMaximum")

    def _results(self, course, link):
        self._admit(RESULTS, "Accept", "lis.v2.resultcontainer")
        only = request.args.get("user_id")
        results = [
            self._result(user, cell, self.columns[link])
            for (column, user), cell in list(self.gradebook.items())
            if column == link and only in (None, user) and (cell.stamp or cell.score is not None)
        ]
        return jsonify(results)

    def _result(self, user, cell, column):
        result = {"userId": user}
        if cell.comments and (self.product != "moodle" or cell.score is not None):
            result["comment"] = cell.comments[-1]
        if cell.score is None:
            return result
        maximum = cell.maximum or column.maximum
        result |= {"resultScore": round(cell.score * maximum, 5), "resultMaximum": maximum}
        if self.product == "moodle":
            result["timestamp"] = datetime.fromtimestamp(int(cell.stamp), UTC).isoformat()
        return result

    def _members(self, course):
        self._admit(ROSTER, "Accept", "lti-nrps.v2.membershipcontainer")
        link = request.args.get("rlid")
        members = [
            self._member(user, role, link)
            for user, role in self.people[course].items()
            if (link, user) not in self.not_given
        ]
        start = int(request.args.get("Cursor", "At0").removeprefix("At"))
        end = start + self.page_size
        onward = f"{request.base_url}?Cursor=At{end}{f'&rlid={link}' if link else ''}"
        pages = f'<{request.base_url}>; rel="first", <{onward}>; rel="next"'
        return {"members": members[start:end]}, {"Link": pages} if end < len(members) else {}

    def _member(self, user, role, link):
        member = {"user_id": user, "name": self.names[user], "email": f"{user}@example.invalid"}
        member |= {"status": "Active", "roles": ROLES[role]}
        if not self.is_canvas:
            roles = ROLES["pupil" if role == "assistant" else role]
            member["roles"] = [name.split("#")[1] for name in roles]
        elif link:
            member["message"] = [{f"{CLAIM}/custom": self._expanded({}, user)}]
        return member

    def _picked(self):
        claims = self.from_tool(request.form["JWT"], self.issuer)
        wanted = {
            f"{CLAIM}/message_type": "LtiDeepLinkingResponse",
            f"{CLAIM}/version": "1.3.0",
            f"{CLAIM}/deployment_id": self.deployment_id,
            f"{SPEC}/lti-dl/claim/data": "opaque",
        }
        items = claims.get(f"{SPEC}/lti-dl/claim/content_items", [])
        if not (wanted.items() <= claims.items() and claims.get("nonce")):
            refuse(400, "Bad Deep Linking response")
        for item in items:
            values = item.get("custom", {}).values()
            if any(not isinstance(value, str) or "\n" in value for value in values):
                refuse(400, "A custom value would be cut short")
            if item.get("lineItem", {}).get("scoreMaximum", 1) % 1:
                refuse(400, "A fractional maximum makes a column that shows no grade")
            if self.is_canvas and not item.get(f"{CANVAS}/preserveExistingAssignmentName"):
                self.assignment_name = item["title"]
        self.picked += items
        return "<!doctype html><title>Added</title><p>Added"

    def _configuration(self):
        if self.is_canvas and request.headers.get("Authorization") != "Bearer registration-token":
            refuse(401, "Unauthorized")
        return {
            "issuer": self.issuer,
            "authorization_endpoint": f"{self.url}/auth",
            "token_endpoint": f"{self.url}/token",
            "jwks_uri": f"{self.url}/jwks",
            "registration_endpoint": f"{self.url}/register",
            "scopes_supported": self.scopes,
            f"{SPEC}/lti-platform-configuration": {"product_family_code": self.product},
        } | self.configuration

    def _register(self):
        if request.headers.get("Authorization") != "Bearer registration-token":
            refuse(401, "Unauthorized")
        if self.registrations:
            refuse(401, "Unauthorized", "token_already_used")
        self.registrations.append(request.json)
        self.variables = request.json[f"{SPEC}/lti-tool-configuration"]["custom_parameters"]
        deployment = {} if self.is_canvas else {"deployment_id": self.deployment_id}
        return {"client_id": self.client_id, f"{SPEC}/lti-tool-configuration": deployment}
