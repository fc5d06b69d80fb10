import pytest

from tests.support.widget import Widget

# Notes every camera track and hand Worker, so that a test can see which are still running.
WATCH = """
window.tracks = [];
window.trackers = new Set();
if (navigator.mediaDevices) {
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    if (window.refusal) throw new DOMException("", window.refusal);
    const stream = await open(wanted);
    tracks.push(...stream.getTracks());
    return stream;
  };
}
window.liveTracks = () => tracks.filter((track) => track.readyState === "live");
window.Worker = class extends Worker {
  postMessage(message, ...rest) {
    if (message.path?.[0] === "start") trackers.add(this);
    if (!(trackers.has(this) && window.trackerHangs)) super.postMessage(message, ...rest);
  }
  terminate() {
    trackers.delete(this);
    super.terminate();
  }
};
"""


@pytest.fixture
def open_exercise(open_html, embed_url):
    """Opens an air exercise in the given page, after running `script` there."""

    def open_in(page, attributes="", script="", items="ب"):
        page.set_default_timeout(120_000)
        page.add_init_script(WATCH + script)
        widget = Widget(page)
        open_html(
            f'<script type="module" src="{embed_url}/mashq.js"></script>'
            f'<mashq-exercise items="{items}" input="air" {attributes}></mashq-exercise>',
            page,
        )
        return widget

    return open_in
