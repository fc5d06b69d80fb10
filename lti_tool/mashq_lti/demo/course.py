"""The demo course's people, activities and gradebook. They last as long as the process."""

from dataclasses import dataclass, field
from typing import Any

from mashq_lti.protocol.vocabulary import MEMBERSHIP

TITLE = "Arabic handwriting"
TEACHER = "teacher"
PEOPLE = {"pupil-1": "Pupil 1", "pupil-2": "Pupil 2", "pupil-3": "Pupil 3", TEACHER: "Teacher"}


def roles_of(user: str) -> list[str]:
    return [f"{MEMBERSHIP}#{'Instructor' if user == TEACHER else 'Learner'}"]


@dataclass
class Assignment:
    title: str
    custom: dict[str, str]
    about: str = "Added by the teacher."
    points: float = 10
    # The latest AGS score for each pupil.
    scores: dict[str, dict[str, Any]] = field(default_factory=dict)

    def grade(self, user: str) -> float | None:
        score = self.scores.get(user)
        return None if score is None else score["scoreGiven"] / score["scoreMaximum"] * self.points


def first_assignments() -> list[Assignment]:
    return [
        Assignment("Your first letter", {"items": "ب"}, "Write it in the air, or on the screen."),
        Assignment(
            "Before the camera",
            {"items": "ب س ع", "input": "air"},
            "One finger writes, two move, an open hand hands in.",
        ),
        Assignment(
            "One shape, three letters",
            {"items": "ب ت ث", "mode": "trace"},
            "Follow the track, and mind the dots.",
        ),
        Assignment(
            "Letters that join", {"items": "عـ ـعـ ـع"}, "A letter's shape depends on its place."
        ),
        Assignment(
            "Digits from memory", {"items": "٢ ٣ ٧ ٨", "mode": "memory"}, "Look, then write."
        ),
        Assignment("First words", {"items": "باب قمر"}, "Spell each word, letter by letter."),
    ]
