import { isFilled } from "./entries";

/** One line of a list, or one record of a table. */
export interface Row {
  line: number;
  /** The number, letter or bullet that it opens with. */
  mark: string;
  cells: string[];
  /** It announces what follows, as "الحروف:" does. */
  isLabel?: true;
  /** Its cells were parted by something other than a comma, so they are likely to differ in kind. */
  hasColumns?: boolean;
}

/** What a row or column is taken for, when it is not plainly items. */
export interface Guess {
  kind: "title" | "header" | "remark" | "phrase" | "numbering" | "column" | "hint";
  /** It could have been meant otherwise, so a person should confirm. */
  doubtful: boolean;
  /** It is read as items all the same. */
  kept?: boolean;
}

const DELIMITERS = ["\t", ";", "|", ",", "؛", "،"];
const COMMAS = ",،";
/** A word and its meaning. The punctuation inside a meaning parts nothing. */
const DEFINITION = /^[^\t,،;؛|]{0,80}\p{L}\p{M}* *(?:[:=(]|[-–—] | ـ )[^\t|]*$/u;

/** The rows that hold anything, cut at the delimiter that most lines have. */
export function readRows(list: string): Row[] {
  const text = list
    // Joiners stay inside a word, since a meaning in Persian or with emoji needs them.
    .replace(/(\S[\u200c\u200d](?=\S))|\p{Cf}/gu, "$1")
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/gu, "\n")
    .replace(/^"?sep=."?$/im, "")
    .replace(/ (?=\p{M})/gu, "");
  const delimiter = commonestDelimiter(text);
  const cell = new RegExp(
    `(?: *"((?:[^"]|"")*)" *|([^${delimiter}\\n]*))([${delimiter}\\n]|$)`,
    "gy",
  );
  const hasColumns = !COMMAS.includes(delimiter);
  const rows: Row[] = [{ line: 1, mark: "", cells: [], hasColumns }];
  let line = 1;
  for (const [whole, quoted, bare, end] of text.matchAll(cell)) {
    rows.at(-1)!.cells.push((quoted?.replaceAll('""', '"') ?? bare ?? "").trim());
    line += whole.split("\n").length - 1;
    if (end === "\n") rows.push({ line, mark: "", cells: [], hasColumns });
  }
  return rows.filter((row) => filledCells(row).length > 0);
}

function commonestDelimiter(text: string): string {
  const lines = text.replace(/"[^"]*"/g, "").split("\n");
  const isProse = (line: string) => DEFINITION.test(line) && !/[,;]\s*$/.test(line);
  const records = lines.filter((line) => !isProse(line));
  const counts = DELIMITERS.map((mark) => records.filter((line) => line.includes(mark)).length);
  return DELIMITERS[counts.indexOf(Math.max(...counts))]!;
}

export function filledCells({ cells }: Row): string[] {
  return cells.filter(isFilled);
}

export function textOf(row: Row): string {
  return filledCells(row).join(" ");
}
