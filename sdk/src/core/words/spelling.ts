/** Says where a word went wrong, but only where the network is sure. */
import { type Glyph, notation } from "../script/letters";
import type { SpellingIssue } from "../verdict/verdict";
import { differences, edited, textOf } from "./edits";
import type { Candidate, Evidence } from "./evidence";
import { plainSpelling } from "./odds";

/** The x of each glyph's right edge in the ink, and then of the last one's left edge. */
export type Edges = number[];

// Logs of odds, chosen on validation ink.
/** The log odds on the reading as a whole count this many times over. */
const LEGIBILITY = 2;
/** The most that a mistake's own margin counts for, so that a poor reading accuses nobody. */
const FULL_MARGIN = 9;
/** What the two must come to. Higher says `unreadable` more often. */
const SURE = 9.5;
const MOST_ISSUES = 3;
/** The share of a letter's width that marks the place of a missing one. */
const GAP = 0.3;

export function spellingIssues(
  expected: Glyph[],
  reading: Candidate,
  evidence: Evidence,
  edges: Edges,
  forgive: boolean,
): SpellingIssue[] {
  const legibility = reading.score - Math.log(Math.max(1e-6, 1 - Math.exp(reading.score)));
  const written = reading.glyphs;
  const isSure = (mended: Glyph[]): boolean =>
    !(forgive && plainSpelling(mended) === plainSpelling(written)) &&
    Math.min(FULL_MARGIN, reading.score - evidence.weigh(mended).score) + LEGIBILITY * legibility >=
      SURE;
  const spanOf = (place: number): [number, number] => [edges[place + 1]!, edges[place]!];

  if (textOf(written) === textOf(expected)) {
    const index = expected.findIndex(({ form }, place) => form !== written[place]?.form);
    if (index < 0 || !isSure(expected)) return [];
    const [wanted, found] = [expected[index]!, written[index]!].map(notation);
    return [{ code: "spelling", index, expected: wanted!, written: found!, span: spanOf(index) }];
  }
  const half = (GAP * (edges[0]! - edges.at(-1)!)) / written.length;
  return differences(expected, written)
    .filter(({ from, to, place }) => isSure(edited(written, { index: place, from: to, to: from })))
    .slice(0, MOST_ISSUES)
    .map(({ index, from, to, place }) => ({
      code: "spelling",
      index,
      expected: from,
      written: to,
      span: to === null ? [edges[place]! - half, edges[place]! + half] : spanOf(place),
    }));
}
