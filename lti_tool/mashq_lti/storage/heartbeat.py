"""Two things that the database is asked about its machine: the time, and room on the disk."""

import os
import time

from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Heartbeat

# Servers that share a database may differ by this much. Beyond it, a clock has been put back.
CLOCK_SKEW_SECONDS = 30
# More than the time between two calls, so that it catches up after the server has been off.
LONGEST_STRIDE_SECONDS = 3600
# More than a hand-in writes.
BALLAST_BYTES = 2**17


def surely_past(database: Database) -> float:
    """The time, for erasing by. It follows a clock that jumps ahead one stride at a call."""
    now = time.time()
    with database.write() as db:
        db.execute(
            database.insert(Heartbeat).values(id=1, surely_past=now).on_conflict_do_nothing()
        )
        beat = db.get_one(Heartbeat, 1, with_for_update=True)
        beat.surely_past += min(max(now - beat.surely_past, 0), LONGEST_STRIDE_SECONDS)
        return min(beat.surely_past, now)


def check_writable(database: Database) -> None:
    """Raises what a pupil's hand-in would."""
    ballast = {"ballast": os.urandom(BALLAST_BYTES)}
    row = database.insert(Heartbeat).values(id=1, surely_past=time.time(), **ballast)
    with database.transaction() as connection:
        connection.execute(row.on_conflict_do_update(index_elements=["id"], set_=ballast))
