"""A simulated class, written straight into the tool's database."""

import random
import time
from functools import cache

from sqlalchemy import func, insert, select

from mashq import shared_engine
from mashq_lti.classroom.exercises import current_version
from mashq_lti.storage.tables import Activity, Attempt, Ink, Member, Passback, Run, Work
from tests.support.reference_ink import reference_strokes

PUPILS_WITH_INK = 30
WEEK = 7 * 86_400
TIPS = ("slant", "size", "off-line", "shaky", "dots-far")
BOARD = {"width": 400, "height": 240, "baseline": 150}


def simulate_class(school, pupils, attempts_each, link="link-1", weeks=1, weeks_ago=0):
    """Pupils of mixed skill, who mistake letters for others of the same dot family.

    They write for `weeks`, ending `weeks_ago`, and grow neater. Another activity of the same
    course gets the same pupils.
    """
    chance = random.Random(link)
    ended = time.time() - weeks_ago * WEEK
    with school.tool.database.write() as db:
        activity = db.scalar(select(Activity).filter_by(link_id=link))
        version = current_version(db, activity.id)
        items = [item["text"] for item in version.document["items"]]
        next_id = (db.scalar(select(func.max(Attempt.id))) or 0) + 1
        for number in range(1, pupils + 1):
            skill = random.Random(number).uniform(0.3, 1)
            run = _enrol(school, db, activity, version, number, skill)
            rows, inks = [], []
            for index in range(attempts_each):
                item = index % len(items)
                at = ended - weeks * WEEK * (1 - index / attempts_each)
                neatness = max(0.2, run.neatness - (time.time() - at) / WEEK / 40)
                wrote = (
                    items[item] if chance.random() < skill else chance.choice(_family(items[item]))
                )
                row = _attempt(chance, items[item], wrote, neatness, TIPS[number % len(TIPS)])
                whose = {"work_id": run.work_id, "run_id": run.id, "key": str(next_id)}
                rows.append({"id": next_id, "item": item, "created_at": at} | whose | row)
                inks.append({"attempt_id": next_id, "document": _ink(wrote, round(neatness, 1))})
                next_id += 1
            db.connection().execute(insert(Attempt), rows)
            if number <= PUPILS_WITH_INK:
                db.connection().execute(insert(Ink), inks)


def _enrol(school, db, activity, version, number, skill):
    def added(row):
        db.add(row)
        db.flush()
        return row

    user, name, score = f"simulated-{number}", f"Pupil {number}", round(skill, 1)
    school.lms.enrol(user, name=name)
    who = {"course_id": activity.course_id, "user_id": user}
    member = db.scalar(select(Member).filter_by(**who)) or added(
        Member(**who, name=name, listed=True)
    )
    whose = {"activity_id": activity.id, "member_id": member.id, "first_version_id": version.id}
    work = added(Work(**whose, score=score, written_at=time.time()))
    delivered = {"platform_id": school.lms.platform.id, "state": "sent"}
    added(Passback(work_id=work.id, score=score, comment="", **delivered))
    total = len(version.document["items"])
    summary = {"score": score, "neatness": 0.5 + skill / 2.2, "done": total, "total": total}
    return added(Run(work_id=work.id, number=1, version_id=version.id, ended=True, **summary))


def _attempt(chance, expected, wrote, neatness, tip):
    right, disputed = wrote == expected, chance.random() < 0.01
    advice = tip if right and chance.random() > neatness else None
    issues = [{"code": "wrong-letter", "written": wrote}] * (not right)
    return {
        "expected": expected,
        "confused": None if right else expected,
        "confused_with": None if right else wrote,
        "outcome": "right" if right else "wrong",
        "claimed": "right" if right != disputed else "wrong",
        "counted": True,
        "neatness": neatness if right else None,
        "advice": advice,
        "flag": "disputed" if disputed else None,
        "verdict": {"expected": expected, "text": wrote, "correct": right, "issues": issues},
    }


@cache
def _family(typed):
    engine = shared_engine()
    item = engine.call("parseItem", typed)
    return [typed.replace(item["text"], other) for other in engine.call("dotFamily", item)]


@cache
def _ink(text, neatness):
    """The taught strokes, the more slanted and unsteady the less neat they are."""
    chance, fault = random.Random(text), 1 - neatness

    def written(x, y):
        across, down = (chance.uniform(-5, 5) * fault for _ in range(2))
        return [round(150 + x - y * fault / 2 + across, 1), round(150 + y + down, 1)]

    strokes = [[*stroke[:-1:3], stroke[-1]] for stroke in reference_strokes(text)]
    return {
        "strokes": [[written(*point[:2]) for point in each] for each in strokes],
        "board": BOARD,
    }


def simulate_term(school, pupils, attempts_each, lists):
    """An activity for each list, spread over twelve weeks. The last is `link-1`."""
    weeks = 12 / len(lists)
    for remaining, items in reversed(list(enumerate(reversed(lists)))):
        link = f"link-{remaining + 1}"
        teacher = school.launch("t1", "teacher", link=link, custom={"items": items})
        simulate_class(school, pupils, attempts_each // len(lists), link, weeks, weeks * remaining)
    return teacher
