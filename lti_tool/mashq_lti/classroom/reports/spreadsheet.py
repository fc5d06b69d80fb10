"""The class's figures as CSV that opens as Arabic in Excel, and that no spreadsheet will run."""

import csv
import re
from datetime import UTC, datetime
from io import StringIO

from mashq_lti import wording
from mashq_lti.classroom.reports.figures import class_figures
from mashq_lti.storage.tables import Document

# Where lists are separated by semicolons or tabs, a spreadsheet starts a new cell inside ours.
FORMULA = re.compile(r'(^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])')
COLUMNS = (
    *("pupil", "id", "points", "outOf", "earned", "comment", "writtenAt", "state", "reason"),
    *("held", "heldOutOf", "done", "total", "neatness", "advice", "shown", "unheard", "skipped"),
)


def class_csv(exercise: Document, pupils: list[Document], language: str) -> bytes:
    """A row for each pupil: the grade, then the share of right tries at each letter or word."""
    figures = class_figures(exercise, pupils)
    text = StringIO()
    writer = csv.writer(text)
    headings = [wording.text(language, "columns", name) for name in COLUMNS]
    writer.writerow([*headings, *(f"{column['label']} %" for column in figures["columns"])])
    for pupil, own in zip(pupils, figures["pupils"], strict=True):
        facts = _facts(pupil, own, language) | {"outOf": exercise["points"]}
        row = [*(facts[name] for name in COLUMNS), *(each["percent"] for each in own["squares"])]
        writer.writerow(
            FORMULA.sub(r"\1'", each) if isinstance(each, str) else each for each in row
        )
    return text.getvalue().encode("utf-8-sig")


def _facts(pupil: Document, figures: Document, language: str) -> Document:
    """None makes an empty cell."""
    written = pupil["writtenAt"] and datetime.fromtimestamp(pupil["writtenAt"], UTC)
    passback, run = pupil["passback"] or {}, pupil["run"] or {}
    held, state, advice = figures["held"] or {}, passback.get("state"), figures["advice"]
    return {
        "pupil": pupil["name"],
        "id": pupil["userId"],
        "points": figures["points"],
        "earned": None if pupil["override"] is None else figures["earned"],
        "comment": pupil["comment"],
        "writtenAt": written and f"{written:%Y-%m-%d %H:%M}",
        "state": state and wording.text(language, "passbackStates", state),
        "reason": passback.get("explanation"),
        "held": held.get("points"),
        "heldOutOf": held.get("maximum"),
        "done": run.get("done"),
        "total": run.get("total"),
        "neatness": figures["neatness"],
        "advice": advice and wording.text(language, "issues", advice),
        **pupil["help"],
        "skipped": figures["skipped"],
    }
