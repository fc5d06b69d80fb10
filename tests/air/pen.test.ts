import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Point, Stroke } from "../../sdk/src/core";
import { boxOf, distance, resample } from "../../sdk/src/core";
import { INDEX_TIP, type Vector } from "../../sdk/src/input/hand/landmarks";
import { Pen } from "../../sdk/src/input/hand/pen";
import {
  type Frame,
  film,
  landmarks,
  type Move,
  move,
  play,
  type Shape,
  sighting,
  writing,
} from "./simulated-hand";

const line = (...values: number[]): Stroke =>
  values.flatMap((x, index) => (index % 2 ? [] : [[x, values[index + 1]!] as Point]));

const BOWL = line(460, 160, 468, 220, 430, 262, 220, 262, 182, 220, 190, 165);
const THEH = [BOWL, line(345, 170), line(300, 170), line(322, 130)];
const MIDDLE = line(320, 200);
const at = (fps: number) => () => 1000 / fps;

/** How far any part of `stroke` is from `model`. */
function strays(stroke: Stroke, model: Stroke): number {
  const dense = resample(model, 300);
  const away = (point: Point) => Math.min(...dense.map((other) => distance(point, other)));
  return Math.max(...resample(stroke, 100).map(away));
}

function expectTheh(strokes: Stroke[], tolerance: number): void {
  expect(strokes.map((stroke) => stroke.length === 1)).toEqual([false, true, true, true]);
  for (const [index, stroke] of strokes.entries()) {
    expect(strays(stroke, THEH[index]!)).toBeLessThan(tolerance);
    expect(strays(THEH[index]!, stroke)).toBeLessThan(2 * tolerance);
  }
}

/** The frames with the one at `time` showing another shape, or thrown aside. */
function misread(frames: Frame[], time: number, shape: Shape | null, thrown = 0): Frame[] {
  const index = frames.findIndex(([captured]) => captured >= time);
  const [captured, { hand }] = frames[index]!;
  const [x, y] = hand![INDEX_TIP]!;
  return frames.with(index, [captured, sighting(shape, [640 - x + thrown, y - thrown])]);
}

describe("ink", () => {
  test.each([8, 15, 30, 60])("is the same letter, unmirrored, at %i frames a second", (fps) => {
    const { strokes, submits } = play(film(writing(THEH), at(fps)));
    expectTheh(strokes, fps < 15 ? 14 : 7);
    expect(submits).toBe(1);
  });

  test("keeps three dots and inks no travel at any uneven frame rate", () => {
    const intervals = fc.array(fc.integer({ min: 16, max: 125 }), { minLength: 1, maxLength: 40 });
    const property = fc.property(intervals, (gaps) => {
      let frame = 0;
      const { strokes, submits } = play(film(writing(THEH), () => gaps[frame++ % gaps.length]!));
      expectTheh(strokes, 17);
      expect(submits).toBe(1);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test.each([45, 90, -90, 180])("is the same with the hand turned by %i°", (degrees) => {
    expectTheh(play(film(writing(THEH), at(30), (degrees * Math.PI) / 180)).strokes, 7);
  });

  test("is unchanged by any one misread frame", () => {
    const frames = film(writing(THEH), at(30));
    const shape = fc.constantFrom<Shape | null>("one", "two", "open", "fist", null);
    const time = fc.integer({ min: 100, max: Math.floor(frames.at(-1)![0]) });
    const property = fc.property(time, shape, (when, seen) => {
      const { strokes, submits } = play(misread(frames, when, seen));
      expectTheh(strokes, 14);
      expect(submits).toBe(1);
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test.each([600, 1200, 1800])("leaves out a one-frame jump at %i ms", (time) => {
    expectTheh(play(misread(film(writing(THEH), at(30)), time, "one", 80)).strokes, 7);
  });

  test.each([
    { lostMs: 250, strokes: 1 },
    { lostMs: 600, strokes: 2 },
  ])("losing the hand for $lostMs ms leaves $strokes stroke(s)", ({ lostMs, strokes }) => {
    const frames = film(writing([line(500, 200, 140, 200)]), at(30)).map(
      ([time, seen]): Frame => [
        time,
        time > 900 && time < 900 + lostMs ? { ...seen, hand: null } : seen,
      ],
    );
    expect(play(frames).strokes).toHaveLength(strokes);
  });

  test("does not join a dot to its letter when the hand was lost on the way", () => {
    const moves = [move("one", BOWL), move(null, MIDDLE, 200), move("one", line(230, 150), 200)];
    const { strokes } = play(film([...moves, move("two", MIDDLE, 400)], at(30)));
    expect(strokes.map((stroke) => stroke.length === 1)).toEqual([false, true]);
  });

  test("has no hook where the finger curls to stop", () => {
    const frames = film([move("one", line(400, 200, 200, 200))], at(60));
    const [end, last] = frames.at(-1)!;
    const wrist = last.hand![0]!;
    for (let step = 1; step <= 40; step++) {
      const curled = landmarks([Math.min(1, step / 12), 1, 1, 1]);
      const hand = curled.map(([x, y, z]): Vector => [x + wrist[0], y + wrist[1], z]);
      frames.push([end + step * 16, { ...last, hand }]);
    }
    const { strokes, seen } = play(frames);
    const dragged = seen.filter(({ cursor }) => cursor!.state === "writing").at(-1)!.cursor!.at;
    expect(dragged[1] - 200).toBeGreaterThan(25);
    expect(boxOf(strokes).height).toBeLessThan(15);
  });

  test("is a dot where the finger rested, however it was dragged, but a short dash stays", () => {
    const [there, away] = [line(314, 214, 300, 200), line(300, 200, 314, 214)];
    const strokesOf = (...moves: Move[]) =>
      play(film([...moves, move("two", line(314, 214), 400)], at(30))).strokes;
    const rest = move("one", line(300, 200), 200);
    const [[dot]] = strokesOf(move("one", there, 150), rest, move("one", away, 150)) as [Stroke];
    expect(distance(dot!, [300, 200])).toBeLessThan(1);
    expect(boxOf(strokesOf(move("one", line(338, 214, 314, 214), 400))).width).toBeGreaterThan(20);
  });

  test("leaves out the way up from below the picture", () => {
    const rise = move("one", line(400, 420, 400, 200), 400);
    const moves = [rise, move("one", line(400, 200, 200, 200)), move("two", MIDDLE, 400)];
    expect(boxOf(play(film(moves, at(30))).strokes).height).toBeLessThan(10);
  });

  test("keeps up with the fingertip", () => {
    const frames = film([move("one", BOWL)], at(30));
    const { cursor, strokes } = play(frames).seen.at(-1)!;
    const [x, y] = frames.at(-1)![1].hand![INDEX_TIP]!;
    expect(distance(strokes[0]!.points.at(-1)!, [640 - x, y])).toBeLessThan(2);
    expect(distance(cursor!.at, [640 - x, y])).toBeLessThan(2);
  });

  test("is refused while paused, as is handing in", () => {
    const paused = () => ({ paused: true, hasInk: true });
    const { strokes, submits, seen } = play(film(writing(THEH), at(30)), "fingers", paused);
    expect([strokes, submits]).toEqual([[], 0]);
    expect(seen.every(({ cursor }) => cursor)).toBe(true);
  });

  test("after a button is pressed, starts again only once the finger rests", () => {
    const pen = new Pen();
    const moves = [move("one", line(600, 200), 300), move("one", line(600, 200, 320, 200))];
    const states = film([...moves, move("one", MIDDLE, 700)], at(30)).map(([time, seen], index) => {
      if (index === 5) pen.lift();
      return pen.update(time, seen, { hasInk: false, paused: false, keyHeld: false }).cursor!.state;
    });
    expect(new Set(states.slice(5, 50))).toEqual(new Set(["moving"]));
    expect(states.at(-1)).toBe("writing");
  });
});

describe("handing in", () => {
  const submits = (...moves: Move[]) =>
    play(film(moves, at(30)), "fingers", () => ({ hasInk: true })).submits;
  const rest = (shape: Shape | null, ms: number) => move(shape, MIDDLE, ms);

  test("an open hand on an empty board does nothing", () => {
    expect(play(film([rest("two", 500), rest("open", 3000)], at(30))).submits).toBe(0);
  });

  test("a passing open hand does nothing", () => {
    expect(submits(rest("two", 500), rest("open", 350), rest("two", 500))).toBe(0);
  });

  test("a hand that stays open hands in once, through flicker and loss", () => {
    const open = rest("open", 2000);
    expect(submits(rest("two", 500), open, rest("two", 70), open, rest(null, 900), open)).toBe(1);
  });

  test("opening the hand again hands in again", () => {
    const again = [rest("fist", 400), rest("open", 700)];
    expect(submits(...again, ...again)).toBe(2);
  });

  test("a misread frame early in the hold does not spoil it", () => {
    const moves = [rest("two", 500), rest("open", 100), rest("one", 30), rest("open", 700)];
    expect(submits(...moves)).toBe(1);
  });

  test("the last stroke comes first when the hand opens straight from it", () => {
    const { seen } = play(film([move("one", BOWL), move("open", [BOWL.at(-1)!], 800)], at(8)));
    const done = seen.findIndex(({ strokes }) => strokes.some((stroke) => stroke.done));
    expect(done).toBeGreaterThan(0);
    expect(seen.findIndex(({ submit }) => submit)).toBeGreaterThanOrEqual(done);
  });
});

describe("a distant hand", () => {
  /** The same writing, a quarter of the size, in a corner of the picture. */
  const far = (frames: Frame[]) =>
    frames.map(([time, seen]): Frame => {
      const hand = seen.hand!.map(([x, y, z]): Vector => [400 + x / 4, 100 + y / 4, z / 4]);
      return [time, { ...seen, hand }];
    });

  test("writes a letter of a good size in the writing area, with its dots apart", () => {
    const { strokes, seen } = play(far(film([move("two", MIDDLE, 300), ...writing(THEH)], at(30))));
    expect(strokes.map((stroke) => stroke.length === 1)).toEqual([false, true, true, true]);
    expect(boxOf(strokes).width).toBeGreaterThan(200);
    expect(seen.every(({ cursor }) => cursor!.inWritingArea)).toBe(true);
  });

  test("cannot leave the cursor behind by moving to another seat", () => {
    const { seen } = play(far(film([move("two", line(0, 200, 2000, 200))], at(30))));
    expect(seen.at(-1)!.cursor!.at[0]).toBeCloseTo(640, -1);
  });
});

describe("the other pens", () => {
  test("a pinch writes, and one finger then does not", () => {
    const { strokes, submits } = play(film(writing(THEH, "pinch", "one"), at(30)), "pinch");
    expectTheh(strokes, 14);
    expect(submits).toBe(1);
  });

  test("letting a pinch go into an open hand does not hand in", () => {
    const { strokes, submits } = play(film(writing(THEH, "pinch", "open"), at(30)), "pinch");
    expect([strokes.length, submits]).toEqual([4, 0]);
  });

  test("a key writes whatever the pose, and a tap of one frame is a dot", () => {
    const frames = film([move("fist", line(500, 200, 140, 200), 2000)], () => 25);
    const held = (time: number) => ({ keyHeld: (time > 200 && time < 900) || time === 1500 });
    const { strokes } = play(frames, "key", held);
    expect(strokes.map((stroke) => stroke.length === 1)).toEqual([false, true]);
  });
});

describe("the pen that needs no poses", () => {
  const tremble = (frames: Frame[]) =>
    frames.map(([time, seen]): Frame => {
      const [x, y] = [3 * Math.sin(time / 20), 3 * Math.cos(time / 31)];
      return [time, { ...seen, hand: seen.hand!.map((v): Vector => [v[0] + x, v[1] + y, v[2]]) }];
    });
  const arrive = move("one", line(320, 300, 320, 200));

  test.each<Shape>(["one", "open", "fist"])(
    "writes lines and dots with a trembling %s",
    (shape) => {
      const moves = [move(shape, MIDDLE, 300)];
      for (const stroke of THEH) {
        moves.push(move(shape, [moves.at(-1)!.path.at(-1)!, stroke[0]!]));
        moves.push(move(shape, [stroke[0]!], 850), move(shape, stroke));
        moves.push(move(shape, [stroke.at(-1)!], 850));
      }
      moves.push(move(shape, moves.at(-1)!.path, 3000));
      const { strokes, submits } = play(tremble(film(moves, at(30))), "rest");
      expectTheh(strokes, 9);
      expect(submits).toBe(0);
    },
  );

  test("stays up for a hand that only waits, rests by a button or rests while paused", () => {
    const writes = (moves: Move[], paused = false) =>
      play(film(moves, at(30)), "rest", () => ({ paused })).strokes.length;
    const wait = move("one", MIDDLE, 3000);
    expect(writes([arrive, wait])).toBe(1);
    expect(writes([wait])).toBe(0);
    expect(writes([arrive, wait], true)).toBe(0);
    expect(writes([arrive, move("one", line(600, 200), 3000)])).toBe(0);
  });

  test("is lifted by taking the hand away", () => {
    const moves = [arrive, move("one", MIDDLE, 850), move("one", line(320, 200, 200, 200))];
    const back = [move(null, MIDDLE, 500), move("one", BOWL)];
    const { strokes, seen } = play(film([...moves, ...back], at(30)), "rest");
    expect([strokes.length, seen.at(-1)!.cursor!.state]).toEqual([1, "moving"]);
  });
});

describe("hints", () => {
  const hints = (frames: Frame[]) => [...new Set(play(frames).seen.map(({ hint }) => hint))];

  test("come only when the trouble lasts", () => {
    expect(hints(film([move(null, MIDDLE, 1000), move("two", MIDDLE, 2000)], at(30)))).toEqual([
      null,
    ]);
    expect(hints(film([move(null, MIDDLE, 2000)], at(30)))).toEqual([null, "no-hand"]);
  });

  test("name the edge, but never inside the writing area", () => {
    expect(hints(film([move("two", line(8, 200), 1000)], at(30)))).toEqual([null, "edge"]);
    expect(hints(film([move("one", line(128, 336), 1000)], at(30)))).toEqual([null]);
  });

  test("name the dark", () => {
    const frames = film([move(null, MIDDLE, 2000)], at(30));
    const dark = frames.map(([time, seen]): Frame => [time, { ...seen, brightness: 0.05 }]);
    expect(hints(dark)).toEqual([null, "dark"]);
  });
});
