import { IntlMessageFormat } from "intl-messageformat";
import type { Exercise } from "../../../sdk/src/core";
import * as ar from "./ar";
import * as en from "./en";

// A table for each audience, so that a bundle holds only the text that it shows.
const ELEMENT: ByLanguage<typeof en.element> = { en: en.element, ar: ar.element };
const AIR: ByLanguage<typeof en.air> = { en: en.air, ar: ar.air };
const APP: ByLanguage<typeof en.app> = { en: en.app, ar: ar.app };
const PUPIL: ByLanguage<typeof en.pupil> = { en: en.pupil, ar: ar.pupil };
const REPORT: ByLanguage<typeof en.report> = { en: en.report, ar: ar.report };
const SHARING: ByLanguage<typeof en.sharing> = { en: en.sharing, ar: ar.sharing };
const TEACHER: ByLanguage<typeof en.teacher> = { en: en.teacher, ar: ar.teacher };

type Code = NonNullable<Exercise["language"]>;
type ByLanguage<Text> = Record<Code, Text>;

/** A language, with the wording of `<mashq-exercise>`, which every page shows. */
export type Language = typeof en.element;
export type AirText = typeof en.air;
export const LANGUAGES: readonly Language[] = /* @__PURE__ */ Object.values(ELEMENT);
/** Letters are named in Arabic, whatever the language of the page. */
export const ARABIC = ar.element;

export const airText = ({ code }: Language): AirText => AIR[code as Code];
export const appText = ({ code }: Language): typeof en.app => APP[code as Code];
export const pupilText = ({ code }: Language): typeof en.pupil => PUPIL[code as Code];
export const reportText = ({ code }: Language): typeof en.report => REPORT[code as Code];
export const sharingText = ({ code }: Language): typeof en.sharing => SHARING[code as Code];
export const teacherText = ({ code }: Language): typeof en.teacher => TEACHER[code as Code];

/** The language for a tag such as `ar` or `ar-EG`, if we have it. */
export function findLanguage(tag: string | null | undefined): Language | undefined {
  const code = tag?.trim().toLowerCase().split(/[-_]/)[0];
  return LANGUAGES.find((language) => language.code === code);
}

/** The same, with English for the languages that we lack. */
export function languageFor(tag: string | null | undefined): Language {
  return findLanguage(tag) ?? en.element;
}

/** The locale that writes numbers in the language's own digits. */
export function localeOf({ code, numerals }: Language): string {
  return `${code}-u-nu-${numerals}`;
}

/** Making a format takes far longer than using one. */
const formats = new Map<string, IntlMessageFormat>();

/** Fills a message in ICU MessageFormat. A number in a plain {placeholder} is localised too. */
export function fill(
  language: Language,
  template: string,
  values: Record<string, string | number>,
): string {
  const typed = template.replace(/\{(\w+)\}/g, (plain, name: string) =>
    typeof values[name] === "number" ? `{${name}, number}` : plain,
  );
  return String(formatOf(language, typed).format(values));
}

function formatOf(language: Language, template: string): IntlMessageFormat {
  const key = language.code + template;
  const format =
    formats.get(key) ??
    new IntlMessageFormat(template, localeOf(language), undefined, { ignoreTag: true });
  formats.set(key, format);
  return format;
}

export function numeral(language: Language, value: number): string {
  return fill(language, "{value}", { value });
}
