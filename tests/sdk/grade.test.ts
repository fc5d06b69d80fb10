import { describe, expect, test } from "vitest";
import {
  addAttempt,
  type Exercise,
  gradeOf,
  type RecordedAttempt,
  type RecordedRun,
} from "../../sdk/src/core";
import { parseExercise } from "../../sdk/src/item-list";

const exercise = parseExercise({ items: "ب ت", attempts: 1 });

type Written = [at: number, item: number, outcome: RecordedAttempt["outcome"]];

function run(written: Written[], version = 1): RecordedRun {
  const attempts = written.map(([at, item, outcome]) => ({ at, item, part: null, outcome }));
  const { summary } = addAttempt(exercise, attempts.slice(0, -1), attempts.at(-1)!);
  return { ...summary!, version, attempts };
}

const whole = (at: number, ...outcomes: RecordedAttempt["outcome"][]) =>
  run(outcomes.map((outcome, item): Written => [at + item, item, outcome]));

const score = (keep: Exercise["keep"], ...runs: RecordedRun[]) =>
  gradeOf(keep, runs, { 1: exercise, 2: exercise })?.score;

describe("the grade", () => {
  test.each([
    ["best", 1],
    ["first", 0.5],
    ["last", 0],
  ] as const)("is the %s run's, in whatever order they arrive", (keep, kept) => {
    const runs = [
      whole(10, "right", "wrong"),
      whole(20, "right", "right"),
      whole(30, "wrong", "wrong"),
    ];
    expect(score(keep, ...runs)).toBe(kept);
    expect(score(keep, ...runs.reverse())).toBe(kept);
  });

  test("is not lowered by a run that was left", () => {
    expect(score("last", whole(10, "right", "right"), whole(20, "wrong"))).toBe(1);
  });

  test.each(["best", "first", "last"] as const)("needs a try, under %s", (keep) => {
    expect(score(keep, whole(10, "unreadable", "helped"))).toBeUndefined();
  });

  test.each([1, 2])(
    "under first, is not raised by rehearsing in another run (version %i)",
    (version) => {
      const rehearsal = run(
        [
          [20, 0, "wrong"],
          [21, 1, "wrong"],
        ],
        version,
      );
      const opened = (outcome: "unreadable" | "right") =>
        run([
          [10, 0, outcome],
          ...(outcome === "right" ? [] : [[30, 0, "right"] as Written]),
          [31, 1, "right"],
        ]);
      expect(score("first", opened("unreadable"), rehearsal)).toBe(0);
      expect(score("first", opened("right"), rehearsal)).toBe(0.5);
    },
  );

  test("under first, follows a run to the device that resumes it", () => {
    const begun = whole(10, "right");
    const resumed = whole(10, "right", "right");
    expect(score("first", begun, { ...resumed, attempts: resumed.attempts.slice(1) })).toBe(1);
  });
});

describe("a run's history", () => {
  const at = { at: 0, item: 0, part: null };

  test.each<[string, RecordedAttempt[], number]>([
    ["unreadable ink", [{ ...at, outcome: "unreadable" }], 5],
    ["help", [{ ...at, outcome: "helped", help: "shown" }], 1],
    [
      "tries that are no neater",
      [
        { ...at, outcome: "right", neatness: 0.5 },
        { ...at, outcome: "wrong" },
      ],
      1,
    ],
  ])("does not grow with repeated %s", (_, repeated, length) => {
    const history: RecordedAttempt[] = [];
    for (const attempt of Array.from({ length: 20 }, () => repeated).flat()) {
      if (addAttempt(exercise, history, attempt).summary) history.push(attempt);
    }
    expect(history).toHaveLength(length);
  });

  test("ends when the pupil was told that it had", () => {
    const strict = parseExercise({ items: "ب" });
    const { summary } = addAttempt(strict, [], { ...at, outcome: "wrong", claimed: "right" });
    expect(summary).toMatchObject({ ended: true, score: 0, done: 0 });
  });
});
