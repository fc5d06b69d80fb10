"""An LMS that keeps to the specifications."""

from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple

from mashq_lti.protocol.http import LmsError, Reply
from mashq_lti.protocol.messages import Launch
from mashq_lti.protocol.vocabulary import is_learner, is_teacher
from mashq_lti.storage.tables import Member

# Each link repeats the registration's variables under this prefix, for one that lacks them.
LINK_PREFIX = "link_"


class Groups(NamedTuple):
    """The groups that someone is in, each with its name if that is known."""

    names: dict[str, str]
    # Whether they may teach these groups only. None if the LMS did not say.
    limited: bool | None = None


class Submission(NamedTuple):
    """What an LMS that keeps submissions is told beside a score."""

    is_new: bool
    # Opens the pupil's work.
    url: str
    timestamp: str
    # The gradebook was seen to hold no grade.
    into_empty_cell: bool


class Dialect:
    # Custom parameters for the LMS to fill in, and where an administrator enters them.
    variables: ClassVar[dict[str, str]] = {}
    variables_place = ""
    # Whether only the roster tells who teaches the whole course.
    limits_by_roster = False

    # Whether a score's comment is added to the earlier ones, or replaces the feedback.
    appends_comments = False
    # Whether a result surely shows the comment, and the line item's own maximum.
    shows_comment = False
    shows_maximum = True
    keeps_submissions = False

    # Whether one registration is deployed many times, under ids that it does not announce.
    deploys_freely = False

    def is_teacher(self, roles: list[str]) -> bool:
        return is_teacher(roles)

    def is_learner(self, roles: list[str]) -> bool:
        return is_learner(roles)

    def groups(self, parameters: Mapping[str, str]) -> Groups | None:
        """None if these custom parameters do not tell."""
        return None

    def is_limited(self, teacher: Member, has_groups: bool) -> bool:
        return teacher.limited

    def score_maximum(self, parameters: Mapping[str, str]) -> float | None:
        return None

    def names_no_link(self, launch: Launch) -> bool:
        """Whether the launch's resource link is only a placeholder."""
        return False

    def score_extensions(self, submission: Submission) -> dict[str, Any]:
        return {}

    def link_extensions(self) -> dict[str, Any]:
        """For a Deep Linking item."""
        return {}

    def message_extensions(self, icon_url: str) -> dict[str, Any]:
        """For the Deep Linking message that is registered."""
        return {}

    def tool_extensions(self) -> dict[str, Any]:
        return {}

    def vouches_for(self, name: str, address: str) -> bool:
        """Whether a configuration may put its `issuer` or `registration_endpoint` elsewhere."""
        return False

    def reason_for(self, error: LmsError) -> str:
        """The code for a failed call, under `passback` in the catalogues."""
        return "stale" if error.status == 409 else error.fault

    def pause_after(self, reply: Reply) -> float:
        """Seconds to leave the platform alone, when it hints that it will soon throttle."""
        return 0


def variable(parameters: Mapping[str, str], name: str) -> str | None:
    return parameters.get(name, parameters.get(LINK_PREFIX + name))


def ids_in(text: str) -> list[str]:
    ids = (each.strip() for each in text.split(",", 1000)[:1000])
    return [each for each in ids if each.isascii() and each.isalnum() and len(each) < 100]
