import type { Attempt, Ink } from "../../../sdk/src/core";
import {
  type Exercise,
  InputError,
  LOOKS,
  type Look,
  parseInk,
  type ReadingSet,
  SETS,
} from "../../../sdk/src/core";
import { parseExercise } from "../../../sdk/src/item-list";
import { LANGUAGES } from "../languages";
import { HANDS, type WritingHand } from "./look";

export const PENS = ["fingers", "pinch", "key", "rest"] as const;

/** The attributes and properties that describe a run; changing one starts afresh. */
export const RUN_SETTINGS = [
  "exercise",
  "history",
  "items",
  "mode",
  "attempts",
  "strictness",
  "words",
  "help",
  "harakat",
  "input",
  "advance",
  "free",
  "model",
] as const;

/** Those that may change during a run. */
export const LIVE_SETTINGS = ["pen", "lang", "look", "hand"] as const;

type Given = {
  readonly [Name in (typeof RUN_SETTINGS | typeof LIVE_SETTINGS)[number]]?: unknown;
};

export interface LiveSettings {
  pen: (typeof PENS)[number];
  look: Look | null;
  hand: WritingHand | null;
}

/** Its ink is only shown, so a page need not keep it. */
export type PastAttempt = Attempt & { ink?: Ink };

export type Settings = { input: Exercise["input"] } & (
  | { free: ReadingSet }
  | { free: null; exercise: Exercise; history: PastAttempt[]; autoAdvance: boolean }
);

export function readLiveSettings({ pen, lang, look, hand }: Given): LiveSettings {
  const codes = LANGUAGES.map(({ code }) => code);
  oneOf("lang", String(lang ?? "").split(/[-_]/)[0], codes);
  return {
    pen: oneOf("pen", pen, PENS) ?? "fingers",
    look: oneOf("look", look, LOOKS),
    hand: oneOf("hand", hand, HANDS),
  };
}

/** Checks what the page gave. Attributes override an exercise document's own settings. */
export function readSettings(given: Given, history = given.history): Settings {
  const { items, mode, strictness, words, input, help, harakat } = given;
  const autoAdvance = oneOf("advance", given.advance, ["auto", "manual"]) === "auto";
  const free = oneOf("free", given.free === "" ? "letters" : given.free, SETS);
  if (free) return { free, input: oneOf("input", input, ["any", "air", "pointer"]) ?? "any" };

  const attempts = isGiven(given.attempts) ? Number(given.attempts) : undefined;
  const overrides = Object.entries({ mode, strictness, words, input, help, harakat, attempts })
    .filter(([, value]) => isGiven(value))
    .map(([name, value]) => [name, tidy(value)]);
  const document = given.exercise ?? {};
  if (typeof document !== "object" || Array.isArray(document)) {
    throw new InputError('"exercise" must be an object, such as { items: ["ب", "ت"] }.');
  }
  const exercise = parseExercise({
    ...document,
    ...(isGiven(items) && { items }),
    ...Object.fromEntries(overrides),
  });
  return { free, exercise, input: exercise.input, history: historyOf(history), autoAdvance };
}

function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null && value !== "";
}

/** HTML's own keywords ignore case, so ours do. */
function tidy(value: unknown): unknown {
  return typeof value === "string" ? value.trim().toLowerCase() : value;
}

function oneOf<Option extends string>(
  name: string,
  value: unknown,
  options: readonly Option[],
): Option | null {
  if (!isGiven(value)) return null;
  const option = options.find((candidate) => candidate === tidy(value));
  if (option) return option;
  throw new InputError(`"${name}" is "${value}"; it must be one of ${options.join(", ")}.`);
}

function historyOf(history: unknown): PastAttempt[] {
  const attempts = history ?? [];
  if (Array.isArray(attempts) && attempts.every((attempt) => Number.isInteger(attempt?.item))) {
    return attempts.map(({ item, part, outcome, neatness, help, ink }) => ({
      item,
      part: part ?? null,
      outcome,
      neatness,
      help,
      ...(outcome === "right" && soundInk(ink)),
    }));
  }
  throw new InputError('"history" must be a list of the details of "mashq-attempt" events.');
}

function soundInk(ink: unknown): { ink: Ink } | null {
  try {
    return { ink: parseInk(ink) };
  } catch {
    return null;
  }
}
