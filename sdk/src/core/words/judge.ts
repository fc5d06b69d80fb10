import { boxOf } from "../ink/geometry";
import type { Ink } from "../ink/ink";
import type { Network } from "../readers/network";
import type { Item } from "../script/item";
import { type Glyph, spell } from "../script/letters";
import type { Issue, Reading, Rules, Strictness, Verdict } from "../verdict/verdict";
import { textOf } from "./edits";
import { type Candidate, type Evidence, examine } from "./evidence";
import { hasSpareDot, penIssues, shorthandIssue } from "./habits";
import { oddsOn } from "./odds";
import { type Edges, spellingIssues } from "./spelling";

/** The log odds that the expected word needs, chosen on validation ink. Lower is more lenient. */
const PASS: Record<Strictness, number> = { lenient: -3.5, normal: -2.5, strict: -0.5 };

/** With a dot too many, only a network this sure may put it down to a slip of the pen. */
const DESPITE_SPARE_DOT = 2;

export function recognizeWord(ink: Ink, network: Network): Reading {
  const { evidence } = examine(ink.strokes, network);
  return readingOf(evidence.read(), evidence);
}

export function gradeWord(item: Item, { strokes }: Ink, rules: Rules, network: Network): Verdict {
  const { evidence, raster } = examine(strokes, network);
  const expected = spell(item.text);
  const best = evidence.read();
  const reading = readingOf(best, evidence);
  const forgive = rules.strictness === "lenient";
  const verdict = (correct: boolean, issues: Issue[]): Verdict => ({
    expected: item.text,
    ...reading,
    correct,
    neatness: null,
    issues,
  });
  const edgesOf = (glyphs: Glyph[]): Edges => {
    const { left, right } = boxOf(strokes);
    const xs = evidence.places(glyphs).map((share) => raster.inkX(share * raster.width));
    const between = xs.slice(1).map((x, index) => (x + xs[index]!) / 2);
    return [right, ...between.map((x) => Math.max(left, Math.min(right, x))), left];
  };

  if (reading.text === null) return verdict(false, [{ code: "unreadable" }]);
  const needed = hasSpareDot(expected, raster.marks) ? DESPITE_SPARE_DOT : PASS[rules.strictness];
  if (oddsOn(expected, evidence, best, forgive) < needed) {
    const mistakes = spellingIssues(expected, best, evidence, edgesOf(best.glyphs), forgive);
    return verdict(false, mistakes.length > 0 ? mistakes : [{ code: "unreadable" }]);
  }
  const advice = penIssues(strokes, raster.marks);
  const shorthand =
    !rules.dotShorthand && shorthandIssue(expected, strokes, raster.marks, edgesOf(expected));
  if (shorthand) return verdict(false, [shorthand, ...advice]);
  return verdict(!(rules.strokeOrder && advice.length > 0), advice);
}

/** For each word, how likely the ink is to be it, and the odds that `gradeWord` goes by. */
export function weighWords(
  { strokes }: Ink,
  words: string[],
  network: Network,
): { score: number; odds: number }[] {
  const { evidence } = examine(strokes, network);
  const best = evidence.read();
  return words.map(spell).map((glyphs) => ({
    score: Math.max(-Number.MAX_VALUE, evidence.weigh(glyphs).score),
    odds: Math.max(-Number.MAX_VALUE, oddsOn(glyphs, evidence, best, false)),
  }));
}

function readingOf({ glyphs, score }: Candidate, evidence: Evidence): Reading {
  const notWriting = evidence.notWriting();
  const text = glyphs.length > 0 && score > notWriting ? textOf(glyphs) : null;
  return { text, form: null, confidence: Math.min(1, Math.exp(Math.max(score, notWriting))) };
}
