import type { WritingHand } from "./look";

const MUTED = "mashq.muted";
const HAND = "mashq.hand";

export const wasMuted = (): boolean => recall(MUTED) === "true";
export const rememberMuted = (muted: boolean): void => remember(MUTED, String(muted));

export const lastHand = (): WritingHand => (recall(HAND) === "left" ? "left" : "right");
export const rememberHand = (hand: WritingHand): void => remember(HAND, hand);

// Storage throws in sandboxed frames and some private windows; the choice then lasts for the page.

function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function remember(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {}
}
