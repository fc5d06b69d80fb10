/** One entry of an exercise's `items`: its format, and how it is shown. */
import { InputError } from "../errors";
import { type Item, lettersOf, parseItem } from "../script/item";
import { hasTailAfter, hasTailBefore, TATWEEL } from "../script/letters";
import { isPhrase, parsePhrase } from "../script/phrase";

export const MODES = ["trace", "copy", "memory", "dictation"] as const;
export type Mode = (typeof MODES)[number];
export const DRILLS = ["join", "missing", "row"] as const;
export type Drill = (typeof DRILLS)[number];
export const ROW_COPIES = { least: 2, usual: 4, most: 8 } as const;

export interface ExerciseItem {
  /** The `display` text of an item or a phrase. */
  text: string;
  /** Its own mode, in place of the exercise's. */
  mode?: Mode;
  drill?: Drill;
  /** In `missing`, the place in `spell(text)` of the letter to write. */
  hole?: number;
  /** In `row`, how many copies to write. */
  count?: number;
  /** Addresses of the teacher's recording and picture. */
  audio?: string;
  picture?: string;
  /** What the item means, in any language. */
  hint?: string;
}

/** Cleans the text, and checks that the drill suits it. */
export function cleanEntry({ hole, count, ...entry }: ExerciseItem): ExerciseItem {
  const { drill } = entry;
  const refuse = (cause: string) => new InputError(`"${entry.text.trim()}" ${cause}.`);
  if (hole !== undefined && drill !== "missing") throw refuse('has a "hole", and is not "missing"');
  if (count !== undefined && drill !== "row") throw refuse('has a "count", and is not a "row"');
  if (isPhrase(entry.text)) {
    if (drill) throw refuse("is a phrase, and a drill takes one letter or word");
    return { ...entry, text: parsePhrase(entry.text).display };
  }
  const item = parseItem(entry.text);
  const clean = { ...entry, text: item.display };
  if (drill === "join" && (item.kind === "number" || item.text.length < 2)) {
    throw refuse("needs two letters or more to join");
  }
  if (drill === "missing") {
    const { length } = lettersOf(item);
    if (length === 0) throw refuse("needs two letters or more to have one missing");
    if (hole !== undefined && hole < length) return { ...clean, hole };
    throw refuse(`needs a "hole" from 0 to ${length - 1}`);
  }
  if (drill !== "row") return clean;
  const { least, usual, most } = ROW_COPIES;
  const copies = count ?? usual;
  if (copies >= least && copies <= most) return { ...clean, count: copies };
  throw refuse(`is to be written ${copies} times; a row has ${least} to ${most} copies`);
}

/** The words of a phrase, the copies of a row, or the letters of a plain word. Others have none. */
export function partsOf({ text, drill, count }: ExerciseItem): Item[] {
  if (isPhrase(text)) return parsePhrase(text).words;
  if (drill === "row") return Array<Item>(count ?? ROW_COPIES.usual).fill(parseItem(text));
  return drill ? [] : lettersOf(parseItem(text));
}

/** The letters that a join drill shows, each with its harakat. Lam and alef stand apart too. */
export function lettersToJoin({ text }: ExerciseItem): string[] {
  return text.match(/[^\p{M}ـ]\p{M}*/gu) ?? [];
}

/** A word with a letter missing. The two sides keep the strokes that join them to the hole. */
export function aroundHole(entry: ExerciseItem): { before: string; letter: Item; after: string } {
  const letters = lettersOf(parseItem(entry.text));
  const letter = letters[entry.hole!]!;
  const textOf = (some: Item[]) => some.map(bareOfTails).join("");
  return {
    before: textOf(letters.slice(0, entry.hole)) + (hasTailBefore(letter.form) ? TATWEEL : ""),
    letter,
    after: (hasTailAfter(letter.form) ? TATWEEL : "") + textOf(letters.slice(entry.hole! + 1)),
  };
}

/** What a pupil is shown, as plain text: ك + ت + ا + ب, كـ□ـاب, ب × ٤, or the text itself. */
export function promptOf(entry: ExerciseItem): string {
  if (entry.drill === "join") return lettersToJoin(entry).join(" + ");
  if (entry.drill === "row") return `${entry.text} × ${parseItem(`${entry.count}`).display}`;
  if (entry.drill !== "missing") return entry.text;
  const { before, letter, after } = aroundHole(entry);
  // Without these marks, right-to-left text would turn a number round at its hole.
  return before + (letter.kind === "digit" ? "\u200e□\u200e" : "□") + after;
}

export function bareOfTails({ display }: Item): string {
  return display.replaceAll(TATWEEL, "");
}
