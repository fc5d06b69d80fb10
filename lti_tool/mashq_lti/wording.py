"""The server's part of the language catalogues."""

import json
from functools import cache
from typing import Any

from mashq.files import STATIC

DEFAULT = "en"


@cache
def catalogues() -> dict[str, dict[str, Any]]:
    """By language code, each gathered from all the JSON files of its folder."""
    gathered: dict[str, dict[str, Any]] = {}
    for file in sorted(STATIC.glob("languages/*/*.json")):
        gathered.setdefault(file.parent.name, {}).update(json.loads(file.read_bytes()))
    return gathered


def language_of(tag: str | None) -> str:
    """The code for a tag such as `ar-EG`, with English for the languages that we lack."""
    code = (tag or "").lower().replace("_", "-").partition("-")[0]
    return code if code in catalogues() else DEFAULT


def text(language: str, section: str, key: str, **values: object) -> str:
    template: str = catalogues()[language_of(language)][section][key]
    return template.format(**values)
