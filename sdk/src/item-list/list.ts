import {
  type ExerciseItem,
  InputError,
  type Item,
  isPhrase as isOnePhrase,
  parseItem,
  parsePhrase,
  parseTypedItem,
} from "../core";
import { guessColumns } from "./columns";
import { withDefinitionsCut } from "./definitions";
import { entriesOf, isFilled, isPhrase } from "./entries";
import { guessRows } from "./headings";
import { withMarks } from "./numbering";
import { filledCells, type Guess, type Row, readRows } from "./rows";
import { possiblePhrases } from "./sentences";
import { holdsDrill, withStandIns } from "./wholes";

export type ColumnUse = "items" | "hints" | "unused";

/** A person's answers, which replace the guesses. Rows and columns are by place in the table. */
export interface ListChoices {
  rows?: Record<number, boolean>;
  columns?: Record<number, ColumnUse>;
  /** Where most lines end as sentences do, each is one item. It is for a person who sees the result. */
  sentences?: boolean;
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
  /** An exercise's items. `hint` is the meaning that stood beside one. */
  entries: ExerciseItem[];
  /** The letters and words that they are made of. */
  items: (Item & { hint?: string })[];
  /** Words that were read one by one, and may be meant together. */
  maybePhrases: { line: number; text: string }[];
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
    const problems = [{ line: 1, text: "", message }];
    return { entries: [], items: [], maybePhrases: [], problems, notes: [], table };
  }
  const { list: plain, restored } = withStandIns(list, choices.sentences);
  const { table, notes } = tabulate(plain, choices);
  const { entries, problems } = entriesIn(table, restored);
  const rows = table.rows.map((row) => ({ ...row, cells: row.cells.map(restored) }));
  return {
    entries,
    items: entries.flatMap(itemsOf),
    maybePhrases: maybePhrasesIn(plain, table, choices),
    problems,
    notes: notes
      .map((note) => ({ ...note, text: restored(note.text) }))
      .sort((a, b) => a.line - b.line),
    table: { ...table, rows },
  };
}

function tabulate(list: string, choices: ListChoices): { table: ListTable; notes: ListNote[] } {
  const marked = withMarks(readRows(list).map(narrowed));
  const rows = withDefinitionsCut(marked.rows);
  const { header, guesses } = guessRows(rows);
  // No title or note has a drill in it.
  for (const row of rows) if (!row.isLabel && holdsDrill(row.cells[0]!)) guesses.delete(row);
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

function itemsOf({ text, hint }: ExerciseItem): ItemList["items"] {
  const items = isOnePhrase(text) ? parsePhrase(text).words : [parseItem(text)];
  return items.map((item) => ({ ...item, ...(hint && { hint }) }));
}

/** A row that a person has answered for is not asked about again. */
function maybePhrasesIn(list: string, { rows }: ListTable, choices: ListChoices) {
  const lines = list.split(/\r\n?|\n/u);
  const open = rows.filter(
    (row, at) => (row.isUsed || row.doubtful) && !(at in (choices.rows ?? {})),
  );
  return [...new Set(open.map(({ line }) => line))].flatMap((line) =>
    possiblePhrases(lines[line - 1] ?? "").map((text) => ({ line, text })),
  );
}

function entriesIn({ rows, columns }: ListTable, restored: (text: string) => string) {
  const found: Pick<ItemList, "entries" | "problems"> = { entries: [], problems: [] };
  for (const { line, cells } of rows.filter(({ isUsed }) => isUsed)) {
    const usedAs = (use: ColumnUse) =>
      cells.filter((cell, at) => columns[at]!.use === use && isFilled(cell));
    const hint = restored(usedAs("hints").join(" · ")).replace(/\s+/g, " ");
    for (const written of usedAs("items").flatMap(entriesOf)) {
      const text = restored(written);
      try {
        const entry = text === written ? { text: parseItem(text).display } : parseTypedItem(text);
        found.entries.push({ ...entry, ...(hint && { hint }) });
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        found.problems.push({ line, text, message: error.message });
      }
    }
  }
  return found;
}
