const NAVIGATION_KEYS = new Set(["Tab", "Escape"]);

/** Whether any key is down. Accessibility switches present themselves as keys. */
export class HeldKey {
  private readonly held = new Set<string>();
  private tapped = false;

  constructor(signal: AbortSignal) {
    addEventListener("keydown", (event) => this.press(event), { signal });
    addEventListener("keyup", (event) => this.held.delete(event.code), { signal });
    addEventListener("blur", () => this.held.clear(), { signal });
  }

  /** Also true, once, for a tap that began and ended since the last call. */
  wasHeld(): boolean {
    const { tapped } = this;
    this.tapped = false;
    return tapped || this.held.size > 0;
  }

  private press(event: KeyboardEvent): void {
    const target = event.composedPath()[0] as HTMLElement;
    const typing = target.isContentEditable || target.matches?.("input, textarea, select");
    const pressing = event.key === "Enter" && target.matches?.("button, a");
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (typing || pressing || shortcut || NAVIGATION_KEYS.has(event.key)) return;
    // Space would scroll the page, or press the button last clicked.
    if (event.key === " " || event.key.startsWith("Arrow")) event.preventDefault();
    this.held.add(event.code);
    this.tapped = true;
  }
}
