/** Drills and phrases hold marks and spaces that part other entries, so each is kept whole. */
import { notationIn, QUOTE_MARKS, splitTypedItems } from "../core";
import { isSentence, runsIn } from "./sentences";

/** A stand-in reads as one Arabic word. It ends in a private character, which numbers it. */
const STAND_IN = /ك[لم]([\u{f0000}-\u{ffffd}])/gu;
const OF_DRILL = /كم[\u{f0000}-\u{ffffd}]/u;
const FIRST_NUMBER = 0xf0000;
const NUMBERING = /^(?:\(?\p{Nd}{1,3}[.)-]|[-•(])/u;
const QUOTED = /"[^"\n]*"/gu;
const IN_QUOTES = new RegExp(`[${QUOTE_MARKS}]`, "u");
const BETWEEN_QUOTES = new RegExp(`([${QUOTE_MARKS}][,،;؛])(?=[${QUOTE_MARKS}])`, "gu");
const BEFORE_MEANING = new RegExp(`([${QUOTE_MARKS}][.!?؟…]*)[-–:=(][^${QUOTE_MARKS}]*$`, "u");

type StandIn = (whole: string) => string;

/** A list with a stand-in for each drill and phrase, and the way to put them back. */
export function withStandIns(
  list: string,
  findsSentences = false,
): { list: string; restored(text: string): string } {
  const wholes: string[] = [];
  const standIn: StandIn = (whole) =>
    (notationIn(whole) === "drill" ? "كم" : "كل") +
    String.fromCodePoint(FIRST_NUMBER + wholes.push(whole) - 1);
  const restored = (text: string) =>
    text.replace(STAND_IN, (same, number) => wholes[number.codePointAt(0) - FIRST_NUMBER] ?? same);
  // A spreadsheet's quotes mark a cell, and say nothing of what it holds.
  const lines = list.replace(QUOTED, '""').split("\n");
  const isTable = lines.filter((line) => /[\t,;]/.test(line)).length > 1;
  const rest = findsSentences ? withoutSentences(list, isTable, standIn) : list;
  return { list: withoutNotation(rest, isTable, standIn), restored };
}

export function holdsDrill(cell: string): boolean {
  return OF_DRILL.test(cell);
}

function withoutSentences(list: string, isTable: boolean, standIn: StandIn): string {
  const lines = list.split("\n");
  const sentences = lines.map((line) => runsIn(line).slice(0, 1).find(isSentence));
  const filled = lines.filter((line) => line.trim());
  if (sentences.filter(Boolean).length * 2 <= filled.length) return list;
  const inLine = (line: string, at: number) => {
    const sentence = sentences[at];
    const start = sentence ? line.indexOf(sentence) : 0;
    const before = line.slice(0, start);
    if (!sentence || IN_QUOTES.test(isTable ? before.replaceAll('"', "") : before)) return line;
    // A translation after it is a cell of its own.
    const after = line.slice(start + sentence.length).replace(/^ +(?=\p{Script=Latin})/u, "\t");
    return before + standIn(sentence) + after;
  };
  return lines.map(inLine).join("\n");
}

function withoutNotation(list: string, isTable: boolean, standIn: StandIn): string {
  const wholeIn = (token: string): string[] => {
    const bare = token.replace(NUMBERING, "");
    const typed = isTable ? bare.replace(/^"(.*)"$/su, "$1") : bare;
    const notation = notationIn(typed);
    if (notation === "drill") return [typed.replace(/[.:)]$/, "")];
    return notation ? [typed.replace(BEFORE_MEANING, "$1")] : [];
  };
  return list.replace(/[^\t\r\n]+/gu, (cell) => {
    const found = splitTypedItems(cell.replace(BETWEEN_QUOTES, "$1 ")).flatMap(wholeIn);
    if (found.length === 0) return cell;
    let rest = cell.replace(/\p{Cf}/gu, "").replace(/\s+/gu, " ");
    let done = "";
    for (const whole of found) {
      const at = rest.indexOf(whole);
      done += rest.slice(0, at) + standIn(whole);
      rest = rest.slice(at + whole.length);
    }
    return done + rest;
  });
}
