/** The share of something that must be on the screen for it to count as seen. */
const ENOUGH = 0.6;

/** Knows whether an element is on the screen, in a tab that is in front. */
export class Sight {
  private target: Element | null = null;
  private onScreen = false;
  private readonly observer = new IntersectionObserver(
    (entries) => {
      const was = this.onScreen;
      this.onScreen = entries.at(-1)!.intersectionRatio >= ENOUGH;
      if (this.onScreen !== was) this.onChange();
    },
    { threshold: ENOUGH },
  );

  constructor(private readonly onChange: () => void) {}

  get isClear(): boolean {
    return this.onScreen && !document.hidden;
  }

  connect(signal: AbortSignal): void {
    document.addEventListener("visibilitychange", this.onChange, { signal });
    signal.addEventListener("abort", () => this.watch(null));
  }

  watch(target: Element | null): void {
    if (target === this.target) return;
    this.target = target;
    this.onScreen = false;
    this.observer.disconnect();
    if (target) this.observer.observe(target);
  }
}
