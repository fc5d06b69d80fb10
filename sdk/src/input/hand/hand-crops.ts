/** The crops that MediaPipe Hands' landmark network was trained on: the hand upright, with room. */
import { type Crop, fromCrop, turn } from "./crop";
import { KNUCKLES, type Vector, WRIST } from "./landmarks";

export const PALM_INPUT = 192;
const VALUES_PER_PALM = 18;
/** Every landmark but the last two of each finger, which move too much to steer by. */
const STEADY_LANDMARKS = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18];

/** The centre of each of the palm detector's anchors, in input pixels from the input's centre. */
const ANCHORS = [
  { stride: 8, perCell: 2 },
  { stride: 16, perCell: 6 },
].flatMap(({ stride, perCell }) => {
  const cells = PALM_INPUT / stride;
  return Array.from({ length: cells * cells * perCell }, (_, index) => {
    const cell = Math.floor(index / perCell);
    return [cell % cells, Math.floor(cell / cells)].map((n) => (n + 0.5 - cells / 2) * stride);
  });
});

function uprightAngle(wrist: Vector, knuckle: Vector): number {
  return Math.atan2(knuckle[0] - wrist[0], wrist[1] - knuckle[1]);
}

/** The crop for the palm that the detector reported at `anchor`, having been shown `searched`. */
export function cropForPalm(palms: Float32Array, anchor: number, searched: Crop): Crop {
  const palm = palms.subarray(anchor * VALUES_PER_PALM);
  const [anchorX, anchorY] = ANCHORS[anchor]!;
  const point = (at: number) =>
    fromCrop(searched, [
      (anchorX! + palm[at]!) / PALM_INPUT,
      (anchorY! + palm[at + 1]!) / PALM_INPUT,
      0,
    ]);
  const [x, y] = point(0);
  const size = (Math.max(palm[2]!, palm[3]!) / PALM_INPUT) * searched.size;
  const angle = uprightAngle(point(4), point(8));
  const centre = fromCrop({ x, y, size, angle }, [0, -0.5, 0]);
  return { x: centre[0], y: centre[1], size: size * 2.6, angle };
}

export function cropForHand(image: Vector[]): Crop {
  const [index, middle, ring] = KNUCKLES.map((knuckle) => image[knuckle]!);
  const between = (axis: 0 | 1) => (index![axis] + 2 * middle![axis] + ring![axis]) / 4;
  const angle = uprightAngle(image[WRIST]!, [between(0), between(1), 0]);
  const upright = STEADY_LANDMARKS.map((landmark) => turn(image[landmark]!, -angle));
  const [across, along] = [0, 1].map((axis) => {
    const values = upright.map((point) => point[axis]!);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return { middle: (low + high) / 2, length: high - low };
  });
  const [x, y] = turn([across!.middle, along!.middle - 0.1 * along!.length, 0], angle);
  return { x, y, size: 2 * Math.max(across!.length, along!.length), angle };
}
