import { boxOf, centreOf } from "../ink/geometry";
import type { Ink, Point } from "../ink/ink";
import { assignRoles, bodyStrokes, layoutOf, PLAIN_PRICE } from "../ink/roles";
import { segment } from "../ink/segment";
import { tidy } from "../ink/tidy";
import { referenceFor } from "../script/compose";
import type { Item } from "../script/item";
import { pointsOf, type ReferenceStroke } from "../script/taught";

/** The taught strokes at the place and size of the learner's, upright and in their own proportions. */
export function taughtOver(item: Item, ink: Ink): ReferenceStroke[] {
  const { strokes } = referenceFor(item, { harakat: true });
  const written = ink.strokes.length > 0 && tidy(ink);
  if (!written) return [];
  const segments = segment(written, item.kind === "word");
  const roles = assignRoles(segments, layoutOf(item), PLAIN_PRICE);
  const to = boxOf(bodyStrokes(segments, roles).map((at) => written[at]!));
  const from = boxOf(pointsOf(strokes.filter(({ adds }) => !adds)));
  const scale = (to.width + to.height) / (from.width + from.height || 1);
  const [[toX, toY], [fromX, fromY]] = [centreOf(to), centreOf(from)];
  return strokes.map(({ role, points }) => ({
    role,
    points: points.map(([x, y]): Point => [toX + (x - fromX) * scale, toY + (y - fromY) * scale]),
  }));
}
