/** One line of a list, or one record of a table. */
export interface Row {
  line: number;
  cells: string[];
}

/** Something in a list that is not plainly an item. All but `possible-title` are left out. */
export interface ListNote {
  kind: "title" | "header" | "numbering" | "column" | "possible-title";
  line: number;
  text: string;
  /** It could have been meant as items, so a person should confirm. */
  doubtful: boolean;
}

const DELIMITERS = ["\t", ";", "|", ",", "؛", "،"];
const SEPARATORS = /[\s,،;؛|:/\\"'`«»“”„‘’()[\]{}=•●○◦▪■□·*►▶➢➤✓✔\uf0a7\uf0b7]+/u;
const DASHES = /[-‐‑–—]+/u;
const NUMBER_RANGE = /^\p{Nd}+[-‐‑–—]\p{Nd}+$/u;
/** Arabic typists use a lone tatweel as a dash. */
const FILLER = /^[ـ_.…]*$/u;

/** The rows that hold anything, cut at the delimiter that most lines have. */
export function readRows(list: string): Row[] {
  const text = list
    .replace(/\p{Cf}/gu, "")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/gu, "\n")
    .replace(/^"?sep=."?$/im, "")
    .replace(/ (?=\p{M})/gu, "");
  const delimiter = commonestDelimiter(text);
  const cell = new RegExp(
    `(?: *"((?:[^"]|"")*)" *|([^${delimiter}\\n]*))([${delimiter}\\n]|$)`,
    "gy",
  );
  const rows: Row[] = [{ line: 1, cells: [] }];
  let line = 1;
  for (const [whole, quoted, bare, end] of text.matchAll(cell)) {
    rows.at(-1)!.cells.push((quoted ?? bare ?? "").trim());
    line += whole.split("\n").length - 1;
    if (end === "\n") rows.push({ line, cells: [] });
  }
  return rows.filter((row) => filledCells(row).length > 0);
}

function commonestDelimiter(text: string): string {
  const lines = text.replace(/"[^"]*"/g, "").split("\n");
  const counts = DELIMITERS.map((mark) => lines.filter((line) => line.includes(mark)).length);
  return DELIMITERS[counts.indexOf(Math.max(...counts))]!;
}

/** The separate entries in a cell, without bullets, quotes, brackets or a full stop. */
export function entriesOf(cell: string): string[] {
  return cell
    .split(SEPARATORS)
    .flatMap((entry) => (NUMBER_RANGE.test(entry) ? entry : entry.split(DASHES)))
    .filter((entry) => !FILLER.test(entry))
    .map((entry) => entry.replace(/\.$/, ""));
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => entriesOf(cell).length > 0);
}

export function hasArabicLetter(text: string): boolean {
  return /(?=\p{L})\p{Script=Arabic}/u.test(text);
}

export function isForeign(text: string): boolean {
  return /[\p{L}#]/u.test(text) && !hasArabicLetter(text);
}

export function isNumber(text: string): boolean {
  return /^\p{Nd}+$/u.test(text);
}
