/** An exercise in an address. It stands after the `#`, so no server sees or keeps it. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { checkExercise, type Exercise, typedItem } from "../../../sdk/src/core";
import { MEDIA_FIELDS, markupText } from "../../../sdk/src/sharing";

/** Messaging apps and course editors cut longer ones. */
export const LONGEST_LINK = 8000;

export function hasMedia({ items }: Exercise): boolean {
  return items.some((item) => MEDIA_FIELDS.some((field) => item[field]));
}

/** The address of one of the built pages, showing this exercise without its media. */
export function linkTo(page: string, exercise: Exercise): string {
  const packed = deflateSync(strToU8(JSON.stringify(shortest(withoutMedia(exercise)))));
  const base64 = btoa(strFromU8(packed, true));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${new URL(page, import.meta.url)}#${code}`;
}

/** Null for a damaged link. Media are dropped, or a link could make the page call another host. */
export function exerciseAt(hash: string): Exercise | null {
  try {
    const packed = strToU8(atob(hash.slice(1).replaceAll("-", "+").replaceAll("_", "/")), true);
    // No exercise is this long, and a made-up link must not unpack to more.
    const json = strFromU8(inflateSync(packed, { out: new Uint8Array(2 ** 19) }));
    return withoutMedia(checkExercise(JSON.parse(json)));
  } catch {
    return null;
  }
}

export function embedSnippet(link: string, title: string): string {
  const size = 'width="100%" height="560" style="border: 0"';
  return `<iframe src="${link}" title="${markupText(title)}" allow="camera; autoplay" ${size}></iframe>`;
}

function withoutMedia(exercise: Exercise): Exercise {
  return { ...exercise, items: exercise.items.map(({ audio, picture, ...item }) => item) };
}

/** Leaves out each setting that reads back the same, since a shorter link is an easier QR code. */
function shortest({ items, ...settings }: Exercise): object {
  const read = (some: object) => checkExercise({ ...some, items: ["ا"] });
  const meant = JSON.stringify(read(settings));
  let needed: Record<string, unknown> = settings;
  for (const name of Object.keys(settings)) {
    const { [name]: _, ...others } = needed;
    if (JSON.stringify(read(others)) === meant) needed = others;
  }
  return { ...needed, items: items.map((item) => (item.hint ? item : typedItem(item))) };
}
