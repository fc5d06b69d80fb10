import { html, svg, type TemplateResult } from "lit";
import type { Cursor, PenKind } from "../../../../sdk/src/input/hand";
import type { AirText } from "../../languages";

/** Each finger's knuckle, and its tip when raised and when curled; index finger first. */
const FINGERS = [
  { from: "M36 62", raised: "L30 14", curled: "L36 48" },
  { from: "M49 60", raised: "L50 9", curled: "L49 46" },
  { from: "M61 62", raised: "L67 16", curled: "L61 48" },
  { from: "M72 67", raised: "L83 31", curled: "L72 53" },
];
const THUMB = { out: "M38 82Q22 74 12 56", folded: "M32 76Q34 64 50 67" };

function limb(path: string): TemplateResult {
  return svg`<path class="outline" d=${path} /><path class="skin" d=${path} />`;
}

function drawing(limbs: string[], front?: string): TemplateResult {
  return html`<svg class="hand" viewBox="0 0 100 100" aria-hidden="true">
    <path class="palm" d="M28 58H80V72Q80 97 54 97Q28 97 28 72Z" />
    ${limbs.map(limb)}
    <path class="cover" d="M31 62H77V72Q77 94 54 94Q31 94 31 72Z" />
    ${front && limb(front)}
  </svg>`;
}

function fingers(raised: number): string[] {
  return FINGERS.map((finger, n) => finger.from + (n < raised ? finger.raised : finger.curled));
}

function pinch(index: string, thumb: string): TemplateResult {
  return drawing([...fingers(0).slice(1), `M38 62${index}`, `M38 84${thumb}`]);
}

function key(pressed: boolean): TemplateResult {
  return html`<svg class="hand" viewBox="0 0 100 100" aria-hidden="true">
    <rect class="palm" x="14" y="62" width="72" height="28" rx="9" />
    <rect class="palm" x="20" y=${pressed ? 60 : 48} width="60" height="22" rx="8" />
    <path class="arrow" d=${pressed ? "M50 12V46M36 33L50 47L64 33" : "M50 38V8M36 21L50 7L64 21"} />
  </svg>`;
}

/** A fingertip in the ring that fills while it rests: at the start of a line, or at its end. */
function resting(line: string, x: number): TemplateResult {
  return html`<svg class="hand" viewBox="0 0 100 100" aria-hidden="true">
    <path class="arrow" d="${line}M${x} 12a20 20 0 1 1 -20 20" />
    ${limb(`M${x} 90V34`)}
  </svg>`;
}

export const OPEN_HAND = drawing([...fingers(4), THUMB.out]);

export interface Gesture {
  /** What the cursor does while the learner makes it. */
  state: Cursor["state"];
  picture: TemplateResult;
  label: Exclude<keyof AirText, "faults">;
}

/** What each pen asks of the hand, in the order it is taught. */
export const GESTURES: Record<PenKind, Gesture[]> = {
  fingers: [
    { state: "writing", picture: drawing(fingers(1), THUMB.folded), label: "write" },
    { state: "moving", picture: drawing(fingers(2), THUMB.folded), label: "move" },
    { state: "open", picture: OPEN_HAND, label: "handIn" },
  ],
  pinch: [
    { state: "writing", picture: pinch("Q36 22 12 42", "Q14 78 11 54"), label: "pinchWrite" },
    { state: "moving", picture: pinch("Q38 26 20 16", "Q20 84 9 70"), label: "pinchMove" },
  ],
  key: [
    { state: "writing", picture: key(true), label: "keyWrite" },
    { state: "moving", picture: key(false), label: "keyMove" },
  ],
  rest: [
    { state: "writing", picture: resting("M42 42H6M16 32L6 42L16 52", 72), label: "restWrite" },
    { state: "moving", picture: resting("M62 32Q72 16 80 32T96 32", 28), label: "restMove" },
  ],
};
