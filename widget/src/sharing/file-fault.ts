/** The core words its errors in English, so this finds which part of a file it refuses. */
import { EXERCISE_LIMITS, InputError } from "../../../sdk/src/core";
import { parseExercise } from "../../../sdk/src/item-list";
import { fill, type Language, sharingText } from "../languages";

const LONGEST_QUOTE = 40;

export function faultInFile(document: unknown, cause: string, language: Language): string {
  const { faults } = sharingText(language).file;
  const say = (template: string, values = {}) => fill(language, template, { cause, ...values });
  const { items, ...settings } = Object(document);
  if (settings.version > 1) return faults.newer;
  if (!items?.length) return faults.noItems;
  const name = Object.keys(settings).find((key) => isRefused({ [key]: settings[key], items: "ا" }));
  if (name) return say(faults.setting, { name: quoted(name) });
  if (!Array.isArray(items)) return say(faults.list);
  const limit = EXERCISE_LIMITS.items;
  if (items.length > limit) return say(faults.tooMany, { count: items.length, limit });
  const at = items.findIndex((item) => isRefused({ items: [withoutMedia(item)] }));
  return say(faults.item, { item: at + 1, text: quoted(items[at]?.text ?? items[at]) });
}

function withoutMedia(item: unknown): unknown {
  return typeof item === "object" && item
    ? { ...item, audio: undefined, picture: undefined }
    : item;
}

function quoted(value: unknown): string {
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "");
  return `\u2068${text.slice(0, LONGEST_QUOTE)}\u2069`;
}

function isRefused(document: object): boolean {
  try {
    parseExercise(document);
    return false;
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}
