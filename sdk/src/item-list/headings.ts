import {
  entriesOf,
  filledCells,
  hasArabicLetter,
  isForeign,
  isNumber,
  type ListNote,
  type Row,
} from "./rows";

const words = (list: string) => new Set(plain(list).split(" "));
const ITEM_HEADERS = words(
  "حرف حروف احرف كلمة كلمات مفردة مفردات رقم ارقام عدد اعداد عنصر عناصر نص عربية " +
    "letter letters word words item items digit digits number numbers text arabic character " +
    "characters vocabulary term isolated initial medial final",
);
const OTHER_HEADERS = words(
  "م ت تسلسل مسلسل معنى ترجمة مثال ملاحظة ملاحظات درجة نقاط شكل اسم صورة نطق درس نوع مستوى",
);
const TITLE_WORDS = words("قائمة درس وحدة صف اسبوع تمرين تمارين تدريب املاء واجب");
const SECTION_TITLES = words("الحروف الاحرف الكلمات المفردات الارقام الاعداد");
const MARKED_LINE = /^(?:[-–•●▪*]|\(?\p{Nd}+ ?[-.)ـ])/u;
const MOST_TITLE_ROWS = 8;

function plain(word: string): string {
  return word
    .normalize("NFKD")
    .replace(/[\p{M}ـ]/gu, "")
    .normalize("NFC")
    .toLowerCase();
}

/** Whether a cell's first word is in the vocabulary, with or without the article. */
function opensWith(cell: string, vocabulary: Set<string>): boolean {
  const word = plain(entriesOf(cell)[0] ?? "").replace(/^ال/, "");
  return vocabulary.has(word);
}

export function namesItems(header: string): boolean {
  return opensWith(header, ITEM_HEADERS);
}

/** Takes titles, labels and a header row out of a list. */
export function withoutHeadings(all: Row[], notes: ListNote[]): { header?: Row; rows: Row[] } {
  const note = (kind: ListNote["kind"], row: Row, doubtful: boolean) =>
    notes.push({ kind, line: row.line, text: filledCells(row).join(" "), doubtful });
  const rows = all.flatMap((row) => withoutLabel(row, notes));
  const start = rows.findIndex(
    (row, index) => index > MOST_TITLE_ROWS || !isHeading(row, rows.slice(index + 1)),
  );
  const headings = rows.slice(0, start);
  const header = headings.filter((row) => isHeader(row)).at(-1);
  for (const row of headings) {
    note(row === header ? "header" : "title", row, mayBeItems(row, rows.slice(start), header));
  }
  const body = rows.slice(start).filter((row) => {
    const text = filledCells(row).join(" ");
    const repeated =
      header && filledCells(header).length > 1 && text === filledCells(header).join(" ");
    const section = row !== rows.at(-1) && SECTION_TITLES.has(plain(text));
    if (repeated || section) note(repeated ? "header" : "title", row, !repeated);
    return !repeated && !section;
  });
  if (body.length > 3 && isPhrase(body[0]!) && body.slice(1).every(hasOneEntry)) {
    note("possible-title", body[0]!, false);
  }
  return { header, rows: body };
}

/** A label ends in a colon, as in "الدرس الأول: ب ت ث". "ب: باب" is two items. */
function withoutLabel(row: Row, notes: ListNote[]): Row[] {
  const [, label = "", rest = ""] = /^([^:]*):(.*)$/s.exec(row.cells[0]!) ?? [];
  const remainder = { line: row.line, cells: [rest.trim(), ...row.cells.slice(1)] };
  const alone = filledCells(remainder).length === 0;
  const named = isForeign(label) || namesItems(label) || opensWith(label, TITLE_WORDS);
  if (!named && !(alone && hasWord(label))) return [row];
  const keepsItems = hasArabicLetter(rest) || (!alone && (namesItems(label) || !isForeign(label)));
  const text = keepsItems ? label : filledCells(row).join(" ");
  const isRemark = !keepsItems && !hasArabicLetter(text);
  notes.push({ kind: "title", line: row.line, text, doubtful: false });
  return alone || isRemark ? [] : [remainder];
}

function isHeading(row: Row, below: Row[]): boolean {
  if (below.length === 0) return false;
  const cells = filledCells(row);
  if (cells.every(isForeign)) {
    return below.some((next) =>
      next.cells.some((cell) => hasArabicLetter(cell) || entriesOf(cell).some(isNumber)),
    );
  }
  if (isForeign(cells.join(" ")) && below.slice(0, MOST_TITLE_ROWS).some(isHeader)) return true;
  if (isHeader(row)) return true;
  if (cells.length > 1 || MARKED_LINE.test(cells[0]!) || !hasWord(cells[0]!)) return false;
  if (below.length > 1 && below.every((next) => MARKED_LINE.test(next.cells[0]!))) return true;
  const header = below.slice(0, Math.min(MOST_TITLE_ROWS, below.length - 1)).find(isHeader);
  if (header && filledCells(header).length > 1) return true;
  if (!isPhrase(row)) return false;
  const titled = entriesOf(cells[0]!).some(
    (word) => opensWith(word, TITLE_WORDS) || namesItems(word),
  );
  return header === below[0] || (titled && !below.some(isPhrase));
}

function isHeader(row: Row): boolean {
  const cells = filledCells(row);
  if (cells.length === 1 && !hasOneEntry(row)) return false;
  const known = (cell: string) =>
    isForeign(cell) || namesItems(cell) || opensWith(cell, OTHER_HEADERS);
  const naming = cells.filter(namesItems);
  if (naming.length === 0) return cells.length > 1 && cells.every(known) && cells.some(isDefinite);
  return cells.every(known) || naming.some(isDefinite);
}

/** Headers say "الكلمة" or "word", where a list of words would have "كلمة". */
function isDefinite(cell: string): boolean {
  return isForeign(cell) || cell.startsWith("ال");
}

/** "كلمة" heads a column, and is also a word that a child may be asked to write. */
function mayBeItems(row: Row, body: Row[], header?: Row): boolean {
  const cells = filledCells(row);
  const amongWords = body.some((next) => next.cells.some(hasWord));
  if (!amongWords || !hasArabicLetter(cells.join(" "))) return false;
  if (header && filledCells(header).length > 1) return false;
  return row === header ? !isDefinite(cells[0]!) : !header;
}

function hasWord(cell: string): boolean {
  return entriesOf(cell).some((entry) => hasArabicLetter(entry) && plain(entry).length > 2);
}

function hasOneEntry(row: Row): boolean {
  return row.cells.flatMap(entriesOf).length === 1;
}

function isPhrase(row: Row): boolean {
  const cells = filledCells(row);
  return (
    cells.length === 1 && !MARKED_LINE.test(cells[0]!) && !hasOneEntry(row) && hasWord(cells[0]!)
  );
}
