import { InputError, type Item, parseItem } from "../core";
import { guessColumns } from "./columns";
import { withDefinitionsCut } from "./definitions";
import { entriesOf, isFilled, isPhrase } from "./entries";
import { guessRows } from "./headings";
import { withMarks } from "./numbering";
import { filledCells, type Guess, type Row, readRows } from "./rows";

export type ColumnUse = "items" | "hints" | "unused";

/** A person's answers, which replace the guesses. Both are by place in the table. */
export interface ListChoices {
  rows?: Record<number, boolean>;
  columns?: Record<number, ColumnUse>;
}

export interface ListProblem {
  line: number;
  text: string;
  message: string;
}

/** Something in a list that is not plainly an item. Unless it is `kept`, it gives none. */
export interface ListNote extends Guess {
  line: number;
  text: string;
}

/** The list as rows and columns. Numbering is the first column, and some columns may be empty. */
export interface ListTable {
  rows: { line: number; cells: string[]; isUsed: boolean; doubtful: boolean }[];
  columns: { use: ColumnUse; doubtful: boolean }[];
}

export interface ItemList {
  /** `hint` is the meaning that stood beside the item. */
  items: (Item & { hint?: string })[];
  /** Entries that cannot be written. */
  problems: ListProblem[];
  /** Every guess that no choice has replaced. */
  notes: ListNote[];
  table: ListTable;
}

export const MAX_LIST_LENGTH = 30_000;
/** Wider than this, it is a list on one line. */
const MOST_COLUMNS = 50;

/** Reads a list as teachers type, paste or save it. Nothing in it is dropped without a word. */
export function parseItemList(list: string, choices: ListChoices = {}): ItemList {
  if (list.length > MAX_LIST_LENGTH) {
    const message = `The list has ${list.length} characters; the limit is ${MAX_LIST_LENGTH}.`;
    const table = { rows: [], columns: [] };
    return { items: [], problems: [{ line: 1, text: "", message }], notes: [], table };
  }
  const { table, notes } = tabulate(list, choices);
  return { ...itemsIn(table), notes: notes.sort((a, b) => a.line - b.line), table };
}

function tabulate(list: string, choices: ListChoices): { table: ListTable; notes: ListNote[] } {
  const marked = withMarks(readRows(list).map(narrowed));
  const rows = withDefinitionsCut(marked.rows);
  const { header, guesses } = guessRows(rows);
  const isItems = (guess?: Guess) => !guess || !!guess.kept;
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const body = rows.filter((row) => isItems(guesses.get(row)));
  const columnGuesses = guessColumns(body, header, width);
  const cellsOf = (row: Row) => [row.mark, ...row.cells];
  const isUsed = (row: Row, at: number) => choices.rows?.[at] ?? isItems(guesses.get(row));
  const used = rows.filter(isUsed);
  const notes: ListNote[] = [];

  const columns = Array.from({ length: width + 1 }, (_, at): ListTable["columns"][number] => {
    const chosen = choices.columns?.[at];
    const guess: Guess | undefined =
      at === 0 ? { kind: "numbering", doubtful: marked.doubtful } : columnGuesses.get(at - 1);
    const filled = used.filter((row) => isFilled(cellsOf(row)[at] ?? ""));
    if (chosen || !guess) return { use: chosen ?? "items", doubtful: false };
    if (filled.length === 0) return { use: "unused", doubtful: false };
    const text = filled.map((row) => cellsOf(row)[at]).join(" ");
    notes.push({ ...guess, line: filled[0]!.line, text });
    const use = guess.kept ? "items" : guess.kind === "hint" ? "hints" : "unused";
    return { use, doubtful: guess.doubtful };
  });

  /** One place in a list or table holds one item, so several words there may be a sentence. */
  const crowded = (row: Row): Guess | undefined =>
    rows.length > 1 &&
    (row.mark || filledCells(row).length > 1) &&
    cellsOf(row).some((cell, at) => columns[at]!.use === "items" && isPhrase(cell))
      ? { kind: "phrase", doubtful: true, kept: true }
      : undefined;
  const described = rows.map((row, at) => {
    const guess = choices.rows?.[at] === undefined && (guesses.get(row) ?? crowded(row));
    const cells = cellsOf(row);
    if (guess) notes.push({ ...guess, line: row.line, text: cells.filter(isFilled).join(" ") });
    return { line: row.line, cells, isUsed: isUsed(row, at), doubtful: !!guess && guess.doubtful };
  });
  return { table: { rows: described, columns }, notes };
}

function narrowed(row: Row): Row {
  return row.cells.length > MOST_COLUMNS ? { ...row, cells: [row.cells.join(" ")] } : row;
}

function itemsIn({ rows, columns }: ListTable): Pick<ItemList, "items" | "problems"> {
  const found: Pick<ItemList, "items" | "problems"> = { items: [], problems: [] };
  for (const { line, cells } of rows.filter(({ isUsed }) => isUsed)) {
    const usedAs = (use: ColumnUse) =>
      cells.filter((cell, at) => columns[at]!.use === use && isFilled(cell));
    const hint = usedAs("hints").join(" · ").replace(/\s+/g, " ");
    for (const text of usedAs("items").flatMap(entriesOf)) {
      try {
        found.items.push({ ...parseItem(text), ...(hint && { hint }) });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        found.problems.push({ line, text, message: error.message });
      }
    }
  }
  return found;
}
