"""Stores an attempt, with the server's verdict, and moves its run on: all in one transaction."""

import time
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, Field, FiniteFloat, StringConstraints
from pydantic_core import to_json
from sqlalchemy import Connection, and_, bindparam, exists, func, insert, select, update

from mashq import InputError
from mashq_lti import core
from mashq_lti.classroom.judging import Judgement, Question, Questions, judge
from mashq_lti.classroom.session import LaunchSession
from mashq_lti.classroom.works import WHOSE, whose
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Attempt, Document, Flag, Help, Ink, Outcome, Run, Work

MAX_RUNS = 1000
# Of one pupil's work in one activity. A letter takes about 5 kB, and a word 20.
# Ink that earns nothing stops being kept first, then all ink, and then attempts are refused.
IDLE_INK_BYTES = 5 * 2**20
INK_BYTES = 20 * 2**20
WORK_BYTES = 30 * 2**20
ATTEMPT_BYTES = 600
# The parts of an issue that are pieces of the ink.
PLACES = ("place", "mend")

Place = Annotated[int, Field(ge=0, lt=2**31, strict=True)]


class Board(BaseModel):
    width: FiniteFloat
    height: FiniteFloat
    baseline: FiniteFloat


class HandedInk(BaseModel):
    """Only drops unknown fields. The core checks the rest."""

    strokes: Any
    board: Board | None = None
    input: Literal["pointer", "air"] = "pointer"


class Resumed(BaseModel):
    """A run, and how much of its history the page was given."""

    run: Place
    length: Place


class HandIn(BaseModel):
    key: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9-]{8,64}$")]
    run: Place
    resumes: Resumed | None = None
    version: Place
    item: Place
    part: Place | None = None
    # The browser's. It never earns a mark: it only shows where the two disagree.
    outcome: Outcome | Literal["helped"]
    help: Help | None = None
    ink: HandedInk | None = None
    # When it was written, by our clock as the page has kept it. It only puts runs in order.
    at: Annotated[FiniteFloat, Field(ge=0)] | None = None


class Receipt(NamedTuple):
    work_id: int
    # The run as the server counts it.
    history: list[Document]
    # Whether the grade can be worked out now, without waiting to see if more comes.
    ends_run: bool


class _Situation(NamedTuple):
    work_id: int
    first_version_id: int
    stored_bytes: int
    is_repeat: bool
    run_id: int | None
    history: list[Document] | None
    ended: bool | None


# Built once: every pupil's every letter comes this way.
_work, _run, _attempt = Work.__table__.c, Run.__table__.c, Attempt.__table__.c
LOCK_WORK = select(_work.id).where(*WHOSE).with_for_update()
_this_run = and_(
    _run.work_id == _work.id,
    _run.number == bindparam("number"),
    _run.version_id == bindparam("version"),
)
SITUATION = (
    select(_work.id, _work.first_version_id, _work.stored_bytes)
    .add_columns(exists().where(_attempt.work_id == _work.id, _attempt.key == bindparam("key")))
    .add_columns(_run.id, _run.history, _run.ended)
    .select_from(Work.__table__.outerjoin(Run.__table__, _this_run))
    .where(*WHOSE)
)
ADD_ATTEMPT = insert(Attempt).returning(_attempt.id)
ADD_INK = insert(Ink)
UPDATE_RUN = update(Run).where(_run.id == bindparam("run"))
UPDATE_WORK = update(Work).where(_work.id == bindparam("work"))


def hand_in(
    database: Database,
    questions: Questions,
    session: LaunchSession,
    sent: HandIn,
    idle_seconds: float,
) -> Receipt:
    """An attempt seen before changes nothing."""
    judged = _judged(questions, session.activity_id or 0, sent)
    which = whose(session) | {"number": sent.run, "version": sent.version, "key": sent.key}
    while True:
        # Worked out before the lock is taken, which must not be held while the core is busy.
        with database.engine.connect() as connection:
            situation = _situation(connection, which)
            history, ordinal = situation.history, None
            if history is None:
                history, ordinal = _resumed(connection, situation.work_id, sent)
        if situation.is_repeat:
            return Receipt(situation.work_id, history, bool(situation.ended))
        entry = judged.entry(after=history)
        addition = core.add_attempt(judged.question.exercise, history, entry)
        with database.transaction() as connection:
            if not database.is_sqlite:
                connection.execute(LOCK_WORK, which)
            if _situation(connection, which) == situation:
                record = _Record(connection, situation, judged, addition, history)
                return record.store(entry, ordinal, idle_seconds)


@dataclass(frozen=True)
class _Judged:
    sent: HandIn
    question: Question
    # None when it only records help.
    judgement: Judgement | None
    ink: Document | None = None

    @property
    def neatness(self) -> float | None:
        verdict = self.judgement and self.judgement.verdict
        return verdict["neatness"] if verdict else None

    def entry(self, after: list[Document]) -> Document:
        """Its place in the run's history."""
        now, sent = time.time(), self.sent
        at = min(max(sent.at or now, after[-1]["at"] if after else 0), now)
        outcome = self.judgement.outcome if self.judgement else "helped"
        notes: Document = {"neatness": self.neatness, "help": sent.help}
        notes["claimed"] = sent.outcome if sent.outcome != outcome else None
        given = {name: value for name, value in notes.items() if value is not None}
        return {**self.question.step, "outcome": outcome, "at": at, **given}


def _judged(questions: Questions, activity_id: int, sent: HandIn) -> _Judged:
    if sent.outcome in ("skipped", "helped"):
        question = questions.given_up(activity_id, sent.version, sent.item, sent.part)
        return _Judged(sent, question, Judgement("skipped") if sent.outcome == "skipped" else None)
    if sent.ink is None:
        raise InputError('The attempt lacks "ink".')
    ink = {"strokes": sent.ink.strokes, **sent.ink.model_dump(exclude={"strokes"})}
    question = questions.at(activity_id, sent.version, sent.item, sent.part)
    return _Judged(sent, *judge(question, ink), ink)


def _situation(connection: Connection, which: dict[str, Any]) -> _Situation:
    row = connection.execute(SITUATION, which).first()
    if row is None or which["version"] < row.first_version_id:
        raise InputError("That exercise is not open to you. Open it again from your course.")
    return _Situation(*row)


def _resumed(
    connection: Connection, work_id: int, sent: HandIn
) -> tuple[list[Document], int | None]:
    """The history that a page's new run starts from, and the ordinal that it shares."""
    if sent.resumes:
        earlier = select(Run.history, Run.ordinal).filter_by(
            work_id=work_id, number=sent.resumes.run, version_id=sent.version
        )
        if row := connection.execute(earlier).first():
            return row.history[: sent.resumes.length], row.ordinal
    return [], None


@dataclass
class _Record:
    """Writes one attempt down, under the lock on its work."""

    connection: Connection
    situation: _Situation
    judged: _Judged
    addition: core.Addition
    history: list[Document]

    def __post_init__(self) -> None:
        self._bytes = self.situation.stored_bytes + ATTEMPT_BYTES

    def store(self, entry: Document, ordinal: int | None, idle_seconds: float) -> Receipt:
        if self._bytes > WORK_BYTES:
            raise InputError(
                f"One pupil's work in an activity is limited to {WORK_BYTES >> 20} MB."
            )
        work_id, summary = self.situation.work_id, self.addition["summary"]
        run_id = self.situation.run_id or self._begin_run(ordinal)
        if self.judged.judgement:
            self._add_attempt(run_id, self.judged.judgement)
        changes: dict[str, Any] = {"work": work_id, "stored_bytes": self._bytes}
        if summary is None:
            self.connection.execute(UPDATE_WORK, changes)
            return Receipt(work_id, self.history, ends_run=False)
        history, now = [*self.history, entry], time.time()
        ended = summary["ended"] or bool(self.situation.ended)
        run: dict[str, Any] = {**summary, "run": run_id, "history": history, "ended": ended}
        run["tried_at"] = run.pop("triedAt")
        self.connection.execute(UPDATE_RUN, run)
        changes |= {"written_at": now, "settle_at": now + (0 if ended else idle_seconds)}
        self.connection.execute(UPDATE_WORK, changes)
        return Receipt(work_id, history, ended)

    def _begin_run(self, ordinal: int | None) -> int:
        work_id, sent = self.situation.work_id, self.judged.sent
        so_far = select(func.count(), func.max(Run.ordinal)).where(Run.work_id == work_id)
        count, latest = self.connection.execute(so_far).one()
        if count >= MAX_RUNS:
            raise InputError(f"An exercise can be started at most {MAX_RUNS} times.")
        self._bytes += len(to_json(self.history))
        run = insert(Run).values(
            work_id=work_id,
            number=sent.run,
            version_id=sent.version,
            ordinal=ordinal or (latest or 0) + 1,
            history=self.history,
            inherited=len(self.history),
            total=len(self.judged.question.exercise["items"]),
        )
        return self.connection.scalars(run.returning(Run.id)).one()

    def _add_attempt(self, run_id: int, judgement: Judgement) -> None:
        question, sent, verdict = self.judged.question, self.judged.sent, judgement.verdict
        issues = verdict["issues"] if verdict else []
        ink = {"document": self.judged.ink, "issues": issues}
        keeps_ink = self.judged.ink is not None and self._make_room(len(to_json(ink)))
        bare = [{name: issue[name] for name in issue if name not in PLACES} for issue in issues]
        # A further try is no evidence of what the pupil confuses.
        confusion = None if self.addition["neater"] else judgement.confusion
        self._unflag_if_read(run_id, judgement)
        attempt = {
            "work_id": self.situation.work_id,
            "run_id": run_id,
            "key": sent.key,
            **question.step,
            "expected": question.expected,
            "outcome": judgement.outcome,
            "claimed": sent.outcome,
            "counted": self.addition["counted"],
            "neater": self.addition["neater"],
            "traced": question.mode == "trace",
            "help": self.addition["help"],
            "neatness": self.judged.neatness,
            "advice": judgement.advice,
            "confused": confusion and confusion["wanted"],
            "confused_with": confusion and confusion["written"],
            "flag": self._flag(judgement) if keeps_ink else None,
            "verdict": verdict and {**verdict, "issues": bare},
            "model": question.model or None,
        }
        attempt_id = self.connection.scalar(ADD_ATTEMPT, attempt)
        if keeps_ink:
            self.connection.execute(ADD_INK, {"attempt_id": attempt_id, **ink})

    def _make_room(self, size: int) -> bool:
        earns = self.addition["summary"] is not None
        fits = self._bytes + size <= (INK_BYTES if earns else IDLE_INK_BYTES)
        self._bytes += size if fits else 0
        return fits

    def _flag(self, judgement: Judgement) -> Flag | None:
        if judgement.outcome != self.judged.sent.outcome:
            return "disputed"
        is_unread = judgement.outcome == "unreadable" and self.addition["counted"]
        return "unreadable" if is_unread else None

    def _unflag_if_read(self, run_id: int, judgement: Judgement) -> None:
        """Only ink that stays unreadable is worth a teacher's look."""
        step = self.judged.question.step
        unread = {**step, "outcome": "unreadable"}
        was_unread = any(unread.items() <= each.items() for each in self.history)
        if was_unread and self.addition["counted"] and judgement.outcome in ("right", "wrong"):
            ordinal = select(Run.ordinal).filter_by(id=run_id).scalar_subquery()
            runs = select(Run.id).filter_by(work_id=self.situation.work_id, ordinal=ordinal)
            flagged = update(Attempt).filter_by(flag="unreadable", **step)
            self.connection.execute(flagged.where(Attempt.run_id.in_(runs)).values(flag=None))
