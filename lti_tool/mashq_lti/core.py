"""The rules that the tool takes from the SDK's core, which the browser runs too."""

from functools import lru_cache
from typing import Any, Literal, TypedDict, cast

from mashq import InputError, shared_engine

Json = dict[str, Any]


class Step(TypedDict):
    item: int
    part: int | None


class Item(TypedDict):
    kind: Literal["letter", "digit", "word", "number"]
    text: str
    form: str


class Verdict(TypedDict):
    text: str | None
    form: str | None
    neatness: float | None
    issues: list[Json]


class Question(TypedDict):
    step: Step
    item: Item


class Judged(Question):
    verdict: Verdict
    outcome: Literal["right", "wrong", "unreadable"]


class Confusion(TypedDict):
    wanted: str
    written: str


class RunSummary(TypedDict):
    score: float
    neatness: float | None
    done: int
    total: int
    shown: int
    unheard: int
    ended: bool
    triedAt: float | None


class Addition(TypedDict):
    counted: bool
    neater: bool
    help: Literal["shown", "unheard"] | None
    summary: RunSummary | None


class RecordedRun(TypedDict):
    score: float
    ended: bool
    triedAt: float | None
    version: int
    attempts: list[Json]


class Grade(TypedDict):
    score: float
    run: int


def parse_exercise(value: object) -> Json:
    return cast(Json, shared_engine().call("parseExercise", value))


def typed_items(items: list[Json]) -> str:
    """As one line, with their drills and modes, which `parse_exercise` reads back."""
    return cast(str, shared_engine().call("typedItems", items))


def skipped_at(exercise: Json, step: Step) -> Question:
    return cast(Question, shared_engine().call("skippedAt", exercise, step))


def with_voice(exercise: Json, voice: dict[str, str]) -> Json:
    return cast(Json, shared_engine().call("withVoice", exercise, voice))


def mode_of(exercise: Json, item: int) -> str:
    shared = {"mode": exercise["mode"]}
    return cast(str, shared_engine().call("modeOf", shared, exercise["items"][item]))


def title_for(exercise: Json, title: str) -> Json:
    return cast(Json, shared_engine().call("titleFor", exercise, title))


def expected_at(exercise: Json, step: Step) -> Item:
    return cast(Item, shared_engine().call("expectedAt", exercise, step))


@lru_cache(maxsize=4096)
def asked_as(harakat: str, **item: object) -> str:
    """As items are typed: ب, بـ, باب."""
    return cast(str, shared_engine().call("askedAs", {"harakat": harakat}, item))


def grade_step(exercise: Json, step: Step, ink: Json) -> Judged:
    """A letter may be answered with its whole word, which is then the step and item given."""
    return cast(Judged, shared_engine().call("gradeStep", exercise, step, ink))


def confusion_in(expected: str, verdict: Verdict) -> Confusion | None:
    return cast(Confusion | None, shared_engine().call("confusionIn", expected, verdict))


def add_attempt(exercise: Json, history: list[Json], attempt: Json) -> Addition:
    return cast(Addition, shared_engine().call("addAttempt", exercise, history, attempt))


def grade_of(keep: str, runs: list[RecordedRun], exercises: dict[int, Json]) -> Grade | None:
    return cast(Grade | None, shared_engine().call("gradeOf", keep, runs, exercises))


def load_model_for(item: Item) -> str:
    """Gives the sha256 of each model that judges this item, with spaces between."""
    return _load(shared_engine().call("taskForItem", item))


@lru_cache
def _load(task: str) -> str:
    try:
        shared_engine().call("prepare", task)
    except InputError as error:
        # Our fault and not the attempt's, which the browser must keep and send again.
        raise RuntimeError(f"The {task} model cannot be loaded.") from error
    names = shared_engine().call("MODELS_OF")[task]
    return " ".join(shared_engine().manifest(name)["sha256"] for name in names)
