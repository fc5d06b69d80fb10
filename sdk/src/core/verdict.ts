import type { Dots, Form } from "./alphabet";

export const STRICTNESS = ["lenient", "normal", "strict"] as const;
export type Strictness = (typeof STRICTNESS)[number];

/** The teacher's choices about what passes. */
export interface Rules {
  strictness: Strictness;
  /** Whether `direction` and `order` make an answer wrong, and are more than advice. */
  strokeOrder: boolean;
  /** Whether a dash passes for two dots and a caret for three. */
  dotShorthand: boolean;
}

/** What was read, with no help from the expected answer. `text` is null when it is not writing. */
export interface Reading {
  text: string | null;
  form: Form | null;
  confidence: number;
}

/** In every issue, `strokes` indexes the strokes of the ink that the correction is about. */
export type Issue =
  | { code: "empty" | "unreadable" | "mirrored" }
  | { code: "wrong-letter"; written: string }
  | { code: "wrong-form"; expected: Form; written: Form }
  | DotsIssue
  | { code: "direction" | "order"; strokes: number[] }
  | SpellingIssue;

export interface DotsIssue {
  code: "dots-missing" | "dots-extra" | "dots-side";
  expected: number;
  written: number;
  /** Where the expected letter has its dots; null when it has none. */
  side: Dots["side"] | null;
  /** The dots were a dash or caret, and the rules ask for separate ones. */
  joined?: true;
  strokes: number[];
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
}

export interface Verdict extends Reading {
  expected: string;
  correct: boolean;
  /** The most important comes first. On a correct verdict they are advice. */
  issues: Issue[];
}

/** What a verdict means for the tries: `unreadable` costs none. */
export function outcomeOf(verdict: Verdict): "right" | "wrong" | "unreadable" {
  if (verdict.correct) return "right";
  const code = verdict.issues[0]?.code;
  return code === "empty" || code === "unreadable" ? "unreadable" : "wrong";
}
