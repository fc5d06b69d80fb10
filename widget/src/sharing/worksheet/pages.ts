import { type ExerciseItem, leastBy, sum, typedItem } from "../../../../sdk/src/core";
import { type Block, blockOf } from "./blocks";

/** In the height of an item's heading. */
const ROW_HEIGHT = 4.125;
const PAGE_HEIGHT = 9 * ROW_HEIGHT + 3;

/** Each page's blocks. Room that is left over becomes empty lines. */
export function pagesOf(items: ExerciseItem[]): Block[][] {
  // Paper has no modes, so an item that comes again in another is not printed again.
  const onPaper = items.map((item) => typedItem({ ...item, mode: undefined }));
  const printed = items.filter(
    ({ mode }, at) => mode === items[onPaper.indexOf(onPaper[at]!)]!.mode,
  );
  const pages: Block[][] = [];
  for (const block of printed.map(blockOf)) {
    const last = pages.at(-1);
    if (last && heightOf([...last, block]) <= PAGE_HEIGHT) last.push(block);
    else pages.push([block]);
  }
  return pages.map(filled);
}

/** Each spare line goes to the shortest block. */
function filled(blocks: Block[]): Block[] {
  while (heightOf(blocks) + ROW_HEIGHT <= PAGE_HEIGHT) {
    leastBy(blocks, ({ rows }) => rows.length).rows.push([]);
  }
  return blocks;
}

function heightOf(blocks: Block[]): number {
  return blocks.length + ROW_HEIGHT * sum(blocks.map(({ rows }) => rows.length));
}
