/** The ways in which one written word can differ from another. */
import { formBetween, type Glyph, hasTailAfter, hasTailBefore, spell } from "../script/letters";

/** `from` at `index` becomes `to`; a null `from` inserts before `index`, and a null `to` removes. */
export interface Edit {
  index: number;
  from: string | null;
  to: string | null;
}

export function textOf(glyphs: readonly Glyph[]): string {
  return glyphs.map(({ text }) => text).join("");
}

export function edited(glyphs: readonly Glyph[], { index, from, to }: Edit): Glyph[] {
  const rest = glyphs.slice(from === null ? index : index + 1);
  return spell(textOf(glyphs.slice(0, index)) + (to ?? "") + textOf(rest));
}

/** Every single edit that brings in none but these letters. */
export function singleEdits(glyphs: readonly Glyph[], letters: readonly string[]): Edit[] {
  const edits: Edit[] = letters.map((to) => ({ index: glyphs.length, from: null, to }));
  for (const [index, { text: from }] of glyphs.entries()) {
    if (glyphs.length > 1) edits.push({ index, from, to: null });
    for (const to of letters) {
      edits.push({ index, from: null, to });
      if (to !== from) edits.push({ index, from, to });
    }
  }
  return edits;
}

/** The word with each one of its joins left open in turn. */
export function withBrokenJoin(glyphs: readonly Glyph[]): Glyph[][] {
  return glyphs.flatMap(({ form }, gap) => {
    if (!hasTailAfter(form)) return [];
    const apart = glyphs.map(({ text, form }, index) => {
      const before = hasTailBefore(form) && index !== gap + 1;
      return { text, form: formBetween(text, before, hasTailAfter(form) && index !== gap) };
    });
    return [apart];
  });
}

/** The fewest edits that turn one word into the other, each with its place in the second. */
export function differences(
  source: readonly Glyph[],
  target: readonly Glyph[],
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
