import { ARABIC, appText, LANGUAGES } from "../../languages";
import { clipText, splitTemplate } from "../feedback/phrase";

export interface Clip {
  name: string;
  language: string;
  text: string;
}

/** Named by a hash (FNV-1a) of its words, so that a reworded sentence never plays an old clip. */
export function clipName(language: string, text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return `${language}-${(hash >>> 0).toString(36)}`;
}

/** Every clip that the widget may ask for. */
export function allClips(): Clip[] {
  return LANGUAGES.flatMap((language) => {
    const { code, speech } = language;
    const wordings = stringsIn([speech, appText(language).speech]).flatMap((template) =>
      splitTemplate(template).filter((_, index) => index % 2 === 0),
    );
    const names = code === ARABIC.code ? Object.values(ARABIC.names) : [];
    const texts = new Set([
      ...wordings.map(clipText).filter(Boolean),
      ...names,
      ...Object.values(language.called),
    ]);
    return [...texts].map((text) => ({ name: clipName(code, text), language: code, text }));
  });
}

function stringsIn(value: object | string): string[] {
  return typeof value === "string" ? [value] : Object.values(value).flatMap(stringsIn);
}
