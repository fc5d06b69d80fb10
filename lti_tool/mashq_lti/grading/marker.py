"""Judges ink again on the server, with the browser's own core and model."""

from dataclasses import dataclass
from functools import lru_cache

from mashq import InputError, grade, shared_engine
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Document, Outcome, Version


@dataclass(frozen=True)
class Question:
    """One step of one version of an exercise."""

    exercise: Document
    item: Document
    expected: str
    task: str


@dataclass(frozen=True)
class Mark:
    outcome: Outcome
    verdict: Document | None = None
    model: str | None = None
    confused: str | None = None
    confused_with: str | None = None


class Marker:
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
        core = shared_engine()
        wanted = core.call("expectedAt", exercise, {"item": item, "part": part})
        expected = _notation(wanted["text"], wanted["form"])
        return Question(exercise, wanted, expected, core.call("taskForItem", wanted))

    def skipped(self, activity_id: int, version_id: int, item: int) -> Question:
        """A skip gives up a whole item, however it is written."""
        exercise = self._exercise(activity_id, version_id)
        if item >= len(exercise["items"]):
            raise InputError(f"The exercise has no item {item + 1}.")
        wanted = shared_engine().call("parseItem", exercise["items"][item]["text"])
        return Question(exercise, wanted, _notation(wanted["text"], wanted["form"]), "")


def mark(question: Question, ink: Document) -> Mark:
    verdict = grade(question.item["text"], ink, question.item["form"], question.exercise)
    outcome = shared_engine().call("outcomeOf", verdict)
    confusion = _confusion(question, verdict) if outcome == "wrong" else None
    return Mark(outcome, verdict, _model_of(question.task), *(confusion or ()))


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
def _model_of(task: str) -> str:
    digest: str = shared_engine().manifest(task)["sha256"]
    return digest
