"""Times recognition and grading through Python and the command line."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import mashq
from benchmarks.figure import Figure
from benchmarks.timing import seconds_of
from tests.support.shared import read_samples

COMMAND = Path(sys.executable).with_name("mashq")


def milliseconds(action: Callable[[], object], repeats: int) -> float:
    return 1000 * seconds_of(action, repeats)


def run_command(*arguments: str) -> tuple[float, float]:
    """Its seconds, and its peak memory in MB."""
    start = time.perf_counter()
    process = subprocess.Popen([COMMAND, *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def run() -> Iterator[Figure]:
    yield Figure("`mashq --help`", milliseconds(partial(run_command, "--help"), 9), "ms", "< 200")
    letters = read_samples("data/ink/letters_air.jsonl.gz")
    words = read_samples("data/ink/words_finger.jsonl.gz")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "ink.jsonl")
        for command, what, samples, count, target in (
            ("recognize", "letters", letters, 2_000, "≥ 500"),
            ("recognize", "letters", letters, 20_000, "≥ 500"),
            ("grade", "letters", letters, 2_000, ""),
            ("grade", "words", words, 500, ""),
        ):
            file.write_text("\n".join(map(json.dumps, islice(cycle(samples), count))))
            seconds, memory = run_command(command, str(file))
            name = f"`mashq {command}`, {count:,} {what}"
            yield Figure(f"{name}, start-up included", count / seconds, "a second", target)
            if target:
                yield Figure(f"{name}, peak memory", memory, "MB", "constant")

    inks = cycle(letters)
    yield Figure("`mashq.recognize`", milliseconds(lambda: mashq.recognize(next(inks)), 500), "ms")
    for items in (20, 200):
        parse = partial(mashq.shared_engine().call, "parseExercise", {"items": "كتاب " * items})
        yield Figure(
            f"Reading an exercise of {items} words", milliseconds(parse, 30), "ms", "linear"
        )
