import type { AirFrame } from "../../../../sdk/src/input/hand";

/** Tracked frames this far apart on average say that the device is short of time. */
const SLOW_INTERVAL_MS = 75;
const STILL_EVERY_MS = 400;

/** The mirrored camera picture. Without a GPU it costs more than tracking, so it gives way. */
export class Preview {
  readonly element = document.createElement("div");
  private readonly video = document.createElement("video");
  private place = "";
  private interval = 0;
  private lastFrame: number | undefined;
  private lastStill = 0;

  constructor() {
    Object.assign(this.video, { muted: true, playsInline: true, disablePictureInPicture: true });
    this.element.className = "picture";
    this.element.append(this.video);
  }

  show(stream: MediaStream | null): void {
    this.video.srcObject = stream;
    this.element.hidden = !stream;
    this.lastFrame = undefined;
  }

  follow({ time, picture }: AirFrame): void {
    const sides = Object.entries(picture).map(([side, at]) => `${side}:${Math.round(at)}px`);
    const place = sides.join(";");
    if (place !== this.place) this.element.style.cssText = this.place = place;
    this.interval += (time - (this.lastFrame ?? time) - this.interval) / 8;
    this.lastFrame = time;
    const slow = this.interval > SLOW_INTERVAL_MS;
    if (slow && time - this.lastStill < STILL_EVERY_MS) return;
    this.lastStill = time;
    // Playing is refused only when it is interrupted, by the pause below or the camera's end.
    if (this.video.paused) this.video.play().catch(() => {});
    if (slow) this.video.requestVideoFrameCallback(() => this.video.pause());
  }
}
