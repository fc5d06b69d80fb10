"""Moodle 5. Paths are those of its source, under mod/lti/."""

from collections.abc import Mapping
from typing import ClassVar

from mashq_lti.platforms.dialect import Dialect, Groups, ids_in, variable
from mashq_lti.protocol.http import LmsError
from mashq_lti.storage.tables import Member


class Moodle(Dialect):
    # lti_calculate_custom_parameter in locallib.php gives ids, but no names and no group mode.
    variables: ClassVar = {"moodle_groups": "$Moodle.Person.userGroupIds"}
    variables_place = "Custom parameters, in Moodle's settings for the tool"
    limits_by_roster = True
    # result_for_json in service/gradebookservices/classes/local/service/gradebookservices.php
    shows_comment = True

    def groups(self, parameters: Mapping[str, str]) -> Groups | None:
        ids = variable(parameters, "moodle_groups")
        return None if ids is None else Groups(dict.fromkeys(ids_in(ids), ""))

    def is_limited(self, teacher: Member, has_groups: bool) -> bool:
        """Every teacher launches as an Instructor, but only editing ones are that on the roster
        (lti_get_ims_role in locallib.php). Until the roster has been read, assume the worse."""
        if teacher.administers or teacher.roster_role == "teacher":
            return False
        return has_groups or teacher.roster_role != "absent"

    def reason_for(self, error: LmsError) -> str:
        # token.php shows an error page when it cannot fetch the tool's keys.
        if error.fault == "no-token" and error.status == 404:
            return "keys-unseen"
        # save_grade_item, in gradebookservices.php, answers so for a locked grade or column.
        if error.fault == "failed" and error.status == 500:
            return "locked"
        return super().reason_for(error)
