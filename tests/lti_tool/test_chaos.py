"""No grade is lost or doubled, whatever dies: two copies of the tool on one database."""

import random
import socket
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

import flask
import pytest
import urllib3

from mashq_lti.storage.tables import Attempt, Passback
from tests.support.lms import refuse
from tests.support.school import School, attempt, wait_until
from tests.support.tool_process import ToolProcess

ITEMS = ["ب", "س", "ع", "ل", "م"]
WRONG = "ش"
PUPILS = 50
KILLS = 5
LMS_TIMEOUT = 2


class Storm:
    """Makes an LMS fail in every way that it can, until `calm` is set."""

    def __init__(self, lms, seed, calm):
        self.random, self.calm = random.Random(seed), calm
        lms.interfere = self.strike
        lms.faults = [401, 409, 429, 500, "lost", None] * 3
        lms.score_headers = {"Retry-After": "0"}
        self.random.shuffle(lms.faults)

    def strike(self):
        roll = 1 if self.calm.is_set() else self.random.random()
        if roll < 0.03:
            flask.request.environ["werkzeug.socket"].shutdown(socket.SHUT_RDWR)
            refuse(503, "Down")
        elif roll < 0.05:
            # Then it acts on the request all the same, after the tool has given up.
            flask.request.get_data()
            self.calm.wait(LMS_TIMEOUT + 0.5)
        elif roll < 0.15:
            refuse(self.random.choice([401, 429, 500]), "Injected", **{"Retry-After": "1"})


def plan(work, chance):
    """Two runs of a wrong try and then another for each item, and the grade that they earn."""
    attempts, scores = [], []
    for run in (1, 2):
        rights = [chance.random() < 0.6 for _ in ITEMS]
        scores.append(sum(rights) / len(ITEMS))
        for item, right in enumerate(rights):
            second = (ITEMS[item], "right") if right else (WRONG, "wrong")
            attempts += [attempt(work, item, *each, run=run) for each in [(WRONG, "wrong"), second]]
    return attempts, max(scores)


@pytest.mark.timeout(900)
@pytest.mark.parametrize("database", ["PostgreSQL", "SQLite"])
def test_a_thousand_attempts_survive(tmp_path, request, database):
    chance, calm, acknowledged = random.Random(1), threading.Event(), []
    settings = {}
    if database == "PostgreSQL":
        settings["database_url"] = request.getfixturevalue("new_database")("chaos")
    with School(tmp_path, **settings) as school:
        platforms = [school.lms, school.add_lms("canvas")]
        exercise = {"items": " ".join(ITEMS), "attempts": "2"}
        pupils = []
        for number in range(PUPILS):
            lms = platforms[number % 2]
            visitor = school.launch(f"p{number}", lms=lms, custom=exercise)
            pupils.append((lms, f"p{number}", visitor.token, *plan(visitor.load(), chance)))
        for seed, lms in enumerate(platforms):
            Storm(lms, seed, calm)
        settings |= {"url": school.url, "data": tmp_path, "lms_timeout": LMS_TIMEOUT}
        copy = ["serve", "--workers", "1"]
        with ToolProcess(*copy, **settings) as one, ToolProcess(*copy, **settings) as other:

            def deliver(token, sent):
                with suppress(urllib3.exceptions.HTTPError):
                    url = f"{chance.choice([one, other]).url}/api/attempts"
                    headers = {"Authorization": f"Bearer {token}"}
                    reply = urllib3.request("POST", url, json=sent, headers=headers, retries=False)
                    assert reply.status == 200, reply.data
                    return True

            def write(pupil):
                for sent in pupil[3]:
                    # One in twenty acknowledgements is lost on the way back.
                    for _ in range(1 + (chance.random() < 0.05)):
                        wait_until(lambda sent=sent: deliver(pupil[2], sent))
                    acknowledged.append(sent["key"])
                    # Lets the killer keep its turn, however fast the machine.
                    wait_until(lambda: len(acknowledged) < next_kill[0] + 40)

            moments = [170 * kill + chance.randrange(100) for kill in range(1, KILLS + 1)]
            next_kill = [moments[0]]
            with ThreadPoolExecutor(6) as pool:
                writing = [pool.submit(write, pupil) for pupil in pupils]

                def has_reached(moment):
                    for each in filter(Future.done, writing):
                        each.result()
                    return len(acknowledged) >= moment

                for moment in moments:
                    next_kill[0] = moment
                    wait_until(lambda moment=moment: has_reached(moment), 300)
                    victim = chance.choice([one, other])
                    victim.kill()
                    victim.start()
                next_kill[0] = 1000
                wait_until(lambda: has_reached(1000), 300)
            wait_until(lambda: not any(lms.faults for lms in platforms), 300)
            calm.set()
            wait_until(lambda: {row.state for row in school.rows(Passback)} == {"sent"}, 400)

        stored = school.rows(Attempt)
        assert sorted(row.key for row in stored) == sorted(acknowledged)
        assert sum(row.counted for row in stored) == len(stored) == 1000
        for lms, user, _, _, earned in pupils:
            cell = lms.gradebook["link-1", user]
            given = [post["scoreGiven"] for post in cell.accepted]
            assert cell.score == earned
            assert given == sorted(given), "A grade was lowered."
            assert cell.attempts <= 1, "A retry spent a Canvas attempt."
