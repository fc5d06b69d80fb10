"""Writes a drawing of each emoji of the lessons and the app, so that all devices show the same."""

import json
import re

from scripts.build.paths import EMBED, NODE_MODULES, ROOT

EMOJI_SET = NODE_MODULES / "@iconify-json/fluent-emoji-flat"
EMOJI = re.compile("[\u23f0\u2600-\u27bf\u2b50\U0001f300-\U0001faff]")


def write_pictures() -> None:
    sources = [ROOT / "sdk/src/curriculum/vocabulary.ts", *(ROOT / "widget/src/app").rglob("*.ts")]
    used = {emoji for source in sources for emoji in EMOJI.findall(source.read_text("utf-8"))}
    names = json.loads((EMOJI_SET / "chars.json").read_bytes())
    icons = json.loads((EMOJI_SET / "icons.json").read_bytes())["icons"]
    folder = EMBED / "pictures"
    folder.mkdir(parents=True, exist_ok=True)
    for emoji in used:
        code = f"{ord(emoji):x}"
        body = icons[names.get(code) or names[f"{code}-fe0f"]]["body"]
        drawing = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{body}</svg>'
        (folder / f"{code}.svg").write_text(drawing, "utf-8")
