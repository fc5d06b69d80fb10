import { expect, test } from "vitest";
import { type Crop, fromCrop, sampleCrop } from "../../sdk/src/input/hand/crop";
import { pyramidOf } from "../../sdk/src/input/hand/flow";
import { brightnessOf, type Picture } from "../../sdk/src/input/hand/picture";

/** A grey 100 by 80 picture whose level is x + 2 y. */
function ramp(): Picture {
  const data = new Uint8Array(12_000).fill(128);
  for (let at = 0; at < 8000; at++) data[at] = (at % 100) + 2 * Math.floor(at / 100);
  const chroma = { u: 8000, v: 10_000, step: 1, stride: 50 };
  return { data, width: 100, height: 80, chroma, fullRange: true };
}

function sample(picture: Picture, crop: Crop, side: number): number[] {
  const input = new Float32Array(side * side * 3);
  sampleCrop(picture, pyramidOf(picture)[0]!, crop, input);
  return [...input].map((level) => level * 255);
}

test.each([
  { side: 16, tolerance: 0.05 },
  { side: 8, tolerance: 1 },
])("a turned crop of $side pixels shows what its landmarks map back to", ({ side, tolerance }) => {
  const crop = { x: 45, y: 45, size: 30, angle: 0.7 };
  const levels = sample(ramp(), crop, side);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [column, row] = [(pixel % side) + 0.5, Math.floor(pixel / side) + 0.5];
    const [x, y] = fromCrop(crop, [column / side - 0.5, row / side - 0.5, 0]);
    expect(Math.abs(levels[3 * pixel]! - (x - 0.5 + 2 * (y - 0.5)))).toBeLessThan(tolerance);
  }
});

test("a crop beyond the picture repeats its edge", () => {
  for (const level of sample(ramp(), { x: -500, y: 500, size: 2, angle: 0 }, 2)) {
    expect(level).toBeCloseTo(158, 1);
  }
});

test("a dark crop is brightened, but not one with a bright hand in a dark room", () => {
  const room = ramp();
  const crop = { x: 50, y: 40, size: 30, angle: 0 };
  room.data.fill(20, 0, 8000);
  expect(Math.min(...sample(room, crop, 16))).toBeGreaterThan(90);
  room.data.fill(200, 3800, 4400);
  expect(Math.max(...sample(room, crop, 16))).toBeCloseTo(200);
});

test("a camera's video-range yellow is yellow", () => {
  const chroma = { u: 4, v: 5, step: 2, stride: 2 };
  const data = Uint8Array.of(210, 210, 210, 210, 16, 146);
  const yellow = { data, width: 2, height: 2, chroma, fullRange: false };
  const levels = sample(yellow, { x: 1, y: 1, size: 1, angle: 0 }, 1);
  expect(levels.map((level) => Math.abs(Math.round(level / 5)))).toEqual([51, 51, 0]);
  expect(brightnessOf(yellow)).toBeCloseTo(0.886);
});
