/** What is remembered of one learner's writing. The app adds to it; the tool builds it by query. */
import * as v from "valibot";
import type { Ink } from "../ink/ink";
import { isJoined, parseItem } from "../script/item";
import { allGlyphs, notation, spell, TATWEEL } from "../script/letters";
import { outcomeOf, type Verdict } from "../verdict/verdict";
import { type Sketch, sketchOf } from "./sketch";

export interface Confusion {
  wanted: string;
  written: string;
}

export interface Sample<Writing> {
  /** In seconds since 1970, as every time here is. */
  at: number;
  traced: boolean;
  right: boolean;
  writing: Writing;
}

export interface History<Writing = Sketch> {
  /** By glyph, as it is typed: its latest results, oldest first, `r` for right and `w` for wrong. */
  results: Record<string, string>;
  /** For each day, oldest first: its last right answer, and the sum and count of their neatness. */
  days: [at: number, sum: number, count: number][];
  confusions: (Confusion & { times: number })[];
  /** How often each tip came first. */
  advice: Record<string, number>;
  /** By what was asked for. */
  samples: Record<string, { first: Sample<Writing>; latest: Sample<Writing> }>;
}

/** A try that counted, or a further one at making a right answer neater. */
export interface Try {
  at: number;
  /** A glyph as it is typed, or a joined word. */
  expected: string;
  /** Null for a skip. */
  verdict: Verdict | null;
  ink: Ink | null;
  traced: boolean;
  /** The answer had been shown. */
  shown: boolean;
  /** It was right already, so this try says nothing new about knowing it. */
  neater?: boolean;
}

export const RESULTS_KEPT = 5;
export const DAY_SECONDS = 86_400;
const MOST = { days: 200, confusions: 100, samples: 40, recentSamples: 10 };

export function emptyHistory(): History {
  return { results: {}, days: [], confusions: [], advice: {}, samples: {} };
}

/** In a wrong answer, the character that was wanted and the one written in its place. */
export function confusionIn(expected: string, verdict: Verdict): Confusion | null {
  if (outcomeOf(verdict) !== "wrong") return null;
  const asked = parseItem(expected);
  // A letter that was asked for may have been answered with its whole word.
  const item = asked.text === verdict.expected ? asked : parseItem(verdict.expected);
  const issue = verdict.issues[0]!;
  const read = verdict.text ?? "";
  const letterOf = (word: string) => ("index" in issue ? spell(word)[issue.index!]?.text : null);
  const [wanted, written] =
    issue.code === "spelling"
      ? [issue.expected, issue.written]
      : isJoined(item)
        ? [letterOf(item.text), letterOf(read)]
        : [notation(item), read && notation({ text: read, form: verdict.form ?? "isolated" })];
  return wanted && written && wanted !== written ? { wanted, written } : null;
}

/**
 * What a try adds to each glyph's results. A joined word that is right speaks for all its letters,
 * and a wrong one only against the letter that was `confused`. Tracing proves nothing either way,
 * and neither does an answer that is right once it has been shown.
 */
export function resultsOfTry(
  expected: string,
  isRight: boolean,
  confused: string | null,
  { traced, shown }: Pick<Try, "traced" | "shown">,
): Record<string, "r" | "w" | ""> {
  const item = parseItem(expected);
  const faulty = confused?.replaceAll(TATWEEL, "");
  const glyphs = isJoined(item)
    ? spell(item.text).filter(({ text }) => isRight || text === faulty)
    : [item];
  // A syllable may be wrong by its harakah alone.
  const isUnclear = !isRight && !confused && !isJoined(item) && item.display !== notation(item);
  const result = traced || isUnclear || (isRight && shown) ? "" : isRight ? "r" : "w";
  return Object.fromEntries(glyphs.map((glyph) => [notation(glyph), result]));
}

export function withTry(history: History, tried: Try): History {
  const { at, verdict, ink, traced, neater } = tried;
  const isRight = verdict?.correct ?? false;
  if ((verdict && outcomeOf(verdict) === "unreadable") || (neater && !isRight)) return history;
  const expected = notation(parseItem(tried.expected));
  const confusion = verdict && confusionIn(expected, verdict);
  const added = neater ? {} : resultsOfTry(expected, isRight, confusion?.wanted ?? null, tried);
  const results = { ...history.results };
  for (const [glyph, result] of Object.entries(added)) {
    results[glyph] = ((results[glyph] ?? "") + result).slice(-RESULTS_KEPT);
  }
  const tip = isRight ? verdict!.issues[0]?.code : undefined;
  const sample = verdict && ink && { at, traced, right: isRight, writing: sketchOf(ink) };
  const { days, confusions, advice, samples } = history;
  return {
    results,
    days: verdict?.neatness == null ? days : withNeatness(days, at, verdict.neatness),
    confusions: confusion ? withConfusion(confusions, confusion) : confusions,
    advice: tip ? { ...advice, [tip]: (advice[tip] ?? 0) + 1 } : advice,
    samples: sample ? withSample(samples, expected, sample) : samples,
  };
}

function withNeatness(days: History["days"], at: number, neatness: number): History["days"] {
  const dayOf = (time: number) => Math.floor(time / DAY_SECONDS);
  const isToday = ([time]: History["days"][number]) => dayOf(time) === dayOf(at);
  const [, sum, count] = days.find(isToday) ?? [at, 0, 0];
  const today: History["days"][number] = [at, sum + neatness, count + 1];
  const all = [...days.filter((day) => !isToday(day)), today].sort((a, b) => a[0] - b[0]);
  return all.slice(-MOST.days);
}

function withConfusion(all: History["confusions"], { wanted, written }: Confusion) {
  const same = all.find((each) => each.wanted === wanted && each.written === written);
  const others = all.filter((each) => each !== same).sort((a, b) => b.times - a.times);
  return [
    ...others.slice(0, MOST.confusions - 1),
    { wanted, written, times: (same?.times ?? 0) + 1 },
  ];
}

/** When there are too many, one goes that is not recent and that spans the least time. */
function withSample(all: History["samples"], expected: string, latest: Sample<Sketch>) {
  const samples = { ...all, [expected]: { first: all[expected]?.first ?? latest, latest } };
  const entries = Object.entries(samples).sort(([, a], [, b]) => b.latest.at - a.latest.at);
  const older = entries.slice(MOST.recentSamples).sort(([, a], [, b]) => spanOf(b) - spanOf(a));
  return Object.fromEntries(
    [...entries.slice(0, MOST.recentSamples), ...older].slice(0, MOST.samples),
  );
}

export function spanOf({ first, latest }: History<unknown>["samples"][string]): number {
  return latest.at - first.at;
}

/** Checks a stored history. A damaged entry is dropped, and the others are kept. */
export function parseHistory(value: unknown): History {
  const stored = (value ?? {}) as Partial<Record<keyof History, unknown>>;
  const glyphs = new Set(allGlyphs().map(notation));
  const amount = v.pipe(v.number(), v.minValue(0), v.maxValue(1e11));
  const count = v.pipe(amount, v.integer(), v.minValue(1));
  const coordinate = v.pipe(v.number(), v.finite());
  const glyph = v.pipe(
    v.string(),
    v.check((typed) => glyphs.has(typed)),
  );
  const points = v.pipe(v.array(v.strictTuple([coordinate, coordinate])), v.nonEmpty());
  const writing = v.object({ strokes: v.array(points), baseline: v.nullable(coordinate) });
  const sample = v.object({ at: amount, traced: v.boolean(), right: v.boolean(), writing });
  const list = <Schema extends v.GenericSchema>(schema: Schema, entries: unknown) =>
    (Array.isArray(entries) ? entries : []).filter((entry) => v.is(schema, entry));
  const table = <Schema extends v.GenericSchema>(
    key: v.GenericSchema<string>,
    schema: Schema,
    entries: unknown,
  ): Record<string, v.InferInput<Schema>> =>
    Object.fromEntries(
      Object.entries(entries ?? {}).filter(
        ([name, entry]) => v.is(key, name) && v.is(schema, entry),
      ),
    );
  const day = v.pipe(
    v.strictTuple([amount, amount, count]),
    v.check(([, sum, tries]) => sum <= tries),
  );
  return {
    results: table(glyph, v.pipe(v.string(), v.regex(/^[rw]*$/)), stored.results),
    days: list(day, stored.days),
    confusions: list(v.object({ wanted: glyph, written: glyph, times: count }), stored.confusions),
    advice: table(v.string(), count, stored.advice),
    samples: table(v.string(), v.object({ first: sample, latest: sample }), stored.samples),
  };
}
