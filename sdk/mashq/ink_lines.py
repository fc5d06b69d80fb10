"""Judges a JSON Lines file of ink, a few lines at a time on each core."""

import gzip
import json
import os
import sys
import threading
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from mashq.engine import Engine
from mashq.errors import InputError

Sample = dict[str, Any]

MAX_LINE = 4_000_000
_LINES_A_TRIP = 64
#: A trip ends early at this many characters, which bounds the memory that long lines take.
_LONGEST_TRIP = 500_000
_ENGINES = min(os.cpu_count() or 1, 4)


def judge_lines(
    start_engine: Callable[[], Engine],
    path: Path,
    function: str,
    arguments: Callable[[Sample], list[object]],
) -> Iterator[tuple[int, Any]]:
    """Each line's number with its result, or with the `InputError` that says what is wrong."""
    engine_of = cache(lambda _thread: start_engine())

    def judge(lines: list[tuple[int, str]]) -> list[tuple[int, Any]]:
        samples = [(number, _parse(line)) for number, line in lines]
        usable = [arguments(sample) for _, sample in samples if isinstance(sample, dict)]
        results = iter(engine_of(threading.get_ident()).call_each(function, usable))
        return [
            (number, next(results) if isinstance(sample, dict) else sample)
            for number, sample in samples
        ]

    lines = ((number, line) for number, line in _lines(path) if line.strip())
    pending: deque[Future[list[tuple[int, Any]]]] = deque()
    # V8 works outside Python's lock, so threads are enough to use every core.
    with ThreadPoolExecutor(_ENGINES) as pool:
        chunk, broken = [], None
        try:
            for line in lines:
                chunk.append(line)
                if (
                    len(chunk) == _LINES_A_TRIP
                    or sum(len(text) for _, text in chunk) > _LONGEST_TRIP
                ):
                    pending.append(pool.submit(judge, chunk))
                    chunk = []
                if len(pending) > 2 * _ENGINES:
                    yield from pending.popleft().result()
        except InputError as error:
            # What was read before the file broke off is still worth having.
            broken = error
        if chunk:
            pending.append(pool.submit(judge, chunk))
        yield from (result for each in pending for result in each.result())
    if broken:
        raise broken


def read_samples(path: Path) -> list[Sample]:
    """All of a file's lines, none of which may be bad."""
    samples = []
    for number, line in _lines(path):
        sample = _parse(line) if line.strip() else None
        if isinstance(sample, InputError):
            raise InputError(f"{path}, line {number}: {sample}")
        samples += [sample] if sample is not None else []
    return samples


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    source = sys.stdin.fileno() if path == Path("-") else path
    try:
        with opener(source, "rt", encoding="utf-8-sig") as file:
            for number, line in enumerate(iter(lambda: file.readline(MAX_LINE), ""), 1):
                if len(line) == MAX_LINE:
                    raise InputError(f"{path}, line {number}: over {MAX_LINE:,} characters long.")
                yield number, line
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save the file as UTF-8.") from None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path} cannot be read: {error}") from None


def _parse(line: str) -> Sample | InputError:
    try:
        sample = json.loads(line)
    except json.JSONDecodeError as error:
        return InputError(f"This is not one line of JSON: {error.msg} at column {error.colno}.")
    except (ValueError, RecursionError):
        return InputError("This JSON is nested too deeply, or holds a number that is too long.")
    if isinstance(sample, dict):
        return sample
    return InputError('Each line must be an object with "strokes".')
