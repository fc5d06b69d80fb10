"""A model's labels, in the order of its outputs, from a text, CSV or JSON file."""

import csv
import json
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from mashq import InputError
from mashq_converter.datasets.class_names import notations, parse_classes
from mashq_converter.datasets.image_set import is_word

#: Names for the empty label: "not writing", or the CTC blank.
NOT_WRITING = ("none", "blank", "other", "background", "unknown", "-", "")
LABEL_HEADING = re.compile(r"(label|class|letter|char|character|name|text|الحرف)(e?s|.?name)?")
NUMBER_HEADING = re.compile(r"(class.?|label.?)?(index|idx?|number|no\.?|output|الرقم)")
WHOLE_NUMBER = re.compile(r"(\d{1,9})(\.0*)?", re.ASCII)
LARGEST_FILE = 1_000_000


def format_labels(labels: Sequence[str]) -> str:
    return "".join(f"{label or NOT_WRITING[0]}\n" for label in labels)


def read_labels(path: Path, count: int, task: str = "characters") -> list[str]:
    """The `count` labels. Characters are given as the SDK's items are typed."""
    if path.stat().st_size > LARGEST_FILE:
        raise InputError(f"{path} is too large to be a list of labels.")
    try:
        return parse_labels(path.read_text(encoding="utf-8-sig"), count, task)
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def parse_labels(text: str, count: int, task: str = "characters") -> list[str]:
    try:
        names = _from_json(text) if text.lstrip().startswith(("[", "{")) else _from_lines(text)
    except (json.JSONDecodeError, RecursionError, csv.Error) as error:
        raise InputError(str(error)) from None
    if len(names) != count:
        raise InputError(f"There are {len(names)} labels, but the model has {count} outputs.")
    written = {
        position: name
        for position, name in enumerate(names)
        if re.sub(r"^\d+\s+", "", name.strip()).lower() not in NOT_WRITING
    }
    # The other models also name shapes and flaws, and only their recipes write their labels.
    if task != "characters":
        return [written.get(position, "") for position in range(count)]
    classes = parse_classes(list(written.values()))
    glyphs = [(each.glyph or each.text, each.form or "isolated") for each in classes]
    for name, each in zip(written.values(), classes, strict=True):
        if is_word(each.text):
            raise InputError(f'"{name}" is not a single letter or digit.')
    typed = dict(zip(written, notations(glyphs), strict=True))
    for label, uses in Counter(typed.values()).items():
        if uses > 1:
            same = [f'"{names[position]}"' for position in typed if typed[position] == label]
            raise InputError(f"{' and '.join(same)} are the same character, {label}.")
    return [typed.get(position, "") for position in range(count)]


def _from_json(text: str) -> list[str]:
    """A list, or a mapping between names and output numbers in either direction."""
    document = json.loads(text)
    if isinstance(document, dict) and len(document) == 1:
        [document] = document.values()
    if isinstance(document, dict):
        # A value that is a number is the output's, even where the name is a digit.
        pairs = [(str(key), str(value)) for key, value in document.items()]
        by_name = all(isinstance(value, int) for value in document.values())
        return _in_numbered_order([pair[::-1] for pair in pairs] if by_name else pairs)
    if not isinstance(document, list):
        raise InputError("JSON labels must be a list, or map names to output numbers.")
    return ["" if name is None else str(name) for name in document]


def _from_lines(text: str) -> list[str]:
    lines = [re.sub("[;\t،|]", ",", line) for line in text.splitlines() if line[:1] != "#"]
    rows = [[cell.strip() for cell in row] for row in csv.reader(lines, skipinitialspace=True)]
    rows = [[*filter(None, row)] for row in _below_headings([row for row in rows if any(row)])]
    if len(rows) == 1:
        return rows[0] if len(rows[0]) > 1 else rows[0][0].split()
    if all(len(row) == 1 for row in rows):
        return [row[0] for row in rows]
    if all(len(row) == 2 for row in rows):
        return _in_numbered_order([(first, second) for first, second in rows])
    raise InputError('Give one label a line, or head the table\'s columns "index" and "label".')


def _below_headings(rows: list[list[str]]) -> list[list[str]]:
    """Where a table has headings, its column of output numbers and its column of labels."""
    for position, row in enumerate(rows):
        numbers, labels = (
            [column for column, cell in enumerate(row) if heading.fullmatch(cell.lower())]
            for heading in (NUMBER_HEADING, LABEL_HEADING)
        )
        if labels:
            # Two alike, such as "label" and "name", are numbers and labels in some order.
            columns = (numbers[:1] + labels)[:2]
            body = [dict(enumerate(cells)) for cells in rows[position + 1 :]]
            if not all(cells.get(column) for cells in body for column in columns):
                raise InputError(f'There is an empty cell below "{", ".join(row)}".')
            return [[cells[column] for column in columns] for cells in body]
    return rows


def _in_numbered_order(pairs: Sequence[Sequence[str]]) -> list[str]:
    """Of pairs of an output number and a name, either way round."""
    if not all(WHOLE_NUMBER.fullmatch(pair[0]) for pair in pairs):
        pairs = [pair[::-1] for pair in pairs]
    numbered = ((WHOLE_NUMBER.fullmatch(number), name) for number, name in pairs)
    names = {int(number[1]): name for number, name in numbered if number}
    first = 0 if 0 in names else 1
    if sorted(names) != list(range(first, first + len(pairs))):
        raise InputError("The output numbers must run from 0 or 1, with none missing or repeated.")
    return [names[number] for number in sorted(names)]
