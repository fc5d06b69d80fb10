/** Where the track lies on a board, and how well ink follows it. */
import { boxOf, centreOf, distance, respace } from "../ink/geometry";
import type { Board, Ink, Point, Stroke } from "../ink/ink";
import { referenceFor } from "../script/compose";
import type { Item } from "../script/item";
import { ALEF_UNITS, pointsOf, type Reference, type ReferenceStroke } from "../script/taught";

// Shares of the board's height.
const BASELINE = 0.62;
export const ALEF_HEIGHT = 0.42;
export const BOARD_MARGIN = 0.06;

/** How far from the track's middle the pen may be, in taught units and at least in board heights. */
const REACH = { pointer: [15, 0.035], air: [26, 0.07] } as const;
/** Dots are aimed at, and not followed. */
const DOT_REACH = 1.6;
/** The shares of the ink that may be off the track, and of the track that may be left empty. */
const MOST_STRAYED = 0.15;
const MOST_LEFT = 0.2;

export function boardOfSize(width: number, height: number): Board {
  return { width, height, baseline: Math.round(height * BASELINE * 10) / 10 };
}

/** Board units to a taught unit: full size, unless the reference must shrink to fit. */
export function scaleOnBoard({ strokes }: Reference, board: Board): number {
  const box = boxOf(pointsOf(strokes));
  const margin = board.height * BOARD_MARGIN;
  const scale = Math.min(
    (board.height * ALEF_HEIGHT) / ALEF_UNITS,
    Math.max(board.width / 2, board.width - 2 * margin) / box.width,
    (board.baseline - margin) / Math.max(1, -box.top),
    (board.height - board.baseline - margin) / Math.max(1, box.bottom),
  );
  return Math.max(scale, board.height / ALEF_UNITS / 100);
}

/** The reference on the ruled line, in the middle of the board. */
export function placeOnBoard(reference: Reference, board: Board): ReferenceStroke[] {
  const scale = scaleOnBoard(reference, board);
  const [middle] = centreOf(boxOf(pointsOf(reference.strokes)));
  return reference.strokes.map(({ role, points }) => ({
    role,
    points: points.map(([x, y]) => [
      board.width / 2 + (x - middle) * scale,
      board.baseline + y * scale,
    ]),
  }));
}

export function trackOn(item: Item, board: Board): ReferenceStroke[] {
  return placeOnBoard(referenceFor(item, { harakat: true }), board);
}

export interface TracingProgress {
  /** The stretches of the track that the pen has gone over. */
  filled: Stroke[];
  /** The first stroke of the track that is still to be written, or null when all are. */
  next: number | null;
  /** The stretches of the ink that are off the track. */
  strayed: Stroke[];
  /** Whether the newest point is off the track. */
  isOff: boolean;
}

interface Station {
  point: Point;
  reach: number;
}

/** What one stroke of ink did. */
interface Passage {
  /** Within reach of the pen, and about as near as any: only these fill, or it would fill ahead. */
  reached: Set<Station>;
  passed: Set<Station>;
  points: Stroke;
  isOff: boolean[];
}

/** Follows ink along an item's track, as the pen moves and again when it is judged. */
export class Tracing {
  private readonly track: Station[][];
  private readonly stations: Station[];
  /** The track less its harakat, which come last. Whether they are due is for the rules to say. */
  private readonly due: Station[][];
  private readonly step: number;
  private readonly passages = new WeakMap<Stroke, { length: number; passage: Passage }>();

  constructor(item: Item, board: Board, input: Ink["input"] = "pointer") {
    const reference = referenceFor(item, { harakat: true });
    const [units, heights] = REACH[input];
    const reach = Math.max(units * scaleOnBoard(reference, board), heights * board.height);
    this.step = reach / 3;
    this.track = placeOnBoard(reference, board).map(({ role, points }) =>
      respace(points, this.step).map((point) => ({
        point,
        reach: role === "body" ? reach : DOT_REACH * reach,
      })),
    );
    this.stations = this.track.flat();
    this.due = this.track.filter((_, at) => reference.strokes[at]!.adds !== "harakah");
  }

  follow(strokes: readonly Stroke[]): TracingProgress {
    const passages = strokes.filter(({ length }) => length > 0).map((stroke) => this.pass(stroke));
    const reached = this.track.map((stations) =>
      stations.map((station) => passages.some(({ passed }) => passed.has(station))),
    );
    const next = reached.findIndex((flags) => shareOf(flags) < 1 - MOST_LEFT);
    return {
      filled: this.track.flatMap((stations, at) =>
        runsOf(
          stations.map(({ point }) => point),
          reached[at]!,
        ),
      ),
      next: next < 0 ? null : next,
      strayed: passages.flatMap(({ points, isOff }) => runsOf(points, isOff)),
      isOff: passages.at(-1)?.isOff.at(-1) ?? false,
    };
  }

  /** Where the ink left the track, or else the track that it left empty. Null when it followed. */
  departure(strokes: readonly Stroke[]): Stroke[] | null {
    const passages = strokes.map((stroke) => this.pass(stroke));
    const isStray = ({ isOff }: Passage): boolean => isOff.every(Boolean);
    if (shareOf(passages.flatMap(({ isOff }) => isOff)) > MOST_STRAYED || passages.some(isStray)) {
      return this.follow(strokes).strayed;
    }
    const left = this.due
      .flat()
      .map((station) => !passages.some(({ reached }) => reached.has(station)));
    if (shareOf(left) <= MOST_LEFT) return null;
    return this.due.flatMap((stations) =>
      runsOf(
        stations.map(({ point }) => point),
        left.splice(0, stations.length),
      ),
    );
  }

  private pass(stroke: Stroke): Passage {
    const known = this.passages.get(stroke);
    if (known?.length === stroke.length) return known.passage;
    // Ink far larger than the board is all off the track, however finely it is followed.
    const { width, height } = boxOf([stroke]);
    const points = respace(stroke, Math.max(this.step, (width + height) / 200));
    const [reached, passed] = [new Set<Station>(), new Set<Station>()];
    const isOff = points.map((point) => {
      const gaps = this.stations.map((station) => distance(point, station.point) / station.reach);
      const least = Math.min(...gaps);
      const filling = Math.min(1, Math.hypot(least, 0.5));
      for (const [at, gap] of gaps.entries()) {
        if (gap <= 1) reached.add(this.stations[at]!);
        if (gap <= filling) passed.add(this.stations[at]!);
      }
      return least > 1;
    });
    const passage = { reached, passed, points, isOff };
    this.passages.set(stroke, { length: stroke.length, passage });
    return passage;
  }
}

function shareOf(flags: readonly boolean[]): number {
  return flags.filter(Boolean).length / flags.length;
}

/** The unbroken runs of the points that are flagged. */
export function runsOf(points: Stroke, flags: readonly boolean[]): Stroke[] {
  const runs: Stroke[] = [];
  for (const [at, point] of points.entries()) {
    if (flags[at] && !flags[at - 1]) runs.push([]);
    if (flags[at]) runs.at(-1)!.push(point);
  }
  return runs;
}
