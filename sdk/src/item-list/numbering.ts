import { entriesOf, filledCells, hasArabicLetter, isNumber, type ListNote, type Row } from "./rows";

/** "1." "1)" "(1)" "1-" before an entry, anywhere in a line. "1.5" and "1 - 2" are not these. */
const NUMBER_MARK =
  /(?<=^|[\s,،;؛])\(?\p{Nd}{1,3}(?:[.)](?!\p{Nd})|(?: ?[-–:/]|ـ| ـ )(?= *(?!ـ )\p{L}))/gu;
const LETTER_MARK = /^\(?(\p{L})ـ? ?[-–.)] *(?=(\p{L}))/u;
const LETTER_ORDERS = ["ابجدهوزحطيكلمن", "ابتثجحخدذرزسشص"];

/** Whether these are row numbers: each is one more than the last. */
export function countsUp(cells: string[]): boolean {
  const numbers = cells.map((cell) => entriesOf(cell).join(" "));
  if (numbers.length < 2 || !numbers.every(isNumber)) return false;
  const values = numbers.map((number) =>
    Number([...number].map((digit) => digit.charCodeAt(0) % 16).join("")),
  );
  return values.every((value, index) => value === values[0]! + index);
}

/** Takes the numbers or letters that count a list's entries out of it. */
export function withoutNumbering(rows: Row[], notes: ListNote[]): Row[] {
  const strip = (pattern: RegExp, doubtful: boolean) => {
    const marks = rows.flatMap(({ line, cells }) =>
      cells.flatMap((cell) => (cell.match(pattern) ?? []).map((text) => ({ line, text }))),
    );
    const text = marks.map((mark) => mark.text.trim()).join(" ");
    notes.push({ kind: "numbering", line: marks[0]!.line, text, doubtful });
    return rows.map((row) => ({ ...row, cells: row.cells.map((c) => c.replace(pattern, " ")) }));
  };
  if (rows.some(hasNumberedEntry)) {
    // In "١. ٢. ٣" the full stops may as well be commas.
    return strip(NUMBER_MARK, !rows.some(({ cells }) => cells.some(hasArabicLetter)));
  }
  if (isLettered(rows)) return strip(new RegExp(LETTER_MARK, "gu"), true);
  const lines = rows.map((row) => entriesOf(row.cells[0]!));
  const counted =
    countsUp(lines.map(([first]) => first ?? "")) &&
    lines.every((entries) => entries.slice(1).some(hasArabicLetter));
  return counted ? strip(/^\p{Nd}+\s/gu, true) : rows;
}

/** The list must open with a mark, so that the full stop in "1, 2, 3." takes no digit away. */
function hasNumberedEntry(row: Row): boolean {
  const line = filledCells(row).join(" ");
  return line.search(NUMBER_MARK) === 0 && entriesOf(line.replace(NUMBER_MARK, " ")).length > 0;
}

/** "أ) قلم", "ب) شمس". In "أ - أسد", "ب - بطة" the letters are items too. */
function isLettered(rows: Row[]): boolean {
  const marks = rows.map((row) => LETTER_MARK.exec(row.cells[0]!.replace(/[أإآ]/g, "ا")));
  const letters = marks.map((mark) => mark?.[1] ?? "?").join("");
  return (
    rows.length > 1 &&
    LETTER_ORDERS.some((order) => order.startsWith(letters)) &&
    marks.some((mark) => mark![1] !== mark![2])
  );
}
