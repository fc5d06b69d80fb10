import { fill, type Language } from "../languages";

/** "5 Mar", from seconds since 1970. */
export function dayOf(at: number, language: Language): string {
  return fill(language, "{at, date, ::MMMd}", { at: at * 1000 });
}
