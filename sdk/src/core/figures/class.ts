/** How a class stands on one activity. The class page and its CSV both show these figures. */
import type { Exercise } from "../exercise/exercise";
import { expectedAt, stepsOf } from "../exercise/steps";
import { sum } from "../ink/geometry";
import { type Item, isJoined, parseItem } from "../script/item";
import { notation } from "../script/letters";
import { commonestFirst, percentOf } from "./report";

type Counts = [right: number, wrong: number, flagged: number];

/** One pupil's work on an activity, as it is counted. */
export interface PupilCounts {
  score: number | null;
  override: number | null;
  /** Null for a pupil who has not started. */
  writtenAt: number | null;
  /** The run that gives the grade, or else the one under way. */
  run: { done: number; total: number; ended: boolean; neatness: number | null } | null;
  passback: { state: string; held?: { score: number; maximum: number } | null } | null;
  /** These two are by what was asked for, as items are typed: ب, بـ, باب. */
  tallies: Record<string, Counts>;
  skips: Record<string, number>;
  /** How often each tip came first. */
  advice: Record<string, number>;
}

/** The tries at one column. `percent` of them were right. */
export interface Square {
  right: number;
  wrong: number;
  flagged: number;
  percent: number | null;
}

/** A letter or joined word, and everything asked for that counts towards it. */
export interface FigureColumn {
  label: string;
  expected: string[];
}

export interface PupilFigures {
  /** The grade, and what the pupil's own runs earn, in the exercise's points. */
  points: number | null;
  earned: number | null;
  /** The grade as the gradebook has it, whose maximum may be another. */
  held: { points: number; maximum: number } | null;
  neatness: number | null;
  advice: string | null;
  skipped: number;
  flagged: number;
  squares: Square[];
}

export interface ClassFigures {
  columns: FigureColumn[];
  /** In the order given. */
  pupils: PupilFigures[];
  squares: Square[];
  started: number;
  finished: number;
  graded: number;
  /** Of those who are graded. */
  inGradebook: number;
  average: number | null;
  neatness: number | null;
  flagged: number;
}

export function classFigures(exercise: Exercise, pupils: readonly PupilCounts[]): ClassFigures {
  const columns = columnsOf(exercise, pupils);
  const gradeOf = ({ override, score }: PupilCounts) => override ?? score;
  const inPoints = (score: number | null) =>
    score === null ? null : pointsOf(score, exercise.points);
  const rows = pupils.map(
    (pupil): PupilFigures => ({
      points: inPoints(gradeOf(pupil)),
      earned: inPoints(pupil.score),
      held: heldBy(pupil.passback),
      neatness: meanPercent([pupil.run?.neatness]),
      advice: commonestFirst(pupil.advice)[0] ?? null,
      skipped: sum(Object.values(pupil.skips)),
      flagged: sum(Object.values(pupil.tallies).map(([, , flagged]) => flagged)),
      squares: columns.map((column) => squareOf(countsAt(column, pupil))),
    }),
  );
  const graded = pupils.filter((pupil) => gradeOf(pupil) !== null);
  return {
    columns,
    pupils: rows,
    squares: columns.map((column) => squareOf(pupils.flatMap((pupil) => countsAt(column, pupil)))),
    started: pupils.filter(({ writtenAt }) => writtenAt).length,
    finished: pupils.filter(({ run }) => run?.ended).length,
    graded: graded.length,
    inGradebook: graded.filter(({ passback }) => passback?.state === "sent").length,
    average: meanPercent(graded.map(gradeOf)),
    neatness: meanPercent(pupils.map(({ run }) => run?.neatness)),
    flagged: sum(rows.map(({ flagged }) => flagged)),
  };
}

/** What a try is counted under. Where harakat are graded, بَ and بُ are two things to write. */
export function askedAs({ harakat }: Pick<Exercise, "harakat">, item: Item): string {
  return harakat === "graded" && !isJoined(item) && !item.inWord ? item.display : notation(item);
}

/** To the hundredth. */
function pointsOf(score: number, points: number): number {
  return Math.round(score * points * 100) / 100;
}

/**
 * The exercise's items in order, then what pupils wrote under earlier versions. A word written
 * letter by letter counts towards its letters, whatever forms they take in it. Skipping such a
 * word says nothing of any one letter, so it counts in no column. A phrase has a column for each
 * word, and a missing letter counts towards that letter.
 */
function columnsOf(exercise: Exercise, pupils: readonly PupilCounts[]): FigureColumn[] {
  const columns = new Map<string, string[]>();
  for (const step of exercise.items.flatMap((_, index) => stepsOf(exercise, index))) {
    const item = expectedAt(exercise, step);
    columns.set(item.inWord ? item.text : askedAs(exercise, item), []);
  }
  const tried = new Set(pupils.flatMap(({ tallies }) => Object.keys(tallies)));
  const skipped = pupils.flatMap(({ skips }) => Object.keys(skips));
  for (const expected of new Set([...[...tried].sort(), ...skipped.sort()])) {
    const item = parseItem(expected);
    const label = [expected, notation(item)].find((each) => columns.has(each)) ?? item.text;
    if (isJoined(item) && !tried.has(expected) && !columns.has(label)) continue;
    columns.set(label, [...(columns.get(label) ?? []), expected]);
  }
  return [...columns].map(([label, expected]) => ({ label, expected }));
}

/** A skip counts as a wrong try. */
function countsAt({ expected }: FigureColumn, { tallies, skips }: PupilCounts): Counts[] {
  return expected.map((asked) => {
    const [right, wrong, flagged] = tallies[asked] ?? [0, 0, 0];
    return [right, wrong + (skips[asked] ?? 0), flagged];
  });
}

function squareOf(counts: Counts[]): Square {
  const total = (place: 0 | 1 | 2) => sum(counts.map((each) => each[place]));
  const [right, wrong] = [total(0), total(1)];
  const percent = right + wrong > 0 ? percentOf(right / (right + wrong)) : null;
  return { right, wrong, flagged: total(2), percent };
}

function heldBy(passback: PupilCounts["passback"]): PupilFigures["held"] {
  const held = passback?.held;
  return held ? { points: pointsOf(held.score, 1), maximum: held.maximum } : null;
}

function meanPercent(shares: (number | null | undefined)[]): number | null {
  const known = shares.flatMap((share) => share ?? []);
  return known.length > 0 ? percentOf(sum(known) / known.length) : null;
}
