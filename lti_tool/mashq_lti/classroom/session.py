from typing import Literal, NamedTuple

# `visitor` may try an exercise and gets no grade: Student View, or an observer.
Role = Literal["teacher", "pupil", "visitor"]


class LaunchSession(NamedTuple):
    """Who launched what. Views take every id from here, or check it against these."""

    role: Role
    platform_id: int
    course_id: int
    member_id: int
    # None while Deep Linking.
    activity_id: int | None
    language: str
