import { ar } from "./ar";
import { en, type Language } from "./en";

export type { Language };
export const LANGUAGES: readonly Language[] = [en, ar];

/** The language for a tag such as `ar` or `ar-EG`, if we have it. */
export function findLanguage(tag: string | null | undefined): Language | undefined {
  const code = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((language) => language.code === code);
}

/** The same, with English for the languages that we lack. */
export function languageFor(tag: string | null | undefined): Language {
  return findLanguage(tag) ?? en;
}

/** Fills a label's {placeholders}, writing numbers in the language's own digits. */
export function fill(
  language: Language,
  template: string,
  values: Record<string, string | number>,
): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? numeral(language, value) : value;
  });
}

/** Making a format takes far longer than using one. */
const formats = new Map<Language, Intl.NumberFormat>();

export function numeral(language: Language, value: number): string {
  const format =
    formats.get(language) ?? new Intl.NumberFormat(`${language.code}-u-nu-${language.numerals}`);
  formats.set(language, format);
  return format.format(value);
}
