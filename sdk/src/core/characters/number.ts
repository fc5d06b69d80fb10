/** A number written in one go. Digits never join, so the gaps between them split it. */
import { type Box, boxOf, longerSide } from "../geometry";
import type { Ink, Stroke } from "../ink";
import { type Item, parseItem } from "../item";
import type { Network } from "../network";
import { type Issue, outcomeOf, type Rules, type Verdict } from "../verdict";
import { gradeCharacter } from "./grade";

/** Beside the largest digit, one this small is a zero. */
const ZERO = 0.25;
/** Strokes belong to one digit when this much of the narrower lies over the other. */
const OVERLAP = 0.25;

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
  const fault = firstFault(item.text, digits, verdicts);
  const advice = verdicts.flatMap(({ issues }, place) =>
    issues.flatMap((issue) =>
      issue.code === "direction" || issue.code === "order"
        ? { ...issue, strokes: issue.strokes.map((index) => digits[place]!.indexes[index]!) }
        : [],
    ),
  );
  return {
    expected: item.text,
    text: legible ? verdicts.map(({ text }) => text).join("") : null,
    form: null,
    confidence: Math.min(...verdicts.map(({ confidence }) => confidence)),
    correct: !fault && verdicts.every(({ correct }) => correct),
    issues: fault ? [fault] : advice,
  };
}

function firstFault(number: string, digits: Digit[], verdicts: Verdict[]): Issue | null {
  const misshapen = verdicts.findIndex(
    ({ issues }) => issues[0] && issues[0].code !== "direction" && issues[0].code !== "order",
  );
  if (misshapen < 0 && digits.length === number.length) return null;
  if (verdicts.some((verdict) => outcomeOf(verdict) === "unreadable"))
    return { code: "unreadable" };
  if (verdicts[misshapen]?.issues[0]?.code === "mirrored") return { code: "mirrored" };
  const place = misshapen < 0 ? Math.min(digits.length, number.length) : misshapen;
  const { left, right } = (digits[place] ?? digits.at(-1)!).box;
  return {
    code: "spelling",
    index: Math.min(place, number.length - 1),
    expected: digits.length > number.length ? null : number[place]!,
    written: digits.length < number.length ? null : verdicts[place]!.text,
    span: [left, right],
  };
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
