/** Writing and opening exercise files in the browser, with each fault in the page's language. */
import { strFromU8, strToU8 } from "fflate";
import { type Exercise, type ExerciseItem, InputError } from "../../../sdk/src/core";
import { FILE_LIMITS, MEDIA_FIELDS, MediaFault, unpackExercise } from "../../../sdk/src/sharing";
import { fill, type Language, sharingText } from "../languages";
import { faultInFile } from "./file-fault";

const PATIENCE_SECONDS = 60;

export function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  return strToU8(atob(base64), true) as Uint8Array<ArrayBuffer>;
}

/** The exercise with its media inside it, as its file holds it. */
export function packExercise(exercise: Exercise, language: Language): Promise<Exercise> {
  return withAddresses(exercise, async (address, item) => {
    try {
      const response = await fetch(address, {
        signal: AbortSignal.timeout(PATIENCE_SECONDS * 1000),
      });
      if (!response.ok) throw new Error(response.statusText);
      const base64 = btoa(strFromU8(new Uint8Array(await response.arrayBuffer()), true));
      return `data:${response.headers.get("Content-Type")};base64,${base64}`;
    } catch {
      throw new InputError(fill(language, sharingText(language).file.lostMedia, { item }));
    }
  });
}

export async function exerciseFile(exercise: Exercise, language: Language): Promise<Blob> {
  const json = JSON.stringify(await packExercise(exercise, language), null, 1);
  return withinLimit(new Blob([json], { type: "application/json" }), language);
}

/** `keepMedia` stores a recording or picture and gives its address, once all has been checked. */
export async function readExerciseFile(
  file: Blob,
  keepMedia: (media: Blob) => Promise<string>,
  language: Language,
): Promise<Exercise> {
  const { exercise, media } = unpack(await withinLimit(file, language).text(), language);
  return withAddresses(exercise, (name) => {
    const { type, base64 } = media[name]!;
    return keepMedia(new Blob([bytesOf(base64)], { type }));
  });
}

function withinLimit(file: Blob, language: Language): Blob {
  const limit = FILE_LIMITS.megabytes;
  if (file.size <= limit * 2 ** 20) return file;
  throw new InputError(fill(language, sharingText(language).file.faults.tooLarge, { limit }));
}

function unpack(json: string, language: Language): ReturnType<typeof unpackExercise> {
  const { faults } = sharingText(language).file;
  try {
    return unpackExercise(JSON.parse(json));
  } catch (error) {
    if (error instanceof MediaFault) {
      const values = { item: error.item, limit: FILE_LIMITS.mediaMegabytes };
      throw new InputError(fill(language, faults[error.code], values));
    }
    if (!(error instanceof InputError)) throw new InputError(faults.notJson);
    throw new InputError(faultInFile(JSON.parse(json), error.message, language));
  }
}

/** Changes each address once, one at a time. `item` counts from 1. */
async function withAddresses(
  exercise: Exercise,
  change: (address: string, item: number) => Promise<string>,
): Promise<Exercise> {
  const items: ExerciseItem[] = exercise.items.map((item) => ({ ...item }));
  const changed = new Map<string, string>();
  for (const [index, item] of items.entries()) {
    for (const field of MEDIA_FIELDS) {
      const address = item[field];
      if (!address) continue;
      item[field] = changed.get(address) ?? (await change(address, index + 1));
      changed.set(address, item[field]);
    }
  }
  return { ...exercise, items };
}
