import { namesItems } from "./headings";
import { countsUp } from "./numbering";
import { entriesOf, hasArabicLetter, isForeign, isNumber, type ListNote, type Row } from "./rows";

interface Column {
  index: number;
  header: string;
  /** Those that are filled. */
  cells: string[];
}

const MOST_COLUMNS = 50;
const ROW_NUMBER_HEADER = /^(?:#|no\.?|id|index|row|م|ت|(?:ال)?(?:تسلسل|مسلسل))?$/i;

const holdsLetters = ({ cells }: Column) => cells.some(hasArabicLetter);
const holdsNumbers = ({ cells }: Column) => cells.flatMap(entriesOf).every(isNumber);
const holdsRemarks = (column: Column) => !holdsLetters(column) && column.cells.some(isForeign);

/** Empties the columns of a table that hold row numbers, translations, marks or remarks. */
export function withItemColumns(rows: Row[], header: Row | undefined, notes: ListNote[]): Row[] {
  const width = Math.max(0, ...rows.map((row) => row.cells.length));
  if (width > MOST_COLUMNS || (!header && rows.length < 2)) return rows;
  const columns = Array.from({ length: width }, (_, index) => ({
    index,
    header: header?.cells[index] ?? "",
    cells: rows.map((row) => row.cells[index] ?? "").filter((cell) => entriesOf(cell).length > 0),
  })).filter((column) => column.cells.length > 0);
  const isTable = (header?.cells.length ?? 0) > 1;
  const wanted = isTable ? byHeader(columns) : byContent(columns, rows.length);
  if (wanted.length === 0) return rows;
  const itemsWereNamed = wanted.some((column) => namesItems(column.header));
  // The header promises an item column that turns out empty, or only marks are left to choose.
  const isLastResort =
    !itemsWereNamed && (header?.cells.some(namesItems) || !wanted.some(holdsLetters));
  const unwanted = columns.filter((column) => !wanted.includes(column));
  for (const column of unwanted) {
    const numbering = countsUp(column.cells);
    notes.push({
      kind: numbering ? "numbering" : "column",
      line: rows[0]!.line,
      text: column.cells.join(" "),
      doubtful: isTable
        ? isLastResort
        : holdsNumbers(column) && !(numbering && wanted.some(holdsLetters)),
    });
  }
  const isUnwanted = (index: number) => unwanted.some((column) => column.index === index);
  return rows.map((row) => ({
    ...row,
    cells: row.cells.map((cell, at) => (isUnwanted(at) ? "" : cell)),
  }));
}

function byHeader(columns: Column[]): Column[] {
  const writable = columns.filter((column) => !holdsRemarks(column));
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

/** With no header, a column is left out only when it is filled on two rows or more. */
function byContent(columns: Column[], height: number): Column[] {
  const besideLetters = columns.some(holdsLetters);
  return columns.filter((column) => {
    if (column.cells.length < 2) return true;
    if (holdsRemarks(column)) return false;
    if (column.cells.length < height || !holdsNumbers(column)) return true;
    if (besideLetters) return false;
    const others = columns.filter((other) => other !== column && !holdsRemarks(other));
    return !(column === columns[0] && others.length > 0 && countsUp(column.cells));
  });
}
