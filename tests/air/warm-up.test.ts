import { expect, test } from "vitest";
import { Pen } from "../../sdk/src/input/hand/pen";
import { GESTURES } from "../../widget/src/element/air/gestures";
import { WarmUp } from "../../widget/src/element/air/warm-up";
import { film, type Move, move } from "./simulated-hand";

/** What the warm-up asks for after each move, and whether it ended. */
function asked(moves: Move[]) {
  const pen = new Pen();
  const warmUp = new WarmUp(GESTURES.fingers, () => ({ width: 640, height: 400 }));
  let began = 0;
  return moves.map((step) => {
    let over = false;
    for (const [time, seen] of film([step], () => 33)) {
      const context = { hasInk: warmUp.asking === "open", paused: false, keyHeld: false };
      const { strokes, submit, cursor } = pen.update(began + time, seen, context);
      for (const stroke of strokes) warmUp.write(stroke);
      if (submit) warmUp.handIn();
      over = warmUp.follow(began + time, cursor);
    }
    began += step.ms;
    return over ? "over" : warmUp.asking;
  });
}

test("each step of the warm-up is won only by its own pose", () => {
  const across = (shape: "one" | "two", from: number, to: number) =>
    move(shape, [
      [from, 240],
      [to, 240],
    ]);
  const moves = [
    across("two", 150, 500),
    across("one", 500, 150),
    across("one", 150, 500),
    across("two", 500, 150),
    move("open", [[150, 240]], 2500),
  ];
  expect(asked(moves)).toEqual(["writing", "moving", "moving", "open", "over"]);
});
