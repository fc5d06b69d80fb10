/** An exercise file is the exercise's JSON, with each recording and picture as a `data:` address. */
import { type Exercise, InputError } from "../core";
import { parseExercise } from "../item-list";

export const FILE_LIMITS = { megabytes: 50, mediaMegabytes: 1 } as const;
export const MEDIA_FIELDS = ["audio", "picture"] as const;
export type MediaField = (typeof MEDIA_FIELDS)[number];

/** Known by their first bytes. None of them can hold a script, as SVG could. */
const FORMATS = [
  { field: "audio", type: "audio/wav", extension: "wav", start: /^RIFF....WAVE/s },
  { field: "audio", type: "audio/mpeg", extension: "mp3", start: /^(ID3|\xff[\xe2-\xfb])/ },
  { field: "picture", type: "image/jpeg", extension: "jpg", start: /^\xff\xd8\xff/ },
  { field: "picture", type: "image/png", extension: "png", start: /^\x89PNG/ },
] as const;
const DATA_ADDRESS = /^data:[^,]*;base64,/;

declare function atob(base64: string): string;

/** An exercise whose items give their media as names in `media`. */
export interface UnpackedExercise {
  exercise: Exercise;
  media: Record<string, { type: string; base64: string }>;
}

/** It has a code, so that a page can say it in its own language. */
export class MediaFault extends InputError {
  constructor(
    readonly code: "notMedia" | "mediaTooLarge" | "mediaElsewhere",
    readonly item: number,
    cause: string,
  ) {
    super(`Item ${item}: ${cause}.`);
  }
}

/** Checks an exercise file's parsed JSON, and takes its media out. */
export function unpackExercise(document: unknown): UnpackedExercise {
  const media: UnpackedExercise["media"] = {};
  /** By content, since a lesson has one recording on several items. */
  const names = new Map<string, string>();
  const unpackItem = (entry: Partial<Record<MediaField, unknown>> | null, index: number) => {
    const named = MEDIA_FIELDS.filter((field) => entry?.[field] !== undefined).map((field) => {
      const { extension, ...file } = mediaAt(entry![field], field, index + 1);
      const name = names.get(file.base64) ?? `media/${index + 1}.${extension}`;
      names.set(file.base64, name);
      media[name] = file;
      return [field, name];
    });
    return named.length > 0 ? { ...entry, ...Object.fromEntries(named) } : entry;
  };
  const items = (document as { items?: unknown } | null)?.items;
  const named = Array.isArray(items) && { ...(document as object), items: items.map(unpackItem) };
  return { exercise: parseExercise(named || document), media };
}

function mediaAt(address: unknown, field: MediaField, item: number) {
  if (typeof address !== "string" || !DATA_ADDRESS.test(address)) {
    throw new MediaFault("mediaElsewhere", item, `its "${field}" is not in the file`);
  }
  const base64 = address.replace(DATA_ADDRESS, "");
  const { mediaMegabytes } = FILE_LIMITS;
  if (base64.length / 4 > Math.ceil((mediaMegabytes * 2 ** 20) / 3)) {
    throw new MediaFault("mediaTooLarge", item, `its "${field}" is over ${mediaMegabytes} MB`);
  }
  const isWhole = base64.length % 4 === 0 && /^[A-Za-z0-9+/]+={0,2}$/.test(base64);
  const head = isWhole ? atob(base64.slice(0, 16)) : "";
  const allowed = FORMATS.filter((format) => format.field === field);
  const format = allowed.find(({ start }) => start.test(head));
  if (format) return { type: format.type, extension: format.extension, base64 };
  const names = allowed.map(({ extension }) => extension.toUpperCase()).join(" or ");
  throw new MediaFault("notMedia", item, `its "${field}" is damaged, or is not ${names}`);
}
