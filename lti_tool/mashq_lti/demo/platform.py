# mypy: allow-subclassing-any
"""Adapts `lti1p3platform` to Flask and to the demo course."""

from typing import Any

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from flask import Request as FlaskRequest
from flask import render_template
from lti1p3platform.ltiplatform import LTI1P3PlatformConfAbstract
from lti1p3platform.membership import Context
from lti1p3platform.message_launch import LTIAdvantageMessageLaunchAbstract
from lti1p3platform.oidc_login import OIDCLoginAbstract
from lti1p3platform.registration import Registration
from lti1p3platform.request import Request
from lti1p3platform.score import UpdateScoreStatus
from lti1p3platform.service_connector import AssignmentsGradesService, NamesRoleProvisioningService

from mashq_lti import wording
from mashq_lti.demo.course import PEOPLE, first_assignments, roles_of, say
from mashq_lti.protocol.keys import generate_pem, load_pem

CLIENT_ID = "mashq-demo"
DEPLOYMENT_ID = "1"
COURSE_ID = "demo-course"
NEW_ACTIVITY = "new"


class DemoPlatform(LTI1P3PlatformConfAbstract):
    def init_platform_config(self, url: str, tool_url: str) -> None:
        self.url, self.tool_url = url, tool_url
        # As last chosen in the course's pages, for the calls that come from no browser.
        self.language = wording.DEFAULT
        self.assignments = first_assignments()
        private = generate_pem()
        public = load_pem(private).public_key()
        self._registration = (
            Registration()
            .set_iss(url)
            .set_client_id(CLIENT_ID)
            .set_deployment_id(DEPLOYMENT_ID)
            .set_oidc_login_url(f"{tool_url}/lti/login")
            .set_launch_url(f"{tool_url}/lti/launch")
            .set_deeplink_launch_url(f"{tool_url}/lti/launch")
            .set_tool_key_set_url(f"{tool_url}/lti/jwks")
            .set_platform_private_key(private)
            .set_platform_public_key(
                public.public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo).decode()
            )
        )

    def get_registration_by_params(self) -> Any:
        return self._registration


class Call(Request):
    def build_metadata(self, request: FlaskRequest) -> dict[str, Any]:
        return {
            "method": request.method,
            "form_data": request.form.to_dict(),
            "get_data": request.args.to_dict(),
            "headers": request.headers,
            "json": request.get_json(silent=True),
        }


class Login(OIDCLoginAbstract):
    def set_lti_message_hint(self, activity: str) -> None:
        self._lti_message_hint = activity

    def get_redirect(self, url: str) -> str:
        return url


class Launch(LTIAdvantageMessageLaunchAbstract):
    def prepare_launch(self, preflight_response: dict[str, str]) -> None:
        platform: DemoPlatform = self._platform_config
        user, activity = preflight_response["login_hint"], preflight_response["lti_message_hint"]
        self.set_user_data(user, roles_of(user), say(platform.language, user))
        self.set_launch_context_claim(COURSE_ID, context_title=say(platform.language, "course"))
        self.set_nrps(f"{platform.url}/lti/members")
        if activity == NEW_ACTIVITY:
            self.set_custom_parameters_claim({"lang": platform.language})
            self.set_dl(f"{platform.url}/lti/picked", accept_types={"ltiResourceLink"})
            return
        assignment = platform.assignments[int(activity)]
        self.set_resource_link_claim(activity, title=assignment.title(platform.language))
        self.set_custom_parameters_claim(assignment.custom | {"lang": platform.language})
        columns = f"{platform.url}/lti/lineitems"
        self.set_ags(columns, f"{columns}/{activity}", False, results_service_enabled=True)

    def render_launch_form(self, launch_data: dict[str, str]) -> str:
        return render_template("launching.html", **launch_data)


class Gradebook(AssignmentsGradesService):
    def update_score(self, line_item_id: int, score: dict[str, Any]) -> Any:
        self.platform_config.assignments[line_item_id].scores[score["userId"]] = score
        return UpdateScoreStatus.SUCCESS

    def get_results(self, line_item_id: int, user_id: str | None = None, **_paging: object) -> Any:
        assignment = self.platform_config.assignments[line_item_id]
        results = [
            {
                "userId": user,
                "resultScore": assignment.grade(user),
                "resultMaximum": assignment.points,
                "comment": score.get("comment"),
            }
            for user, score in assignment.scores.items()
            if user_id in (None, user)
        ]
        return {"content": results, "has_next": False}

    def _not_offered(self, *_arguments: object, **_options: object) -> None:
        raise NotImplementedError("The demo course has scores and results, and no line items.")

    find_lineitems = find_lineitem = _not_offered
    create_lineitem = update_lineitem = delete_lineitem = _not_offered


class Roster(NamesRoleProvisioningService):
    def get_context_by_id(self) -> Any:
        return Context(COURSE_ID, COURSE_ID, say(self.platform_config.language, "course"))

    def get_member_data_page(self) -> dict[str, Any]:
        members = [
            {
                "user_id": user,
                "name": say(self.platform_config.language, user),
                "roles": roles_of(user),
            }
            for user in PEOPLE
        ]
        return {"content": members, "has_next": False}
