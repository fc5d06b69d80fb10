import gzip
import json
import os
import subprocess
import sys

import pytest

from tests.support.reference_ink import reference_ink


def mashq(*arguments):
    command = [sys.executable, "-m", "mashq", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def line(written, **fields):
    return json.dumps({**reference_ink(written), **fields}, ensure_ascii=False)


def results(process):
    return [json.loads(each) for each in process.stdout.splitlines()]


def test_recognize_reads_a_file_as_windows_saves_it(tmp_path):
    file = tmp_path / "ink.jsonl.gz"
    file.write_bytes(gzip.compress(f"\ufeff{line('ب')}\r\n\r\n{line('ع')}".encode()))
    process = mashq("recognize", file)
    assert process.returncode == 0
    assert [(each["text"], each["form"]) for each in results(process)] == [
        ("ب", "isolated"),
        ("ع", "isolated"),
    ]


def test_grade_answers_every_line_and_names_the_bad_ones(tmp_path):
    lines = [
        line("بـ", text="ب", form="initial"),
        '{"strokes": [[[1, 2]',
        '{"text": "ب", "strokes": [[[NaN, 2]]]}',
        "[" * 100_000,
        line("ب"),
        '{"text": "\\ud800", "strokes": [[[1, 2]]]}',
        line("ث", text="تَ"),
    ]
    (tmp_path / "ink.jsonl").write_text("\n".join(lines), encoding="utf-8")
    process = mashq("grade", tmp_path / "ink.jsonl")
    first, *bad, last = results(process)
    assert process.returncode == 1
    assert (first["correct"], last["issues"][0]["code"]) == (True, "dots-extra")
    assert [each["line"] for each in bad] == [2, 3, 4, 5, 6]
    assert "line 2: This is not one line of JSON" in process.stderr
    assert "Traceback" not in process.stderr


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("cut.jsonl.gz", gzip.compress(b"{}\n" * 99)[:-12], "cannot be read"),
        ("long.jsonl", b"1" * 5_000_000, "line 1: over 4,000,000 characters"),
        ("wide.jsonl", "{}".encode("utf-16"), "Save the file as UTF-8"),
    ],
    ids=["truncated", "huge", "utf-16"],
)
def test_an_unreadable_file_gets_its_cause(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    process = mashq("recognize", tmp_path / name)
    assert process.returncode == 1
    assert message in process.stderr


def test_harakat_are_graded_on_request(tmp_path):
    (tmp_path / "ink.jsonl").write_text(line("ب", text="بَ"), encoding="utf-8")
    [verdict] = results(mashq("grade", tmp_path / "ink.jsonl", "--harakat", "graded"))
    assert verdict["issues"][0]["code"] == "harakah-missing"


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_a_child_that_is_forked_after_first_use_grades_and_exits():
    script = f"""
import os, sys, mashq
ink = {line("ب")}
mashq.grade("ب", ink)
if child := os.fork():
    sys.exit(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
sys.exit(0 if mashq.grade("ب", ink)["correct"] else 1)
"""
    subprocess.run([sys.executable, "-c", script], check=True, timeout=120)


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "mashq", "--help"]
    process = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {each.rpartition("|")[2].strip() for each in process.stderr.splitlines()}
    assert "click" in imported
    assert not imported & {"flask", "numpy", "py_mini_racer", "sqlalchemy", "tensorflow"}
