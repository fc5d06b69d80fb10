import {
  entriesOf,
  hasArabicLetter,
  hasWord,
  isFilled,
  isForeign,
  isNumber,
  isPhrase,
} from "./entries";
import { countsUp } from "./numbering";
import { filledCells, type Guess, type Row } from "./rows";
import { namesItems, namesMeanings, namesRemarks } from "./vocabulary";

interface Column {
  index: number;
  header: string;
  /** Those that are filled. */
  cells: string[];
}

const ROW_NUMBER_HEADER = /^(?:#|no\.?|id|index|row|م|ت|(?:ال)?(?:تسلسل|مسلسل))?$/i;

const holdsLetters = ({ cells }: Column) => cells.some(hasArabicLetter);
const holdsAWord = ({ cells }: Column) => cells.some(hasWord);
const holdsPhrases = ({ cells }: Column) => cells.some(isPhrase);
const holdsNumbers = ({ cells }: Column) => cells.flatMap(entriesOf).every(isNumber);
const isInAnotherLanguage = (column: Column) =>
  !holdsLetters(column) && column.cells.some(isForeign);

/** Finds the columns that hold meanings, row numbers, marks or remarks, by their index. */
export function guessColumns(
  rows: Row[],
  header: Row | undefined,
  width: number,
): Map<number, Guess> {
  const columns = Array.from({ length: width }, (_, index) => ({
    index,
    header: header?.cells[index] ?? "",
    cells: rows.map((row) => row.cells[index] ?? "").filter(isFilled),
  })).filter((column) => column.cells.length > 0);
  const isTable = header !== undefined && header.cells.length > 1;
  if (!isTable && rows.length === 1 && !isDefinition(rows[0]!)) return new Map();
  const wanted = isTable ? byHeader(columns) : byContent(columns, rows.length);
  const unwanted = columns.filter((column) => !wanted.includes(column));
  if (wanted.length === 0 && !isTable) return new Map();
  // The header promises an item column that turns out empty, or only marks are left to choose.
  const isLastResort =
    !wanted.some((column) => namesItems(column.header)) &&
    (header?.cells.some(namesItems) || !wanted.some(holdsLetters));
  const meanings =
    unwanted.find((column) => namesMeanings(column.header)) ??
    unwanted.find(
      (column) =>
        wanted.some(holdsAWord) && isInAnotherLanguage(column) && !namesRemarks(column.header),
    );
  const guesses = new Map<number, Guess>();
  for (const column of unwanted) {
    const numbering = countsUp(column.cells);
    guesses.set(column.index, {
      kind: column === meanings ? "hint" : numbering ? "numbering" : "column",
      doubtful: isTable
        ? isLastResort
        : holdsNumbers(column) && !(numbering && wanted.some(holdsLetters)),
    });
  }
  if (wanted.every((column) => !namesItems(column.header))) {
    const hasColumns = rows.some((row) => row.hasColumns);
    for (const [column, guess] of besideWords(wanted, hasColumns, meanings !== undefined)) {
      guesses.set(column.index, guess);
    }
  }
  return guesses;
}

/** A lone row is a list of items, unless it is a word and what it means. */
function isDefinition(row: Row): boolean {
  const [, meaning = "", ...others] = filledCells(row);
  return !!row.hasColumns && others.length === 0 && (isPhrase(meaning) || isForeign(meaning));
}

function byHeader(columns: Column[]): Column[] {
  const writable = columns.filter(
    (column) => !isInAnotherLanguage(column) && !namesMeanings(column.header),
  );
  const uncounted = writable.filter(
    (column) => !(holdsNumbers(column) && ROW_NUMBER_HEADER.test(column.header)),
  );
  const lettered = uncounted.filter(holdsLetters);
  const named = uncounted.filter((column) => namesItems(column.header));
  // "الرقم" and "number" head row numbers as often as digits to write.
  const namedLetters = named.filter(holdsLetters);
  const namedNumbers = named.filter((column) => !countsUp(column.cells));
  return [namedLetters, namedNumbers, lettered, named, uncounted].find((set) => set.length) ?? [];
}

function byContent(columns: Column[], height: number): Column[] {
  const besideLetters = columns.some(holdsLetters);
  return columns.filter((column) => {
    // One foreign cell among letters is a slip, and beside a word it is a translation.
    if (isInAnotherLanguage(column)) return column.cells.length < 2 && !columns.some(holdsAWord);
    if (column.cells.length < Math.max(2, height) || !holdsNumbers(column)) return true;
    if (besideLetters) return false;
    const others = columns.filter((other) => other !== column && !isInAnotherLanguage(other));
    return !(column === columns[0] && others.length > 0 && countsUp(column.cells));
  });
}

/** Arabic beside a column of words may be more words or their meanings. Only the teacher knows. */
function besideWords(columns: Column[], hasColumns: boolean, hasHints: boolean): [Column, Guess][] {
  const worded = columns.filter(holdsAWord);
  const lead = worded.find((column) => !holdsPhrases(column)) ?? worded[0];
  const others = worded.filter((column) => column !== lead);
  const areMeanings = others.some(holdsPhrases) || (hasColumns && others.length === 1);
  if (!areMeanings && !hasColumns && others.length > 1) return [];
  return others.map((column, place) => [
    column,
    {
      kind: areMeanings && (place > 0 || hasHints) ? "column" : "hint",
      doubtful: true,
      kept: !areMeanings,
    },
  ]);
}
