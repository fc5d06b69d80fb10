/** A number written in one go. Digits never join, so the gaps between them split it. */

import { type Box, boxOf, longerSide } from "../ink/geometry";
import type { Ink, Stroke } from "../ink/ink";
import type { Network } from "../readers/network";
import { type Item, parseItem } from "../script/item";
import { spell } from "../script/letters";
import { type Issue, outcomeOf, type Rules, type Verdict } from "../verdict/verdict";
import { differences } from "../words/edits";
import { gradeCharacter } from "./grade";

/** Beside the largest digit, one this small is a zero. */
const ZERO = 0.25;
/** Strokes belong to one digit when this much of the narrower lies over the other. */
const OVERLAP = 0.25;
/** A piece read with less confidence may be half of a digit, or two run together. */
const LEGIBLE = 0.5;

interface Digit {
  indexes: number[];
  box: Box;
}

export function gradeNumber(item: Item, ink: Ink, rules: Rules, network: Network): Verdict {
  const digits = splitDigits(ink.strokes, item.text.length);
  const largest = Math.max(...digits.map(({ box }) => longerSide(box)));
  const verdicts = digits.map(({ indexes, box }, place) => {
    const strokes: Stroke[] =
      longerSide(box) <= ZERO * largest
        ? [[[box.left, box.top]]]
        : indexes.map((index) => ink.strokes[index]!);
    return gradeCharacter(parseItem(item.text[place] ?? "٠"), { strokes }, rules, network);
  });
  const legible = verdicts.every(({ text }) => text !== null);
  const text = legible ? verdicts.map((verdict) => verdict.text).join("") : null;
  const fault =
    digits.length === item.text.length
      ? wrongDigit(item.text, digits, verdicts)
      : wrongLength(item.text, digits, verdicts);
  const advice = verdicts.flatMap(({ issues }, place) =>
    issues.flatMap((issue) =>
      issue.code === "direction" || issue.code === "order"
        ? { ...issue, strokes: issue.strokes.map((index) => digits[place]!.indexes[index]!) }
        : [],
    ),
  );
  return {
    expected: item.text,
    text,
    form: null,
    confidence: Math.min(...verdicts.map(({ confidence }) => confidence)),
    correct: !fault && verdicts.every(({ correct }) => correct),
    neatness: null,
    issues: fault ? [fault] : advice,
  };
}

function wrongDigit(number: string, digits: Digit[], verdicts: Verdict[]): Issue | null {
  const index = verdicts.findIndex(
    ({ issues }) => issues[0] && issues[0].code !== "direction" && issues[0].code !== "order",
  );
  if (index < 0) return null;
  if (verdicts.some((verdict) => outcomeOf(verdict) === "unreadable"))
    return { code: "unreadable" };
  const { issues, text } = verdicts[index]!;
  if (issues[0]!.code === "mirrored") return { code: "mirrored" };
  const { left, right } = digits[index]!.box;
  return { code: "spelling", index, expected: number[index]!, written: text, span: [left, right] };
}

/** The places no longer match, so what was read is aligned with the number. */
function wrongLength(number: string, digits: Digit[], verdicts: Verdict[]): Issue {
  if (verdicts.some(({ text, confidence }) => text === null || confidence < LEGIBLE))
    return { code: "unreadable" };
  const read = verdicts.map(({ text }) => text).join("");
  const { index, from, to, place } = differences(spell(number), spell(read))[0]!;
  const { left, right } = (digits[place] ?? digits.at(-1)!).box;
  return { code: "spelling", index, expected: from, written: to, span: [left, right] };
}

/** From left to right. With more pieces than `count`, those that touch are one digit too. */
function splitDigits(strokes: readonly Stroke[], count: number): Digit[] {
  const pieces = strokes
    .map((stroke, index): Digit => ({ indexes: [index], box: boxOf([stroke]) }))
    .sort((first, second) => first.box.left - second.box.left);
  const merge = (joins: (last: Box, next: Box) => boolean): Digit[] => {
    const digits: Digit[] = [];
    for (const piece of pieces) {
      const last = digits.at(-1);
      if (last && joins(last.box, piece.box)) {
        const indexes = [...last.indexes, ...piece.indexes].sort((first, second) => first - second);
        digits[digits.length - 1] = {
          indexes,
          box: boxOf(indexes.map((index) => strokes[index]!)),
        };
      } else {
        digits.push(piece);
      }
    }
    return digits;
  };
  const apart = merge(
    (last, next) => last.right - next.left >= OVERLAP * Math.min(last.width, next.width),
  );
  if (apart.length <= count) return apart;
  return merge((last, next) => next.left - last.right <= 0.04 * longerSide(last));
}
