import { fill, languageFor, teacherText } from "../languages";

/** The learners' wording, for the names of letters and forms. */
export const language = languageFor(document.documentElement.lang);
export const text = teacherText(language);

const locale = `${language.code}-u-nu-${language.numerals}`;
const percents = new Intl.NumberFormat(locale, { style: "percent" });
const amounts = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
const moments = new Intl.DateTimeFormat(locale, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

export function say(template: string, values: Record<string, string | number>): string {
  return fill(language, template, values);
}

/** From a whole number of hundredths. */
export function percent(hundredths: number): string {
  return percents.format(hundredths / 100);
}

export function issueName(code: string): string {
  return (text.ink.issues as Record<string, string>)[code] ?? code;
}

export const amount = amounts.format;

export function moment(seconds: number): string {
  return moments.format(seconds * 1000);
}
