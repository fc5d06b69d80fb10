import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import type { Vector } from "../../sdk/src/input/hand/landmarks";
import { pinchMargin, poseOf } from "../../sdk/src/input/hand/pose";
import { CURLS, landmarks } from "./simulated-hand";

const LANDMARKS = new URL("../../../shared/hands/landmarks.jsonl.gz", import.meta.url);

test.each([
  ["one", "one"],
  ["two", "two"],
  ["open", "open"],
  ["fist", "other"],
] as const)("%s is read alike near, far, mirrored and tipped at the camera", (shape, pose) => {
  const views: ((point: Vector) => Vector)[] = [
    ([x, y, z]) => [x * 3, y * 3, z * 3],
    ([x, y, z]) => [x / 4, y / 4, z / 4],
    ([x, y, z]) => [-x, y, z],
    ([x, y, z]) => [x, -z, y],
  ];
  for (const view of views) expect(poseOf(landmarks(CURLS[shape]).map(view))).toBe(pose);
});

test("an index finger that the tracker reads twice is one finger", () => {
  const hand = landmarks(CURLS.two);
  hand.splice(10, 3, ...hand.slice(6, 9));
  expect(poseOf(hand)).toBe("one");
});

describe.skipIf(!existsSync(LANDMARKS))("on real hands, from `shared` beside the checkout", () => {
  function share(labels: string[], holds: (hand: Vector[]) => boolean): number {
    const lines = gunzipSync(readFileSync(LANDMARKS)).toString().trim().split("\n");
    const hands = lines
      .map((line) => JSON.parse(line))
      .filter(({ source, pose }) => source !== "epsrc" && labels.includes(pose))
      .map(({ image, size: [width, height] }) =>
        image.map(([x, y, z]: Vector) => [x * width, y * height, z * width]),
      );
    return hands.filter(holds).length / hands.length;
  }

  test.each([
    ["index_up", "one"],
    ["point_at_camera", "one"],
    ["two_fingers", "two"],
    ["open_palm", "open"],
  ])("%s is %s", (label, pose) => {
    expect(share([label], (hand) => poseOf(hand) === pose)).toBeGreaterThan(0.98);
  });

  test("fists and other poses start no ink", () => {
    const others = ["fist", "other", "four", "pinch", "thumbs_up"];
    expect(share(others, (hand) => poseOf(hand) === "one")).toBeLessThan(0.02);
  });

  test("a pinch pinches, and the pen's other poses and fists do not", () => {
    const pinches = (hand: Vector[]) => pinchMargin(hand) > 0;
    expect(share(["pinch"], pinches)).toBeGreaterThan(0.9);
    expect(share(["index_up", "two_fingers", "open_palm", "fist"], pinches)).toBeLessThan(0.02);
  });
});
