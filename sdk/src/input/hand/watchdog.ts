/** A page that was asleep, out of sight or behind a dialog gets this long to catch up. */
const GRACE_MS = 1000;

/** Notices that something which should keep arriving has stopped. */
export class Watchdog {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private frame = 0;

  constructor(
    private readonly limitMs: number,
    private readonly onStall: () => void,
  ) {}

  /** Starts the wait afresh. */
  expect(): void {
    this.rest();
    this.timer = setTimeout(() => {
      this.frame = requestAnimationFrame(() => {
        this.timer = setTimeout(this.onStall, GRACE_MS);
      });
    }, this.limitMs);
  }

  rest(): void {
    clearTimeout(this.timer);
    cancelAnimationFrame(this.frame);
  }
}
