"""When to try a score again, and whether to tell the teacher meanwhile. No I/O."""

from typing import NamedTuple

from mashq_lti.storage.tables import PassbackState

LONGEST_BACK_OFF = 900
# An LMS that is up, yet fails this often in a row, has refused. The tries still go on.
PATIENCE = 8
# What was refused outright needs someone to mend something, such as to publish the assignment.
REFUSAL_SECONDS = 6 * 3600
OUTAGES = ("unreachable", "down", "busy")
REFUSALS = ("refused", "address")


class Wait(NamedTuple):
    state: PassbackState
    reason: str
    seconds: float


def wait_after(reason: str, failures: int, was_looking: bool, jitter: float) -> Wait:
    """`jitter`, from 0 to 1, keeps a class's retries apart."""
    back_off = min(1.6 ** min(failures - 1, 20), LONGEST_BACK_OFF) * (1 + jitter) / 2
    patient = failures < PATIENCE
    if reason in OUTAGES:
        return Wait("waiting", reason, back_off)
    if was_looking and reason not in ("address", "keys-unseen"):
        gives_up = reason == "refused" or not patient
        return (
            Wait("refused", "unseen", back_off)
            if gives_up
            else Wait("waiting", "garbled", back_off)
        )
    if reason in REFUSALS or (reason == "overridden" and not patient):
        return Wait("refused", reason, REFUSAL_SECONDS)
    return Wait("waiting" if patient and reason != "overridden" else "refused", reason, back_off)
