import { boxOf, centreOf, distance, longerSide, pathLength, resample, sum } from "../ink/geometry";
import type { Stroke } from "../ink/ink";
import type { Glyph } from "../script/letters";
import { type Reference, type ReferenceStroke, referencesOf } from "../script/taught";
import type { Issue } from "../verdict/verdict";

/** A stretch of pen path: its middle in the body's unit box, and its heading as a unit vector. */
interface Step {
  x: number;
  y: number;
  across: number;
  down: number;
}

/** One written stroke of the body, by its place in the ink. */
interface Piece {
  index: number;
  forwards: Step[];
  backwards: Step[];
}

/** How well the pieces fit one accepted way of writing, as mean costs of a step. */
interface Fit {
  asWritten: number;
  inAnyOrder: number;
  inAnyDirection: number;
  reversed: number[];
}

type PenIssue = Extract<Issue, { code: "direction" | "order" }>;

/** The share of a word's width that the pen may travel to the right, all told. */
const MOST_RIGHTWARD = 0.4;
const INK_STEPS = 20;
const REFERENCE_STEPS = 28;
/** Ink this near to earlier ink, in the body's box, only goes over it. */
const GONE_OVER = 0.12;
/** Strokes that add less than this share of the body's length are touch-ups, and are not judged. */
const SMALLEST_PIECE = 0.12;
/** A body is stretched to a square, but no more than this, or an alef's wobble would fill it. */
const MOST_STRETCH = 2.5;
const HEADING_WEIGHT = 0.25;
/** How much better the ink must fit when turned round or reordered. Larger is more lenient. */
const DIRECTION_MARGIN = 0.04;
const ORDER_MARGIN = 0.12;

const templates = new WeakMap<Reference, Step[][]>();

/**
 * Advice on how a correctly shaped glyph was written. Any accepted variant passes, with any number
 * of extra pen lifts. Dots and marks need only come after the body.
 */
export function strokeOrderIssues(
  glyph: Glyph,
  strokes: Stroke[],
  roles: ReferenceStroke["role"][],
): PenIssue[] {
  const ways = referencesOf(glyph).flatMap(templatesOf);
  const pieces = piecesToJudge(strokes, roles);
  // What is taught as a dot has no way to run.
  if (pieces.length === 0 || ways[0]!.length === 0) return [];

  const fits = ways.map((way) => fit(pieces, way));
  const least = (cost: Exclude<keyof Fit, "reversed">) => Math.min(...fits.map((one) => one[cost]));
  const issues: PenIssue[] = [];
  const closest = fits.find((one) => one.inAnyDirection === least("inAnyDirection"))!;
  if (least("inAnyOrder") - closest.inAnyDirection > DIRECTION_MARGIN) {
    issues.push({ code: "direction", strokes: closest.reversed });
  }

  const early = [...roles.slice(0, pieces[0]!.index).keys()].filter(
    (index) => roles[index] !== "body",
  );
  if (early.length > 0) issues.push({ code: "order", strokes: early });
  else if (issues.length === 0 && isShuffled(pieces, least("asWritten") - least("inAnyOrder"))) {
    issues.push({ code: "order", strokes: [pieces[0]!.index] });
  }
  return issues;
}

/** Only what is plain whatever the hand: a word written, or begun, from the left. */
export function wordOrderIssues(strokes: Stroke[], body: number[]): PenIssue[] {
  const whole = boxOf(strokes);
  const rightward = (index: number): number => strokes[index]!.at(-1)![0] - strokes[index]![0]![0];
  if (sum(body.map(rightward)) > MOST_RIGHTWARD * whole.width) {
    return [{ code: "direction", strokes: body.filter((index) => rightward(index) > 0) }];
  }
  const [middle] = centreOf(whole);
  const beganLeft = boxOf(strokes.slice(0, body[0]! + 1)).right < middle;
  const reachesRight = body.some((index) => boxOf([strokes[index]!]).right > middle);
  return beganLeft && reachesRight ? [{ code: "order", strokes: [body[0]!] }] : [];
}

function isShuffled(pieces: Piece[], costOfOrder: number): boolean {
  return pieces.length > 1 && costOfOrder > ORDER_MARGIN;
}

function piecesToJudge(strokes: Stroke[], roles: ReferenceStroke["role"][]): Piece[] {
  const body = [...strokes.keys()].filter((index) => roles[index] === "body");
  const paths = stepsOf(
    body.map((index) => strokes[index]!),
    INK_STEPS,
  );
  return paths
    .map((forwards, place) => ({
      index: body[place]!,
      forwards,
      backwards: forwards
        .map((step) => ({ ...step, across: -step.across, down: -step.down }))
        .reverse(),
    }))
    .filter(({ forwards }, place) => {
      const earlier = paths.slice(0, place).flat();
      const fresh = forwards.filter(
        ({ x, y }) => !earlier.some((step) => Math.hypot(step.x - x, step.y - y) < GONE_OVER),
      );
      return fresh.length > SMALLEST_PIECE * INK_STEPS;
    });
}

/** A mark that touches the body arrives as part of it, so a way is tried with and without. */
function templatesOf(reference: Reference): Step[][] {
  if (!templates.has(reference)) {
    const body = reference.strokes.filter(({ role }) => role === "body");
    const marked = reference.strokes.filter(({ role }) => role !== "dot");
    const sets = marked.length > body.length ? [body, marked] : [body];
    const paths = sets.map((set) => set.map(({ points }) => points));
    templates.set(
      reference,
      paths.map((path) => stepsOf(path, REFERENCE_STEPS).flat()),
    );
  }
  return templates.get(reference)!;
}

/** About `count` equal steps, shared among the strokes by their length. */
function stepsOf(strokes: Stroke[], count: number): Step[][] {
  const box = boxOf(strokes);
  const shortest = longerSide(box) / MOST_STRETCH;
  if (!(shortest > 0)) return [];
  const [width, height] = [Math.max(box.width, shortest), Math.max(box.height, shortest)];
  const [middleX, middleY] = [box.left + box.width / 2, box.top + box.height / 2];
  const squared = strokes.map(
    (stroke): Stroke =>
      stroke.map((point) => [(point[0] - middleX) / width, (point[1] - middleY) / height]),
  );
  const lengths = squared.map(pathLength);
  const spacing = lengths.reduce((sum, length) => sum + length) / count;
  return squared.map((stroke, index) => {
    const steps = Math.round(lengths[index]! / spacing);
    if (!(steps > 0)) return [];
    const points = resample(stroke, steps + 1);
    return points.slice(1).map((to, step) => {
      const from = points[step]!;
      const length = distance(from, to) || 1;
      return {
        x: (from[0] + to[0]) / 2,
        y: (from[1] + to[1]) / 2,
        across: (to[0] - from[0]) / length,
        down: (to[1] - from[1]) / length,
      };
    });
  });
}

function fit(pieces: Piece[], way: Step[]): Fit {
  const steps = pieces.reduce((sum, { forwards }) => sum + forwards.length, 0);
  const anywhere = way.map(() => 0);
  const result: Fit = { asWritten: 0, inAnyOrder: 0, inAnyDirection: 0, reversed: [] };
  let chain: number[] | undefined;
  for (const { index, forwards, backwards } of pieces) {
    const alone = follow(forwards, way, anywhere);
    const ahead = alone.at(-1)!;
    const back = follow(backwards, way, anywhere).at(-1)!;
    chain = chain ? follow(forwards, way, chain) : alone;
    result.inAnyOrder += ahead / steps;
    result.inAnyDirection += Math.min(ahead, back) / steps;
    if (back < ahead) result.reversed.push(index);
  }
  result.asWritten = chain!.at(-1)! / steps;
  return result;
}

/**
 * Dynamic time warping of a piece along any stretch of a way, never going back. `before` and the
 * result give, for each step of the way, the least cost of having got no further than it.
 */
function follow(piece: Step[], way: Step[], before: number[]): number[] {
  const costs = [...before];
  for (const step of piece) {
    // From the far end, so that the places behind still hold the previous step's costs.
    for (let place = way.length - 1; place >= 0; place--) {
      const guide = way[place]!;
      let reached = costs[place]!;
      for (let from = Math.max(0, place - 3); from < place; from++) {
        if (costs[from]! < reached) reached = costs[from]!;
      }
      const apart = Math.sqrt((step.x - guide.x) ** 2 + (step.y - guide.y) ** 2);
      const askew = 1 - step.across * guide.across - step.down * guide.down;
      costs[place] = reached + apart + HEADING_WEIGHT * askew;
    }
  }
  for (let place = 1; place < costs.length; place++) {
    costs[place] = Math.min(costs[place]!, costs[place - 1]!);
  }
  return costs;
}
