import { describe, expect, test } from "vitest";
import { contains, Projection, viewOf } from "../../sdk/src/input/hand/view";
import { Dwell } from "../../widget/src/element/air/dwell";

describe.each([
  { width: 640, height: 480 },
  { width: 1280, height: 720 },
  { width: 480, height: 640 },
])("a $width by $height camera", (camera) => {
  const view = viewOf(camera);

  test.each([
    [900, 350],
    [330, 420],
  ])(
    "on a %i by %i board keeps shapes, stays on the board and reaches the buttons",
    (width, height) => {
      const reach = { left: -220, top: -70, right: width + 70, bottom: height + 150 };
      const projection = new Projection(view, { width, height, corner: 60, reach });
      const project = (x: number, y: number) =>
        projection.project([x * view.width, y * view.height]);
      const [first, last] = [project(0.2, 0.15), project(0.8, 0.7)];
      const aspect = (last[0] - first[0]) / (last[1] - first[1]);
      expect(aspect).toBeCloseTo((0.6 * camera.width) / (0.55 * camera.height));

      const board = { left: -0.01, top: -0.01, right: width + 0.01, bottom: height + 0.01 };
      expect([first, last].every((corner) => contains(board, corner))).toBe(true);
      expect(Math.max(first[0], first[1])).toBeGreaterThan(59.9);

      const [[left, top], [right, bottom]] = [project(0.06, 0.03), project(0.94, 0.81)];
      const reached = { left, top, right, bottom };
      expect(contains(reached, [reach.left, reach.top])).toBe(true);
      expect(contains(reached, [reach.right, reach.bottom])).toBe(true);
    },
  );
});

describe("dwelling", () => {
  /** Each step is a target, the cursor's x and a time in ms; returns what was pressed. */
  function presses(...steps: [string | undefined, number, number][]): string[] {
    const dwell = new Dwell<string>();
    let time = 0;
    return steps.flatMap(([target, x, ms]) =>
      Array.from({ length: ms / 50 }, () => {
        time += 50;
        return dwell.update(time, [x, 0], target) ?? [];
      }).flat(),
    );
  }

  test("passing over buttons presses none", () => {
    expect(presses(["undo", 0, 600], ["clear", 50, 600], [undefined, 99, 900])).toEqual([]);
  });

  test("a wobble off the button is forgiven, and a longer absence is not", () => {
    expect(presses(["undo", 0, 600], [undefined, 9, 100], ["undo", 0, 400])).toEqual(["undo"]);
    expect(presses(["undo", 0, 600], [undefined, 9, 400], ["undo", 0, 400])).toEqual([]);
  });

  test("staying presses once, even if another button takes the place", () => {
    expect(presses(["check", 0, 1000], ["again", 0, 3000])).toEqual(["check"]);
  });

  test("leaving and coming back presses again", () => {
    expect(presses(["undo", 0, 1000], [undefined, 60, 50], ["undo", 0, 1000])).toHaveLength(2);
  });
});
