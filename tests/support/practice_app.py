"""Drives the practice app as a child or a parent would, with a scripted judge."""

import re

from playwright.sync_api import expect

from tests.support.widget import SCRIPTED_JUDGE, Widget

WRONG = {"code": "wrong-letter", "written": "ع"}
GO = """(hash) => new Promise((shown) => {
  addEventListener("hashchange", () => requestAnimationFrame(() => shown()), { once: true });
  location.hash = hash;
})"""


class PracticeApp:
    def __init__(self, page, address, script=""):
        page.add_init_script(SCRIPTED_JUDGE + script)
        self.page, self.widget = page, Widget(page)
        page.goto(address)

    def go(self, route):
        self.page.evaluate(GO, f"#/{route}")

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def button(self, name):
        return self.page.get_by_role("button", name=name)

    def stars(self, count):
        return self.page.get_by_role("img", name=f"Stars: {count}", exact=True)

    def chart_cell(self, glyph, standing):
        text = re.compile(rf"^\s*{glyph}\s*{standing}\s*$")
        return self.page.get_by_role("listitem").filter(has_text=text)

    def answer(self, *issues, **verdict):
        """Answers and goes on. Gives what had been asked for."""
        expect(self.widget.part("check")).to_be_visible()
        expected = self.widget.answer(*issues, **verdict)["expected"]
        # It also moves on by itself, so the button may be gone before a click could land.
        self.widget.part("again" if issues else "next").evaluate_all(
            "(buttons) => buttons[0]?.click()"
        )
        return expected

    def write_right(self, count, neatness=1):
        return [self.answer(neatness=neatness) for _ in range(count)]
