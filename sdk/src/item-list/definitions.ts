import { entriesOf, hasArabicLetter, hasWord, isFilled, isForeign, isPhrase } from "./entries";
import { filledCells, type Row } from "./rows";
import { namesItems, namesRemarks, namesTitle } from "./vocabulary";

/** Each gives a word and then its meaning. Three words between dashes are a list. */
const DEFINITIONS = [
  /^([^:=(]+)[:=](.+)$/su,
  /^([^()]+)\(([^()]+)\)[.،,]?$/su,
  /^([^-–—]+)[-–—]([^-–—]+)$/su,
  /^([^\sـ]+) ـ ([^ـ]+)$/su,
];
const TRANSLATION = /^(\P{Script=Latin}+) (\p{Script=Latin}\P{Script=Arabic}*)$/su;

/** Gives a meaning a cell of its own, and a label a row of its own. */
export function withDefinitionsCut(rows: Row[]): Row[] {
  const definitionIn = (cell: string): string[] | undefined =>
    [...DEFINITIONS, ...(rows.length > 1 ? [TRANSLATION] : [])]
      .map((pattern) => pattern.exec(cell)?.slice(1))
      .find((halves) => halves?.every(isFilled) && halves.some(hasWord))
      ?.map((half) => half.trim());
  const isGlossary = rows.some((row) => !labelOf(row) && definitionIn(row.cells[0]!));
  const hasPlainRows = rows.some((row) => !labelOf(row));
  return rows.flatMap((row): Row[] => {
    const label = labelOf(row);
    // "درس" heads a list, and is also a word that a glossary may define.
    const isDefined = isGlossary && label && !isPhrase(label) && !label.startsWith("ال");
    if (label && (!isDefined || namesRemarks(label))) return cutLabel(row, label, hasPlainRows);
    const [cell, ...others] = filledCells(row);
    if (!cell || others.length > 0) return [row];
    const pieces = cell
      .split(/[,،;؛]/u)
      .filter(isFilled)
      .map((piece) => definitionIn(piece.trim()));
    const definitions = pieces.every(Boolean) ? pieces : [definitionIn(cell)];
    const before = row.cells.slice(0, row.cells.indexOf(cell));
    return definitions.map((halves, index) =>
      halves
        ? { ...row, mark: index ? "" : row.mark, cells: [...before, ...halves], hasColumns: true }
        : row,
    );
  });
}

/** A label ends in a colon, as in "الدرس الأول: ب ت ث". "ب: باب" is two items. */
function labelOf(row: Row): string | undefined {
  const [, label, rest = ""] = /^([^:]+):(.*)$/s.exec(row.cells[0]!) ?? [];
  if (!label || row.mark) return undefined;
  const isAlone = ![rest, ...row.cells.slice(1)].some(isFilled);
  const translates = entriesOf(rest).length === 1 && hasWord(rest);
  const isNamed = [namesItems, namesTitle, namesRemarks].some((names) => names(label));
  return isNamed || (isForeign(label) && !translates) || (isAlone && hasWord(label))
    ? label.trim()
    : undefined;
}

function cutLabel(row: Row, label: string, hasPlainRows: boolean): Row[] {
  const [first = "", ...others] = row.cells;
  const rest = { ...row, cells: [first.slice(first.indexOf(":") + 1).trim(), ...others] };
  const after = filledCells(rest).join(" ");
  const holdsItems = namesItems(label) || hasArabicLetter(after) || !isForeign(label);
  if (!after || !holdsItems || namesRemarks(label)) return [{ ...row, isLabel: true }];
  // "الصف: الأول" above a list is all title.
  if (hasPlainRows && !namesItems(label) && (hasWord(after) || !hasArabicLetter(after))) {
    return [row];
  }
  return [{ ...row, cells: [label], isLabel: true }, rest];
}
