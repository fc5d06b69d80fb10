"""Logins and launches a second over HTTP, beside a minimal pylti1p3next tool. Two workers each."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import median

from benchmarks.figure import Figure
from benchmarks.http_load import launch_all, served
from tests.support.lms import Lms
from tests.support.tool_process import ToolProcess

ROUNDS = 9
CLASS_SIZE = 400
MASHQ = "Mashq, returning pupils"
PEERS = ["pylti1p3next as it comes", "pylti1p3next with its key cache on"]


def run() -> Iterator[Figure]:
    rates = defaultdict(list)
    with (
        Lms() as lms,
        served(lms) as mashq,
        ToolProcess(lms.url, module="benchmarks.pylti_tool") as plain,
        ToolProcess(lms.url, "--cache-keys", module="benchmarks.pylti_tool") as cached,
    ):
        tools = {
            "Mashq, first launches": mashq,
            MASHQ: mashq,
            **dict(zip(PEERS, [plain, cached], strict=True)),
        }
        # In turns, so that a busy moment falls on all alike. The first round only warms up.
        for number in range(ROUNDS + 1):
            users = [f"{number}-{pupil}" for pupil in range(CLASS_SIZE)]
            for name, tool in tools.items():
                rates[name].append(CLASS_SIZE / launch_all(tool.url, lms, users, "ب ت ث")[1])
    typical = {name: median(each[1:]) for name, each in rates.items()}
    for name, rate in typical.items():
        yield Figure(name, rate, "launches/s")
    for peer in PEERS:
        yield Figure(f"Mashq over {peer}", typical[MASHQ] / typical[peer], "×", "≥ 2")
