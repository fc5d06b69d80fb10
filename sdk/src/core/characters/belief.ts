/** Weighs the network's opinion with what else is known: the set, the dots and the ruled line. */

import { type Box, boxOf, longerSide } from "../ink/geometry";
import type { Board, Ink, Stroke } from "../ink/ink";
import type { Manifest, Network } from "../readers/network";
import { rasterize } from "../readers/raster";
import { parseItem } from "../script/item";
import { DIGITS, type Form, type Glyph, SIGNS } from "../script/letters";
import { type DotMark, dotFault, dotMarksOf } from "./dots";
import { type Pieces, piecesOf } from "./pieces";

export type CharacterSet = "letters" | "forms" | "digits";

/** The probability of one character, and how the network shares it among the forms. */
export interface Candidate {
  probability: number;
  forms: Map<Form, number>;
}

export interface Belief {
  /** By character. With `notWriting`, their probabilities add up to 1. */
  candidates: Map<string, Candidate>;
  notWriting: number;
  pieces: Pieces;
  marks: DotMark[];
}

// How much each finding weighs against a label, chosen on validation ink. 1 would ignore it.
const JOINED_FORM_AMONG_LETTERS = 0.03;
/** Training shows far more letters alone than in any one joined form. */
const ISOLATED_AMONG_FORMS = 0.25;
const WRONG_DOTS = 0.03;
const NOT_WRITING = 0.1;
/** Set from the demonstrations, since no validation ink has a ruled line. */
const WRONG_SEAT = 0.15;
/** The signs are rarer than the letters that they resemble. */
const SIGN = 0.2;
/** A shape from the other set is evidence of "not writing", unless it has a twin in this one. */
const OTHER_SET = 0.005;
const TWIN = 0.3;
const TWINS: Record<"letters" | "digits", Record<string, string>> = {
  letters: { "١": "ا", "٥": "ه" },
  digits: { ا: "١", ه: "٥" },
};

/** With no character this likely, the network looks again at the ink made wider. */
const CERTAIN = 0.9;
const WIDER = 1.3;

// As shares of the board's height.
const LARGEST_DOT = 0.06;
const SMALLEST_CIRCLE = 0.16;
const LARGEST_ON_LINE = 0.45;

const glyphLists = new WeakMap<Manifest, (Glyph | null)[]>();

function glyphsOf(manifest: Manifest): (Glyph | null)[] {
  const glyphs =
    glyphLists.get(manifest) ?? manifest.labels.map((label) => (label ? parseItem(label) : null));
  glyphLists.set(manifest, glyphs);
  return glyphs;
}

export function believe({ strokes, board }: Ink, set: CharacterSet, network: Network): Belief {
  const pieces = piecesOf(strokes);
  const marks = dotMarksOf(strokes, pieces);
  const candidates = new Map<string, Candidate>();
  const size = longerSide(boxOf(strokes));
  if (size <= LARGEST_DOT * (board?.height ?? 0) && (set === "digits" || size === 0)) {
    const zero: Candidate = { probability: 1, forms: new Map([["isolated", 1]]) };
    if (set === "digits") candidates.set("٠", zero);
    return { candidates, notWriting: 1 - candidates.size, pieces, marks };
  }

  const scores = scoresOf(strokes, network);
  let notWriting = 0;
  for (const [index, label] of glyphsOf(network.manifest).entries()) {
    const twin =
      label?.form === "isolated" && TWINS[set === "digits" ? "digits" : "letters"][label.text];
    const glyph: Glyph | null = twin ? { text: twin, form: "isolated" } : label;
    const score = scores[index]! * (twin ? TWIN : 1);
    // A solid blot is a zero only among digits, and only when it is small.
    const large = size > SMALLEST_CIRCLE * (board?.height ?? Infinity);
    if (!glyph || (glyph.text === "٠" && (large || set !== "digits"))) {
      notWriting += score * (glyph ? 1 : NOT_WRITING);
    } else if (DIGITS.includes(glyph.text) !== (set === "digits")) {
      notWriting += score * OTHER_SET;
    } else {
      const candidate = candidates.get(glyph.text) ?? { probability: 0, forms: new Map() };
      candidate.probability += score * weightOfForm(glyph.form, set);
      candidate.forms.set(glyph.form, (candidate.forms.get(glyph.form) ?? 0) + score);
      candidates.set(glyph.text, candidate);
    }
  }
  let total = notWriting;
  for (const [text, candidate] of candidates) {
    if (SIGNS.includes(text)) candidate.probability *= SIGN;
    if (dotFault(marks, text)) candidate.probability *= WRONG_DOTS;
    if (board && wronglySeated(text, pieces.bodyBox, board)) candidate.probability *= WRONG_SEAT;
    total += candidate.probability;
  }
  for (const candidate of candidates.values()) candidate.probability /= total || 1;
  return { candidates, notWriting: total ? notWriting / total : 1, pieces, marks };
}

function weightOfForm(form: Form, set: CharacterSet): number {
  if (form === "isolated") return set === "forms" ? ISOLATED_AMONG_FORMS : 1;
  return set === "letters" ? JOINED_FORM_AMONG_LETTERS : 1;
}

function scoresOf(strokes: Stroke[], network: Network): Float32Array {
  const look = (seen: Stroke[]): Float32Array => {
    const { pixels, height, width, channels } = rasterize(seen, network.manifest.input);
    return network.predict(pixels, [1, height, width, channels]);
  };
  const first = look(strokes);
  const glyphs = glyphsOf(network.manifest);
  const top = glyphs[first.indexOf(Math.max(...first))]?.text;
  const inAnyForm = first.reduce(
    (sum, score, at) => sum + (glyphs[at]?.text === top ? score : 0),
    0,
  );
  if (inAnyForm >= CERTAIN) return first;
  const second = look(strokes.map((stroke): Stroke => stroke.map(([x, y]) => [x * WIDER, y])));
  return first.map((score, index) => (score + second[index]!) / 2);
}

/** د sits on the line and ر hangs from it. Writing that ignores the line says nothing. */
function wronglySeated(text: string, body: Box, board: Board): boolean {
  const descent = (body.bottom - board.baseline) / body.height;
  if (body.height > LARGEST_ON_LINE * board.height || descent < -0.3 || descent > 1) return false;
  return "دذ".includes(text) ? descent > 0.45 : "رز".includes(text) && descent < 0.1;
}

export function probabilityOf({ candidates }: Belief, texts: readonly string[]): number {
  return texts.reduce((sum, text) => sum + (candidates.get(text)?.probability ?? 0), 0);
}

export function likeliestForm({ forms }: Candidate): Form {
  return [...forms].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
