"""The demo course's people, activities and gradebook. They last as long as the process."""

from dataclasses import dataclass, field
from typing import Any

from mashq_lti import wording
from mashq_lti.core import parse_exercise, title_for
from mashq_lti.protocol.vocabulary import MEMBERSHIP

TEACHER = "teacher"
PEOPLE = ["pupil-1", "pupil-2", "pupil-3", TEACHER]


def say(language: str, key: str, **values: object) -> str:
    return wording.text(language, "demo", key, **values)


def roles_of(user: str) -> list[str]:
    return [f"{MEMBERSHIP}#{'Instructor' if user == TEACHER else 'Learner'}"]


@dataclass
class Assignment:
    custom: dict[str, str]
    # One that came with the course is worded by the catalogues. One that was added has a title.
    key: str = "added"
    own_title: str = ""
    points: float = 10
    # The latest AGS score for each pupil.
    scores: dict[str, dict[str, Any]] = field(default_factory=dict)

    def title(self, language: str) -> str:
        return self.own_title or say(language, self.key)

    @property
    def sample(self) -> str:
        """For its card, which must not give away what is to be heard or remembered."""
        asked = {"items": self.custom["items"], "mode": self.custom.get("mode", "copy")}
        return " ".join(title_for(parse_exercise(asked), "")["title"].split()[:4]) or "؟"

    def grade(self, user: str) -> float | None:
        score = self.scores.get(user, {})
        if score.get("scoreGiven") is None:
            return None
        return float(score["scoreGiven"] / score["scoreMaximum"] * self.points)


def first_assignments() -> list[Assignment]:
    return [
        Assignment({"items": "ب"}, "first"),
        Assignment({"items": "ب س ع", "input": "air"}, "camera"),
        Assignment({"items": "ب ت ث", "mode": "trace"}, "dots"),
        Assignment({"items": "عـ ـعـ ـع"}, "forms"),
        Assignment({"items": "٢ ٣ ٧ ٨", "mode": "memory"}, "digits"),
        Assignment({"items": "باب قمر"}, "words"),
    ]
