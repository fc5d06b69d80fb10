/** Right writing laid against the taught strokes: what every measure of neatness starts from. */
import { boxOf } from "../ink/geometry";
import type { Board, Ink, Stroke } from "../ink/ink";
import type { Marked } from "../ink/marked";
import { glyphsOf, referenceFor } from "../script/compose";
import type { Item } from "../script/item";
import { referencesOf, type TaughtStroke } from "../script/taught";
import type { AdviceIssue } from "../verdict/verdict";
import { bent } from "./bend";
import { type Match, matchOf } from "./match";
import { pair } from "./register";
import { pathOf, type TaughtSpot } from "./spots";
import { scaleOnBoard } from "./track";

/** One thing that can be better. From a severity of 1 it is plain to see, and is worth a tip. */
export type Measure = Omit<AdviceIssue, "code"> & { severity: number };

export interface Aligned {
  marked: Marked;
  input: NonNullable<Ink["input"]>;
  match: Match;
  /** The taught spots, moved on to the ink. */
  laid: TaughtSpot[];
  /** How far they still are from it, as a share of the writing's size. */
  misfit: number;
  /** The ink's units to a taught unit. */
  scale: number;
  /** For each glyph, the body of each accepted way. */
  ways: TaughtStroke[][][];
  /** Null in the air, and where the ink has no board. `scale` is that of the track. */
  ruled: { board: Board; scale: number } | null;
}

const TURNS = [0.33, -0.33].map((turn) => ({ turn, shear: 0 }));
const SHEARS = [0.42, -0.42].map((shear) => ({ turn: 0, shear }));

/** Null for what is taught as a dot. */
export function align(marked: Marked, ink: Ink, whole: Item): Aligned | null {
  const { item, body } = marked;
  const ways = glyphsOf(item).map((glyph) =>
    referencesOf(glyph).map(({ strokes }) => strokes.filter(({ adds }) => !adds)),
  );
  if (ways[0]![0]![0]!.role === "dot") return null;
  const match = matchOf(item, body, {
    leans: item.kind === "word" ? SHEARS : [...TURNS, ...SHEARS],
  })!;
  const { xx, xy, yx, yy } = match.affine;
  const { width, height } = boxOf([pathOf(match.taught)]);
  const scale = (Math.hypot(xx, yx) * width + Math.hypot(xy, yy) * height) / (width + height);
  const input = ink.input ?? "pointer";
  const ruled =
    ink.board && input === "pointer"
      ? { board: ink.board, scale: scaleOnBoard(referenceFor(whole, { harakat: true }), ink.board) }
      : null;
  const laid = bent(match);
  const { misfit } = pair(match.written, laid, match.unit);
  return { marked, input, match, laid, misfit, scale, ways, ruled };
}

/** Remembers what is worked out about a taught way, which never changes. */
export function ofTaught(measure: (strokes: Stroke[]) => number): (way: TaughtStroke[]) => number {
  const known = new WeakMap<TaughtStroke, number>();
  return (way) => {
    if (!known.has(way[0]!)) known.set(way[0]!, measure(way.map(({ points }) => points)));
    return known.get(way[0]!)!;
  };
}
