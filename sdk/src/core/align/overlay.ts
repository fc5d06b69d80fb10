import { boxOf, centreOf } from "../ink/geometry";
import type { Ink, Point } from "../ink/ink";
import { assignRoles, layoutOf } from "../ink/roles";
import { segment } from "../ink/segment";
import { tidy } from "../ink/tidy";
import { referenceFor } from "../script/compose";
import type { Item } from "../script/item";
import { pointsOf, type ReferenceStroke } from "../script/taught";

const ANY_PRICE = 5;

/** The taught strokes at the place and size of the learner's, upright and in their own proportions. */
export function taughtOver(item: Item, ink: Ink): ReferenceStroke[] {
  const { strokes } = referenceFor(item);
  const written = ink.strokes.length > 0 && tidy(ink.strokes);
  if (!written) return [];
  const { roles } = assignRoles(segment(written), layoutOf(item), ANY_PRICE);
  const to = boxOf(written.filter((_, at) => !roles.some(({ mark }) => mark.stroke === at)));
  const from = boxOf(pointsOf(strokes.filter(({ adds }) => !adds)));
  const scale = (to.width + to.height) / (from.width + from.height || 1);
  const [[toX, toY], [fromX, fromY]] = [centreOf(to), centreOf(from)];
  return strokes.map(({ role, points }) => ({
    role,
    points: points.map(([x, y]): Point => [toX + (x - fromX) * scale, toY + (y - fromY) * scale]),
  }));
}
