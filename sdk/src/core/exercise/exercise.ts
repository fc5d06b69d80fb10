import * as v from "valibot";
import { InputError } from "../errors";
import { parseItem } from "../script/item";
import { type Rules, STRICTNESS } from "../verdict/verdict";

export const MODES = ["trace", "copy", "memory", "dictation"] as const;
export type Mode = (typeof MODES)[number];
export const LOOKS = ["playful", "calm"] as const;
export type Look = (typeof LOOKS)[number];
export const EXERCISE_LANGUAGES = ["en", "ar"] as const;
export const EXERCISE_LIMITS = {
  items: 200,
  attempts: 10,
  points: 1000,
  title: 200,
  hint: 200,
} as const;

export interface ExerciseItem {
  /** An item's `display` text. */
  text: string;
  /** Addresses of the teacher's recording and picture. */
  audio?: string;
  picture?: string;
  /** What the item means, in any language. */
  hint?: string;
}

export interface Exercise extends Rules {
  version: 1;
  title: string;
  items: ExerciseItem[];
  mode: Mode;
  harakat: "ignored" | "graded";
  /** `any` lets the learner choose. */
  input: "any" | "air" | "pointer";
  /** Tries for each item, or for each letter of a word written letter by letter. */
  attempts: number;
  /** How words and numbers are written. */
  words: "letters" | "joined";
  points: number;
  /** Which run gives the grade. */
  keep: "best" | "last" | "first";
  /** The share of each mark that depends on neatness, from 0 to 1. */
  neatness: number;
  /** Whether help in a dictation is `counted` against the mark, or `free`, for practice. */
  help: "counted" | "free";
  /** `calm` suits older learners. It is `playful` unless given. */
  look?: Look;
  /** The pupils' language. Unless given, each pupil has their own. */
  language?: (typeof EXERCISE_LANGUAGES)[number];
}

function oneOf<const Options extends readonly string[]>(options: Options) {
  return v.picklist(options, `must be one of ${options.join(", ")}`);
}

function choice<const Options extends readonly string[]>(
  options: Options,
  fallback: Options[number],
) {
  return v.optional(oneOf(options), fallback);
}

function wholeNumber(most: number, fallback: number) {
  const message = `must be a whole number from 1 to ${most}`;
  return v.optional(
    v.pipe(
      v.number(message),
      v.integer(message),
      v.minValue(1, message),
      v.maxValue(most, message),
    ),
    fallback,
  );
}

function text(longest: number) {
  return v.pipe(v.string("must be text"), v.maxLength(longest, `is over ${longest} characters`));
}

const NOT_A_SHARE = "must be a number from 0 to 1";
const share = v.optional(
  v.pipe(v.number(NOT_A_SHARE), v.minValue(0, NOT_A_SHARE), v.maxValue(1, NOT_A_SHARE)),
  0,
);
const yesOrNo = v.optional(v.boolean("must be true or false"));
const ruleFields = {
  strictness: choice(STRICTNESS, "normal"),
  strokeOrder: yesOrNo,
  dotShorthand: yesOrNo,
  harakat: choice(["ignored", "graded"], "ignored"),
};
const rulesSchema = v.object(
  { ...ruleFields, mode: v.optional(oneOf(MODES)), joins: v.optional(oneOf(["graded"])) },
  "must be an object",
);
const itemSchema = v.object(
  {
    text: text(200),
    audio: v.optional(text(2000)),
    picture: v.optional(text(2000)),
    hint: v.optional(text(EXERCISE_LIMITS.hint)),
  },
  'must be text, or an object with "text"',
);
const exerciseSchema = v.strictObject(
  {
    version: v.optional(v.literal(1, "is newer than this Mashq can read"), 1),
    title: v.optional(text(EXERCISE_LIMITS.title), ""),
    items: v.optional(v.unknown()),
    mode: choice(MODES, "copy"),
    input: choice(["any", "air", "pointer"], "any"),
    attempts: wholeNumber(EXERCISE_LIMITS.attempts, 3),
    words: choice(["letters", "joined"], "letters"),
    points: wholeNumber(EXERCISE_LIMITS.points, 10),
    keep: choice(["best", "last", "first"], "best"),
    neatness: share,
    help: choice(["counted", "free"], "counted"),
    look: v.optional(oneOf(LOOKS)),
    language: v.optional(oneOf(EXERCISE_LANGUAGES)),
    ...ruleFields,
  },
  (issue) => (issue.expected === "never" ? "is not a setting" : "must be an object"),
);

function check<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  place: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const field = v.getDotPath(result.issues[0]);
  throw new InputError(`${field ? `${place}: "${field}"` : place} ${result.issues[0].message}.`);
}

/** Fills in the rules. The strictness decides `strokeOrder` and `dotShorthand` unless they are given. */
export function parseRules(value: unknown): Rules {
  const { strokeOrder, dotShorthand, ...rules } = check(rulesSchema, value ?? {}, "The rules");
  const strict = rules.strictness === "strict";
  return { ...rules, strokeOrder: strokeOrder ?? strict, dotShorthand: dotShorthand ?? !strict };
}

/** Checks an exercise document and fills in its defaults. `items` must be a list. */
export function checkExercise(value: unknown): Exercise {
  const settings = check(exerciseSchema, value, "The exercise");
  return { ...settings, ...parseRules(settings), items: parseItems(settings.items) };
}

/** Whether the answer stays hidden while tries remain, so that seeing it costs the mark. */
export function isTest({ mode, help }: Pick<Exercise, "mode" | "help">): boolean {
  return mode === "dictation" && help === "counted";
}

function parseItems(entries: unknown): ExerciseItem[] {
  if (!Array.isArray(entries) || entries.length === 0) {
    throw new InputError('The exercise needs "items", such as "ب ت ث".');
  }
  if (entries.length > EXERCISE_LIMITS.items) {
    throw new InputError(
      `The exercise has ${entries.length} items; the limit is ${EXERCISE_LIMITS.items}.`,
    );
  }
  return entries.map((entry, index) => {
    const place = `Item ${index + 1}`;
    const item = check(itemSchema, typeof entry === "string" ? { text: entry } : entry, place);
    try {
      return { ...item, text: parseItem(item.text).display };
    } catch (error) {
      throw new InputError(`${place}: ${(error as Error).message}`);
    }
  });
}
