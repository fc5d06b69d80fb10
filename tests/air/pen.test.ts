import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Point, Stroke } from "../../sdk/src/core";
import { boxOf, distance, resample } from "../../sdk/src/core";
import { INDEX_TIP, KNUCKLES, type Vector } from "../../sdk/src/input/hand/landmarks";
import { Pen } from "../../sdk/src/input/hand/pen";
import { oneFingerMargin } from "../../sdk/src/input/hand/pose";
import { REACH } from "../../sdk/src/input/hand/view";
import {
  CURLS,
  change,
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
const HALF_RAISED = [0.3, 0.4, 0.45, 0.45];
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

  test("goes on while the hidden fingers are read as half raised", () => {
    const frames = film([move("one", BOWL)], at(30)).map(([time, seen]): Frame => {
      const [x, y] = seen.hand![INDEX_TIP]!;
      return [time, time > 600 && time < 1200 ? sighting(HALF_RAISED, [640 - x, y]) : seen];
    });
    expect(oneFingerMargin(landmarks(HALF_RAISED))).toBeLessThan(-0.05);
    expect(play(frames).seen.every(({ cursor }) => cursor!.state === "writing")).toBe(true);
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

  test("has no dot where an opening fist shows one finger for a moment", () => {
    const shown = (curls: number[], y: number, frames: number) =>
      Array.from({ length: frames }, () => sighting(curls, [320, y]));
    const opening = [
      ...shown(CURLS.fist, 260, 5),
      ...shown([0.15, 0.42, 0.6, 0.6], 210, 3),
      ...shown(CURLS.open, 180, 10),
    ];
    const { strokes, seen } = play(opening.map((each, frame): Frame => [frame * 40, each]));
    expect(seen[5]!.cursor!.state).toBe("writing");
    expect(strokes).toEqual([]);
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

describe.each([200, 300, 400])("a change of pose that takes %i ms", (ms) => {
  const drags = [0, 1, 2, 3, 4].flatMap((turn) =>
    [15, 30].flatMap((size) =>
      [15, 30].map((fps) => ({ by: [Math.sin(turn) * size, Math.cos(turn) * size] as Point, fps })),
    ),
  );

  /** The drag either `stays` while one finger is up, or passes with the change. */
  function dragged(strokes: Stroke[], by: Point, stays: boolean, fps: number): Stroke[] {
    const aside = ([x, y]: Point): Point => [x + by[0], y + by[1]];
    const way = (point: Point) => [point, aside(point), ...(stays ? [] : [point])];
    const moves = [move("two", MIDDLE, 200)];
    for (const stroke of strokes) {
      const [first, last] = [stroke[0]!, stroke.at(-1)!];
      moves.push(move("two", [moves.at(-1)!.path.at(-1)!, first]), move("two", [first], 200));
      moves.push(change("two", "one", way(first), ms));
      moves.push(move("one", stays ? stroke.map(aside) : stroke, stroke[1] ? undefined : 120));
      moves.push(change("one", "two", way(last).toReversed(), ms));
    }
    return play(film([...moves, move("two", moves.at(-1)!.path.slice(-1), 400)], at(fps))).strokes;
  }

  test.each([true, false])("leaves dots where they were aimed (the drag stays: %s)", (stays) => {
    for (const { by, fps } of drags) {
      const [, ...dots] = dragged(THEH, by, stays, fps);
      expect(dots.map((dot) => dot.length)).toEqual([1, 1, 1]);
      const missed = dots.map(([dot], index) => distance(dot!, THEH[index + 1]![0]!));
      expect(Math.max(...missed)).toBeLessThan(5);
    }
  });

  test.each([true, false])("leaves no hook (the drag stays: %s)", (stays) => {
    for (const { by, fps } of drags.filter(({ fps }) => fps === 30)) {
      const strokes = dragged([line(440, 200, 200, 200)], by, stays, fps);
      expect(strokes).toHaveLength(1);
      expect(boxOf(strokes).height).toBeLessThan(9);
      expect(boxOf(strokes).width).toBeGreaterThan(215);
    }
  });

  test("keeps a letter's own first tooth, and a small ring", () => {
    const tooth = line(420, 155, 420, 200, 200, 200);
    const ring = line(
      300,
      186,
      310,
      190,
      314,
      200,
      310,
      210,
      300,
      214,
      290,
      210,
      286,
      200,
      290,
      190,
      300,
      186,
    );
    const [toothed, rung] = dragged([tooth, ring], [0, 0], true, 30);
    expect(boxOf([toothed!]).height).toBeGreaterThan(40);
    expect(boxOf([rung!]).height).toBeGreaterThan(22);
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

describe("a near hand", () => {
  /** The hand made larger about its fingertip, which stays where it was. */
  const near = (times: number, moves: Move[]) =>
    film(moves, at(30)).map(([time, seen]): Frame => {
      const tip = seen.hand![INDEX_TIP]!;
      const hand = seen.hand!.map((v) =>
        v.map((at, axis) => tip[axis]! + (at - tip[axis]!) * times),
      );
      return [time, { ...seen, hand: hand as Vector[] }];
    });
  const sweep = [move("two", line(320, 60), 300), move("two", line(320, 10, 320, 470))];

  test.each([1.9, 2.4])(
    "%d times the size writes a descender with its knuckles in view",
    (times) => {
      const frames = near(times, sweep);
      const { seen } = play(frames);
      const inArea = frames.filter((_, index) => seen[index]!.cursor!.inWritingArea);
      const heights = (landmark: number) => inArea.map(([, { hand }]) => hand![landmark]![1]);
      expect(Math.max(...heights(KNUCKLES[0]))).toBeLessThan(440);
      expect(Math.max(...heights(INDEX_TIP)) - Math.min(...heights(INDEX_TIP))).toBeGreaterThan(
        180,
      );
    },
  );

  test("reaches the buttons above the board", () => {
    const { seen } = play(
      near(2.4, [move("two", line(320, 100, 320, 10)), move("two", line(320, 10), 500)]),
    );
    expect(seen.at(-1)!.cursor!.at[1]).toBeLessThan(REACH.top * 480 + 1);
  });

  test("makes a dot although its tremor is as much larger", () => {
    const dot = [move("two", MIDDLE, 300), move("one", line(308, 200, 328, 200), 150)];
    const lengths = (times: number) =>
      play(near(times, [...dot, move("two", line(328, 200), 400)])).strokes.map(
        (each) => each.length,
      );
    expect(lengths(2.4)).toEqual([1]);
    expect(lengths(1)[0]).toBeGreaterThan(1);
  });

  test("is asked to move back when it fills the picture", () => {
    const hint = (times: number) =>
      play(near(times, [move("two", line(320, 40), 1500)])).seen.at(-1)!.hint;
    expect([hint(2.4), hint(3)]).toEqual([null, "near"]);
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
