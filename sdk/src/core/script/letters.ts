export const FORMS = ["isolated", "initial", "medial", "final"] as const;
export type Form = (typeof FORMS)[number];

/** One character in one positional form. Lam-alef counts as one character. */
export interface Glyph {
  text: string;
  form: Form;
}

export type Side = "above" | "below";

export interface Dots {
  count: number;
  side: Side;
}

export type BodyName =
  | ("alef" | "beh" | "hah" | "dal" | "reh" | "seen" | "sad" | "tah" | "ain" | "feh" | "qaf")
  | ("kaf" | "lam" | "meem" | "noon" | "heh" | "waw" | "yeh" | "hamza" | "lamalef")
  | ("zero" | "one" | "two" | "three" | "four" | "five" | "six" | "seven" | "eight" | "nine");

export type SignName = "hamza" | "madda";

/** What a character is made of: a body, and the dots or sign that tell it from its relatives. */
interface Character {
  body: BodyName;
  dots?: Dots;
  sign?: { name: SignName; side: Side };
  /** The sides on which it never joins. */
  apart?: "after" | "both";
  /** Outside a word, this passes for it too. */
  alsoPasses?: string;
  /** Adults often write this in its place, and `lenient` lets them. */
  plainly?: string;
  /** The character of the other set, letters or digits, that looks the same. */
  twin?: string;
}

const above = (count: number): Dots => ({ count, side: "above" });
const below = (count: number): Dots => ({ count, side: "below" });
const HAMZA_ABOVE = { name: "hamza", side: "above" } as const;
const HAMZA_BELOW = { name: "hamza", side: "below" } as const;
const MADDA = { name: "madda", side: "above" } as const;

const LETTER_TABLE: Record<string, Character> = {
  ا: { body: "alef", apart: "after", alsoPasses: "أ", twin: "١" },
  ب: { body: "beh", dots: below(1) },
  ت: { body: "beh", dots: above(2) },
  ث: { body: "beh", dots: above(3) },
  ج: { body: "hah", dots: below(1) },
  ح: { body: "hah" },
  خ: { body: "hah", dots: above(1) },
  د: { body: "dal", apart: "after" },
  ذ: { body: "dal", dots: above(1), apart: "after" },
  ر: { body: "reh", apart: "after" },
  ز: { body: "reh", dots: above(1), apart: "after" },
  س: { body: "seen" },
  ش: { body: "seen", dots: above(3) },
  ص: { body: "sad" },
  ض: { body: "sad", dots: above(1) },
  ط: { body: "tah" },
  ظ: { body: "tah", dots: above(1) },
  ع: { body: "ain" },
  غ: { body: "ain", dots: above(1) },
  ف: { body: "feh", dots: above(1) },
  ق: { body: "qaf", dots: above(2) },
  ك: { body: "kaf" },
  ل: { body: "lam" },
  م: { body: "meem" },
  ن: { body: "noon", dots: above(1) },
  ه: { body: "heh", twin: "٥" },
  و: { body: "waw", apart: "after" },
  ي: { body: "yeh", dots: below(2), plainly: "ى" },
  ء: { body: "hamza", apart: "both" },
};

const SIGN_TABLE: Record<string, Character> = {
  ة: { body: "heh", dots: above(2), apart: "after" },
  ى: { body: "yeh", apart: "after" },
  أ: { body: "alef", sign: HAMZA_ABOVE, apart: "after", plainly: "ا" },
  إ: { body: "alef", sign: HAMZA_BELOW, apart: "after", plainly: "ا" },
  آ: { body: "alef", sign: MADDA, apart: "after", plainly: "ا" },
  ؤ: { body: "waw", sign: HAMZA_ABOVE, apart: "after" },
  ئ: { body: "yeh", sign: HAMZA_ABOVE },
  لا: { body: "lamalef", apart: "after" },
  لأ: { body: "lamalef", sign: HAMZA_ABOVE, apart: "after", plainly: "لا" },
  لإ: { body: "lamalef", sign: HAMZA_BELOW, apart: "after", plainly: "لا" },
  لآ: { body: "lamalef", sign: MADDA, apart: "after", plainly: "لا" },
};

const DIGIT_TABLE: Record<string, Character> = {
  "٠": { body: "zero", apart: "both" },
  "١": { body: "one", apart: "both", twin: "ا" },
  "٢": { body: "two", apart: "both" },
  "٣": { body: "three", apart: "both" },
  "٤": { body: "four", apart: "both" },
  "٥": { body: "five", apart: "both", twin: "ه" },
  "٦": { body: "six", apart: "both" },
  "٧": { body: "seven", apart: "both" },
  "٨": { body: "eight", apart: "both" },
  "٩": { body: "nine", apart: "both" },
};

const CHARACTERS = { ...LETTER_TABLE, ...SIGN_TABLE, ...DIGIT_TABLE };

/** The body that these take when they join the next letter. */
const WHEN_JOINING: Partial<Record<BodyName, BodyName>> = { noon: "beh", yeh: "beh", qaf: "feh" };
/** Bodies that differ from another only in the depth of their bowl, so that the dots decide. */
const DEEPER: Partial<Record<BodyName, BodyName>> = { noon: "beh", qaf: "feh" };

export const TATWEEL = "ـ";
/** The 28 letters in dictionary order, then hamza. */
export const LETTERS: readonly string[] = Object.keys(LETTER_TABLE);
export const SIGNS: readonly string[] = Object.keys(SIGN_TABLE);
export const DIGITS: readonly string[] = Object.keys(DIGIT_TABLE);

export function characterOf(text: string): Character {
  return CHARACTERS[text]!;
}

export function joinsNext(text: string): boolean {
  return !CHARACTERS[text]?.apart;
}

export function joinsPrevious(text: string): boolean {
  return CHARACTERS[text]?.apart !== "both";
}

/** The form that `text` takes when its neighbours offer to join it on these sides. */
export function formBetween(text: string, previous: boolean, next: boolean): Form {
  const joinedToNext = next && joinsNext(text);
  if (previous && joinsPrevious(text)) return joinedToNext ? "medial" : "final";
  return joinedToNext ? "initial" : "isolated";
}

export function formsOf(text: string): Form[] {
  if (joinsNext(text)) return [...FORMS];
  return joinsPrevious(text) ? ["isolated", "final"] : ["isolated"];
}

export function hasTailBefore(form: Form): boolean {
  return form === "medial" || form === "final";
}

export function hasTailAfter(form: Form): boolean {
  return form === "initial" || form === "medial";
}

/** The glyph as people type it, with a tatweel on each joining side: بـ ـبـ ـب. */
export function notation({ text, form }: Glyph): string {
  return (hasTailBefore(form) ? TATWEEL : "") + text + (hasTailAfter(form) ? TATWEEL : "");
}

/** Every character that can be written, in every form it has. */
export function allGlyphs(): Glyph[] {
  return Object.keys(CHARACTERS).flatMap((text) => formsOf(text).map((form) => ({ text, form })));
}

export function dotsOf(text: string): Dots | null {
  return CHARACTERS[text]?.dots ?? null;
}

/** What is left of a glyph without its dots and sign. */
export function bodyOf({ text, form }: Glyph): BodyName {
  const { body } = characterOf(text);
  return (hasTailAfter(form) && WHEN_JOINING[body]) || body;
}

/** A body in one form, such as `beh.medial`. */
export function shapeName(glyph: Glyph): string {
  return `${bodyOf(glyph)}.${glyph.form}`;
}

/** Glyphs of one family are told apart by their dots and signs. */
export function familyOf(glyph: Glyph): BodyName {
  const body = bodyOf(glyph);
  return DEEPER[body] ?? body;
}

/** The letters that a learner tells apart from this one by dots, itself included. */
export function dotFamily(glyph: Glyph): string[] {
  if (characterOf(glyph.text).sign) return [glyph.text];
  const { form } = glyph;
  return Object.keys(CHARACTERS).filter(
    (text) =>
      !characterOf(text).sign &&
      formsOf(text).includes(form) &&
      familyOf({ text, form }) === familyOf(glyph),
  );
}

/** A clean word or number as the glyphs that are written, in writing order. */
export function spell(word: string): Glyph[] {
  const characters = word.match(/ل[اأإآ]|./gu) ?? [];
  return characters.map((text, index) => {
    const previous = characters[index - 1];
    const next = characters[index + 1];
    const offeredBefore = previous !== undefined && joinsNext(previous);
    const offeredAfter = next !== undefined && joinsPrevious(next);
    return { text, form: formBetween(text, offeredBefore, offeredAfter) };
  });
}
