import { entriesOf, hasArabicLetter, hasWord, isForeign, isNumber, isPhrase } from "./entries";
import { filledCells, type Guess, type Row, textOf } from "./rows";
import {
  isSectionTitle,
  namesItems,
  namesMeanings,
  namesOtherColumn,
  namesRemarks,
  namesTitle,
} from "./vocabulary";

const MOST_TITLE_ROWS = 8;

/** Finds the titles, header and remarks among a list's rows. */
export function guessRows(all: Row[]): { header?: Row; guesses: Map<Row, Guess> } {
  const guesses = new Map<Row, Guess>();
  const open = () => all.filter((row) => !guesses.has(row));
  for (const row of all.filter(({ isLabel }) => isLabel)) {
    guesses.set(row, { kind: namesRemarks(textOf(row)) ? "remark" : "title", doubtful: false });
  }
  const rows = open();
  const start = rows.findIndex(
    (row, index) => index > MOST_TITLE_ROWS || !isHeading(row, rows.slice(index + 1)),
  );
  const [headings, body] = start < 0 ? [rows, []] : [rows.slice(0, start), rows.slice(start)];
  const header = headings.filter(isHeader).at(-1);
  for (const row of headings) {
    const doubtful = body.length === 0 || mayBeItems(row, body, header);
    guesses.set(row, { kind: row === header ? "header" : "title", doubtful });
  }
  for (const row of body) {
    if (header && isRecord(header) && textOf(row) === textOf(header)) {
      guesses.set(row, { kind: "header", doubtful: false });
    } else if (row !== body.at(-1) && isSectionTitle(textOf(row))) {
      guesses.set(row, { kind: "title", doubtful: true });
    }
  }
  for (const [row, guess] of proseAmong(open())) guesses.set(row, guess);
  return { header, guesses };
}

/** Lines of another shape than the list's: likely titles and notes at its ends, unclear within. */
function proseAmong(rows: Row[]): [Row, Guess][] {
  const isCounted = rows.filter(({ mark }) => mark).length > 1;
  const isTranslated = (row: Row) => isForeign(textOf(row)) && !hasOneEntry(row) && !isRecord(row);
  const isProse = (row: Row) =>
    isSentence(row) ||
    (!row.mark && (isTranslated(row) || (isCounted && hasWord(textOf(row))))) ||
    (!hasOneEntry(row) && namesRemarks(textOf(row)) && row === rows.at(-1));
  const regular = rows.filter(
    (row) => !isProse(row) && (row.mark || isRecord(row) || hasOneEntry(row)),
  );
  const isClear = regular.length > 1 || regular.some((row) => !hasOneEntry(row));
  const [first, last] = [rows.indexOf(regular[0]!), rows.indexOf(regular.at(-1)!)];
  const hasLetters = rows.some((row) => !isProse(row));
  return rows.flatMap((row, index): [Row, Guess][] => {
    if (rows.length === 1 || !isProse(row)) return [];
    const isOutside = index < first || index > last;
    if (isTranslated(row))
      return isOutside && hasLetters ? [[row, { kind: "remark", doubtful: false }]] : [];
    const isApart = (isClear && (isOutside || isCounted)) || (hasLetters && isTitled(row));
    const isSuspect =
      regular.length > 0 || isTitled(row) || entriesOf(textOf(row)).some(isDefinite);
    return isApart || isSuspect ? [[row, { kind: "phrase", doubtful: true, kept: !isApart }]] : [];
  });
}

function isHeading(row: Row, below: Row[]): boolean {
  if (row.mark) return false;
  if (below.length === 0) return isHeaderAlone(row);
  const cells = filledCells(row);
  if (cells.every(isForeign)) {
    return below.some((next) =>
      next.cells.some((cell) => hasArabicLetter(cell) || entriesOf(cell).some(isNumber)),
    );
  }
  const header = below.slice(0, MOST_TITLE_ROWS).find(isHeader);
  if (isHeader(row) || (header && isForeign(textOf(row)))) return true;
  if (isRecord(row) || !hasWord(cells[0]!)) return false;
  if (header && isRecord(header) && (header !== below.at(-1) || isHeaderAlone(header))) return true;
  if (!isSentence(row)) return false;
  return (header === below[0] && below.length > 1) || (isTitled(row) && !below.some(isSentence));
}

function isHeader(row: Row): boolean {
  const cells = filledCells(row);
  if (row.mark || (cells.length === 1 && !hasOneEntry(row))) return false;
  const naming = cells.filter(namesItems);
  if (naming.length === 0) return isRecord(row) && cells.every(isKnown) && cells.some(isDefinite);
  return cells.every(isKnown) || naming.some(isDefinite);
}

/** A template with nothing filled in. */
function isHeaderAlone(row: Row): boolean {
  const cells = isRecord(row) ? filledCells(row) : entriesOf(textOf(row));
  const named = cells.filter((cell) => namesItems(cell) && isDefinite(cell));
  return cells.every(isKnown) && named.length > 0 && !cells.every(namesItems);
}

function isKnown(cell: string): boolean {
  return [isForeign, namesItems, namesMeanings, namesRemarks, namesOtherColumn].some((test) =>
    test(cell),
  );
}

/** Headers say "الكلمة" or "word", where a list of words would have "كلمة". */
function isDefinite(cell: string): boolean {
  return isForeign(cell) || cell.startsWith("ال");
}

function isTitled(row: Row): boolean {
  return entriesOf(textOf(row)).some((word) => namesTitle(word) || namesItems(word));
}

/** "كلمة" heads a column, and is also a word that a child may be asked to write. */
function mayBeItems(row: Row, body: Row[], header?: Row): boolean {
  const amongWords = body.some((next) => next.cells.some(hasWord));
  if (!amongWords || !hasArabicLetter(textOf(row))) return false;
  if (header && isRecord(header)) return !filledCells(header).some(isDefinite);
  return row === header ? !isDefinite(textOf(row)) : !header;
}

function isRecord(row: Row): boolean {
  return filledCells(row).length > 1;
}

function hasOneEntry(row: Row): boolean {
  return entriesOf(textOf(row)).length === 1;
}

function isSentence(row: Row): boolean {
  return !row.mark && !isRecord(row) && isPhrase(textOf(row));
}
