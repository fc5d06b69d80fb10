import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { checkExercise, progressOf } from "../../../sdk/src/core";
import { resumedWork, scormScore, scormValues } from "../../../sdk/src/sharing";
import { ScormCourse } from "../../../widget/src/sharing/scorm-course";

afterEach(() => vi.unstubAllGlobals());

const right = (item: number, neatness = 1) => ({ item, part: null, outcome: "right", neatness });
const skip = (item: number) => ({ item, part: null, outcome: "skipped" });

function reopened(exercise, work) {
  return resumedWork(exercise, scormValues(exercise, work).get("cmi.suspend_data"));
}

test("closing and resuming after every attempt changes neither the place nor the score", () => {
  const move = fc.record({
    outcome: fc.constantFrom("right", "right", "wrong", "wrong", "unreadable", "helped", "skipped"),
    neatness: fc.nat(100).map((hundredths) => hundredths / 100),
    help: fc.constantFrom("shown", "unheard"),
    spellsOut: fc.boolean(),
  });
  const words = fc.constantFrom("letters", "joined");
  const property = fc.property(
    words,
    fc.array(move, { maxLength: 50, size: "max" }),
    (words, moves) => {
      const items = ["ذهب الولد إلى بيته", "قمر", "copy:ب×3", "ب", "ك[ت]اب", "١٢", "ب+ا"];
      const exercise = checkExercise({ items, words, mode: "dictation", neatness: 0.3 });
      const straight = [];
      let work = { earlier: null, attempts: [] };
      for (const { outcome, neatness, help, spellsOut } of moves) {
        const { next, items } = progressOf(exercise, straight);
        if (!next) break;
        const part = next.part ?? (spellsOut && items[next.item].parts.length > 0 ? 0 : null);
        const attempt = {
          ...next,
          part,
          outcome,
          neatness,
          help: outcome === "helped" ? help : null,
        };
        straight.push(attempt);
        work = reopened(exercise, { ...work, attempts: [...work.attempts, attempt] });
        const [resumed, meant] = [work.attempts, straight].map((each) =>
          progressOf(exercise, each),
        );
        expect(resumed.next).toEqual(meant.next);
        expect(resumed.score).toBeCloseTo(meant.score, 3);
        expect(resumed.items.map(({ status }) => status)).toEqual(
          meant.items.map(({ status }) => status),
        );
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("the longest run fits in suspend_data", () => {
  const exercise = checkExercise({ items: Array(200).fill("مستشفياتنا"), attempts: 10 });
  const attempts = exercise.items.flatMap((_, item) =>
    Array.from({ length: 100 }, (_, turn) => ({
      ...right(item),
      part: Math.floor(turn / 10),
      outcome: turn % 10 === 9 ? "right" : "wrong",
    })),
  );
  const values = scormValues(exercise, { earlier: 1 / 3, attempts: attempts.slice(0, -1) });
  expect(values.get("cmi.suspend_data").length).toBeLessThanOrEqual(4096);
});

test("so does one of the longest phrases, whose text is cut to fit an interaction", () => {
  const exercise = checkExercise({ items: Array(200).fill("مُّسْتَّشْفَّيَّاتُّنَّا ".repeat(12)) });
  const attempts = exercise.items.flatMap((_, item) =>
    Array.from({ length: 12 }, (_, part) => ({ ...right(item), part, help: "unheard" })),
  );
  const values = scormValues(exercise, { earlier: 1 / 3, attempts: attempts.slice(0, -1) });
  expect(values.get("cmi.suspend_data").length).toBeLessThanOrEqual(4096);
  expect(values.get("cmi.interactions.0.student_response").length).toBeLessThanOrEqual(255);
});

test("a drill or phrase reports what was asked, what was read, and its share", () => {
  const exercise = checkExercise({
    items: ["ك[ت]اب", "trace:ب×2", "ذهب الولد إلى بيته"],
    attempts: 1,
  });
  const wrong = (item, part, text) => ({ item, part, outcome: "wrong", verdict: { text } });
  const attempts = [
    wrong(0, null, "ن"),
    ...[0, 1].map((part) => ({ ...right(1), part })),
    ...[
      { ...right(2), part: 0 },
      wrong(2, 1, "الوند"),
      { ...skip(2), part: 2 },
      { ...right(2), part: 3 },
    ],
  ];
  const values = scormValues(exercise, { earlier: null, attempts });
  const names = ["id", "correct_responses.0.pattern", "student_response", "result"];
  expect(
    [0, 1, 2].map((at) => names.map((name) => values.get(`cmi.interactions.${at}.${name}`))),
  ).toEqual([
    ["item-1-missing", "ـتـ", "ن", "wrong"],
    ["item-2-row-trace", "ب ب", "ب ب", "correct"],
    ["item-3", "ذهب الولد إلى بيته", "ذهب الوند … بيته", "0.50"],
  ]);
});

test.each([
  ["best", 0.75, 1],
  ["last", 0, 1],
  ["first", 0.75, 0.75],
])("keeping the %s run, and a run that is only begun costs nothing", (keep, worse, better) => {
  const exercise = checkExercise({ items: ["ب", "ت"], keep });
  const runs = [[skip(0)], [skip(0), skip(1)], [right(0), right(1)]];
  const scores = runs.map((attempts) => scormScore(exercise, { earlier: 0.75, attempts }));
  expect(scores).toEqual([0.75, worse, better]);
});

test("the items' results are those of the run that is scored", () => {
  const exercise = checkExercise({ items: ["ب", "ت"] });
  const firstResult = (attempts) =>
    scormValues(exercise, { earlier: 0.5, attempts }).get("cmi.interactions.0.result");
  expect(firstResult([skip(0), skip(1)])).toBeUndefined();
  expect(firstResult([right(0), right(1)])).toBe("correct");
});

test("a replaced package does not take over the other's answers", () => {
  const data = scormValues(checkExercise({ items: ["ب"] }), { earlier: 1, attempts: [right(0)] });
  const work = resumedWork(checkExercise({ items: ["ت"] }), data.get("cmi.suspend_data"));
  expect(work).toEqual({ earlier: null, attempts: [] });
});

test("an LMS that hides a lost connection still gets everything once it is back", async () => {
  // As Moodle's scorm_12.js and request.js do: a value is sent once, and a failure says "true".
  const lms = { isOnline: false, set: new Map(), sent: new Map(), stored: new Map() };
  const API = {
    LMSInitialize: () => "true",
    LMSSetValue: (name, value) => String(!!lms.set.set(name, value)),
    LMSCommit() {
      for (const [name, value] of lms.set) {
        if (lms.isOnline && lms.sent.get(name) !== value) lms.stored.set(name, value);
        lms.sent.set(name, value);
      }
      return "true";
    },
  };
  const frame = { API, document: { documentElement: {} } };
  vi.stubGlobal("window", Object.assign(frame, { parent: frame }));
  vi.stubGlobal("top", null);
  vi.stubGlobal("location", {});
  vi.stubGlobal("fetch", async () => lms.isOnline || Promise.reject(new TypeError()));
  const course = ScormCourse.open();
  const exercise = checkExercise({ items: ["ب"] });
  const values = scormValues(exercise, { earlier: null, attempts: [right(0)] });
  await course.save(values);
  await course.save(values);
  expect(course.hasUnsaved).toBe(true);
  lms.isOnline = true;
  await course.save(values);
  expect(course.hasUnsaved).toBe(false);
  expect(lms.stored).toEqual(values);
});
