import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  allGlyphs,
  classFigures,
  confusionIn,
  DAY_SECONDS,
  emptyHistory,
  type History,
  needsOf,
  notation,
  type PupilCounts,
  parseHistory,
  parseItem,
  practiceFor,
  referenceFor,
  reportOf,
  type Try,
  type Verdict,
  withTry,
} from "../../sdk/src/core";
import { parseExercise } from "../../sdk/src/item-list";

const inkOf = (typed: string) => ({
  strokes: referenceFor(parseItem(typed)).strokes.map(({ points }) => points),
});

function tried(
  expected: string,
  written: string | null,
  more: Partial<Try> = {},
  neatness = 0.5,
): Try {
  const correct = expected === written;
  const item = parseItem(written ?? expected);
  const verdict: Verdict = {
    ...{ expected, text: item.text, form: item.form, confidence: 1, correct },
    neatness: correct ? neatness : null,
    issues: correct ? [] : [{ code: "wrong-letter", written: item.text }],
  };
  const writing = written ? { verdict, ink: inkOf(written) } : { verdict: null, ink: null };
  return { at: 1000, expected, traced: false, shown: false, ...writing, ...more };
}

const historyOf = (...tries: Try[]): History => tries.reduce(withTry, emptyHistory());
const writing = (expected: string, all: string, more?: Partial<Try>) =>
  all.split(" ").map((written) => tried(expected, written === "-" ? null : written, more));

describe("a letter's mastery", () => {
  test.each([
    ["ب ب ب", "mastered"],
    ["ت ت ت ت ب ب ب", "mastered"],
    ["ب ب", "learning"],
    ["ب ب ب ت", "learning"],
    ["ت -", "needs-help"],
    ["ب ب ب ب ت ب ت ت", "needs-help"],
  ])("after %s is %s", (all, mastery) => {
    expect(reportOf(historyOf(...writing("ب", all))).letters).toEqual({ ب: mastery });
  });

  test.each([{ traced: true }, { shown: true }, { neater: true }])(
    "is not raised by %j",
    (help) => {
      const history = historyOf(...writing("ب", "ت ت"), ...writing("ب", "ب ب ب", help));
      expect(reportOf(history).letters).toEqual({ ب: "needs-help" });
    },
  );

  test("follows a form that needs help, and the practice names that form", () => {
    const pupil = {
      report: reportOf(historyOf(...writing("ب", "ب ب ب"), ...writing("ـبـ", "ـنـ ـنـ"))),
    };
    expect(pupil.report.letters).toEqual({ ب: "needs-help" });
    expect(needsOf([pupil, { report: reportOf(emptyHistory()) }])).toEqual([
      { glyph: "ـبـ", pupils: [pupil] },
    ]);
    expect(practiceFor(pupil.report.weak, [pupil])).toEqual(["ـبـ", "ـنـ"]);
  });

  test("is credited by a joined word, which blames only its faulty letter", () => {
    const wrong = tried("قَلَم", "فلم");
    wrong.verdict!.issues = [
      { code: "spelling", index: 0, expected: "ق", written: "ف", span: [0, 1] },
    ];
    expect(confusionIn("قَلَم", wrong.verdict!)).toEqual({ wanted: "ق", written: "ف" });
    const { results } = historyOf(tried("قلم", "قلم"), wrong, tried("قلم", null));
    expect(results).toEqual({ قـ: "rw", ـلـ: "r", ـم: "r" });
    wrong.verdict!.issues = [
      { code: "spelling", index: 1, expected: "ـلـ", written: "ـل", span: [0, 1] },
    ];
    expect(historyOf(wrong).results).toEqual({ ـلـ: "w" });
  });
});

test("a year of daily writing stays small, and shows its first and latest ink", () => {
  const glyphs = [...allGlyphs().map(notation), "مستشفيات"];
  const tries = Array.from({ length: 365 * 3 }, (_, index) => {
    const expected = index % 3 === 0 ? "ب" : glyphs[index % glyphs.length]!;
    return tried(expected, expected, { at: Math.floor((index * DAY_SECONDS) / 3) }, index / 1095);
  });
  const history = historyOf(...tries);
  const stored = JSON.stringify(history);
  expect(stored.length).toBeLessThan(100_000);
  expect(parseHistory(JSON.parse(stored))).toEqual(history);
  const { neatness, samples } = reportOf(history);
  const percents = neatness.map(({ percent }) => percent);
  expect([percents.length, percents.at(-1)]).toEqual([12, 98]);
  expect(percents).toEqual([...percents].sort((a, b) => a - b));
  expect(samples[0]).toMatchObject({
    expected: "ب",
    first: { at: 0 },
    latest: { at: 364 * DAY_SECONDS },
  });
});

test("a damaged history loses only its damaged entries, and always gives a report", () => {
  expect(
    parseHistory({
      results: { ب: "rw", ت: 3, x: "r" },
      days: [
        [1, 2, 1],
        [1, 1, 2],
      ],
    }),
  ).toEqual({
    ...emptyHistory(),
    results: { ب: "rw" },
    days: [[1, 1, 2]],
  });
  const fields = Object.fromEntries(Object.keys(emptyHistory()).map((key) => [key, fc.anything()]));
  fc.assert(
    fc.property(fc.oneof(fc.anything(), fc.record(fields)), (value) => {
      expect(reportOf(parseHistory(value)).samples).toEqual([]);
    }),
    { seed: 3 },
  );
});

describe("a class's figures", () => {
  const pupil = (counts: Partial<PupilCounts>): PupilCounts => ({
    ...{ score: null, override: null, writtenAt: null, run: null, passback: null },
    ...{ tallies: {}, skips: {}, advice: {}, ...counts },
  });
  const shares = (words: string, ...pupils: PupilCounts[]) => {
    const { columns, squares } = classFigures(parseExercise({ items: "قَلَم", words }), pupils);
    return Object.fromEntries(columns.map(({ label }, at) => [label, squares[at]!.percent]));
  };
  const skipper = pupil({ skips: { قلم: 1 } });

  test("count a skipped word only where it is written whole", () => {
    const byLetter = pupil({ tallies: { قـ: [1, 2, 0], ـلـ: [1, 0, 0], ـم: [1, 0, 0] } });
    expect(shares("letters", byLetter, skipper)).toEqual({ ق: 33, ل: 100, م: 100 });
    expect(shares("joined", pupil({ tallies: { قلم: [1, 0, 0] } }), skipper)).toEqual({ قلم: 50 });
  });

  test("never have more grades in the gradebook than there are grades", () => {
    const withdrawn = pupil({ passback: { state: "sent" } });
    expect(classFigures(parseExercise({ items: "ب" }), [withdrawn])).toMatchObject({
      graded: 0,
      inGradebook: 0,
      average: null,
    });
  });
});
