"""A camera that waits for the tracker, so that a busy machine sees the same frames as an idle one.

    lens = SteppedCamera(page)      # before the page loads
    lens.show(writing(BEH))         # once the pen is ready

It stands in for Chromium's `getUserMedia` and `MediaStreamTrackProcessor`. It needs `shared`.
"""

import base64

from tests.support.camera import FPS, Shot, frames, jpeg_of

SCRIPT = """(blank, frameMs) => {
  window.reel = [];
  let last = blank;
  const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  navigator.mediaDevices.getUserMedia = async () => {
    const canvas = document.createElement("canvas");
    canvas.getContext("2d");
    return canvas.captureStream();
  };
  window.MediaStreamTrackProcessor = class {
    constructor() {
      let timestamp = 0;
      let shownAt = 0;
      const pull = async (stream) => {
        // Between takes the last picture stays, at a restful rate.
        if (reel.length === 0) await sleep(200);
        last = reel.shift() ?? last;
        const bytes = Uint8Array.from(atob(last), (character) => character.charCodeAt(0));
        const picture = await createImageBitmap(new Blob([bytes]));
        // Never faster than a camera: the pen would date a frame that came early by its arrival.
        await sleep(Math.ceil(shownAt + frameMs - performance.now()));
        shownAt = performance.now();
        timestamp += frameMs * 1000;
        stream.enqueue(new VideoFrame(picture, { timestamp }));
        picture.close();
      };
      this.readable = new ReadableStream({ pull }, { highWaterMark: 0 });
    }
  };
}"""


class SteppedCamera:
    def __init__(self, page):
        self.page = page
        [blank] = self._encode(frames([Shot(None)]))
        page.add_init_script(f"if (navigator.mediaDevices) ({SCRIPT})('{blank}', {1000 / FPS});")

    def show(self, shots, left=False):
        """Queues the shots, each of which is then seen exactly once."""
        self.show_pictures(frames(shots, left=left))

    def show_pictures(self, pictures):
        self.page.evaluate("(pictures) => { reel.push(...pictures); }", self._encode(pictures))

    def wait_until_seen(self):
        self.page.wait_for_function("reel.length === 0", polling=100)

    @staticmethod
    def _encode(pictures):
        return [base64.b64encode(jpeg_of(each)).decode() for each in pictures]
