"""Names that the LTI specifications fix."""

SPEC = "https://purl.imsglobal.org/spec"
CLAIM = f"{SPEC}/lti/claim"
DEEP_LINKING_CLAIM = f"{SPEC}/lti-dl/claim"

SCORE_SCOPE = f"{SPEC}/lti-ags/scope/score"
RESULT_SCOPE = f"{SPEC}/lti-ags/scope/result.readonly"
ROSTER_SCOPE = f"{SPEC}/lti-nrps/scope/contextmembership.readonly"
SCOPES = [SCORE_SCOPE, RESULT_SCOPE, ROSTER_SCOPE]

MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership"
_TEACHING = {"Instructor", "ContentDeveloper", "Administrator", "TeachingAssistant"}
INSTITUTION = "http://purl.imsglobal.org/vocab/lis/v2/institution/person"
_ADMINISTRATORS = {
    f"{INSTITUTION}#Administrator",
    "http://purl.imsglobal.org/vocab/lis/v2/system/person#Administrator",
}


def course_roles(roles: list[str]) -> set[str]:
    """Roles in this course, without sub-roles. Short names count too."""
    names = (role.removeprefix(MEMBERSHIP).lstrip("/#") for role in roles)
    return {name.partition("#")[0] for name in names if ":" not in name}


def is_administrator(roles: list[str]) -> bool:
    return "Administrator" in course_roles(roles) or not _ADMINISTRATORS.isdisjoint(roles)


def is_teacher(roles: list[str]) -> bool:
    """What someone is elsewhere in the school gives no rights in a course that they are in."""
    here = course_roles(roles)
    return bool(here & _TEACHING) or (not here and is_administrator(roles))


def is_learner(roles: list[str]) -> bool:
    """Someone who can be graded: not a teacher, an observer or a test user."""
    here = course_roles(roles)
    if is_teacher(roles) or any(role.endswith("#TestUser") for role in roles):
        return False
    return "Learner" in here or not here
