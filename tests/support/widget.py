"""Drives a `<mashq-exercise>` as a learner would, and records its events."""

from mashq import shared_engine
from tests.support.reference_ink import reference_ink

RECORD_EVENTS = """
window.mashqEvents = [];
for (const name of ["ready", "result", "attempt", "complete", "restart", "hand", "error"]) {
  addEventListener(`mashq-${name}`, (event) => {
    mashqEvents.push({ name, detail: event.detail, id: event.target.id, at: performance.now() });
  });
}
"""

# For drivers whose selectors stop at a shadow root.
FIND_DEEP = """
window.findDeep = (selector, root = document) =>
  root.querySelector(selector) ??
  [...root.querySelectorAll("*")]
    .map((element) => element.shadowRoot && findDeep(selector, element.shadowRoot))
    .find(Boolean);
"""

# Stands in for the judge's Worker, answering with whatever a test has put in `nextVerdict`.
SCRIPTED_JUDGE = """
window.Worker = class extends EventTarget {
  postMessage({ id, path, argumentList }) {
    const expected = argumentList?.[0]?.value.text;
    const right = { expected, text: expected, form: "isolated", confidence: 1, correct: true };
    const verdict = { ...right, neatness: 1, issues: [], ...window.nextVerdict };
    if (!verdict.correct) verdict.neatness = null;
    const value = path?.[0] === "load" ? null : verdict;
    const data = { id, type: "RAW", value };
    queueMicrotask(() => this.dispatchEvent(new MessageEvent("message", { data })));
  }
  terminate() {}
};
"""

# Notes in `heard` what would be heard. An address that matches `unplayable` fails to play.
EARS = """
window.heard = [];
window.unplayable ??= /broken/;
HTMLMediaElement.prototype.play = async function () {
  if (unplayable.test(this.address)) throw new DOMException("", "NotSupportedError");
  heard.push(this.address.split(/[/?]/).findLast((part) => part.endsWith(".mp3")));
  queueMicrotask(() => this.dispatchEvent(new Event("ended")));
};
Object.defineProperty(HTMLMediaElement.prototype, "src", { set(to) { this.address = to; } });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => window.voices ?? [];
speechSynthesis.cancel = () => {};
speechSynthesis.speak = (utterance) => {
  heard.push(utterance.text);
  setTimeout(utterance.onend, 400);
};
"""


def taught_strokes(text):
    """The taught way to write an item: an alef is 100 tall and the ruled line is y = 0."""
    return [[*stroke[:-1:3], stroke[-1]] for stroke in reference_ink(text)["strokes"]]


def vowelled(text):
    """The same, with its harakat."""
    core = shared_engine()
    strokes = core.call("referenceFor", core.call("parseItem", text), {"harakat": True})["strokes"]
    return [[*each["points"][:-1:3], each["points"][-1]] for each in strokes]


def place_on_board(strokes, box):
    """Strokes in reference units, as page positions on the ruled line."""
    xs = [point[0] for stroke in strokes for point in stroke]
    scale = min(box["height"] * 0.0042, box["width"] * 0.85 / max(max(xs) - min(xs), 1))
    left = box["x"] + box["width"] / 2 - (min(xs) + max(xs)) / 2 * scale
    top = box["y"] + box["height"] * 0.62
    return [[(left + p[0] * scale, top + p[1] * scale) for p in stroke] for stroke in strokes]


class Widget:
    """Make it before the page loads, so that it misses no event. `frame` is an iframe's."""

    def __init__(self, page, selector="mashq-exercise"):
        page.add_init_script(f"if (!window.mashqEvents) {{ {RECORD_EVENTS} }}")
        self.page = self.frame = page
        self.selector = selector

    @property
    def element(self):
        return self.frame.locator(self.selector)

    def part(self, name):
        return self.element.locator(f"[part~={name}]")

    def button(self, name):
        return self.element.get_by_role("button", name=name, exact=True)

    def events(self, name, at_least=0):
        """The details of the `mashq-NAME` events so far, once there are enough."""
        found = f"mashqEvents.filter((event) => event.name === '{name}')"
        self.frame.wait_for_function(f"() => {found}.length >= {at_least}")
        return self.frame.evaluate(f"() => {found}.map((event) => event.detail)")

    def on_board(self, strokes):
        return place_on_board(strokes, self.part("board").bounding_box())

    def write(self, strokes):
        """Writes with the mouse: an item's text, or strokes in reference units."""
        self.draw(self.on_board(taught_strokes(strokes) if isinstance(strokes, str) else strokes))

    def draw(self, strokes):
        """Writes strokes that are given as page positions."""
        mouse = self.page.mouse
        for first, *rest in strokes:
            mouse.move(*first)
            mouse.down()
            for point in rest:
                mouse.move(*point)
            mouse.up()

    def tap(self, selector):
        """Clicks the middle of the first such mark on the board."""
        box = self.part("board").locator(selector).first.bounding_box()
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def skip(self):
        self.part("skip").click()
        self.part("confirm").click()

    def hand_in(self):
        """Presses Check, and returns the `mashq-result`."""
        before = len(self.events("result"))
        self.part("check").click()
        return self.events("result", before + 1)[before]

    def answer(self, *issues, strokes=(((0, -40), (60, 0)),), **verdict):
        """Hands ink in to the scripted judge, which finds these issues."""
        verdict = {"correct": not issues, "issues": issues, **verdict}
        self.frame.evaluate("(verdict) => { window.nextVerdict = verdict; }", verdict)
        self.write(strokes)
        return self.hand_in()
