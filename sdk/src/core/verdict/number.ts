/** A number written in one go. Digits never join, so the gaps between them split it. */

import { type Box, boxOf, longerSide } from "../ink/geometry";
import type { Ink, Stroke } from "../ink/ink";
import { type Marked, mark } from "../ink/marked";
import { segment } from "../ink/segment";
import type { Networks } from "../readers/network";
import { type Item, parseItem } from "../script/item";
import { differences, writtenAs } from "../script/spelling";
import { judgeCharacter } from "./character";
import { evidenceOn, readingOf, SMALLEST_DIGIT } from "./character-reading";
import type { Finding } from "./rule";
import type { Issue, Reading, Strictness } from "./verdict";

/** Beside the largest digit, one this small is a zero. */
const ZERO = 0.25;
/** Strokes belong to one digit when this much of the narrower lies over the other. */
const OVERLAP = 0.25;
/** A piece read with less confidence may be half of a digit, or two run together. */
const LEGIBLE = 0.5;
const SURELY = 0.8;
/** More than any item has, with room for mistakes. It bounds the time. */
const MOST_DIGITS = 13;

interface Digit {
  indexes: number[];
  box: Box;
}

/** A digit as it was marked, and the places of its strokes in the whole ink. */
export interface MarkedDigit {
  marked: Marked;
  indexes: number[];
}

export function judgeNumber(
  item: Item,
  strokes: Stroke[],
  strictness: Strictness,
  networks: Networks,
): Finding & { digits: MarkedDigit[] } {
  const found = splitDigits(strokes, item.text.length);
  if (found.length !== item.text.length) {
    const reading = readDigits(found, strokes, networks);
    return { reading, odds: {}, faults: [wrongLength(item.text, found, reading)], digits: [] };
  }
  const inks = inksOf(found, strokes);
  const digits = found.map(({ indexes }, place) => ({
    indexes,
    marked: mark(parseItem(item.text[place]), inks[place]!.strokes),
  }));
  const findings = digits.map(({ marked }, place) =>
    judgeCharacter(marked, inks[place]!, strictness, networks),
  );
  const reading = together(findings.map((finding) => finding.reading));
  return { reading, odds: {}, faults: wrongDigit(item.text, found, findings), digits };
}

/** The digits that the ink has, however many. */
export function readNumber(strokes: Stroke[], networks: Networks): Reading {
  return readDigits(splitDigits(strokes, Infinity), strokes, networks);
}

function readDigits(digits: Digit[], strokes: Stroke[], networks: Networks): Reading {
  if (digits.length > MOST_DIGITS) return { text: null, form: null, confidence: 0 };
  return together(
    inksOf(digits, strokes).map((ink) => {
      const segments = segment(ink.strokes);
      return readingOf(
        evidenceOn("digits", segments, ink, networks("characters")),
        "digits",
        segments,
      );
    }),
  );
}

/** Each digit's ink, on a board that makes the largest digit the measure of a zero. */
function inksOf(digits: Digit[], strokes: Stroke[]): Ink[] {
  const largest = Math.max(...digits.map(({ box }) => longerSide(box)));
  const height = (ZERO * largest) / SMALLEST_DIGIT.pointer;
  const board = { width: height, height, baseline: -Infinity };
  return digits.map(({ indexes }) => ({ strokes: indexes.map((index) => strokes[index]!), board }));
}

function together(readings: Reading[]): Reading {
  const isLegible = readings.every(({ text }) => text !== null);
  return {
    text: isLegible ? readings.map(({ text }) => text).join("") : null,
    form: null,
    confidence: Math.min(...readings.map(({ confidence }) => confidence)),
  };
}

function wrongDigit(number: string, digits: Digit[], findings: Finding[]): Issue[] {
  const index = findings.findIndex(({ faults }) => faults.length > 0);
  if (index < 0) return [];
  if (findings.some(({ faults }) => faults[0]?.code === "unreadable"))
    return [{ code: "unreadable" }];
  const {
    faults: [fault],
    reading,
  } = findings[index]!;
  if (fault!.code === "mirrored") return [fault!];
  // A digit that lacks a part is often another digit, and then that is the better thing to say.
  const isAnother = reading.text !== number[index] && reading.confidence >= SURELY;
  if ("part" in fault! && !isAnother) return [{ ...fault, index }];
  if (reading.text === number[index]) return [{ code: "unreadable" }];
  const { left, right } = digits[index]!.box;
  return [
    {
      code: "spelling",
      index,
      expected: number[index]!,
      written: reading.text,
      span: [left, right],
    },
  ];
}

/** The places no longer match, so what was read is aligned with the number. */
function wrongLength(number: string, digits: Digit[], { text, confidence }: Reading): Issue {
  if (text === null || confidence < LEGIBLE) return { code: "unreadable" };
  const { index, from, to, place } = differences(writtenAs([...number]), writtenAs([...text]))[0]!;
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
