from typing import Literal, NamedTuple

# A `visitor` may try an exercise and gets no grade: Student View, or an observer. A `guest` is
# anonymous, so nothing of theirs is stored.
Role = Literal["teacher", "pupil", "visitor", "guest"]
NOBODY = 0


class LaunchSession(NamedTuple):
    """Who launched what. Views take every id from here, or check it against these."""

    role: Role
    platform_id: int
    course_id: int
    # NOBODY for a guest.
    member_id: int
    # None while Deep Linking, or until it is known which activity was meant.
    activity_id: int | None
    language: str

    @property
    def is_trial(self) -> bool:
        return self.role != "pupil"
