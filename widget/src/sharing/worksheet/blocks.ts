/** The rows that each kind of item takes on a worksheet. */
import {
  type ExerciseItem,
  type Item,
  isPhrase,
  lettersToJoin,
  type Phrase,
  parseItem,
  parsePhrase,
  sum,
} from "../../../../sdk/src/core";
import { dotted, model, roomy, sign, space, started, type Writing, withHole } from "./writing";

/** Each row's writing, from right to left. An empty row is the pupil's. */
export interface Block {
  entry: ExerciseItem;
  rows: Writing[][];
  /** Below 1 where the writing would not fit. */
  scale: number;
}

export const LINE_LENGTH = 1685;
const GAP = 75;
const LEAST_ROWS = 3;
/** With fewer copies than this beside the model, the next row is dotted too. */
const FEWEST_COPIES = 3;
const MOST_LINES_IN_PHRASE = 3;
const SHRINKING = 0.95;

export function blockOf(entry: ExerciseItem): Block {
  const rows = rowsOf(entry);
  return { entry, rows, scale: Math.min(1, LINE_LENGTH / Math.max(...rows.map(widthOf))) };
}

export function widthOf(row: Writing[]): number {
  return sum(row.map(({ width }) => width));
}

function rowsOf(entry: ExerciseItem): Writing[][] {
  if (isPhrase(entry.text)) return phraseRows(parsePhrase(entry.text));
  const item = parseItem(entry.text);
  if (entry.drill === "missing") return [withHole(item, entry.hole!), []];
  if (entry.drill === "join") {
    const letters = lettersToJoin(entry).map((letter) => [model(parseItem(letter)), sign("+")]);
    return [spaced([...letters.flat().slice(0, -1), sign("=")], GAP / 2), []];
  }
  const first = roomy(model(item));
  const inRow = Math.max(1, Math.floor((LINE_LENGTH + GAP) / (first.width + GAP)));
  const copies = (copy: Writing, count: number) => Array<Writing>(count).fill(roomy(copy));
  if (entry.drill === "row") {
    const all = [first, ...copies(started(item), entry.count!)];
    const lines = Array.from({ length: Math.ceil(all.length / inRow) }, (_, line) => line * inRow);
    return lines.map((start) => spaced(all.slice(start, start + inRow)));
  }
  const traced = copies(dotted(item), inRow);
  const rows = [[first, ...traced.slice(1)], inRow - 1 < FEWEST_COPIES ? traced : []];
  return Array.from({ length: LEAST_ROWS }, (_, row) => spaced(rows[row] ?? []));
}

/** The model, the same to trace, and as many empty lines. */
function phraseRows({ words, gaps }: Phrase): Writing[][] {
  const written = (write: (word: Item) => Writing) =>
    words.map((word, at) => {
      const opening = at === 0 ? gaps[0]! : (/ (\S*)$/u.exec(gaps[at]!)?.[1] ?? "");
      const closing = at === words.length - 1 ? gaps[at + 1]! : gaps[at + 1]!.replace(/ \S*$/u, "");
      const signs = (marks: string) => (marks.trim() ? [sign(marks.trim())] : []);
      return [...signs(opening), write(word), ...signs(closing)];
    });
  const models = written(model);
  let length = LINE_LENGTH;
  while (wrapped(models, length).length > MOST_LINES_IN_PHRASE) length /= SHRINKING;
  const lines = wrapped(models, length);
  return [...lines, ...wrapped(written(dotted), length), ...lines.map(() => [])];
}

function wrapped(words: Writing[][], length: number): Writing[][] {
  const lines: Writing[][] = [];
  for (const word of words) {
    const longer = [...(lines.at(-1) ?? []), space(GAP), ...word];
    if (lines.length > 0 && widthOf(longer) <= length) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function spaced(writings: Writing[], gap = GAP): Writing[] {
  return writings.flatMap((writing) => [space(gap), writing]).slice(1);
}
