import { findLanguage, type Language, languageFor } from "../languages";

/** The first of these that we have, else the device's, becomes the page's language. */
export function usePageLanguage(...tags: (string | null | undefined)[]): Language {
  const language = languageFor([...tags, ...navigator.languages].find(findLanguage));
  Object.assign(document.documentElement, { lang: language.code, dir: language.direction });
  return language;
}
