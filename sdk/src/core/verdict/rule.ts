/**
 * The one rule. Writing is right when no rival, of any kind, is likelier than it by more than that
 * kind's threshold. A rival is something else that the ink may be.
 */
import type { Manifest } from "../readers/network";
import type { Issue, Reading, Strictness } from "./verdict";

/** The thresholds of a model that has not been through `mashq calibrate`. Higher is more lenient. */
export const UNCALIBRATED = {
  /** Another letter in its place. */
  letter: 3,
  /** A letter of the same family, or in a word one with its dots forgotten. */
  dots: 2,
  /** Dots that do not add up, whatever the networks make of them. */
  count: 8,
  /** The letter in another form, or in a word not joined to the next. */
  form: 2.5,
  /** A part missing or spare. */
  part: 1.5,
  mirrored: 4,
  /** In a word, a letter left out and a letter too many. */
  missing: 6,
  added: 2.5,
  /** No writing, or nothing like what was asked for. */
  unlike: 9,
};

export type RivalKind = keyof typeof UNCALIBRATED;
/** The log of the odds on the likeliest rival of each kind, against what was asked for. */
export type Odds = Partial<Record<RivalKind, number>>;

const LENIENCY: Record<Strictness, number> = { lenient: 1.2, normal: 0, strict: -1.2 };

/** By how much each kind of rival beats its threshold. The writing is right if none does. */
export function excesses(odds: Odds, { thresholds }: Manifest, strictness: Strictness): Odds {
  const beaten: Odds = {};
  for (const kind of Object.keys(odds) as RivalKind[]) {
    const excess = odds[kind]! - (thresholds?.[kind] ?? UNCALIBRATED[kind]) - LENIENCY[strictness];
    if (excess > 0) beaten[kind] = excess;
  }
  return beaten;
}

/** A rival that wins by less than this stops a pass, but the learner is not told that they wrote it. */
export const SURE = 1;

/** What was made of the ink. It is right if there are no faults. */
export interface Finding {
  reading: Reading;
  odds: Odds;
  faults: Issue[];
}
