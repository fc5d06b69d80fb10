/** Finds a gap between letters that must join, and a join after a letter that does not. */
import { bent } from "../align/bend";
import { matchOf } from "../align/match";
import { rounded } from "../align/place";
import { pair } from "../align/register";
import type { TaughtSpot } from "../align/spots";
import { boxOf, gapBetween, leastBy, pathLength, respace, seamBetween, sum } from "../ink/geometry";
import type { Ink, Point, Stroke } from "../ink/ink";
import type { Marked } from "../ink/marked";
import { glyphsOf } from "../script/compose";
import { hasTailAfter } from "../script/letters";
import type { JoinIssue } from "./verdict";

// As shares of the writing's size.
/** A narrower gap is filled by the pen's own width, or in the air is beyond a finger's aim. */
const PLAIN_GAP = { pointer: 0.04, air: 0.1 };
const SPACING = 0.015;
const MOST_POINTS = 600;

/** Ink this near to the taught word has that word's letters, each where it was laid. */
const FITS = 0.03;
/** A piece that stays in this top share of the word may be a loose cap or stem. */
const CAP_DEPTH = 0.5;

/** `isRead` says that the network found the word's letters, however far they are from the taught. */
export function joinIssues(
  { item, body }: Marked,
  isRead: boolean,
  input: Ink["input"] = "pointer",
): JoinIssue[] {
  const match = matchOf(item, body);
  const { written, unit } = match;
  const laid = bent(match);
  const { nearestWritten, misfit } = pair(written, laid, unit);
  const spacing = Math.max(SPACING * unit, sum(body.map(pathLength)) / MOST_POINTS);
  const paths = body.map((stroke) => respace(stroke, spacing));
  const pieces = piecesOf(paths, PLAIN_GAP[input] * unit);

  /** The written stroke that most of these taught spots lie on. */
  const strokeUnder = (spots: TaughtSpot[]): number => {
    const under = spots.map((spot) => written[nearestWritten[laid.indexOf(spot)]!]!.stroke);
    return leastBy(under, (stroke) => -under.filter((each) => each === stroke).length);
  };
  const inkOf = (stroke: number): Point[] =>
    paths.flatMap((path, at) => (pieces[at] === pieces[stroke] ? path : []));

  const issues = glyphsOf(item)
    .slice(0, -1)
    .flatMap(({ form }, index): JoinIssue[] => {
      const [own, next] = [index, index + 1].map((place) =>
        laid.filter(({ glyph }) => glyph === place),
      ) as [TaughtSpot[], TaughtSpot[]];
      // A stem or a cap is a stroke of its own, and takes no part in the join.
      const shared = own.find(({ stroke }) => next[0]!.stroke === stroke)?.stroke;
      const [from, to] = [own, next].map((spots) =>
        strokeUnder(spots.filter(({ stroke }) => stroke === (shared ?? stroke))),
      ) as [number, number];
      if (hasTailAfter(form)) {
        if (pieces[from] === pieces[to]) return [];
        return [{ code: "join-missing", index, place: [bridge(inkOf(from), inkOf(to))] }];
      }
      // Letters that only brush against each other were still written apart.
      if (from !== to && seamBetween(body[from]!, body[to]!) > PLAIN_GAP.pointer * unit) return [];
      const ends = [own, next].map((spots) => spots.map(({ x, y }): Point => [x, y]));
      return [{ code: "join-extra", index, place: [bridge(ends[0]!, ends[1]!)] }];
    });
  if (misfit < FITS) return issues;
  // The letters may have been laid on the wrong ink, so the number of pieces must bear a fault out.
  const runs = glyphsOf(item).filter(({ form }) => !hasTailAfter(form)).length;
  const { top, height } = boxOf(body);
  const isLow = (at: number): boolean => boxOf([body[at]!]).bottom > top + CAP_DEPTH * height;
  const low = new Set(pieces.filter((_, at) => isLow(at))).size;
  const caps = new Set(laid.map(({ stroke }) => stroke)).size - runs;
  const count = Math.max(low, new Set(pieces).size - caps);
  const isBorneOut = { "join-missing": count > runs, "join-extra": count < runs };
  return issues.filter(({ code }) => (isRead || misfit < 2 * FITS) && isBorneOut[code]);
}

/** For each path, the number of the piece of connected ink that it is in. */
function piecesOf(paths: Stroke[], reach: number): number[] {
  let pieces = [...paths.keys()];
  for (const [at, path] of paths.entries()) {
    for (let other = 0; other < at; other++) {
      const [kept, merged] = [pieces[other], pieces[at]];
      if (kept !== merged && gapBetween(path, paths[other]!) <= reach)
        pieces = pieces.map((piece) => (piece === merged ? kept! : piece));
    }
  }
  return pieces;
}

/** The shortest line from one to the other. */
function bridge(first: Point[], second: Point[]): Stroke {
  const from = leastBy(first, (point) => gapBetween([point], second));
  return rounded([from, leastBy(second, (point) => gapBetween([from], [point]))]);
}
