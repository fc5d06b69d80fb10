"""The manual's links, and the examples of its first pages. The others run beside their parts."""

import json
import os
import re
import shlex
import subprocess
import sys
from gzip import compress
from urllib.parse import unquote, urlsplit

import pytest

import mashq
from tests.support.shared import ROOT
from tests.support.static_host import static_host
from tests.support.widget import Widget

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("sdk/models/*.md")]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def examples(name, language):
    blocks = FENCED.findall((ROOT / name).read_text(encoding="utf-8"))
    found = [code for kind, code in blocks if kind == language]
    assert found, f"{name} has no {language} example"
    return found


def prose(path):
    return FENCED.sub("", path.read_text(encoding="utf-8"))


def anchors(path):
    headings = re.findall(r"^#+ (.*)", prose(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def run_mashq(command, folder):
    arguments = shlex.split(command, comments=True)
    return subprocess.run(
        [sys.executable, "-m", *arguments], cwd=folder, stdout=subprocess.PIPE, check=True
    ).stdout


@pytest.mark.parametrize("path", sorted(PAGES), ids=lambda path: os.path.relpath(path, ROOT))
def test_every_relative_link_resolves(path):
    def resolves(link):
        target = path.parent / unquote(link.path) if link.path else path
        return target.exists() and (not link.fragment or link.fragment in anchors(target))

    links = map(urlsplit, re.findall(r"\]\(([^)\s]+)\)", prose(path)))
    assert [link.geturl() for link in links if not link.scheme and not resolves(link)] == []


def test_the_readme_puts_an_exercise_on_a_page(page, tmp_path):
    [command] = re.findall(r"`uv run (mashq export .*?)`", prose(ROOT / "README.md"))
    [markup] = examples("README.md", "html")
    run_mashq(command, tmp_path)
    (tmp_path / "site/index.html").write_text(f'<meta charset="utf-8">{markup}', encoding="utf-8")
    widget = Widget(page)

    with static_host(tmp_path / "site") as address:
        page.goto(address)
        widget.events("ready", 1)
        widget.write("ب")

        assert widget.hand_in()["correct"]


def test_the_sdk_in_the_browser(page, open_html, embed_url):
    [code] = examples("docs/sdk.md", "js")
    page.add_init_script("window.logged = []; console.log = (value) => logged.push(value);")

    open_html(f'<script type="module">{code.replace("/embed", embed_url)}</script>')

    page.wait_for_function("logged.length === 2", timeout=120_000)
    reading, verdict = page.evaluate("logged")
    assert (reading["text"], reading["form"]) == ("ب", "isolated")
    assert not verdict["correct"]
    assert verdict["issues"]


def test_the_sdk_in_python():
    for code in examples("docs/sdk.md", "python"):
        exec(code, {})


def test_the_sdk_on_the_command_line(tmp_path):
    ink = json.loads(examples("docs/sdk.md", "json")[0])
    line = json.dumps({**ink, "text": "ب"}).encode()
    (tmp_path / "ink.jsonl").write_bytes(line)
    (tmp_path / "ink.jsonl.gz").write_bytes(compress(line))
    [commands] = examples("docs/sdk.md", "sh")

    reading, verdict = (json.loads(run_mashq(each, tmp_path)) for each in commands.splitlines())

    assert reading["text"] == mashq.recognize(ink, "forms")["text"]
    assert verdict.keys() == json.loads(examples("docs/sdk.md", "json")[1]).keys()
