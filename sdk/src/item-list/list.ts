import { InputError, type Item, parseItem } from "../core";
import { withItemColumns } from "./columns";
import { withoutHeadings } from "./headings";
import { withoutNumbering } from "./numbering";
import { entriesOf, type ListNote, readRows } from "./rows";

export type { ListNote } from "./rows";

export interface ListProblem {
  line: number;
  text: string;
  message: string;
}

export interface ItemList {
  items: Item[];
  /** Entries that cannot be written. */
  problems: ListProblem[];
  /** Everything that was left out on purpose. */
  notes: ListNote[];
}

export const MAX_LIST_LENGTH = 30_000;

/** Reads a list as teachers type, paste or save it. Nothing in it is dropped without a word. */
export function parseItemList(list: string): ItemList {
  const result: ItemList = { items: [], problems: [], notes: [] };
  if (list.length > MAX_LIST_LENGTH) {
    const message = `The list has ${list.length} characters; the limit is ${MAX_LIST_LENGTH}.`;
    return { ...result, problems: [{ line: 1, text: "", message }] };
  }
  const { header, rows } = withoutHeadings(readRows(list), result.notes);
  const table = withItemColumns(rows, header, result.notes);
  for (const { line, cells } of withoutNumbering(table, result.notes)) {
    for (const text of cells.flatMap(entriesOf)) {
      try {
        result.items.push(parseItem(text));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        result.problems.push({ line, text, message: error.message });
      }
    }
  }
  result.notes.sort((a, b) => a.line - b.line);
  return result;
}
