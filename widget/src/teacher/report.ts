import type { Exercise } from "../../../sdk/src/core";
import { parseItem, spell } from "../../../sdk/src/core";
import { say, text } from "./text";

export type Tally = [right: number, wrong: number, flagged: number];

export interface Pupil {
  id: number;
  userId: string;
  name: string;
  /** On the LMS's roster. */
  listed: boolean;
  /** In seconds. Null for a pupil who has not started. */
  writtenAt: number | null;
  score: number | null;
  override: number | null;
  comment: string;
  passback: { state: keyof typeof text.passback.states; reason: string } | null;
  /** By what was asked for, as items are typed: ب, بـ, باب. */
  tallies: Record<string, Tally>;
}

export interface Confusion {
  wanted: string;
  written: string;
  pupils: number;
  times: number;
}

/** How a class stands on one activity, as the server sends it. */
export interface Report {
  title: string;
  course: string;
  rosterAt: number | null;
  version: number | null;
  exercise: Exercise | null;
  pupils: Pupil[];
  confusions: Confusion[];
}

/** A column of the heat map, and everything asked for that counts towards it. */
export interface Column {
  label: string;
  expected: string[];
}

export function nameOf(pupil: Pupil): string {
  return pupil.name || say(text.class.anonymous, { id: pupil.userId.slice(0, 8) });
}

export function gradeOf(pupil: Pupil): number | null {
  return pupil.override ?? pupil.score;
}

export function hasFailedPassback({ passback }: Pupil): boolean {
  return passback?.state === "refused" || (passback?.state === "waiting" && !!passback.reason);
}

export function sumOf(tallies: (Tally | undefined)[]): Tally {
  const sum: Tally = [0, 0, 0];
  for (const tally of tallies) {
    tally?.forEach((count, index) => {
      sum[index]! += count;
    });
  }
  return sum;
}

export function flagsOf(pupil: Pupil): number {
  return sumOf(Object.values(pupil.tallies))[2];
}

/**
 * The exercise's items in order, then what pupils wrote under earlier versions. A word written
 * letter by letter counts towards its letters, whatever forms they take in it.
 */
export function columnsOf({ exercise, pupils }: Report): Column[] {
  const columns = new Map<string, string[]>();
  for (const entry of exercise?.items ?? []) {
    const item = parseItem(entry.text);
    const glyphs = spell(item.text);
    const byLetter = glyphs.length > 1 && exercise!.words === "letters";
    const labels = byLetter ? glyphs.map((glyph) => glyph.text) : [withoutHarakat(entry.text)];
    for (const label of labels) columns.set(label, []);
  }
  for (const expected of new Set(pupils.flatMap((pupil) => Object.keys(pupil.tallies)))) {
    const exact = withoutHarakat(expected);
    const label = columns.has(exact) ? exact : parseItem(expected).text;
    columns.set(label, [...(columns.get(label) ?? []), expected]);
  }
  return [...columns].map(([label, expected]) => ({ label, expected }));
}

function withoutHarakat(typed: string): string {
  const { text: bare, form } = parseItem(typed);
  return parseItem(bare, form).display;
}

/** Each letter beside the one that it is mistaken for. */
export function practiceItems(confusions: Confusion[]): string[] {
  return [...new Set(confusions.flatMap(({ wanted, written }) => [wanted, written]))];
}
