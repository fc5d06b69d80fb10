import { expect, test } from "vitest";
import type { Stroke } from "../../sdk/src/core";
import { timesOf, writtenBy } from "../../widget/src/teacher/class-page/timeline";

test("a replay keeps the writer's pace and cuts long pauses short", () => {
  const strokes: Stroke[] = [
    [
      [0, 0, 9000],
      [1, 0, 9040],
    ],
    [[2, 0, 60_000]],
  ];
  const times = timesOf(strokes);
  expect(times).toEqual([[250, 290], [790]]);
  expect(writtenBy(strokes, times, 300)).toEqual([strokes[0], []]);
});

test("ink without times, however long, plays in order within eight seconds", () => {
  const [times] = timesOf([Array.from({ length: 5000 }, (_, x) => [x, 0])]);
  expect(times).toEqual(times!.toSorted((a, b) => a - b));
  expect(times!.at(-1)).toBeCloseTo(8000);
});
