import * as v from "valibot";
import { allGlyphs, notation, STRICTNESS } from "../../../sdk/src/core";
import { PENS } from "../element/settings";

const KEY = "mashq.progress";
const VERSION = 1;
const GLYPHS = new Set(allGlyphs().map(notation));

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A damaged entry is dropped by itself, and the others are kept. */
function entries<Value extends v.GenericSchema>(value: Value, isKey = (_: string) => true) {
  const sound = (all: Record<string, unknown>) =>
    Object.fromEntries(
      Object.entries(all).filter(([key, entry]) => isKey(key) && v.is(value, entry)),
    ) as Record<string, v.InferOutput<Value>>;
  return v.fallback(v.pipe(v.record(v.string(), v.unknown()), v.transform(sound)), () => ({}));
}

const attempt = v.object({
  item: count,
  part: v.nullable(count),
  outcome: v.picklist(["right", "wrong", "unreadable", "skipped", "helped"]),
  neatness: v.nullish(v.number()),
  help: v.nullish(v.picklist(["shown", "unheard"])),
});

const schema = v.object({
  version: v.fallback(v.literal(VERSION), VERSION),
  /** By glyph, as it is typed. */
  cards: entries(v.object({ box: count, due: count }), (key) => GLYPHS.has(key)),
  /** The best so far, by lesson and mode. */
  stars: entries(v.pipe(count, v.maxValue(3))),
  /** The run that was left part-way, and a signature of its exercise. */
  unfinished: v.fallback(
    v.nullable(v.object({ exercise: v.string(), attempts: v.array(attempt) })),
    null,
  ),
  language: v.fallback(v.nullable(v.string()), null),
  words: v.fallback(v.picklist(["letters", "joined"]), "letters"),
  strictness: v.fallback(v.picklist(STRICTNESS), "normal"),
  pen: v.fallback(v.picklist(PENS), "fingers"),
});

export type Progress = v.InferOutput<typeof schema>;

/** Progress in the device's storage, or in memory alone where that cannot be used. */
export class ProgressStore {
  current: Progress = v.parse(schema, {});
  /** False once storage has thrown, or holds a later release's progress, which must survive. */
  saving = true;

  /** `storage` is a function because merely naming `localStorage` can throw. */
  constructor(private readonly storage: () => Pick<Storage, "getItem" | "setItem">) {
    this.reload();
  }

  reload(): void {
    this.whileSaving(() => {
      const stored = parseObject(this.storage().getItem(KEY));
      if (typeof stored.version === "number" && stored.version > VERSION) this.saving = false;
      else this.current = v.parse(schema, stored);
    });
  }

  /** Reads before it writes, so that two tabs add to each other's progress. */
  update(change: (progress: Progress) => Partial<Progress>): void {
    this.reload();
    this.current = { ...this.current, ...change(this.current) };
    this.whileSaving(() => this.storage().setItem(KEY, JSON.stringify(this.current)));
  }

  private whileSaving(use: () => void): void {
    try {
      if (this.saving) use();
    } catch {
      this.saving = false;
    }
  }
}

function parseObject(text: string | null): Record<string, unknown> {
  try {
    return { ...JSON.parse(text ?? "{}") };
  } catch {
    return {};
  }
}
