"""Counts a class's attempts. Each query reads only the attempts' covering index."""

from collections import defaultdict
from typing import NamedTuple

from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session

from mashq_lti.storage.tables import Attempt, Document

MOST_CONFUSIONS = 8


class Tally(NamedTuple):
    """One pupil's tries at one letter or word."""

    right: int
    wrong: int
    flagged: int


def tallies_by_work(db: Session, works: Select[int]) -> dict[int, dict[str, Tally]]:
    counts = (
        select(
            Attempt.work_id,
            Attempt.expected,
            func.count().filter(Attempt.outcome == "right", Attempt.counted),
            func.count().filter(Attempt.outcome.in_(["wrong", "skipped"]), Attempt.counted),
            func.count(Attempt.flag),
        )
        .where(Attempt.work_id.in_(works))
        .group_by(Attempt.work_id, Attempt.expected)
    )
    tallies: dict[int, dict[str, Tally]] = defaultdict(dict)
    for work_id, expected, right, wrong, flagged in db.connection().execute(counts).all():
        tallies[work_id][expected] = Tally(right, wrong, flagged)
    return tallies


def commonest_confusions(db: Session, works: Select[int]) -> list[Document]:
    """What was written in place of what. One that many pupils share comes before one repeated."""
    pupils = func.count(Attempt.work_id.distinct()).label("pupils")
    times = func.count().label("times")
    pair = Attempt.confused.label("wanted"), Attempt.confused_with.label("written")
    confusions = (
        select(*pair, pupils, times)
        .where(Attempt.work_id.in_(works), Attempt.confused.is_not(None))
        .group_by(*pair)
        .order_by(pupils.desc(), times.desc(), *pair)
        .limit(MOST_CONFUSIONS)
    )
    return [dict(row) for row in db.execute(confusions).mappings()]
