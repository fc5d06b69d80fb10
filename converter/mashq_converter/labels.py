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
HEADINGS = re.compile(r"(labels?|class(es)?|letters?|char(acter)?s?|names?|text|الحرف)(\W?name)?")
LARGEST_FILE = 1_000_000


def format_labels(labels: Sequence[str]) -> str:
    return "".join(f"{label or NOT_WRITING[0]}\n" for label in labels)


def read_labels(path: Path, count: int) -> list[str]:
    """The `count` labels, as the SDK's items are typed."""
    if path.stat().st_size > LARGEST_FILE:
        raise InputError(f"{path} is too large to be a list of labels.")
    try:
        return parse_labels(path.read_text(encoding="utf-8-sig"), count)
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def parse_labels(text: str, count: int) -> list[str]:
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
        if all(isinstance(value, int) for value in document.values()):
            return _in_numbered_order([(str(number), name) for name, number in document.items()])
        return _in_numbered_order([(number, str(name)) for number, name in document.items()])
    if not isinstance(document, list):
        raise InputError("JSON labels must be a list, or map names to output numbers.")
    return ["" if name is None else str(name) for name in document]


def _from_lines(text: str) -> list[str]:
    lines = [re.sub("[;\t،|]", ",", line) for line in text.splitlines()]
    rows = [
        cells
        for row in csv.reader(lines, skipinitialspace=True)
        if (cells := [cell.strip() for cell in row if cell.strip()]) and cells[0][0] != "#"
    ]
    if len(rows) == 1:
        return rows[0] if len(rows[0]) > 1 else rows[0][0].split()
    for position, row in enumerate(rows):
        if any(HEADINGS.fullmatch(cell.lower()) for cell in row):
            rows = rows[position + 1 :]
            break
    if all(len(row) == 1 for row in rows):
        return [row[0] for row in rows]
    if all(len(row) == 2 for row in rows):
        numbers_first = all(row[0].isascii() and row[0].isdecimal() for row in rows)
        return _in_numbered_order([(a, b) if numbers_first else (b, a) for a, b in rows])
    raise InputError("Each line must hold one label, or a label and its output number.")


def _in_numbered_order(pairs: list[tuple[str, str]]) -> list[str]:
    names = {int(number): name for number, name in pairs if re.fullmatch(r"\d{1,9}", number)}
    first = 0 if 0 in names else 1
    if sorted(names) != list(range(first, first + len(pairs))):
        raise InputError("The output numbers must run from 0 or 1, with none missing or repeated.")
    return [names[number] for number in sorted(names)]
