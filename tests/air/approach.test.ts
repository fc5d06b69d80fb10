import { expect, test } from "vitest";
import type { Cursor } from "../../sdk/src/input/hand";
import { Approach } from "../../widget/src/element/air/approach";

const cursor = (state: Cursor["state"], inWritingArea = false): Cursor => ({
  at: [0, 0],
  handIn: 0,
  rest: 0,
  state,
  inWritingArea,
});

test.each([
  ["a brief misreading", cursor("moving"), 200, 1],
  ["a lost hand", null, 900, 1],
  ["a meant lift", cursor("moving"), 400, 0],
  ["a return to the writing area", cursor("writing", true), 100, 0],
])("a stroke that ends outside the writing area, then %s", (_, next, time, takenBack) => {
  const approach = new Approach();
  approach.follow(0, cursor("writing"));
  approach.strokeEnded();
  approach.follow(time, next);
  expect(approach.strokes).toBe(takenBack);
});
