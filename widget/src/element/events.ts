import type { Attempt, Ink, Reading, Verdict } from "../../../sdk/src/core";
import type { WritingHand } from "./look";

/** Each event's `detail`. They all bubble, out of shadow roots too. */
export interface MashqEvents {
  "mashq-ready": null;
  /** The free-writing board expects nothing, so it reports only the reading. */
  "mashq-result": Reading & Partial<Verdict> & { ink: Ink };
  /** `verdict` and `ink` are null for a skip, and for help in a test. */
  "mashq-attempt": Attempt & { verdict: Verdict | null; ink: Ink | null };
  "mashq-complete": { score: number; earned: number; total: number };
  "mashq-restart": null;
  "mashq-hand": { hand: WritingHand };
  /** `code` is `settings`, `model`, or a camera fault's. */
  "mashq-error": { code: string; message: string };
}

type EventMap = { [Name in keyof MashqEvents]: CustomEvent<MashqEvents[Name]> };

declare global {
  interface GlobalEventHandlersEventMap extends EventMap {}
}
