"""A simulated class, written straight into the tool's database."""

import random
import time

from sqlalchemy import func, insert, select

from mashq import shared_engine
from mashq_lti.classroom.exercises import current_version
from mashq_lti.storage.tables import Activity, Attempt, Ink, Member, Passback, Run, Work
from tests.support.reference_ink import reference_ink

PUPILS_WITH_INK = 30


def simulate_class(school, pupils, attempts_each, link="link-1"):
    """Pupils of mixed skill, who mistake letters for others of the same dot family."""
    chance = random.Random(6)
    with school.tool.database.write() as db:
        activity = db.scalar(select(Activity).filter_by(link_id=link))
        version = current_version(db, activity.id)
        letters = [item["text"] for item in version.document["items"]]
        families = [
            shared_engine().call("dotFamily", {"text": letter, "form": "isolated"})
            for letter in letters
        ]
        next_id = (db.scalar(select(func.max(Attempt.id))) or 0) + 1
        for number in range(1, pupils + 1):
            skill = chance.uniform(0.4, 1)
            run = _enrol(school, db, activity, version, number, round(skill, 1))
            rows, inks = [], []
            for index in range(attempts_each):
                item = index % len(letters)
                wrote = letters[item] if chance.random() < skill else chance.choice(families[item])
                flag = "disputed" if chance.random() < 0.01 else None
                rows.append(_attempt(next_id, run, item, letters[item], wrote, flag))
                inks.append({"attempt_id": next_id, "document": reference_ink(wrote)})
                next_id += 1
            db.connection().execute(insert(Attempt), rows)
            if number <= PUPILS_WITH_INK:
                db.connection().execute(insert(Ink), inks)


def _enrol(school, db, activity, version, number, score):
    def added(row):
        db.add(row)
        db.flush()
        return row

    user, name = f"simulated-{number}", f"Pupil {number}"
    school.lms.enrol(user, name=name)
    member = added(Member(course_id=activity.course_id, user_id=user, name=name, listed=True))
    whose = {"activity_id": activity.id, "member_id": member.id, "first_version_id": version.id}
    work = added(Work(**whose, score=score, written_at=time.time()))
    delivered = {"platform_id": school.lms.platform.id, "state": "sent"}
    added(Passback(work_id=work.id, score=score, comment="", **delivered))
    return added(Run(work_id=work.id, number=1, version_id=version.id, score=score, ended=True))


def _attempt(attempt_id, run, item, expected, wrote, flag):
    right = wrote == expected
    issues = [] if right else [{"code": "wrong-letter", "written": wrote}]
    return {
        "id": attempt_id,
        "work_id": run.work_id,
        "run_id": run.id,
        "key": str(attempt_id),
        "item": item,
        "expected": expected,
        "confused": None if right else expected,
        "confused_with": None if right else wrote,
        "outcome": "right" if right else "wrong",
        "claimed": "right" if right != bool(flag) else "wrong",
        "counted": True,
        "flag": flag,
        "verdict": {"expected": expected, "text": wrote, "correct": right, "issues": issues},
    }
