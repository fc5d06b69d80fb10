"""The class as CSV that opens as Arabic in Excel, and that no spreadsheet will run."""

import csv
import re
from datetime import UTC, datetime
from io import StringIO

from mashq_lti.classroom.reports.tallies import Tally
from mashq_lti.storage.tables import Document

# Where lists are separated by semicolons or tabs, a spreadsheet starts a new cell inside ours.
FORMULA = re.compile(r'(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])')
HEADINGS = {
    "en": [
        *("Pupil", "LMS id", "Points", "Out of", "Points before override", "Comment"),
        *("Last written (UTC)", "Gradebook", "Reason"),
    ],
    "ar": [
        *("التلميذ", "المعرّف", "الدرجة", "من", "الدرجة قبل التعديل", "التعليق"),
        *("آخر كتابة (UTC)", "سجل الدرجات", "السبب"),
    ],
}


def class_csv(exercise: Document, pupils: list[Document], language: str) -> bytes:
    """A row for each pupil: the grade, then the share of right tries at each letter or word."""
    tried = {expected for pupil in pupils for expected in pupil["tallies"]}
    columns = sorted(tried, key=lambda expected: (expected.strip("ـ"), expected))
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow([*HEADINGS[language], *(f"{expected} %" for expected in columns)])
    for pupil in pupils:
        shares = (_percent_right(pupil["tallies"].get(expected)) for expected in columns)
        row = [*_grade_cells(pupil, exercise["points"]), *shares]
        writer.writerow(FORMULA.sub(r"\1'", cell) for cell in row)
    return text.getvalue().encode("utf-8-sig")


def _grade_cells(pupil: Document, points: int) -> list[str]:
    def in_points(score: float | None) -> str:
        return "" if score is None else f"{round(score * points, 2):g}"

    overridden = pupil["override"] is not None
    written = pupil["writtenAt"] and datetime.fromtimestamp(pupil["writtenAt"], UTC)
    passback = pupil["passback"] or {"state": "", "explanation": ""}
    return [
        pupil["name"],
        pupil["userId"],
        in_points(pupil["override"] if overridden else pupil["score"]),
        str(points),
        in_points(pupil["score"]) if overridden else "",
        pupil["comment"],
        f"{written:%Y-%m-%d %H:%M}" if written else "",
        passback["state"],
        passback["explanation"],
    ]


def _percent_right(tally: Tally | None) -> str:
    tries = tally.right + tally.wrong if tally else 0
    return str(round(100 * tally.right / tries)) if tally and tries else ""
