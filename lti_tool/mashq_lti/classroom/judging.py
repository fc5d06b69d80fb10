"""Judges ink again on the server, with the browser's own core and model."""

from dataclasses import dataclass
from functools import lru_cache

from mashq import InputError
from mashq_lti import core
from mashq_lti.classroom.exercises import Exercises
from mashq_lti.storage.tables import Document, Outcome


@dataclass(frozen=True)
class Question:
    """One step of one version of an exercise."""

    exercise: Document
    step: core.Step
    item: core.Item
    model: str

    @property
    def expected(self) -> str:
        return core.notation(self.item["text"], self.item["form"])


@dataclass(frozen=True)
class Judgement:
    outcome: Outcome
    verdict: core.Verdict | None = None
    advice: str | None = None
    confusion: core.Confusion | None = None


class Questions:
    def __init__(self, exercises: Exercises) -> None:
        self._exercises = exercises
        self.at = lru_cache(maxsize=16_384)(self._at)

    def _at(self, activity_id: int, version_id: int, item: int, part: int | None) -> Question:
        exercise = self._exercises.get(activity_id, version_id)
        step = core.Step(item=item, part=part)
        expected = core.expected_at(exercise, step)
        return Question(exercise, step, expected, core.load_model_for(expected))

    def whole_item(self, activity_id: int, version_id: int, item: int) -> Question:
        """Skipping and help concern a whole item, however it is written."""
        exercise = self._exercises.get(activity_id, version_id)
        if item >= len(exercise["items"]):
            raise InputError(f"The exercise has no item {item + 1}.")
        wanted = core.parse_item(exercise["items"][item]["text"])
        return Question(exercise, core.Step(item=item, part=None), wanted, model="")


def judge(question: Question, ink: Document) -> Judgement:
    verdict, outcome = core.grade_step(question.exercise, question.step, ink)
    if outcome == "wrong":
        return Judgement(outcome, verdict, confusion=core.confusion_in(question.expected, verdict))
    advice = verdict["issues"][0]["code"] if outcome == "right" and verdict["issues"] else None
    return Judgement(outcome, verdict, advice)
