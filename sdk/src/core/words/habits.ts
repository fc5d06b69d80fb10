/** How a rightly spelt word was written: its dots, and the way the pen went. */

import { WITH_LOOSE_PART } from "../characters/dots";
import { boxOf, centreOf } from "../ink/geometry";
import type { Stroke } from "../ink/ink";
import { dotsOf, type Glyph } from "../script/letters";
import type { Issue } from "../verdict/verdict";
import type { Mark } from "./raster";
import type { Edges } from "./spelling";

/** The share of the word's width that the pen may travel to the right, all told. */
const MOST_RIGHTWARD = 0.4;

/** Whether more separate dots were written than the word has room for. */
export function hasSpareDot(word: Glyph[], marks: Mark[]): boolean {
  const room = dotCount(word) + word.filter(({ text }) => WITH_LOOSE_PART.has(text)).length;
  return marks.length > room && marks.every(({ isRound }) => isRound);
}

function dotCount(word: Glyph[]): number {
  return word.reduce((sum, { text }) => sum + (dotsOf(text)?.count ?? 0), 0);
}

/** The first letter whose dots are run together into a dash or caret. */
export function shorthandIssue(
  word: Glyph[],
  strokes: Stroke[],
  marks: Mark[],
  edges: Edges,
): Issue | null {
  if (marks.filter(({ isRound }) => isRound).length >= dotCount(word)) return null;
  for (const [place, { text }] of word.entries()) {
    const dots = dotsOf(text);
    const [left, right] = [edges[place + 1]!, edges[place]!];
    const near = marks.filter(({ index }) => {
      const [x] = centreOf(boxOf([strokes[index]!]));
      return Math.abs(x - (left + right) / 2) <= 0.75 * (right - left);
    });
    const written = near.filter(({ isRound }) => isRound).length;
    if (dots && dots.count > 1 && written < dots.count && near.length > written) {
      const found = { written: Math.min(near.length, dots.count - 1), joined: true } as const;
      const indices = near.map(({ index }) => index);
      return {
        code: "dots-missing",
        expected: dots.count,
        side: dots.side,
        ...found,
        strokes: indices,
        mend: { erase: [], add: [] },
      };
    }
  }
  return null;
}

/** Only what is plain whatever the hand: a word written, or begun, from the left. */
export function penIssues(strokes: Stroke[], marks: Mark[]): Issue[] {
  const whole = boxOf(strokes);
  const lines = [...strokes.keys()].filter((index) => !marks.some((mark) => mark.index === index));
  const rightward = (index: number): number => strokes[index]!.at(-1)![0] - strokes[index]![0]![0];
  if (lines.reduce((sum, index) => sum + rightward(index), 0) > MOST_RIGHTWARD * whole.width) {
    return [{ code: "direction", strokes: lines.filter((index) => rightward(index) > 0) }];
  }
  const reaches = lines.map((index) => boxOf([strokes[index]!]).right);
  const [middle] = centreOf(whole);
  const beganLeft = boxOf(strokes.slice(0, (lines[0] ?? 0) + 1)).right < middle;
  return beganLeft && reaches.some((x) => x > middle)
    ? [{ code: "order", strokes: [lines[0]!] }]
    : [];
}
