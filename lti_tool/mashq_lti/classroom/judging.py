"""Judges ink again on the server, with the browser's own core and model."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from mashq import InputError, shared_engine
from mashq_lti.batcher import Batcher
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Document, Outcome, Version


@dataclass(frozen=True)
class Question:
    """One step of one version of an exercise."""

    exercise: Document
    step: Document
    item: Document
    expected: str
    task: str


@dataclass(frozen=True)
class Judgement:
    outcome: Outcome
    verdict: Document | None = None
    model: str | None = None
    confused: str | None = None
    confused_with: str | None = None


class Judge:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Versions never change, and their ids are never used again.
        self._exercise = lru_cache(maxsize=1024)(self._read_exercise)
        self.question = lru_cache(maxsize=16_384)(self._question)

    def _read_exercise(self, activity_id: int, version_id: int) -> Document:
        with self._database.read() as db:
            version = db.get(Version, version_id)
        if version is None or version.activity_id != activity_id:
            raise InputError(f"This activity has no exercise version {version_id}.")
        return version.document

    def _question(self, activity_id: int, version_id: int, item: int, part: int | None) -> Question:
        exercise = self._exercise(activity_id, version_id)
        step = {"item": item, "part": part}
        return _ask(exercise, step, shared_engine().call("expectedAt", exercise, step))

    def skipped(self, activity_id: int, version_id: int, item: int) -> Question:
        """A skip gives up a whole item, however it is written."""
        exercise = self._exercise(activity_id, version_id)
        if item >= len(exercise["items"]):
            raise InputError(f"The exercise has no item {item + 1}.")
        wanted = shared_engine().call("parseItem", exercise["items"][item]["text"])
        return _ask(exercise, {"item": item, "part": None}, wanted)


def _ask(exercise: Document, step: Document, item: Document) -> Question:
    expected = _notation(item["text"], item["form"])
    return Question(exercise, step, item, expected, shared_engine().call("taskForItem", item))


def mark(question: Question, ink: Document, earlier: list[Document]) -> tuple[Judgement, Document]:
    """The mark, and the run's progress once it has followed the `earlier` steps."""
    model = _loaded_model(question.task)
    graded = _grade_step([question.exercise, question.step, ink, earlier])
    if isinstance(graded, InputError):
        raise graded
    verdict, outcome, progress = graded
    confusion = _confusion(question, verdict) if outcome == "wrong" else None
    return Judgement(outcome, verdict, model, *(confusion or ())), progress


_grade_step: Batcher[list[object], Any] = Batcher(
    lambda questions: shared_engine().call_each("gradeStep", questions)
)


def _confusion(question: Question, verdict: Document) -> tuple[str, str] | None:
    issue = verdict["issues"][0]
    if issue["code"] == "spelling":
        wanted, written = issue["expected"], issue["written"]
    elif question.item["kind"] in ("letter", "digit") and verdict["text"]:
        wanted, written = question.expected, _notation(verdict["text"], verdict["form"])
    else:
        return None
    return (wanted, written) if wanted and written and wanted != written else None


@lru_cache(maxsize=4096)
def _notation(text: str, form: str | None) -> str:
    typed: str = shared_engine().call("notation", {"text": text, "form": form or "isolated"})
    return typed


@lru_cache
def _loaded_model(task: str) -> str:
    try:
        shared_engine().call("prepare", task)
    except InputError as error:
        # Our fault and not the attempt's, which the browser must keep and send again.
        raise RuntimeError(f"The {task} model cannot be loaded.") from error
    digest: str = shared_engine().manifest(task)["sha256"]
    return digest
