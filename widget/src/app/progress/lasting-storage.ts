/** Whether the browser has agreed not to erase the progress, as Safari does after a week unused. */
export class LastingStorage {
  state: "unasked" | "asking" | "granted" | "refused" = "unasked";

  constructor(private readonly onChange: () => void) {}

  /** Some browsers put the question to the user, so it is asked once there is something to keep. */
  async ask(): Promise<void> {
    if (this.state === "asking" || this.state === "granted") return;
    this.state = "asking";
    // Plain http has no `navigator.storage`.
    const granted = await navigator.storage?.persist?.().catch(() => false);
    this.state = granted ? "granted" : "refused";
    this.onChange();
  }
}
