"""The exercise element in Chromium, served by the tool's own static file handling.

It needs the full build, which writes the compressed files.
"""

import statistics
import threading
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from playwright.sync_api import Browser, Page, sync_playwright
from werkzeug.exceptions import NotFound
from werkzeug.serving import WSGIRequestHandler, make_server

from benchmarks.figure import Figure
from mashq_lti.web.static_files import with_static_files
from tests.support.browser import launch_chromium
from tests.support.reference_ink import reference_ink
from tests.support.widget import Widget

LETTERS = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"
VERDICTS = 60
# Latency in milliseconds, and kilobits a second.
SLOW_4G = {"Lighthouse": (150, 1600), "DevTools": (562.5, 1440)}

# Writes inside the page, since a round trip for each point would dwarf what is measured.
WRITE = """(board, strokes) => {
  const begun = performance.now();
  const send = (type, [clientX, clientY]) =>
    board.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerType: "mouse" }));
  return (async () => {
    for (const stroke of strokes) {
      for (const [index, point] of stroke.entries()) {
        send(index ? "pointermove" : "pointerdown", point);
        await board.updateComplete;
      }
      send("pointerup", stroke.at(-1));
    }
    return (performance.now() - begun) / strokes.flat().length;
  })();
}"""
# Each point's script, style and layout, without painting.
TIME_FRAMES = """async (board, strokes) => {
  const times = [];
  const send = (type, [clientX, clientY]) =>
    board.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerType: "mouse" }));
  for (const stroke of strokes) {
    for (const [index, point] of stroke.entries()) {
      await new Promise(requestAnimationFrame);
      const begun = performance.now();
      send(index ? "pointermove" : "pointerdown", point);
      await board.updateComplete;
      board.getBoundingClientRect();
      times.push(performance.now() - begun);
    }
    send("pointerup", stroke.at(-1));
  }
  return times;
}"""
# From the press until the verdict is in the page and laid out; the screen adds up to one frame.
TIME_VERDICT = """async (element) => {
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve, 20));
  const answered = new Promise((resolve) =>
    element.addEventListener("mashq-result", resolve, { once: true }));
  const pressed = performance.now();
  element.shadowRoot.querySelector("[part~=check]").click();
  await answered;
  await element.updateComplete;
  const board = element.shadowRoot.querySelector("[part=board]");
  await board.updateComplete;
  board.getBoundingClientRect();
  return performance.now() - pressed;
}"""


class QuietHandler(WSGIRequestHandler):
    def log(self, *_: Any) -> None:
        pass


class CountingHost:
    """Counts at the server, because a page cannot see what its Workers download."""

    def __init__(self) -> None:
        self.sent: Counter[str] = Counter()
        self.files = with_static_files(NotFound())

    def __call__(self, environ: WSGIEnvironment, start: StartResponse) -> Iterable[bytes]:
        for chunk in self.files(environ, start):
            self.sent[environ["PATH_INFO"]] += len(chunk)
            yield chunk


@contextmanager
def serving(host: CountingHost) -> Iterator[str]:
    server = make_server("127.0.0.1", 0, host, threaded=True, request_handler=QuietHandler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    try:
        yield f"http://127.0.0.1:{server.port}/embed/frame.html?input=pointer"
    finally:
        server.shutdown()


def visit(page: Page, address: str, items: Iterable[str], cpu_slowdown: int = 1) -> Any:
    widget = Widget(page)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": cpu_slowdown})
    page.goto(f"{address}&items={'+'.join(items)}", wait_until="commit")
    page.wait_for_function("() => window.mashqEvents")
    widget.events("ready", 1)
    return widget


def write(widget: Any, strokes: list[list[list[float]]]) -> float:
    """The milliseconds of script that each point took."""
    return float(widget.part("board").evaluate(WRITE, widget.on_board(strokes)))


def downloads(browser: Browser, address: str, host: CountingHost) -> Iterator[Figure]:
    with browser.new_context() as context:
        visits = []
        for _ in range(2):
            host.sent = Counter()
            widget = visit(context.new_page(), address, "بت")
            write(widget, reference_ink("ب")["strokes"])
            widget.hand_in()
            visits.append(host.sent)
            widget.page.close()
    first, second = visits
    yield Figure("Download to the first verdict", first.total() / 1000, "kB", "≤ 900")
    # How far the voice gets in a visit varies.
    again = sum(size for path, size in second.items() if path in first or "/voice/" not in path)
    yield Figure("Download on a second visit, but for clips not yet heard", again / 1000, "kB", "0")


def readiness(browser: Browser, address: str) -> Iterator[Figure]:
    for profile, (latency, kilobits) in SLOW_4G.items():
        for count in (10, 100):
            with browser.new_context() as context:
                page = context.new_page()
                rate = kilobits * 1000 / 8
                link = {"latency": latency, "downloadThroughput": rate, "uploadThroughput": rate}
                devtools = context.new_cdp_session(page)
                devtools.send("Network.enable")
                devtools.send("Network.emulateNetworkConditions", {"offline": False, **link})
                visit(page, address, islice(cycle(LETTERS), count), cpu_slowdown=4)
                ready = page.evaluate("() => mashqEvents.find(({ name }) => name === 'ready').at")
                name = f"Ready on {profile}'s slow 4G, CPU 4× slower, {count} items"
                yield Figure(name, ready / 1000, "s", "≤ 2")


def verdicts(browser: Browser, address: str) -> Iterator[Figure]:
    """Simulated ink. Every other answer is the next letter, so that corrections are timed too."""
    for slowdown, target in ((1, "≤ 30"), (4, "")):
        with browser.new_context() as context:
            items = list(islice(cycle(LETTERS), VERDICTS + 2))
            widget = visit(
                context.new_page(), f"{address}&attempts=1&advance=auto", items, slowdown
            )
            times = []
            for index in range(VERDICTS + 1):
                write(widget, reference_ink(items[index + index % 2])["strokes"])
                times.append(widget.element.evaluate(TIME_VERDICT))
            # The first answer also waits for the model's download.
            shares = statistics.quantiles(times[1:], n=20)
            name = "Check to verdict shown" + (", CPU 4× slower" if slowdown > 1 else "")
            yield Figure(f"{name}, median", shares[9], "ms")
            yield Figure(f"{name}, p95", shares[18], "ms", target)


def inking(browser: Browser, address: str) -> Iterator[Figure]:
    with browser.new_context() as context:
        widget = visit(context.new_page(), address, "ب")
        for points in (200, 2000):
            zigzag = [[step % 40 * 3.0, step * 90 / points - 80] for step in range(points)]
            yield Figure(
                f"Drawing a point of a {points}-point stroke", write(widget, [zigzag]), "ms"
            )


def tracing(browser: Browser, address: str) -> Iterator[Figure]:
    """Simulated ink along the track, one point to a frame."""
    for name, item in (("a letter", "ش"), ("a ten-letter word", "مستشفياتهم")):
        with browser.new_context() as context:
            widget = visit(context.new_page(), f"{address}&mode=trace&words=joined", [item])
            strokes = widget.on_board(reference_ink(item)["strokes"])
            shares = statistics.quantiles(widget.part("board").evaluate(TIME_FRAMES, strokes), n=20)
            yield Figure(f"Tracing {name}, a frame, median", shares[9], "ms")
            yield Figure(f"Tracing {name}, a frame, p95", shares[18], "ms", "≤ 4")


def run() -> Iterator[Figure]:
    host = CountingHost()
    with serving(host) as address, sync_playwright() as driver, launch_chromium(driver) as browser:
        yield from downloads(browser, address, host)
        yield from readiness(browser, address)
        yield from verdicts(browser, address)
        yield from inking(browser, address)
        yield from tracing(browser, address)
