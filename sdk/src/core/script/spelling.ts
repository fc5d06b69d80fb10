/** The ways in which a written word can differ from the one that was asked for. */
import { formBetween, type Glyph, joinsNext, joinsPrevious } from "./letters";

/** One letter of a word as it may have been written. */
export interface Written {
  text: string;
  /** The place in the expected word that it stands for; null for a letter too many. */
  index: number | null;
  /** The label of what is wrong with it, such as `-dots`. */
  flaw?: string;
  /** It is not joined to the next letter, though it should be. */
  apart?: true;
}

export function writtenAs(texts: readonly string[]): Written[] {
  return texts.map((text, index) => ({ text, index }));
}

export function textOf(letters: readonly { text: string }[]): string {
  return letters.map(({ text }) => text).join("");
}

export function joinsAt(word: readonly Written[], place: number): boolean {
  const [first, second] = [word[place], word[place + 1]];
  return !!first && !!second && !first.apart && joinsNext(first.text) && joinsPrevious(second.text);
}

export function glyphAt(word: readonly Written[], place: number): Glyph {
  const { text } = word[place]!;
  return { text, form: formBetween(text, joinsAt(word, place - 1), joinsAt(word, place)) };
}

/** The word with `count` letters at `place` giving way to these. */
export function spliced(
  word: readonly Written[],
  place: number,
  count: number,
  ...letters: Written[]
): Written[] {
  return [...word.slice(0, place), ...letters, ...word.slice(place + count)];
}

/** `from` at `index` becomes `to`; a null `from` inserts before `index`, and a null `to` removes. */
export interface Edit {
  index: number;
  from: string | null;
  to: string | null;
}

/** The fewest edits that turn one word into the other, each with its place in the second. */
export function differences(
  source: readonly { text: string }[],
  target: readonly { text: string }[],
): (Edit & { place: number })[] {
  type Script = (Edit & { place: number })[];
  let above: Script[] = [];
  for (let row = 0; row <= source.length; row++) {
    const scripts: Script[] = [];
    for (let column = 0; column <= target.length; column++) {
      const from = source[row - 1]?.text;
      const to = target[column - 1]?.text;
      const ways: Script[] = from || to ? [] : [[]];
      if (from && to) {
        const swap = from === to ? [] : [{ index: row - 1, from, to, place: column - 1 }];
        ways.push([...above[column - 1]!, ...swap]);
      }
      if (from) ways.push([...above[column]!, { index: row - 1, from, to: null, place: column }]);
      if (to)
        ways.push([...scripts[column - 1]!, { index: row, from: null, to, place: column - 1 }]);
      scripts.push(ways.reduce((best, way) => (way.length < best.length ? way : best)));
    }
    above = scripts;
  }
  return above.at(-1)!;
}
