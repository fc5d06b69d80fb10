/** Resolves after a while, or sooner when the network returns or `interrupt` is aborted. */
export function pause(milliseconds: number, interrupt = new AbortController()): Promise<void> {
  const { signal } = interrupt;
  const timer = setTimeout(() => interrupt.abort(), milliseconds);
  addEventListener("online", () => interrupt.abort(), { signal });
  return new Promise((resolve) =>
    signal.addEventListener("abort", () => resolve(clearTimeout(timer))),
  );
}
