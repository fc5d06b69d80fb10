import { expect, test } from "vitest";
import { fromCrop, sampleCrop } from "../../sdk/src/input/hand/crop";
import { brightnessOf, type Picture } from "../../sdk/src/input/hand/picture";

/** A grey 100 by 80 picture whose level is x + 2 y. */
function ramp(): Picture {
  const data = new Uint8Array(12_000).fill(128);
  for (let at = 0; at < 8000; at++) data[at] = (at % 100) + 2 * Math.floor(at / 100);
  const chroma = { u: 8000, v: 10_000, step: 1, stride: 50 };
  return { data, width: 100, height: 80, chroma, fullRange: true };
}

test("a turned crop shows the pixels that its landmarks are mapped back to", () => {
  const crop = { x: 45, y: 35, size: 30, angle: 0.7 };
  const input = new Float32Array(8 * 8 * 3);
  sampleCrop(ramp(), crop, input);
  for (let pixel = 0; pixel < 64; pixel++) {
    const [column, row] = [(pixel % 8) + 0.5, Math.floor(pixel / 8) + 0.5];
    const [x, y] = fromCrop(crop, [column / 8 - 0.5, row / 8 - 0.5, 0]);
    expect(input[3 * pixel]! * 255).toBeCloseTo(x - 0.5 + 2 * (y - 0.5), 1);
  }
});

test("a crop beyond the picture repeats its edge", () => {
  const input = new Float32Array(2 * 2 * 3);
  sampleCrop(ramp(), { x: 500, y: -500, size: 20, angle: 0 }, input);
  for (const level of input) expect(level * 255).toBeCloseTo(99, 1);
});

test("a camera's video-range red is red", () => {
  const chroma = { u: 4, v: 5, step: 2, stride: 2 };
  const data = Uint8Array.of(81, 81, 81, 81, 90, 240);
  const red = { data, width: 2, height: 2, chroma, fullRange: false };
  const input = new Float32Array(3);
  sampleCrop(red, { x: 1, y: 1, size: 1, angle: 0 }, input);
  expect([...input].map((level) => Math.abs(Math.round(level * 50)))).toEqual([50, 0, 0]);
  expect(brightnessOf(red)).toBeCloseTo(0.3);
});
