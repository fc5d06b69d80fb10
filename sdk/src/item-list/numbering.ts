import { entriesOf, hasArabicLetter, isFilled, isNumber } from "./entries";
import { type Row, textOf } from "./rows";

/** "1." "1)" "(1)" "1-" before an entry, anywhere in a line. "1.5" and "1 - 2" are not these. */
const NUMBER_MARK =
  /(?:^|[\s,،;؛])(\(?\p{Nd}{1,3}(?:[.)](?!\p{Nd})|(?: ?[-–:/]|ـ| ـ )(?= *(?!ـ )\p{L})))/u;
const LETTER_MARK = /^\(?(\p{L})ـ? ?[-–.)] *(?=(\p{L}))/u;
const BARE_NUMBER = /^\p{Nd}+\s/u;
const BULLET = /^[-–•●○◦▪■*►▶➢➤\uf0a7\uf0b7]/u;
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

/** Moves what counts a list's entries into each row's `mark`. The marks may be items after all. */
export function withMarks(rows: Row[]): { rows: Row[]; doubtful: boolean } {
  const marked = (pattern: RegExp) =>
    rows.map((row) => {
      const [first = "", ...others] = row.cells;
      const mark = pattern.exec(first)?.[0] ?? "";
      return { ...row, mark: mark.trim(), cells: [first.slice(mark.length).trim(), ...others] };
    });
  if (rows.some(hasNumberedEntry)) {
    // In "١. ٢. ٣" the full stops may as well be commas.
    const doubtful = !rows.some(({ cells }) => cells.some(hasArabicLetter));
    return { rows: rows.flatMap(cutAtNumbers), doubtful };
  }
  const counter = isLettered(rows) ? LETTER_MARK : isCounted(rows) ? BARE_NUMBER : null;
  return { rows: marked(counter ?? BULLET), doubtful: counter !== null };
}

/** The list must open with a mark, so that the full stop in "1, 2, 3." takes no digit away. */
function hasNumberedEntry(row: Row): boolean {
  const [before, , ...rest] = textOf(row).split(NUMBER_MARK);
  return before === "" && rest.some((piece, index) => index % 2 === 0 && isFilled(piece));
}

/** A row for each numbered entry, since several may share a line. */
function cutAtNumbers(row: Row): Row[] {
  const rows: Row[] = [{ ...row, cells: [] }];
  for (const cell of row.cells) {
    for (const [index, piece] of cell.split(NUMBER_MARK).entries()) {
      const last = rows.at(-1)!;
      if (index % 2 === 0) last.cells.push(piece.trim());
      else if (last.mark || textOf(last)) rows.push({ ...row, mark: piece, cells: [] });
      else Object.assign(last, { mark: piece, cells: last.cells.slice(0, -1) });
    }
  }
  return rows;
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

/** "1 واحد", "2 اثنان", perhaps under a title. */
function isCounted(rows: Row[]): boolean {
  const lines = rows.map(({ cells }) => cells[0]!).filter((cell) => BARE_NUMBER.test(cell));
  return (
    lines.length * 2 > rows.length &&
    countsUp(lines.map((cell) => entriesOf(cell)[0]!)) &&
    lines.every(hasArabicLetter)
  );
}
