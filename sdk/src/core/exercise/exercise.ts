import * as v from "valibot";
import { InputError } from "../errors";
import { MAX_ITEM_LETTERS } from "../script/item";
import { type Rules, STRICTNESS } from "../verdict/verdict";
import { cleanEntry, DRILLS, type ExerciseItem, MODES, type Mode, ROW_COPIES } from "./entry";
import { check, oneOf, text, wholeNumber } from "./fields";
import { parseTypedItem } from "./typed";

export const LOOKS = ["playful", "calm"] as const;
export type Look = (typeof LOOKS)[number];
export const EXERCISE_LANGUAGES = ["en", "ar"] as const;
export const EXERCISE_LIMITS = {
  items: 200,
  attempts: 10,
  points: 1000,
  title: 200,
  text: 400,
  hint: 200,
} as const;

export interface Exercise extends Rules {
  version: 1;
  title: string;
  items: ExerciseItem[];
  mode: Mode;
  harakat: "ignored" | "graded";
  /** `any` lets the learner choose. */
  input: "any" | "air" | "pointer";
  /** Tries for each item, or for each part of one that is written in parts. */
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

function choice<const Options extends readonly string[]>(
  options: Options,
  fallback: Options[number],
) {
  return v.optional(oneOf(options), fallback);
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
    text: text(EXERCISE_LIMITS.text),
    mode: v.optional(oneOf(MODES)),
    drill: v.optional(oneOf(DRILLS)),
    hole: v.optional(wholeNumber(0, MAX_ITEM_LETTERS - 1)),
    count: v.optional(wholeNumber(ROW_COPIES.least, ROW_COPIES.most)),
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
    attempts: v.optional(wholeNumber(1, EXERCISE_LIMITS.attempts), 3),
    words: choice(["letters", "joined"], "letters"),
    points: v.optional(wholeNumber(1, EXERCISE_LIMITS.points), 10),
    keep: choice(["best", "last", "first"], "best"),
    neatness: share,
    help: choice(["counted", "free"], "counted"),
    look: v.optional(oneOf(LOOKS)),
    language: v.optional(oneOf(EXERCISE_LANGUAGES)),
    ...ruleFields,
  },
  (issue) => (issue.expected === "never" ? "is not a setting" : "must be an object"),
);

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
      return typeof entry === "string" ? parseTypedItem(entry) : cleanEntry(item);
    } catch (error) {
      throw new InputError(`${place}: ${(error as Error).message}`);
    }
  });
}
