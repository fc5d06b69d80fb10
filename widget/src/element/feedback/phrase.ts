import type { Item } from "../../../../sdk/src/core";
import { DIGITS, type Glyph, harakatOf, notation, TATWEEL } from "../../../../sdk/src/core";
import { ITEM_VOICE, spokenItemFor } from "../../../../sdk/src/curriculum";
import type { Language } from "../../languages";
import { ARABIC } from "../../languages";

/** A stretch of a message, as it is shown and as it is said. */
export interface Piece {
  shown: string;
  spoken: string;
  language: string;
  /** Arabic writing that the message is about. */
  quoted?: boolean;
  /** The character that it names, if it names one. */
  glyph?: Glyph;
  /** The texts of the bundled clips that say it. A word that is in no lesson has none. */
  clips: string[];
  /** Whose clips they are, where that is not its language's. */
  voice?: string;
  /** The address of the teacher's recording. */
  recording?: string;
}

export type Phrase = Piece[];

/** The wording between a template's placeholders, with the placeholders' names at odd places. */
export function splitTemplate(template: string): string[] {
  return template.split(/\{(\w+)\}/);
}

/** What a clip of this wording says: nothing, when it is only punctuation. */
export function clipText(wording: string): string {
  return wording.replace(/^[\s\p{P}]+|[\s:;,،]+$/gu, "");
}

/** Fills a template from `language.speech`. A value that is text must come from there too. */
export function phrase(
  language: Language,
  template: string,
  values: Record<string, Piece | string> = {},
): Phrase {
  return splitTemplate(template).map((part, index) => {
    const value = index % 2 === 0 ? part : values[part]!;
    if (typeof value !== "string") return inSentence(value, language);
    const clips = [clipText(value)].filter(Boolean);
    return { shown: value, spoken: value, language: language.code, clips };
  });
}

/** Several sentences, one after another. */
export function sentences(language: Language, ...phrases: Phrase[]): Phrase {
  const said = phrases.filter(({ length }) => length > 0);
  return said.flatMap((each, index) => (index > 0 ? [...phrase(language, " "), ...each] : each));
}

/** A character's entry in a table of names. Some forms have a name of their own. */
export function lookUp(names: Record<string, string>, glyph: Glyph): string | undefined {
  return names[notation(glyph)] ?? names[glyph.text];
}

function inSentence(piece: Piece, language: Language): Piece {
  const name = piece.glyph && lookUp(language.called, piece.glyph);
  return name ? { ...piece, spoken: name, clips: [name], language: language.code } : piece;
}

/** A character, shown in its form and said by its Arabic name. */
export function quoteGlyph(glyph: Glyph | string): Piece {
  const { text, form }: Glyph =
    typeof glyph === "string" ? { text: glyph, form: "isolated" } : glyph;
  const named = { text: text.replaceAll(TATWEEL, ""), form };
  const name = lookUp(ARABIC.names, named);
  const clips = name ? [name] : [];
  const shown = notation({ text, form });
  return { shown, spoken: name ?? text, language: ARABIC.code, quoted: true, clips, glyph: named };
}

/** A syllable is said by its sound, and a letter of a word by its name, whatever its harakat. */
export function quoteItem(item: Item, recording?: string): Piece {
  const { glyph, ...piece } = { ...quoteGlyph(item), shown: item.display, recording };
  const isNamed = piece.clips.length > 0;
  const harakat = harakatOf(item).flat();
  if (isNamed && (item.inWord || harakat.length === 0)) return { ...piece, glyph };
  const own = spokenItemFor(item.display);
  if (own) return { ...piece, spoken: own, clips: [own], voice: ITEM_VOICE };
  if (isNamed) {
    const clips = [...piece.clips, ...harakat.map(({ name }) => ARABIC.speech.harakat[name]!)];
    return { ...piece, spoken: clips.join(" "), clips };
  }
  const digits = [...item.text].filter((character) => DIGITS.includes(character));
  return { ...piece, spoken: item.display, clips: digits.map((digit) => ARABIC.names[digit]!) };
}
