"""Turns the teacher's guide into pages that the editor can link to on its own host."""

import re
import shutil
from html import escape

from markdown_it import MarkdownIt

from scripts.build.paths import EMBED, ROOT

DOCS, GUIDE = ROOT / "docs", EMBED / "guide"
PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="../icons/icon.svg">
<link rel="stylesheet" href="guide.css">
<main>
{body}</main>
</html>
"""


def write_guide() -> None:
    """`teachers.md` is in English, and `teachers.CODE.md` in another language."""
    shutil.copytree(DOCS / "teachers", GUIDE / "teachers", dirs_exist_ok=True)
    shutil.copy2(ROOT / "widget/src/teacher/guide.css", GUIDE)
    for source in DOCS.glob("teachers*.md"):
        text = source.read_text("utf-8")
        title = re.findall(r"^# (.*)", text, re.MULTILINE)[0]
        body = MarkdownIt().enable("table").render(text)
        body = re.sub(r'(href="teachers[\w.]*)\.md"', r'\1.html"', body)
        language = source.stem.partition(".")[2] or "en"
        page = PAGE.format(language=language, title=escape(title), body=body)
        (GUIDE / f"{source.stem}.html").write_text(page, "utf-8")
