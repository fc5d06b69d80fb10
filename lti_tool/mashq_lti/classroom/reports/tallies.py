"""Counts a class's attempts and runs. Queries of attempts read only their covering index."""

from collections import defaultdict
from typing import Any

from sqlalchemy import Select, func, select
from sqlalchemy.orm import Session, aliased

from mashq_lti.classroom.reports.histories import advice_counts
from mashq_lti.storage.tables import Attempt, Document, Run, Work

MOST_CONFUSIONS = 8


def no_counts() -> Document:
    return {
        "tallies": {},
        "skips": {},
        "advice": {},
        "help": {"shown": 0, "unheard": 0},
        "run": None,
    }


def counts_by_member(db: Session, works: Select[int]) -> dict[int, Document]:
    """What the core's class figures are made from. `works` are of one activity."""
    counts: dict[int, Document] = defaultdict(no_counts)
    rows = db.connection().execute
    for member_id, expected, skips, *tally in rows(_tallies(works)):
        if any(tally):
            counts[member_id]["tallies"][expected] = tally
        if skips:
            counts[member_id]["skips"][expected] = skips
    for member_id, code, times in rows(advice_counts(works)):
        counts[member_id]["advice"][code] = times
    for member_id, shown, unheard in rows(_help_in_each_pass(works)):
        counts[member_id]["help"]["shown"] += shown
        counts[member_id]["help"]["unheard"] += unheard
    for member_id, done, total, ended, neatness in rows(_graded_runs(works)):
        run = {"done": done, "total": total, "ended": ended, "neatness": neatness}
        counts[member_id]["run"] = run
    return counts


def commonest_confusions(db: Session, works: Select[int]) -> list[Document]:
    """What was written in place of what. One that many pupils share comes before one repeated."""
    pupils = func.count(Work.member_id.distinct()).label("pupils")
    times = func.count().label("times")
    pair = Attempt.confused.label("wanted"), Attempt.confused_with.label("written")
    confusions = (
        select(*pair, pupils, times)
        .join(Work)
        .where(Attempt.work_id.in_(works), Attempt.confused.is_not(None))
        .group_by(*pair)
        .order_by(pupils.desc(), times.desc(), *pair)
        .limit(MOST_CONFUSIONS)
    )
    return [dict(row) for row in db.execute(confusions).mappings()]


def _tallies(works: Select[int]) -> Select[*tuple[Any, ...]]:
    outcomes = (
        func.count().filter(Attempt.outcome == outcome, Attempt.counted)
        for outcome in ("skipped", "right", "wrong")
    )
    counts = select(func.min(Work.member_id), Attempt.expected, *outcomes, func.count(Attempt.flag))
    counts = counts.select_from(Attempt).join(Work).where(Attempt.work_id.in_(works))
    return counts.group_by(Attempt.work_id, Attempt.expected)


def _help_in_each_pass(works: Select[int]) -> Select[int, int, int]:
    """A run that resumes another repeats its help."""
    most = select(Work.member_id, func.max(Run.shown), func.max(Run.unheard))
    most = most.join(Run, Run.work_id == Work.id).where(Work.id.in_(works))
    return most.where(Run.shown + Run.unheard > 0).group_by(Work.member_id, Run.ordinal)


def _graded_runs(works: Select[int]) -> Select[int, int, int, bool, float | None]:
    """The run that gives each grade, or until there is one, the latest."""
    later = aliased(Run)
    latest = select(func.max(later.id)).where(later.work_id == Work.id).correlate(Work)
    runs = select(Work.member_id, Run.done, Run.total, Run.ended, Run.neatness)
    runs = runs.join(Run, Run.id == func.coalesce(Work.run_id, latest.scalar_subquery()))
    return runs.where(Work.id.in_(works))
