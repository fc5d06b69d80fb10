from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import insert

from mashq import InputError
from mashq_lti.batcher import Batcher
from mashq_lti.storage.tables import Invite
from tests.support.school import wait_until


def all_at_once(batcher, call, jobs):
    """As if a batch were running while they all arrived."""
    with ThreadPoolExecutor(len(jobs)) as pool, batcher._turn:
        futures = [pool.submit(call, job) for job in jobs]
        wait_until(lambda: len(batcher._waiting) == len(jobs))
    return futures


def test_jobs_that_queue_together_share_a_batch_and_get_their_own_results():
    batches = []
    batcher = Batcher(lambda jobs: batches.append(len(jobs)) or [job * 2 for job in jobs])
    futures = all_at_once(batcher, batcher, range(5))
    assert [each.result() for each in futures] == [0, 2, 4, 6, 8]
    assert batches == [5]


def test_a_refused_job_undoes_only_itself_in_a_shared_transaction(school):
    database = school.tool.database

    def add(name):
        def job(connection):
            connection.execute(insert(Invite).values(digest=name, expires_at=0))
            if name == "bad":
                raise InputError("Refused.")

        database.commit(job)

    futures = all_at_once(database._together, add, ["a", "bad", "c"])
    with pytest.raises(InputError):
        futures[1].result()
    assert [each.digest for each in school.rows(Invite)] == ["a", "c"]
