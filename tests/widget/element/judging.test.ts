import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { Item, Verdict } from "../../../sdk/src/core";
import { parseExercise } from "../../../sdk/src/item-list";
import { judgeStep, WAIT_FOR_WORDS } from "../../../widget/src/element/judging";

const exercise = parseExercise({ items: "باب" });
const after = (delay: number) => () => new Promise<void>((resolve) => setTimeout(resolve, delay));
const stalled = () => new Promise<void>(() => {});
const lost = () => Promise.reject(new Error("offline"));

/** The ink is the whole word, which may also pass, untidily, for its first letter. */
async function judged(prepare: () => Promise<void>, passesAsLetter: boolean) {
  const grade = async (asked: string | Item) => {
    const { kind, text } = asked as Item;
    const correct = kind === "word" || passesAsLetter;
    return { text, correct, confidence: 1, neatness: correct ? 0.5 : null } as Verdict;
  };
  const onWait = vi.fn();
  const begun = Date.now();
  const step = { item: 0, part: 0 };
  const answer = judgeStep({ grade, prepare }, exercise, step, { strokes: [] }, onWait).then(
    ({ step, mayBeWord = false }) => [step.part, mayBeWord, Date.now() - begun],
  );
  await vi.runAllTimersAsync();
  const [part, mayBeWord, waited] = await answer;
  return { part, mayBeWord, waited, saidSo: onWait.mock.calls.length > 0 };
}

describe("a word asked for letter by letter, and the word model", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  test.each([true, false])("once it is there, the word is taken whole (%#)", async (passes) => {
    expect(await judged(async () => {}, passes)).toMatchObject({ part: null, saidSo: false });
  });

  test.each([after(2000), stalled, lost])("a right letter never waits (%#)", async (prepare) => {
    expect(await judged(prepare, true)).toMatchObject({ part: 0, mayBeWord: false, waited: 0 });
  });

  test("other ink waits for a slow download, and the learner is told", async () => {
    expect(await judged(after(2000), false)).toMatchObject({ part: null, saidSo: true });
  });

  test.each([
    [stalled, WAIT_FOR_WORDS],
    [lost, 0],
  ])("without it, other ink gets the letter's verdict, in doubt (%#)", async (prepare, waited) => {
    expect(await judged(prepare, false)).toMatchObject({ part: 0, mayBeWord: true, waited });
  });
});
