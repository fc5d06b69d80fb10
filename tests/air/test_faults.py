"""Faults and the camera's lifetime, with Chromium's own fake cameras, whose luma is black."""

import re

import pytest
from playwright.sync_api import expect

from mashq.files import STATIC
from tests.support.accessibility import axe_findings
from tests.support.browser import launch_chromium
from tests.support.school import wait_until
from tests.support.shared import ROOT
from tests.support.widget import Widget

TWO_CAMERAS = "--use-fake-device-for-media-stream=device-count=2,fps=5"
TOUCH = "Write by touch or mouse"
RETRY = "Try the camera again"


@pytest.fixture(scope="module")
def camera_browser(playwright):
    with launch_chromium(playwright, TWO_CAMERAS, "--use-fake-ui-for-media-stream") as browser:
        yield browser


@pytest.fixture
def page(camera_browser):
    with camera_browser.new_context() as context:
        yield context.new_page()


def codes(widget, count=1):
    return [error["code"] for error in widget.events("error", count)]


@pytest.mark.parametrize(
    ("script", "code", "words"),
    [
        ("window.refusal = 'NotAllowedError'", "denied", "not allowed"),
        ("window.refusal = 'NotFoundError'", "missing", "No camera"),
        ("window.refusal = 'NotReadableError'", "busy", "Another app"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "insecure", "https"),
    ],
)
def test_a_camera_fault_is_explained_and_touch_goes_on(page, open_exercise, script, code, words):
    widget = open_exercise(page, script=script)

    assert codes(widget) == [code]
    expect(page.get_by_role("alert")).to_contain_text(words)
    widget.write([[(0, -130), (0, 0)]])
    assert len(widget.hand_in()["ink"]["strokes"]) == 1


def test_a_frame_that_may_not_use_the_camera_says_so(page, open_html, embed_url):
    widget = Widget(page)
    exercise = f"<script type=module src={embed_url}/mashq.js></script>"
    exercise += "<mashq-exercise items=ب input=air></mashq-exercise>"
    open_html(f"""<iframe allow="camera 'none'" srcdoc="{exercise}"></iframe>""", page)
    widget.frame = page.frames[1]

    assert codes(widget) == ["blocked"]


def test_a_failed_download_can_be_tried_again(page, open_exercise):
    page.route("**/palm_detection.tflite", lambda route: route.abort(), times=1)
    widget = open_exercise(page)

    assert codes(widget) == ["download"]
    assert page.evaluate("liveTracks().length") == 0
    assert axe_findings(page, "mashq-exercise") == []
    widget.button(RETRY).click()
    page.get_by_text("It is too dark").wait_for()
    assert axe_findings(page, "mashq-exercise") == []


def test_a_stalled_download_offers_touch_at_once_and_is_given_up(page, open_exercise):
    page.clock.install()
    stalled = []
    page.route("**/mediapipe/*", lambda route: stalled.append(route))
    widget = open_exercise(page)

    expect(page.get_by_text("Getting your magic pen ready")).to_be_visible()
    expect(widget.button(TOUCH)).to_be_visible()
    page.clock.run_for(20_000)
    assert codes(widget) == ["download"]
    widget.button(TOUCH).click()
    widget.write("ب")
    assert widget.hand_in()["correct"]


def test_a_camera_that_freezes_is_noticed_and_can_be_started_again(page, open_exercise):
    freezable = """{
      const read = ReadableStreamDefaultReader.prototype.read;
      ReadableStreamDefaultReader.prototype.read = function () {
        window.waiting = window.frozen;
        return window.frozen ? new Promise(() => {}) : read.call(this);
      };
    }"""
    page.clock.install()
    widget = open_exercise(page, script=freezable)
    widget.events("ready", 1)

    page.evaluate("window.frozen = true")
    page.wait_for_function("window.waiting")
    page.clock.run_for(7000)
    assert codes(widget) == ["frozen"]
    expect(page.get_by_role("alert")).to_contain_text("picture has stopped")
    assert page.evaluate("liveTracks().length") == 0
    page.evaluate("window.frozen = false")
    widget.button(RETRY).click()
    page.get_by_text("It is too dark").wait_for()


def test_a_tracker_that_runs_on_neither_thread_is_explained(page, open_exercise):
    headers = {"Access-Control-Allow-Origin": "*"}
    page.route("**/litert.wasm", lambda route: route.fulfill(body="damaged", headers=headers))

    assert codes(open_exercise(page)) == ["tracker"]
    assert page.evaluate("liveTracks().length + trackers.size") == 0


def test_unplugging_keeps_the_ink(page, open_exercise):
    widget = open_exercise(page)
    widget.events("ready", 1)
    page.locator("mashq-air").evaluate("""(layer) => layer.dispatchEvent(new CustomEvent(
        "air-stroke", { detail: { points: [[200, 50], [200, 200]], done: true } }))""")

    page.evaluate("liveTracks()[0].dispatchEvent(new Event('ended'))")

    assert codes(widget) == ["unplugged"]
    widget.button(TOUCH).click()
    assert len(widget.hand_in()["ink"]["strokes"]) == 1


def test_a_worker_that_hangs_later_gives_way_to_the_main_thread(page, open_exercise):
    widget = open_exercise(page)
    widget.events("ready", 1)

    with page.expect_request("**/litert.js"):
        page.evaluate("window.trackerHangs = true")

    page.locator("mashq-air").evaluate("(layer) => new Promise((seen) => (layer.follow = seen))")
    assert page.evaluate("[liveTracks().length, trackers.size]") == [1, 0]
    assert widget.events("error") == []


def test_the_camera_follows_the_tab_and_the_learners_choice(page, open_exercise):
    widget = open_exercise(page)
    widget.events("ready", 1)
    set_hidden = """(value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }"""

    page.evaluate(set_hidden, True)
    assert page.evaluate("liveTracks().length") == 0
    page.evaluate(set_hidden, False)
    page.wait_for_function("liveTracks().length === 1")

    page.get_by_role("combobox", name="Choose a camera").select_option(label="fake_device_1")
    widget.button("Warm up").wait_for()
    assert page.evaluate("liveTracks().map((track) => track.label)") == ["fake_device_1"]
    assert widget.events("error") == []


MOUNT = """async (count) => {
  const until = async (done) => { while (!done()) await new Promise(requestAnimationFrame); };
  window.mounted ??= [];
  for (let mount = 0; mount < count; mount++) {
    const element = document.createElement("mashq-exercise");
    Object.assign(element, { items: "ب", input: "air" });
    let ready = false;
    element.addEventListener("mashq-ready", () => { ready = true; });
    const layer = () => element.shadowRoot.querySelector("mashq-air");
    const opened = tracks.length;
    // Each is removed at another stage of starting. The late stages are slow, so they come seldom.
    const early = [
      () => true,
      () => layer(),
      () => tracks.length > opened,
      () => layer()?.shadowRoot.querySelector("progress"),
    ];
    const stages = [() => ready, () => trackers.size > 0, ...early, ...early, ...early];
    document.body.append(element);
    await until(() => ready || stages[mount % stages.length]());
    mounted.push(new WeakRef(layer() ?? element));
    element.remove();
  }
}"""


def test_fifty_mounts_leak_no_stream_worker_or_memory(page, open_exercise):
    open_exercise(page).events("ready", 1)
    page.evaluate("document.querySelector('mashq-exercise').remove()")
    devtools = page.context.new_cdp_session(page)

    def heap_after(mounts):
        page.evaluate(MOUNT, mounts)
        page.wait_for_function("liveTracks().length + trackers.size === 0")
        page.request_gc()
        return sum(
            devtools.send("Runtime.getHeapUsage")[part]
            for part in ("usedSize", "backingStorageSize")
        )

    early, late = heap_after(7), heap_after(43)

    assert late - early < 2_000_000

    def is_all_let_go():
        # Comlink's finalisers run after one collection, and free what the next then takes.
        page.request_gc()
        return page.evaluate("mounted.every((each) => !each.deref())") and not page.workers

    wait_until(is_all_let_go, 30)


def test_a_page_that_never_chooses_the_camera_downloads_no_tracker(page, open_html, embed_url):
    asked = []
    page.context.on("request", lambda request: asked.append(request.url.removeprefix(embed_url)))
    widget = Widget(page)
    scripts = (
        f'<script type="module" src="{embed_url}/{name}.js"></script>' for name in ("mashq", "sdk")
    )
    open_html("".join(scripts) + '<mashq-exercise items="ب"></mashq-exercise>', page)
    widget.events("ready", 1)
    widget.write("ب")
    widget.hand_in()

    assert "/sdk.js" in asked
    assert not [name for name in asked if "mediapipe" in name or "hand" in name]
    scripts = [name for name in asked if name.startswith("/") and name.endswith(".js")]
    assert not [name for name in scripts if b"LiteRT" in (STATIC / f"embed{name}").read_bytes()]


def test_progress_is_measured_against_the_files_real_size():
    source = (ROOT / "sdk/src/input/hand/download.ts").read_text(encoding="utf-8")
    files = (STATIC / "embed/mediapipe").iterdir()
    total = sum(file.stat().st_size for file in files if file.suffix in (".wasm", ".tflite"))

    assert int(re.search(r"TOTAL_BYTES = ([\d_]+)", source)[1]) == total


def test_a_failed_download_of_the_air_layer_is_said_and_leaves_the_pointer(page, open_exercise):
    page.route("**/air.js", lambda route: route.abort())
    widget = open_exercise(page)

    expect(widget.part("message")).to_contain_text("I could not start the camera")
    widget.write("ب")
    assert widget.hand_in()["correct"]
