"""Builds each pupil's history, as the core describes it, from their attempts in many activities.

Every query over all the attempts reads only their covering index.
"""

from collections import defaultdict
from typing import Any

from sqlalchemy import BigInteger, Select, String, cast, exists, func, select
from sqlalchemy.orm import Session, aliased

from mashq_lti.classroom.reports import figures
from mashq_lti.storage.tables import Attempt, Document, Ink, Work

_IS_RIGHT = (Attempt.outcome == "right") & (Attempt.counted | Attempt.neater)
_IS_WRONG = (Attempt.outcome == "wrong") & Attempt.counted


def histories_of(db: Session, works: Select[int], with_samples: bool) -> dict[int, Document]:
    """By member. A sample's writing is its attempt's id."""
    histories: dict[int, Document] = defaultdict(empty_history)
    for member_id, results in _results(db, works).items():
        histories[member_id]["results"] = results
    rows = db.connection().execute
    for member_id, *day in rows(_days(works)):
        histories[member_id]["days"].append(day)
    for member_id, wanted, written, times in rows(_confusions(works)):
        confusion = {"wanted": wanted, "written": written, "times": times}
        histories[member_id]["confusions"].append(confusion)
    for member_id, code, times in rows(advice_counts(works)):
        histories[member_id]["advice"][code] = times
    for member_id, expected, *ends in rows(_samples(works)) if with_samples else ():
        first, latest = (
            {"writing": attempt_id, "at": at, "traced": bool(traced), "right": outcome == "right"}
            for at, attempt_id, traced, outcome in sorted([ends[:4], ends[4:]])
        )
        histories[member_id]["samples"][expected] = {"first": first, "latest": latest}
    return histories


def empty_history() -> Document:
    return {"results": {}, "days": [], "confusions": [], "advice": {}, "samples": {}}


def advice_counts(works: Select[int]) -> Select[int, str | None, int]:
    counts = select(Work.member_id, Attempt.advice, func.count()).join(Work)
    counts = counts.where(Attempt.work_id.in_(works), _IS_RIGHT, Attempt.advice.is_not(None))
    return counts.group_by(Work.member_id, Attempt.advice)


def _results(db: Session, works: Select[int]) -> dict[int, dict[str, str]]:
    rows = db.connection().execute(_like_tries(works)).all()
    kinds = list({row[2:] for row in rows})
    added = dict(zip(kinds, figures.results_of_tries(kinds), strict=True))
    kept = figures.constant("RESULTS_KEPT")
    tries: dict[tuple[int, str], list[tuple[int, str]]] = defaultdict(list)
    for row in rows:
        latest = sorted(map(int, row[1].split()))[-kept:]
        for glyph, result in added[row[2:]].items():
            tries[row[0], glyph] += [(attempt_id, result) for attempt_id in latest]
    results: dict[int, dict[str, str]] = defaultdict(dict)
    for (member_id, glyph), timeline in tries.items():
        results[member_id][glyph] = "".join([result for _, result in sorted(timeline)])[-kept:]
    return results


def _like_tries(works: Select[int]) -> Select[*tuple[Any, ...]]:
    """The ids of a work's tries of each kind, as one text: a row for each try is much slower."""
    ids = func.aggregate_strings(cast(Attempt.id, String), " ")
    asked = Attempt.expected, Attempt.outcome, Attempt.confused
    helped = Attempt.traced, Attempt.help
    tries = select(func.min(Work.member_id), ids, *asked, *helped).select_from(Attempt).join(Work)
    tries = tries.where(
        Attempt.work_id.in_(works), Attempt.counted, Attempt.outcome != "unreadable"
    )
    return tries.group_by(Attempt.work_id, *asked, *helped)


def _days(works: Select[int]) -> Select[int, float, float | None, int]:
    day = cast(Attempt.created_at, BigInteger) // figures.constant("DAY_SECONDS")
    sums = func.max(Attempt.created_at), func.sum(Attempt.neatness), func.count()
    days = select(Work.member_id, *sums).join(Work).where(Attempt.work_id.in_(works))
    return days.where(_IS_RIGHT, Attempt.neatness.is_not(None)).group_by(Work.member_id, day)


def _confusions(works: Select[int]) -> Select[int, str | None, str | None, int]:
    pair = Work.member_id, Attempt.confused, Attempt.confused_with
    counts = select(*pair, func.count()).join(Work).where(Attempt.work_id.in_(works))
    return counts.where(_IS_WRONG, Attempt.confused.is_not(None)).group_by(*pair)


def _samples(works: Select[int]) -> Select[*tuple[Any, ...]]:
    """For each thing asked for, the first and the latest attempt that still have their ink."""
    ids = func.min(Attempt.id).label("first_id"), func.max(Attempt.id).label("latest_id")
    ends = (
        select(Work.member_id, Attempt.expected, *ids)
        .join(Work)
        .where(Attempt.work_id.in_(works), _IS_RIGHT | _IS_WRONG)
        .where(exists().where(Ink.attempt_id == Attempt.id))
        .group_by(Work.member_id, Attempt.expected)
        .subquery()
    )
    first, latest = aliased(Attempt), aliased(Attempt)
    facts = [(each.created_at, each.id, each.traced, each.outcome) for each in (first, latest)]
    return (
        select(ends.c.member_id, ends.c.expected, *facts[0], *facts[1])
        .join(first, first.id == ends.c.first_id)
        .join(latest, latest.id == ends.c.latest_id)
    )
