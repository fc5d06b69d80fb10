import type { Point, Stroke } from "../ink/ink";
import type { Part } from "../script/curve";
import type { Dots, Form } from "../script/letters";

export const STRICTNESS = ["lenient", "normal", "strict"] as const;
export type Strictness = (typeof STRICTNESS)[number];

/** The teacher's choices about what passes. */
export interface Rules {
  strictness: Strictness;
  /** Whether `direction` and `order` make an answer wrong, and are more than advice. */
  strokeOrder: boolean;
  /** Whether a dash passes for two dots and a caret for three. */
  dotShorthand: boolean;
  /** Whether the harakat that the item shows must be written. */
  harakat: "ignored" | "graded";
  /** `graded` in a joining drill, where a gap or a spare join makes a word wrong. */
  joins?: "graded";
  /** The exercise's mode. In `trace`, ink that has a board must follow the track. */
  mode?: "trace" | "copy" | "memory" | "dictation";
}

/** What was read, with no help from the expected answer. `text` is null when it is not writing. */
export interface Reading {
  text: string | null;
  form: Form | null;
  confidence: number;
}

/** What a correct verdict may say about how well it was written. */
export const ADVICE = [
  "shaky",
  "slant",
  "proportion",
  "overdrawn",
  "broken",
  "open-loop",
  "dots-far",
  "off-line",
  "size",
] as const;
export type Advice = (typeof ADVICE)[number];

/**
 * In every issue, `strokes` indexes the strokes of the ink that it is about, `place` is the stretch
 * that it is about in the ink's units, and `index` is the letter's place in `spell(word)`.
 */
export type Issue =
  | { code: "empty" | "unreadable" | "mirrored" }
  | { code: "wrong-letter"; written: string }
  | { code: "wrong-form"; expected: Form; written: Form }
  | DotsIssue
  | { code: "direction" | "order"; strokes: number[] }
  | SpellingIssue
  | PartIssue
  | HarakahIssue
  | JoinIssue
  | { code: "off-track"; place: Stroke[] }
  | AdviceIssue;

export interface PartIssue {
  code: "part-missing" | "part-extra";
  part: Part;
  /** Where the part belongs, or the ink that is spare. */
  place: Stroke[];
  index?: number;
}

export interface HarakahIssue {
  code: "harakah-missing" | "harakah-wrong" | "harakah-extra";
  index: number;
  /** Names such as `fatha`, or `misplaced` for one on the wrong side.
   * Null where none was asked for, or none was written. */
  expected: string | null;
  written: string | null;
  /** Where the harakah belongs, or the ink that is spare. */
  place: Stroke[];
}

export interface JoinIssue {
  code: "join-missing" | "join-extra";
  /** The letter before the gap or the join. */
  index: number;
  /** The line that would close the gap, or the one that is spare. */
  place: Stroke[];
}

export interface AdviceIssue {
  code: Advice;
  place: Stroke[];
  /** Which way the writing is out, for `size` and `off-line`. */
  too?: "small" | "large" | "high" | "low";
}

export interface DotsIssue {
  code: "dots-missing" | "dots-extra" | "dots-side";
  expected: number;
  written: number;
  /** Where the expected letter has its dots; null when it has none. */
  side: Dots["side"] | null;
  /** The dots were a dash or caret, and the rules ask for separate ones. */
  joined?: true;
  strokes: number[];
  index?: number;
  mend: Mend;
}

/** The strokes to rub out and the places to put a dot, after which the dots are right. */
export interface Mend {
  erase: number[];
  add: Point[];
}

export interface SpellingIssue {
  code: "spelling";
  /** The place in `spell(word)`. */
  index: number;
  /** Null when a letter was added. */
  expected: string | null;
  /** Null when a letter was left out. */
  written: string | null;
  /** The left and right edge of that place, in the ink's units. */
  span: [left: number, right: number];
  /** The letter is right but not joined to the next. `expected` and `written` are then forms. */
  unjoined?: true;
  /** Present where the two letters differ only in their dots. */
  mend?: Mend;
}

export interface Verdict extends Reading {
  expected: string;
  correct: boolean;
  /** How well it was written, from 0 to 1. Null unless it is correct. */
  neatness: number | null;
  /** The most important comes first. On a correct verdict they are advice. */
  issues: Issue[];
}

/** What a verdict means for the tries: `unreadable` costs none. */
export function outcomeOf(verdict: Verdict): "right" | "wrong" | "unreadable" {
  if (verdict.correct) return "right";
  const code = verdict.issues[0]?.code;
  return code === "empty" || code === "unreadable" ? "unreadable" : "wrong";
}

/** The least neatness for the second star and for the third. */
const STARS = [0.5, 0.8];

export function starsFor(neatness: number): 1 | 2 | 3 {
  return (1 + STARS.filter((least) => neatness >= least).length) as 1 | 2 | 3;
}
