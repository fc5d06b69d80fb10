import { InputError } from "./errors";
import { type Item, parseItem } from "./item";

export interface ListProblem {
  line: number;
  text: string;
  message: string;
}

export interface ItemList {
  items: Item[];
  problems: ListProblem[];
}

const SEPARATORS = /[\s,،;؛"]+/u;

/** Reads a list as teachers type, paste or save it. Unwritable entries come back as problems. */
export function parseItemList(list: string): ItemList {
  const items: Item[] = [];
  const problems: ListProblem[] = [];
  for (const [index, line] of list.split(/\r\n|\r|\n/).entries()) {
    for (const text of line.replace(/\p{Cf}/gu, "").split(SEPARATORS)) {
      if (!text) continue;
      try {
        items.push(parseItem(text));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.push({ line: index + 1, text, message: error.message });
      }
    }
  }
  return { items, problems };
}
