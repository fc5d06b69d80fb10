import { InputError } from "../errors";
import {
  DIGITS,
  FORMS,
  type Form,
  formBetween,
  hasTailAfter,
  hasTailBefore,
  LETTERS,
  notation,
  SIGNS,
  spell,
  TATWEEL,
} from "./letters";

/** One thing to write. */
export interface Item {
  kind: "letter" | "digit" | "word" | "number";
  /** What is graded: bare letters or digits. */
  text: string;
  /** Always `isolated` for digits, words and numbers. */
  form: Form;
  /** What is shown and stored: with harakat, and a tatweel where a letter joins. */
  display: string;
  /** It is a letter of a word, where spelling counts: أ no longer passes for ا. */
  inWord?: true;
}

/** Whether the item is a word or number, and not one character. */
export function isJoined(item: Item): boolean {
  return item.kind === "word" || item.kind === "number";
}

export const MAX_ITEM_LETTERS = 10;
const MAX_TYPED_LENGTH = 200;

const INVISIBLE = /[\s\p{Cf}]/gu;
const UNSEEN = /\p{Cf}/gu;
/** A space beside a tatweel, or before a harakah, parts no words. */
const TWO_WORDS = /[^\sـ]\s+[^\sـ\p{M}]/u;
const HARAKAT = /[\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed]/gu;
const LOOK_ALIKES: Record<string, string> = { ی: "ي", ک: "ك", ھ: "ه", ٱ: "ا" };
const PRESENTATION_FORM = /^[\ufb8e-\ufb91\ufbfc-\ufbff\ufe80-\ufefc]$/u;
const PRESENTATION_ORDER: Form[] = ["isolated", "final", "initial", "medial"];
const WRITABLE = new Set([...LETTERS, ...SIGNS, ...DIGITS]);

/** Cleans an item as people type it. `form` overrides the form that the text itself names. */
export function parseItem(typed: unknown, form?: unknown): Item {
  if (typeof typed !== "string") throw new InputError('An item must be text, such as "ب".');
  if (typed.length > MAX_TYPED_LENGTH) {
    throw new InputError(`An item can have at most ${MAX_ITEM_LETTERS} letters.`);
  }
  if (hasSeveralWords(typed)) {
    throw new InputError(
      `"${typed.trim()}" has a space in it. Ink is judged one letter or word at a time.`,
    );
  }
  const named = parseForm(form) ?? presentationForm(typed);
  const vowelled = standardSpelling(typed);
  const bare = vowelled.replace(HARAKAT, "");
  const text = bare.replaceAll(TATWEEL, "");
  const display = vowelled.replaceAll(TATWEEL, "");
  const digits = countDigits(text, typed);
  if (spell(text).length > 1) {
    return { kind: digits ? "number" : "word", text, form: "isolated", display };
  }
  const resolved = named
    ? formBetween(text, hasTailBefore(named), hasTailAfter(named))
    : formBetween(text, bare.startsWith(TATWEEL), bare.endsWith(TATWEEL));
  return {
    kind: digits ? "digit" : "letter",
    text,
    form: resolved,
    display: notation({ text: display, form: resolved }),
  };
}

export function hasSeveralWords(typed: string): boolean {
  return TWO_WORDS.test(typed.normalize("NFKC").replace(UNSEEN, ""));
}

/** Each glyph of `spell(item.text)` with the harakat that the item shows on it. */
export function shownGlyphs({ display }: Item): string[] {
  return display.match(/(?:ل\p{M}*[اأإآ]|[^\p{M}ـ])\p{M}*/gu) ?? [];
}

/** A word's letters or a number's digits, in their forms there. One character has none. */
export function lettersOf(item: Item): Item[] {
  if (!isJoined(item)) return [];
  const shown = shownGlyphs(item);
  return spell(item.text).map(({ text, form }, place) => ({
    kind: item.kind === "word" ? "letter" : "digit",
    text,
    form,
    display: notation({ text: shown[place]!, form }),
    inWord: true,
  }));
}

function parseForm(value: unknown): Form | undefined {
  const name = typeof value === "string" ? value.trim().toLowerCase() : value;
  const form = FORMS.find((each) => each === name);
  if (form || name == null || name === "") return form;
  throw new InputError(`"form" must be one of ${FORMS.join(", ")}.`);
}

function standardSpelling(typed: string): string {
  return typed
    .normalize("NFKD")
    .replace(INVISIBLE, "")
    .replace(/[یکھٱ]/gu, (letter) => LOOK_ALIKES[letter]!)
    .replace(/[0-9۰-۹]/gu, (digit) => DIGITS[digit.charCodeAt(0) % 16]!)
    .normalize("NFC");
}

/** How many digits `text` has, once it is known to be writable. */
function countDigits(text: string, typed: string): number {
  const characters = [...text];
  const quoted = `"${typed.trim()}"`;
  if (characters.length === 0) throw new InputError(`${quoted} has no letter or digit to write.`);
  const foreign = characters.find((character) => !WRITABLE.has(character));
  if (foreign) {
    throw new InputError(`${quoted} has "${foreign}", which is not an Arabic letter or digit.`);
  }
  if (characters.length > MAX_ITEM_LETTERS) {
    throw new InputError(
      `${quoted} has ${characters.length} characters; the limit is ${MAX_ITEM_LETTERS}.`,
    );
  }
  const digits = characters.filter((character) => DIGITS.includes(character)).length;
  if (digits > 0 && digits < characters.length) {
    throw new InputError(`${quoted} mixes letters and digits.`);
  }
  return digits;
}

/** Unicode lists each letter's presentation forms side by side, in a fixed order. */
function presentationForm(typed: string): Form | undefined {
  const character = typed.replace(INVISIBLE, "").replace(HARAKAT, "");
  if (!PRESENTATION_FORM.test(character)) return undefined;
  const letter = character.normalize("NFKC");
  const code = character.charCodeAt(0);
  let position = 0;
  while (String.fromCharCode(code - position - 1).normalize("NFKC") === letter) position++;
  return PRESENTATION_ORDER[position];
}
