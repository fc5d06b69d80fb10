import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  type Attempt,
  expectedAt,
  type Help,
  InputError,
  type Outcome,
  progressOf,
} from "../../sdk/src/core";
import { parseExercise } from "../../sdk/src/item-list";

const tries = (item: number, part: number | null, ...outcomes: Outcome[]): Attempt[] =>
  outcomes.map((outcome) => ({ item, part, outcome }));

describe("parseExercise", () => {
  test("fills in the defaults, and reads its own output unchanged", () => {
    const exercise = parseExercise({ items: "ب، تـ" });
    expect(exercise).toMatchObject({
      items: [{ text: "ب" }, { text: "تـ" }],
      attempts: 3,
      strokeOrder: false,
      dotShorthand: true,
    });
    expect(parseExercise(JSON.parse(JSON.stringify(exercise)))).toEqual(exercise);
  });

  test("lets the teacher overrule what the strictness implies", () => {
    expect(parseExercise({ items: "ب", strictness: "strict", dotShorthand: true })).toMatchObject({
      strokeOrder: true,
      dotShorthand: true,
    });
  });

  test.each([
    [{}, /needs "items"/],
    [{ items: ["ب", "x"] }, /Item 2: "x"/],
    [{ items: "ب", mode: "sing" }, /"mode" must be one of trace, copy/],
    [{ items: "ب", attempts: 0 }, /"attempts" must be a whole number from 1 to 10/],
    [{ items: "ب", neatness: 30 }, /"neatness" must be a number from 0 to 1/],
    [{ items: "ب", atempts: 2 }, /"atempts" is not a setting/],
    [{ items: "ب", version: 2 }, /newer than this Mashq/],
    [{ items: Array(201).fill("ب") }, /the limit is 200/],
  ])("names what is wrong (%#)", (document, message) => {
    expect(() => parseExercise(document)).toThrow(message);
  });

  test("gives an exercise or an InputError for any value", () => {
    const items = fc.oneof(fc.anything(), fc.array(fc.oneof(fc.constant("ب"), fc.anything())));
    const documents = fc.record({ items, attempts: fc.anything() }, { requiredKeys: ["items"] });
    fc.assert(
      fc.property(fc.oneof(fc.anything(), documents), (value) => {
        try {
          return parseExercise(value).items.length > 0;
        } catch (error) {
          return error instanceof InputError;
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("a run", () => {
  const letters = parseExercise({ items: "ب ت ث ج", attempts: 2 });

  test("earns a mark for each item that is right within the tries", () => {
    const progress = progressOf(letters, [
      ...tries(0, null, "wrong", "unreadable", "unreadable", "right"),
      ...tries(1, null, "wrong", "wrong", "right"),
      ...tries(2, null, "skipped"),
    ]);
    expect(progress.items.map(({ status }) => status)).toEqual([
      "right",
      "missed",
      "missed",
      "open",
    ]);
    expect(progress.counted[6]).toBe(false);
    expect(progress).toMatchObject({ score: 0.25, next: { item: 3, part: null } });
  });

  test("keeps a mark once it is earned", () => {
    expect(progressOf(letters, tries(0, null, "right", "wrong", "skipped")).earned).toBe(1);
  });

  test("asks for each letter of a word in its form, and needs them all", () => {
    const word = parseExercise({ items: "باب", attempts: 1 });
    expect(expectedAt(word, { item: 0, part: 1 })).toMatchObject({ display: "ـا", inWord: true });
    const ending = [...tries(0, 1, "right"), ...tries(0, 2, "right")];
    expect(progressOf(word, [...tries(0, 0, "right"), ...ending]).score).toBe(1);
    expect(progressOf(word, [...tries(0, 0, "wrong"), ...ending])).toMatchObject({
      score: 0,
      next: null,
    });
  });

  test("gains no tries by changing between joined and letter by letter", () => {
    const word = parseExercise({ items: "أب", attempts: 2, words: "joined" });
    const partsAfter = [
      ...tries(0, null, "wrong"),
      ...tries(0, 0, "wrong", "right"),
      ...tries(0, 1, "right"),
    ];
    expect(progressOf(word, partsAfter).score).toBe(0);
    const joinedAfter = [...tries(0, 0, "wrong", "wrong"), ...tries(0, null, "right")];
    expect(progressOf(word, joinedAfter).score).toBe(0);
  });
});

describe("neatness", () => {
  const right = (neatness: number, part: number | null = null): Attempt => ({
    item: 0,
    part,
    outcome: "right",
    neatness,
  });

  test("counts only for the share that the teacher gave it", () => {
    const scoreWith = (settings: object) =>
      progressOf(parseExercise({ items: "ب", ...settings }), [right(0.5)]).score;
    expect(scoreWith({})).toBe(1);
    expect(scoreWith({ neatness: 0.3 })).toBeCloseTo(0.85);
  });

  test("can only rise with further tries", () => {
    const exercise = parseExercise({ items: "ب", attempts: 1, neatness: 1 });
    const further = [...tries(0, null, "wrong", "wrong"), right(0.9), right(0.2)];
    expect(progressOf(exercise, [right(0.5), ...further])).toMatchObject({
      score: 0.9,
      counted: [true, false, false, false, false],
      neater: [false, true, true, true, true],
    });
  });

  test("of a word is the mean of its letters' best", () => {
    const exercise = parseExercise({ items: "أب", neatness: 1 });
    const attempts = [right(0.25, 0), right(0.5, 0), right(0.5, 1), right(1, 1)];
    expect(progressOf(exercise, attempts)).toMatchObject({ score: 0.75, neatness: 0.75 });
  });
});

describe("help", () => {
  const helped = (help: Help): Attempt => ({ item: 0, part: null, outcome: "helped", help });
  const written = tries(0, null, "right");

  test.each([
    [{ mode: "dictation" }, [helped("shown"), ...written], 0, "shown"],
    [{ mode: "dictation" }, [helped("unheard"), ...written], 0.5, "unheard"],
    [{ mode: "dictation" }, [helped("shown"), helped("unheard"), ...written], 0, "shown"],
    [{ mode: "dictation" }, [...written, helped("shown")], 1, null],
    [{ mode: "dictation", help: "free" }, [helped("shown"), ...written], 1, "shown"],
    [{ mode: "memory" }, [helped("shown"), ...written], 1, "shown"],
  ])(
    "is recorded in every mode, and costs only in a test (%#)",
    (settings, attempts, mark, help) => {
      const { items } = progressOf(
        parseExercise({ items: "ب", attempts: 1, ...settings }),
        attempts,
      );
      expect(items[0]).toMatchObject({ status: "right", mark, help });
    },
  );
});
