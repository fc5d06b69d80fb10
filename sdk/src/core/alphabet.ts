export const FORMS = ["isolated", "initial", "medial", "final"] as const;
export type Form = (typeof FORMS)[number];

/** One character in one positional form. Lam-alef counts as one character. */
export interface Glyph {
  text: string;
  form: Form;
}

export interface Dots {
  count: number;
  side: "above" | "below";
}

export const TATWEEL = "ـ";
/** The 28 letters in dictionary order, then hamza. */
export const LETTERS: readonly string[] = [..."ابتثجحخدذرزسشصضطظعغفقكلمنهويء"];
export const SIGNS: readonly string[] = [..."ةىأإآؤئ", "لا", "لأ", "لإ", "لآ"];
export const DIGITS: readonly string[] = [..."٠١٢٣٤٥٦٧٨٩"];

const NON_JOINERS = new Set([..."ادذرزوءةىأإآؤ", "لا", "لأ", "لإ", "لآ", ...DIGITS]);
const DOT_GROUPS: [letters: string, dots: Dots][] = [
  ["خذزضظغفن", { count: 1, side: "above" }],
  ["تقة", { count: 2, side: "above" }],
  ["ثش", { count: 3, side: "above" }],
  ["بج", { count: 1, side: "below" }],
  ["ي", { count: 2, side: "below" }],
];
const SHARED_BODIES = ["جحخ", "دذ", "رز", "سش", "صض", "طظ", "عغ", "فق"];
const FAMILIES_AT_END = [...SHARED_BODIES, "بتثن", "يى", "هة"];
const FAMILIES_JOINING_NEXT = [...SHARED_BODIES, "بتثني"];

export function joinsNext(text: string): boolean {
  return !NON_JOINERS.has(text);
}

export function joinsPrevious(text: string): boolean {
  return text !== "ء" && !DIGITS.includes(text);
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
  return [...LETTERS, ...SIGNS, ...DIGITS].flatMap((text) =>
    formsOf(text).map((form) => ({ text, form })),
  );
}

export function dotsOf(text: string): Dots | null {
  return DOT_GROUPS.find(([letters]) => letters.includes(text))?.[1] ?? null;
}

/** The letters that a learner tells apart from this one by dots, itself included. */
export function dotFamily({ text, form }: Glyph): string[] {
  const families = hasTailAfter(form) ? FAMILIES_JOINING_NEXT : FAMILIES_AT_END;
  const family = families.find((letters) => letters.includes(text));
  return family ? [...family] : [text];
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
