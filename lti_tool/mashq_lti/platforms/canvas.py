"""Canvas. File names are those of its source, instructure/canvas-lms."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar

from pydantic import TypeAdapter, ValidationError

from mashq_lti.addresses import secure_origin
from mashq_lti.platforms.dialect import Dialect, Groups, Submission, ids_in, variable
from mashq_lti.protocol.http import LmsError, Reply
from mashq_lti.protocol.messages import Label, Launch
from mashq_lti.protocol.vocabulary import SCOPES, course_roles
from mashq_lti.storage.tables import Platform

EXTENSION = "https://canvas.instructure.com/lti"
PLACEMENTS = ["assignment_selection", "link_selection"]
HOSTED = re.compile(r"https://[a-z0-9.-]+\.(instructure|canvaslms)\.com")
LOW_RATE_BUDGET = 100
SECTION_NAMES = TypeAdapter(list[Label])


class Canvas(Dialect):
    # variable_expander.rb
    variables: ClassVar = {
        "canvas_sections": "$Canvas.course.sectionIds",
        "canvas_section_names": "$com.instructure.User.sectionNames",
        "canvas_section_restricted": "$Canvas.course.sectionRestricted",
        "canvas_points": "$Canvas.assignment.pointsPossible",
    }
    variables_place = "Custom Fields, in Canvas's developer key"
    # scores_controller.rb. A result repeats the maximum that was posted, not the assignment's.
    appends_comments = True
    shows_comment = True
    shows_maximum = False
    keeps_submissions = True
    # dynamic_registration_controller.rb
    deploys_freely = True

    def is_learner(self, roles: list[str]) -> bool:
        """Someone with no role in the course is looking at a public one."""
        return bool(course_roles(roles)) and super().is_learner(roles)

    def groups(self, parameters: Mapping[str, str]) -> Groups | None:
        if (ids := variable(parameters, "canvas_sections")) is None:
            return None
        names = dict.fromkeys(ids_in(ids), "")
        with suppress(ValidationError):
            listed = SECTION_NAMES.validate_json(variable(parameters, "canvas_section_names") or "")
            # The two lists are not in the same order.
            if len(names) == len(set(listed)) == 1:
                names = dict.fromkeys(names, listed[0] or "")
        restricted = variable(parameters, "canvas_section_restricted")
        return Groups(names, None if restricted is None else restricted.lower() == "true")

    def score_maximum(self, parameters: Mapping[str, str]) -> float | None:
        points = variable(parameters, "canvas_points") or ""
        return (re.fullmatch(r"[0-9]{1,9}(\.[0-9]+)?", points) and float(points)) or None

    def names_no_link(self, launch: Launch) -> bool:
        """A submission's address is launched with the course's id for the link's, and without its
        custom parameters or line item (launch_resource_link_id in resource_link_request.rb)."""
        link, course = launch.resource_link, launch.context
        return link is not None and course is not None and link.id == course.id

    def score_extensions(self, submission: Submission) -> dict[str, Any]:
        """Unless told otherwise, every score spends one of the pupil's attempts."""
        extension = {
            "new_submission": submission.is_new,
            "submission_type": "basic_lti_launch",
            "submission_data": submission.url,
            "submitted_at": submission.timestamp,
            # Older releases show no result for a grade that was typed before the first score.
            "prioritize_non_tool_grade": submission.into_empty_cell,
        }
        return {f"{EXTENSION}/submission": extension}

    def link_extensions(self) -> dict[str, Any]:
        return {f"{EXTENSION}/preserveExistingAssignmentName": True}

    def message_extensions(self, icon_url: str) -> dict[str, Any]:
        return {"placements": PLACEMENTS, "icon_uri": icon_url}

    def tool_extensions(self) -> dict[str, Any]:
        return {f"{EXTENSION}/privacy_level": "name_only"}

    def vouches_for(self, name: str, address: str) -> bool:
        """Every Canvas goes by the hosted issuer unless told otherwise, and registers tools on the
        account's domain, which may be the school's own (security_controller.rb)."""
        return name == "registration_endpoint" or is_hosted(secure_origin(address))

    def reason_for(self, error: LmsError) -> str:
        said = str(error).lower()
        # request_throttle.rb, before it took to 429.
        if error.status == 403 and "rate limit" in said:
            return "busy"
        # scores_controller.rb
        if error.status == 400 and "timestamp" in said:
            return "stale"
        if error.status == 422 and "attempts" in said:
            return "no-attempts"
        return super().reason_for(error)

    def pause_after(self, reply: Reply) -> float:
        budget = reply.headers.get("X-Rate-Limit-Remaining", "").partition(".")[0]
        return 2 if budget.isdecimal() and int(budget) < LOW_RATE_BUDGET else 0


def is_hosted(origin: str) -> bool:
    return HOSTED.fullmatch(origin) is not None


def shares_host(platform: Platform, origin: str) -> bool:
    """Hosted Canvas signs in on shared hosts, and serves each school's grades from its own."""
    return is_hosted(origin) and is_hosted(secure_origin(platform.token_url))


def developer_key(
    url: str, description: str, icon_url: str, variables: dict[str, str]
) -> dict[str, Any]:
    """The JSON that Canvas takes in place of dynamic registration (lti_dev_key_config.md)."""
    launch_url = f"{url}/lti/launch"
    placements = [
        {"placement": name, "message_type": "LtiDeepLinkingRequest", "text": "Mashq"}
        | {"target_link_uri": launch_url, "selection_width": 1000, "selection_height": 700}
        for name in PLACEMENTS
    ]
    return {
        "title": "Mashq",
        "description": description,
        "oidc_initiation_url": f"{url}/lti/login",
        "target_link_uri": launch_url,
        "public_jwk_url": f"{url}/lti/jwks",
        "scopes": SCOPES,
        "custom_fields": variables | Canvas.variables,
        "extensions": [
            {
                "platform": "canvas.instructure.com",
                "domain": url.partition("://")[2],
                "tool_id": "mashq",
                "privacy_level": "name_only",
                "settings": {"text": "Mashq", "icon_url": icon_url, "placements": placements},
            }
        ],
    }
