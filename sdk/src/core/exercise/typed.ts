/** Items as they are typed: ك+ت+ا+ب to join, ك[ت]اب, ب×4, trace:ب and «ذهب الولد». */
import { InputError } from "../errors";
import { lettersOf, parseItem } from "../script/item";
import { spell } from "../script/letters";
import { isPhrase } from "../script/phrase";
import { bareOfTails, cleanEntry, type ExerciseItem, lettersToJoin, MODES } from "./entry";

const QUOTED = ['"“”„‟', "«»", "'‘’", "‹›"]
  .map((marks) => `[${marks}][^${marks}\\n]*[${marks}]`)
  .join("|");
/** `join:` is for addresses, where a plus sign means a space. */
const PREFIX = `(?:${MODES.join("|")}|join):`;
const TIMES = "[×*xX✕✖]";
const PREFIXES = new RegExp(`^(?:${PREFIX})*`, "iu");
const IN_QUOTES = new RegExp(`^(?:${QUOTED})$`, "u");
const ROW = new RegExp(`^(.*[^\\s\\p{Script=Latin}]) *${TIMES} *([0-9٠-٩۰-۹]+)$`, "u");
const HOLE = /^([^[\]]*)\[([^[\]]+)\]([^[\]]*)$/u;
const PLAIN = "[^\\s,،;؛|]";
const ENTRY = new RegExp(
  `(?:${PREFIX})*(?:${QUOTED})${PLAIN}*|(?: *\\+ *| *${TIMES} *(?=\\p{Nd})|${PLAIN})+`,
  "giu",
);
const ARABIC = "[\\p{Script=Arabic}\\p{M}\\dـ]";
const NOTATION = new RegExp(
  [
    `^${PREFIX}\\S`,
    `${ARABIC} *\\+`,
    `[^\\s[]\\[${ARABIC}+\\]|\\[${ARABIC}+\\]${ARABIC}`,
    `(?:${ARABIC}|["»”]) *${TIMES} *\\p{Nd}`,
  ].join("|"),
  "iu",
);

/** Reads one item. Here a phrase needs no quotes. */
export function parseTypedItem(typed: string): ExerciseItem {
  const whole = typed.replace(/\p{Cf}/gu, "").trim();
  const prefixes = PREFIXES.exec(whole)![0];
  const names = prefixes.toLowerCase().split(":");
  const mode = MODES.find((each) => names.includes(each));
  const entry = drillIn(whole.slice(prefixes.length).trim());
  if (names.includes("join") && entry.drill && entry.drill !== "join") {
    throw new InputError(`"${whole}" asks for two drills at once.`);
  }
  const { text, ...drill } = names.includes("join") ? { ...entry, drill: "join" as const } : entry;
  return cleanEntry({ text, ...(mode && { mode }), ...drill });
}

/** The typed items of a list, which spaces, commas and line breaks part, except inside quotes. */
export function splitTypedItems(list: string): string[] {
  const tidy = list.replace(/\p{Cf}/gu, "").replace(/[^\S\n]+/gu, " ");
  return (tidy.match(ENTRY) ?? []).map((typed) => typed.trim());
}

/** What one typed item uses beyond plain letters: a `drill` or mode, or the quotes of a `phrase`. */
export function notationIn(typed: string): "drill" | "phrase" | null {
  if (NOTATION.test(typed)) return "drill";
  const quoted = new RegExp(`^(?:${QUOTED})`, "u").exec(typed)?.[0].slice(1, -1) ?? "";
  return isPhrase(quoted) ? "phrase" : null;
}

/** The item as it is typed in a list, less its hint and media. */
export function typedItem(entry: ExerciseItem): string {
  return (entry.mode ? `${entry.mode}:` : "") + typedDrill(entry);
}

export function typedItems(entries: readonly ExerciseItem[]): string {
  return entries.map(typedItem).join(" ");
}

function typedDrill(entry: ExerciseItem): string {
  const { text, drill, hole, count } = entry;
  if (drill === "join") return lettersToJoin(entry).join("+");
  if (drill === "row") return `${text}×${count}`;
  if (drill === "missing") {
    const letters = lettersOf(parseItem(text)).map(bareOfTails);
    return letters.with(hole!, `[${letters[hole!]}]`).join("");
  }
  if (!isPhrase(text)) return text;
  return /[«»]/u.test(text) ? `"${text}"` : `«${text}»`;
}

function drillIn(typed: string): ExerciseItem {
  const [, repeated, times] = ROW.exec(typed) ?? [];
  if (repeated) {
    const count = Number([...times!].map((digit) => digit.charCodeAt(0) % 16).join(""));
    return { text: unquoted(repeated), drill: "row", count };
  }
  const text = unquoted(typed);
  if (text.includes("+")) return { text: text.replace(/\s*\+\s*/gu, ""), drill: "join" };
  const [, before = "", letter, after = ""] = HOLE.exec(text) ?? [];
  return letter ? withHole(before, letter, after) : { text };
}

/** A full stop after the closing quote is the phrase's own. */
function unquoted(typed: string): string {
  const [, quoted = "", stop] = /^(.*?)([.!?؟…]*)$/su.exec(typed)!;
  return IN_QUOTES.test(quoted) ? quoted.slice(1, -1) + stop : typed;
}

/** Either half of a lam-alef makes a hole of both. */
function withHole(before: string, letter: string, after: string): ExerciseItem {
  const text = before + letter + after;
  if (spell(parseItem(letter).text).length > 1) {
    throw new InputError(`"${before}[${letter}]${after}" must have one letter in its brackets.`);
  }
  const hole = isPhrase(text) ? 0 : spell(parseItem(before + letter).text).length - 1;
  return { text, drill: "missing", hole };
}
