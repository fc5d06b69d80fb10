/** Pyramidal Lucas–Kanade: where a small patch of one picture has gone in the next. */

export type Place = [x: number, y: number];

export interface Level {
  data: Uint8Array;
  width: number;
  height: number;
}

/** A picture's luma at a half, a quarter, an eighth and a sixteenth of its size. */
export type Pyramid = Level[];

export interface Match {
  to: Place;
  likeness: number;
}

const LEVELS = 4;
const RADIUS = 4;
const SIDE = 2 * RADIUS + 1;
const AREA = SIDE * SIDE;
/** The patch that is followed has a border, for its slopes. */
const BORDERED = SIDE + 2;
const STEPS = 8;
/** In a level's pixels. */
const SETTLED = 0.05;
/** In squared levels a pixel. It keeps a patch from sliding along an edge, or over a plain wall. */
const DAMPING = 0.5;
/** A match this good is not bettered by looking from afar. */
const CERTAIN = 0.97;

const bordered = new Float32Array(BORDERED * BORDERED);
const wanted = new Float32Array(AREA);
const slopesX = new Float32Array(AREA);
const slopesY = new Float32Array(AREA);
const found = new Float32Array(AREA);

function halved({ data, width, height }: Level): Level {
  const [across, down] = [width >> 1, height >> 1];
  const half = new Uint8Array(across * down);
  for (let y = 0, next = 0; y < down; y++) {
    for (let x = 0, at = 2 * y * width; x < across; x++, at += 2) {
      half[next++] = (data[at]! + data[at + 1]! + data[at + width]! + data[at + width + 1]!) >> 2;
    }
  }
  return { data: half, width: across, height: down };
}

export function pyramidOf(picture: Level): Pyramid {
  const levels: Pyramid = [];
  while (levels.length < LEVELS) levels.push(halved(levels.at(-1) ?? picture));
  return levels;
}

/** Fills `into` with the square about a place, less its mean. Edge pixels continue outwards. */
function cut({ data, width, height }: Level, x: number, y: number, into: Float32Array): void {
  const side = Math.sqrt(into.length) | 0;
  const [left, top] = [x - side / 2, y - side / 2];
  const [column, row] = [Math.floor(left), Math.floor(top)];
  const [right, down] = [left - column, top - row];
  let sum = 0;
  for (let j = row, next = 0; j < row + side; j++) {
    const above = Math.max(0, Math.min(j, height - 1)) * width;
    const below = Math.max(0, Math.min(j + 1, height - 1)) * width;
    let previous = 0;
    for (let i = column; i <= column + side; i++) {
      const at = Math.max(0, Math.min(i, width - 1));
      const value = data[above + at]! + (data[below + at]! - data[above + at]!) * down;
      if (i > column) {
        into[next] = previous + (value - previous) * right;
        sum += into[next++]!;
      }
      previous = value;
    }
  }
  for (let index = 0; index < into.length; index++) into[index]! -= sum / into.length;
}

function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let index = 0; index < AREA; index++) sum += a[index]! * b[index]!;
  return sum;
}

function takePatch(level: Level, x: number, y: number): void {
  cut(level, x, y, bordered);
  for (let index = 0; index < AREA; index++) {
    const at = (((index / SIDE) | 0) + 1) * BORDERED + (index % SIDE) + 1;
    slopesX[index] = (bordered[at + 1]! - bordered[at - 1]!) / 2;
    slopesY[index] = (bordered[at + BORDERED]! - bordered[at - BORDERED]!) / 2;
  }
  cut(level, x, y, wanted);
}

/** Moves from a guess to where the patch last taken fits best. */
function settle(level: Level, x: number, y: number): Place {
  const xx = dot(slopesX, slopesX) + DAMPING * AREA;
  const yy = dot(slopesY, slopesY) + DAMPING * AREA;
  const xy = dot(slopesX, slopesY);
  const [goalX, goalY] = [dot(wanted, slopesX), dot(wanted, slopesY)];
  let [atX, atY] = [x, y];
  for (let step = 0; step < STEPS; step++) {
    cut(level, atX, atY, found);
    const [offX, offY] = [goalX - dot(found, slopesX), goalY - dot(found, slopesY)];
    const moveX = (yy * offX - xy * offY) / (xx * yy - xy * xy);
    const moveY = (xx * offY - xy * offX) / (xx * yy - xy * xy);
    atX += moveX;
    atY += moveY;
    if (Math.hypot(moveX, moveY) < SETTLED) break;
  }
  return [atX, atY];
}

function descend(before: Pyramid, after: Pyramid, from: Place, guess: Place, top: number): Match {
  let to = guess;
  for (let level = top; level >= 0; level--) {
    const scale = 2 << level;
    takePatch(before[level]!, from[0] / scale, from[1] / scale);
    const [x, y] = settle(after[level]!, to[0] / scale, to[1] / scale);
    to = [x * scale, y * scale];
  }
  return { to, likeness: likeness(before, after, from, to) };
}

/** How alike two patches are, from -1 to 1, whatever their brightness and contrast. */
export function likeness(before: Pyramid, after: Pyramid, from: Place, to: Place): number {
  cut(before[0]!, from[0] / 2, from[1] / 2, wanted);
  cut(after[0]!, to[0] / 2, to[1] / 2, found);
  return dot(wanted, found) / Math.sqrt(dot(wanted, wanted) * dot(found, found) + 1);
}

/** Looks near `guess`, and also from afar: a coarse level sees far, but sees mostly background. */
export function flow(before: Pyramid, after: Pyramid, from: Place, guess: Place): Match {
  const near = descend(before, after, from, guess, 1);
  if (near.likeness > CERTAIN) return near;
  const far = descend(before, after, from, guess, LEVELS - 1);
  return far.likeness > near.likeness ? far : near;
}
