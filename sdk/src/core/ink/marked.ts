/** The ink with its marks sorted out for one item: what every later stage starts from. */

import type { Item } from "../script/item";
import type { Stroke } from "./ink";
import {
  assignRoles,
  bodyStrokes,
  HIGHEST_PRICE,
  type Layout,
  layoutOf,
  PLAIN_PRICE,
  type Roles,
} from "./roles";
import { type Segments, segment } from "./segment";

export interface Marked {
  item: Item;
  segments: Segments;
  layout: Layout;
  /** What each mark is, faults and all. */
  roles: Roles;
  /** How hard it is to call the dots right. */
  misfit: number;
  body: Stroke[];
  /** The ink without its harakat, which is what the networks know. */
  bare: Segments;
}

export function mark(item: Item, strokes: Stroke[], anyHarakah = false): Marked {
  const isWord = item.kind === "word";
  const segments = segment(strokes, isWord);
  const layout = { ...layoutOf(item), anyHarakah };
  const kindest = assignRoles(segments, layout, HIGHEST_PRICE);
  const { misfit } = kindest;
  const roles = misfit < PLAIN_PRICE ? kindest : assignRoles(segments, layout, PLAIN_PRICE);
  const harakat = roles.roles.filter(({ slot }) => slot?.holds === "harakah");
  const unvowelled = strokes.filter((_, at) => !harakat.some(({ mark }) => mark.stroke === at));
  const bare = harakat.length > 0 ? segment(unvowelled, isWord) : segments;
  const body = bodyStrokes(segments, roles).map((at) => strokes[at]!);
  return { item, segments, layout, roles, misfit, body, bare };
}

/** How hard it is to read the marks as another layout's. */
export function misfitOf(bare: Segments, layout: Layout): number {
  return assignRoles(bare, layout, HIGHEST_PRICE).misfit;
}
