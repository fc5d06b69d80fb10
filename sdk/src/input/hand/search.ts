/** Where to look for a hand that is not being followed. Sizes are shares of the shorter side. */
import type { Crop } from "./crop";
import type { Size } from "./view";

const QUARTER = { size: 0.85, across: 0.2, down: 0.08 };
/** A distant hand shows only in a tile. */
const TILE = 0.56;
/** In radians. A hand that the detector misses upright, it often finds in a tilted picture. */
const TILTS = [0, 0.5, -0.5];
/** The crop of a hand at a writer's usual distance. */
const USUAL_CROP = 0.52;

/** The whole picture takes turns with its parts, or with the place `near` which a hand was lost. */
export function whereToSearch({ width, height }: Size, searches: number, near?: Crop): Crop {
  const whole = { x: width / 2, y: height / 2, size: Math.max(width, height), angle: 0 };
  if (near) return searches % 2 ? whole : { ...near, size: near.size * 1.6, angle: 0 };
  const shorter = Math.min(width, height);
  const [round, turn] = [Math.floor(searches / 4), searches % 4];
  const angle = TILTS[round % TILTS.length]!;
  if (turn === 0) return { ...whole, angle };
  if (turn < 3) {
    const x = whole.x + (turn === 1 ? -1 : 1) * QUARTER.across * width;
    const y = whole.y + (round % 2 ? 1 : -1) * QUARTER.down * height;
    return { x, y, size: QUARTER.size * shorter, angle };
  }
  const size = TILE * shorter;
  const [columns, rows] = [Math.ceil(width / size), Math.ceil(height / size)];
  const tile = round % (columns * rows);
  const x = (size + (2 * (width - size) * (tile % columns)) / (columns - 1)) / 2;
  const y = (size + (2 * (height - size) * Math.floor(tile / columns)) / (rows - 1)) / 2;
  return { x, y, size, angle: 0 };
}

/** The detector often has the place of a pointing hand's back right, but not its size or angle. */
export function asWriter(found: Crop, { width, height }: Size): Crop {
  return { ...found, size: Math.max(found.size, USUAL_CROP * Math.min(width, height)), angle: 0 };
}
