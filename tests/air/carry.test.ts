import { describe, expect, test } from "vitest";
import { type Carried, Carrier } from "../../sdk/src/input/hand/carry";
import { type Place, pyramidOf } from "../../sdk/src/input/hand/flow";
import { INDEX_TIP, MIDDLE_TIP, type Vector } from "../../sdk/src/input/hand/landmarks";
import { agrees, isMisread } from "../../sdk/src/input/hand/reading";
import { type Shape, sighting } from "./simulated-hand";

const handAt = (shape: Shape, [x, y]: Place) => sighting(shape, [640 - x, y]).hand!;
const START: Place = [300, 150];

/** A smooth pattern that does not repeat within a step. */
function mottle(x: number, y: number): number {
  return 128 + 40 * Math.sin(x / 7 + Math.sin(y / 11) * 2) + 40 * Math.sin(y / 6 + x / 17);
}

/** A mottled hand, moved `by` from its start, before a plain wall that also covers `hidden`. */
function picture(by: Place | null, hidden: Vector[] = []) {
  const data = new Uint8Array(640 * 480).fill(200);
  for (let y = -20; by && y < 170; y++) {
    for (let x = -80; x < 70; x++) {
      const [across, down] = [START[0] + x, START[1] + y];
      if (hidden.some((point) => Math.hypot(point[0] - across, point[1] - down) < 16)) continue;
      data[(down + by[1]) * 640 + across + by[0]] = mottle(x, y);
    }
  }
  return pyramidOf({ data, width: 640, height: 480 });
}

describe("the carrier", () => {
  const hand = handAt("two", START);

  function carry(...pictures: ReturnType<typeof picture>[]): Carried | null {
    const carrier = new Carrier();
    carrier.next(picture([0, 0]));
    carrier.take(hand);
    return pictures.map((each) => carrier.next(each)).at(-1)!;
  }

  function expectTipAt(carried: Carried | null, x: number, y: number): void {
    const tip = carried!.hand[INDEX_TIP]!;
    expect(Math.hypot(tip[0] - x, tip[1] - y)).toBeLessThan(1.5);
  }

  test("follows a hand that speeds up, through a repeated picture", () => {
    const carried = carry(picture([5, 2]), picture([17, 8]), picture([17, 8]), picture([35, 16]));
    expectTipAt(carried, 335, 166);
    expect(carried).toMatchObject({ change: "none", moving: true, travelling: true });
  });

  test("goes on by the rest of the hand when the fingertip is lost against the wall", () => {
    const tip = hand.slice(INDEX_TIP - 1, INDEX_TIP + 1);
    expectTipAt(carry(picture([6, 0]), picture([12, 0], tip), picture([18, 0], tip)), 318, 150);
  });

  test("sees the middle finger go in the very picture", () => {
    const middle = hand.slice(MIDDLE_TIP - 2, MIDDLE_TIP + 1);
    expect(carry(picture([0, 0], middle))!.change).toBe("plain");
  });

  test("lets go of a hand that is gone", () => {
    expect(carry(picture([5, 0]), picture(null))).toBeNull();
  });
});

describe("a reading", () => {
  const still: Carried = {
    hand: handAt("one", START),
    sameFinger: true,
    change: "none",
    moving: true,
    travelling: false,
  };
  const read = (shape: Shape, presence: number) => ({ hand: handAt(shape, START), presence });

  test("of a fist is not believed while the finger is plainly there", () => {
    expect(isMisread(read("fist", 0.99), still, 0.99)).toBe(true);
    const curled: Carried = { ...still, sameFinger: false, change: "plain" };
    expect(isMisread(read("fist", 0.99), curled, 0.99)).toBe(false);
  });

  test("of two fingers is believed, unless it is a guess and nothing has moved", () => {
    expect(isMisread(read("two", 0.99), still, 0.99)).toBe(false);
    expect(isMisread(read("two", 0.55), { ...still, change: "slight" }, 0.99)).toBe(false);
    expect(isMisread(read("two", 0.55), still, 0.99)).toBe(true);
  });

  test("that is halfway to another pose is followed by another at once", () => {
    const halfway = { hand: sighting([0, 0.3, 1, 1], [340, 150]).hand!, presence: 0.99 };
    const changed: Carried = { ...still, hand: handAt("two", START), change: "slight" };
    expect(agrees(read("two", 0.99), changed)).toBe(true);
    expect(agrees(halfway, changed)).toBe(false);
  });
});
