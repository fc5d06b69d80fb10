import { expect, test } from "vitest";
import {
  boardOfSize,
  type Point,
  parseItem,
  type Stroke,
  Tracing,
  trackOn,
} from "../../sdk/src/core";

const BOARD = boardOfSize(600, 400);
const item = parseItem("ب");
const [body, dot] = trackOn(item, BOARD).map(({ points }) => points) as [Stroke, Stroke];
const lowered = (stroke: Stroke, by: number): Stroke => stroke.map(([x, y]): Point => [x, y + by]);

test("the track fills behind the pen and not ahead of it, then the next stroke is due", () => {
  const tracing = new Tracing(item, BOARD);
  const half = body.slice(0, body.length / 2);
  const { filled, next, isOff } = tracing.follow([half]);
  expect([filled.length, next, isOff]).toEqual([1, 0, false]);
  expect(filled[0]!.at(-1)![0]).toBeGreaterThan(half.at(-1)![0] - 20);
  expect(tracing.follow([body]).next).toBe(1);
  expect(tracing.follow([body, dot]).next).toBeNull();
});

test("leaving the track shows at the first point that is off it", () => {
  const stroke = body.slice(0, 30);
  const tracing = new Tracing(item, BOARD);
  expect(tracing.follow([stroke]).strayed).toEqual([]);
  stroke.push([stroke.at(-1)![0], 350]);
  const { isOff, strayed } = tracing.follow([stroke]);
  expect([isOff, strayed.length]).toEqual([true, 1]);
});

test("the air has a wider track than a pointer", () => {
  const beside = [lowered(body, 36), lowered(dot, 36)];
  expect(new Tracing(item, BOARD).departure(beside)).not.toBeNull();
  expect(new Tracing(item, BOARD, "air").departure(beside)).toBeNull();
});

test("ink that stays on the track but leaves half of it empty has not followed it", () => {
  expect(new Tracing(item, BOARD).departure([body.slice(0, body.length / 2), dot])).toHaveLength(1);
});

test("harakat are traced after the dots, and leaving them out is no departure", () => {
  const vowelled = parseItem("بُ");
  const track = trackOn(vowelled, BOARD).map(({ points }) => points);
  const tracing = new Tracing(vowelled, BOARD);
  expect(tracing.follow(track.slice(0, 2)).next).toBe(2);
  expect(tracing.follow(track)).toMatchObject({ next: null, strayed: [] });
  expect(tracing.departure(track.slice(0, 2))).toBeNull();
});
