"""Drives WebKitGTK, which has Safari's engine, on a screen of its own."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.widget import FIND_DEEP, RECORD_EVENTS, place_on_board, taught_strokes

DRIVER = shutil.which("WebKitWebDriver")
BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)

needs_webkit = pytest.mark.skipif(
    not (DRIVER and BROWSER and shutil.which("Xvfb")),
    reason="needs Debian's packages webkit2gtk-driver and xvfb",
)


@contextmanager
def virtual_screen():
    """Yields the name of a free X display."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def launch_webkit(home):
    """It keeps its files in `home`, and refuses a framed site's cookies, as Safari does."""
    options = WebKitGTKOptions()
    options.binary_location = str(BROWSER)
    for argument in ("--automation", "--enable-media-stream=true"):
        options.add_argument(argument)
    options.add_argument("--cookies-policy=no-third-party")
    with virtual_screen() as display:
        # Compositing without a GPU would take most of the time.
        settings = {"DISPLAY": display, "HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with WebKitGTK(options, WebKitGTKService(DRIVER, env=os.environ | settings)) as driver:
            driver.set_window_size(1024, 900)
            yield WebKit(driver)


class WebKit:
    """Uses the exercise in the current page or frame as a learner would."""

    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, expression):
        record = f"if (!window.mashqEvents) {{ {RECORD_EVENTS} }}"
        return self.driver.execute_script(f"{record} {FIND_DEEP} return {expression}")

    def wait_for(self, expression):
        def holds(_):
            errors = self.evaluate("mashqEvents.filter(({ name }) => name === 'error')")
            assert not errors, errors
            return self.evaluate(expression)

        return WebDriverWait(self.driver, 120, 0.25).until(holds, expression)

    def result(self):
        return self.wait_for("mashqEvents.find(({ name }) => name === 'result')?.detail")

    def box(self, part):
        return self.wait_for(
            f"findDeep('[part~={part}]:not(:disabled)')?.getBoundingClientRect().toJSON()"
        )

    def draw(self, strokes):
        actions = ActionBuilder(self.driver, duration=0)
        mouse = actions.pointer_action
        for first, *rest in strokes:
            mouse.move_to_location(*map(round, first)).pointer_down()
            for point in rest:
                mouse.move_to_location(*map(round, point))
            mouse.pointer_up()
        actions.perform()

    def answer(self, text):
        """Writes the text, presses Check and returns the `mashq-result`."""
        self.draw(place_on_board(taught_strokes(text), self.box("board")))
        box = self.box("check")
        self.draw([[(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)]])
        return self.result()
