"""Judges ink again on the server, with the browser's own core and model."""

from dataclasses import dataclass, replace
from functools import lru_cache

from mashq_lti import core
from mashq_lti.classroom.exercises import Exercises
from mashq_lti.storage.tables import Document, Outcome


@dataclass(frozen=True)
class Question:
    """One step of one version of an exercise."""

    exercise: Document
    step: core.Step
    item: core.Item
    mode: str
    model: str

    @property
    def expected(self) -> str:
        return core.asked_as(self.exercise["harakat"], **self.item)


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
        # Its whole word may be written in a letter's place.
        core.load_model_for(core.skipped_at(exercise, step)["item"])
        mode = core.mode_of(exercise, item)
        return Question(exercise, step, expected, mode, core.load_model_for(expected))

    def given_up(self, activity_id: int, version_id: int, item: int, part: int | None) -> Question:
        """What a skip here is of: one part of a phrase or a row, and otherwise the whole item."""
        exercise = self._exercises.get(activity_id, version_id)
        skipped = core.skipped_at(exercise, core.Step(item=item, part=part))
        mode = core.mode_of(exercise, item)
        return Question(exercise, skipped["step"], skipped["item"], mode, model="")


def judge(asked: Question, ink: Document) -> tuple[Question, Judgement]:
    """The question that the ink answers, which is the whole word if that was written joined."""
    judged = core.grade_step(asked.exercise, asked.step, ink)
    item, verdict, outcome = judged["item"], judged["verdict"], judged["outcome"]
    model = asked.model if item == asked.item else core.load_model_for(item)
    question = replace(asked, step=judged["step"], item=item, model=model)
    if outcome == "wrong":
        confusion = core.confusion_in(question.expected, verdict)
        return question, Judgement(outcome, verdict, confusion=confusion)
    advice = verdict["issues"][0]["code"] if outcome == "right" and verdict["issues"] else None
    return question, Judgement(outcome, verdict, advice)
