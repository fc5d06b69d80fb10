import { clipName, ITEM_VOICE, SPOKEN_ITEMS } from "../../../../sdk/src/curriculum";
import { ARABIC, appText, LANGUAGES } from "../../languages";
import { clipText, splitTemplate } from "../feedback/phrase";

export interface Clip {
  name: string;
  language: string;
  text: string;
  /** It is something to write, and not something said about it. */
  isItem?: true;
}

/** Every clip that the widget may ask for. */
export function allClips(): Clip[] {
  const items = SPOKEN_ITEMS.map(
    (text): Clip => ({
      name: clipName(ITEM_VOICE, text),
      language: ARABIC.code,
      text,
      isItem: true,
    }),
  );
  return [...wordingClips(), ...items];
}

function wordingClips(): Clip[] {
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
