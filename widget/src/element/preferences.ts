const MUTED = "mashq.muted";

// Storage throws in sandboxed frames and some private windows; the choice then lasts for the page.

export function wasMuted(): boolean {
  try {
    return localStorage.getItem(MUTED) === "true";
  } catch {
    return false;
  }
}

export function rememberMuted(muted: boolean): void {
  try {
    localStorage.setItem(MUTED, String(muted));
  } catch {}
}
