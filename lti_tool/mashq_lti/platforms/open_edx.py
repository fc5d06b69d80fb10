"""Open edX, whose launches may carry only institution roles (lti_1p3/constants.py)."""

from mashq_lti.platforms.dialect import Dialect
from mashq_lti.protocol.vocabulary import INSTITUTION, course_roles


class OpenEdx(Dialect):
    def is_teacher(self, roles: list[str]) -> bool:
        instructs = f"{INSTITUTION}#Instructor" in roles and not course_roles(roles)
        return instructs or super().is_teacher(roles)

    def is_learner(self, roles: list[str]) -> bool:
        return super().is_learner(roles) and not self.is_teacher(roles)
