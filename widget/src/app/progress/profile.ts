/** What the app remembers of one child. Whatever is damaged is dropped alone, and the rest kept. */
import * as v from "valibot";
import {
  allGlyphs,
  EXERCISE_LIMITS,
  LOOKS,
  MODES,
  notation,
  parseTypedItem,
  STRICTNESS,
  typedItem,
} from "../../../../sdk/src/core";
import { HANDS } from "../../element/look";
import { PENS } from "../../element/settings";

/** A child knows their profile by its picture, so no two on a device share one. */
// biome-ignore format: a table
export const PICTURES = {
  lion: "🦁", rabbit: "🐰", panda: "🐼", fox: "🦊", frog: "🐸", turtle: "🐢",
  butterfly: "🦋", dolphin: "🐬", cat: "🐱", elephant: "🐘", owl: "🦉", bee: "🐝",
} as const;
export type Picture = keyof typeof PICTURES;
export const PICTURE_NAMES = Object.keys(PICTURES) as Picture[];
export const LONGEST_NAME = 40;

const GLYPHS = new Set(allGlyphs().map(notation));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const wayOfWords = v.picklist(["letters", "joined"]);

function soundEntries<Value extends v.GenericSchema>(value: Value, isKey = (_: string) => true) {
  const sound = (all: Record<string, unknown>) =>
    Object.fromEntries(
      Object.entries(all).filter(([key, entry]) => isKey(key) && v.is(value, entry)),
    ) as Record<string, v.InferOutput<Value>>;
  return v.fallback(v.pipe(v.record(v.string(), v.unknown()), v.transform(sound)), () => ({}));
}

export function soundMembers<Member extends v.GenericSchema>(member: Member) {
  const sound = (all: unknown[]) =>
    all.flatMap((each) => {
      const result = v.safeParse(member, each);
      return result.success ? [result.output] : [];
    });
  return v.fallback(v.pipe(v.array(v.unknown()), v.transform(sound)), () => []);
}

function isItem(typed: string): boolean {
  try {
    return typedItem(parseTypedItem(typed)) === typed;
  } catch {
    return false;
  }
}

/** A lesson that was left part-way. */
const place = v.object({
  /** The lesson's items with spaces between, so that a changed lesson starts afresh. */
  items: v.string(),
  mode: v.picklist(MODES),
  words: wayOfWords,
  attempts: v.array(
    v.object({
      item: count,
      part: v.nullable(count),
      outcome: v.picklist(["right", "wrong", "unreadable", "skipped", "helped"]),
      neatness: v.nullish(v.pipe(v.number(), v.minValue(0), v.maxValue(1))),
      help: v.nullish(v.picklist(["shown", "unheard"])),
    }),
  ),
});

const ownWord = v.object({
  /** As it is typed in an exercise. */
  text: v.pipe(v.string(), v.check(isItem)),
  hint: v.optional(v.pipe(v.string(), v.maxLength(EXERCISE_LIMITS.hint))),
});

const earned = {
  /** When the child last wrote, in milliseconds. */
  writtenAt: v.fallback(count, 0),
  /** When each glyph is next reviewed, by the glyph as it is typed. */
  cards: soundEntries(v.object({ box: count, due: count }), (key) => GLYPHS.has(key)),
  /** The best so far, by lesson and mode. */
  stars: soundEntries(v.pipe(count, v.maxValue(3))),
  reviewStars: v.fallback(count, 0),
  /** The lessons and modes in which enough was right, however neatly. */
  passed: soundMembers(v.string()),
  /** The latest comes last. */
  places: soundMembers(place),
};

export const profileSchema = v.object({
  /** The same on every device that the profile is restored to. */
  id: v.pipe(v.string(), v.regex(/^\w{1,40}$/)),
  /** How often its progress has been erased. A lesson begun before that can add nothing. */
  erasures: v.fallback(count, 0),
  picture: v.fallback(v.picklist(PICTURE_NAMES), PICTURE_NAMES[0]!),
  name: v.fallback(v.pipe(v.string(), v.maxLength(LONGEST_NAME)), ""),
  ownWords: v.pipe(
    soundMembers(ownWord),
    v.transform((words) => words.slice(0, EXERCISE_LIMITS.items)),
  ),
  /** Counts the lists so far: each is a new lesson, with stars of its own to earn. */
  ownList: v.fallback(count, 0),
  words: v.fallback(wayOfWords, "letters"),
  strictness: v.fallback(v.picklist(STRICTNESS), "normal"),
  pen: v.fallback(v.picklist(PENS), "fingers"),
  look: v.fallback(v.picklist(LOOKS), "playful"),
  hand: v.fallback(v.picklist(HANDS), "right"),
  ...earned,
});

export type Profile = v.InferOutput<typeof profileSchema>;
export type Place = v.InferOutput<typeof place>;

export function newProfile(fields: object = {}): Profile {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("_");
  return v.parse(profileSchema, { ownWords: [], ...fields, id });
}

/** The same child with the same settings and words, and nothing earned. */
export function erased(profile: Profile): Profile {
  return { ...profile, ...v.parse(v.object(earned), {}), erasures: profile.erasures + 1 };
}

export function starTotal({ stars, reviewStars }: Profile): number {
  return Object.values(stars).reduce((sum, each) => sum + each, reviewStars);
}

export function freePictures(profiles: readonly Profile[]): Picture[] {
  return PICTURE_NAMES.filter((picture) => profiles.every((each) => each.picture !== picture));
}

export function isSamePlace(one: Pick<Place, "items" | "mode">, other: Place): boolean {
  return one.items === other.items && one.mode === other.mode;
}
