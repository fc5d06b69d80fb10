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
  const rest = findsSentences ? withoutSentences(list, standIn) : list;
  return { list: withoutNotation(rest, standIn), restored };
}

export function holdsDrill(cell: string): boolean {
  return OF_DRILL.test(cell);
}

function withoutSentences(list: string, standIn: StandIn): string {
  const lines = list.split("\n");
  const sentences = lines.map((line) => runsIn(line).slice(0, 1).find(isSentence));
  const filled = lines.filter((line) => line.trim());
  if (sentences.filter(Boolean).length * 2 <= filled.length) return list;
  const inLine = (line: string, at: number) => {
    const sentence = sentences[at];
    const start = sentence ? line.indexOf(sentence) : 0;
    if (!sentence || IN_QUOTES.test(line.slice(0, start))) return line;
    // A translation after it is a cell of its own.
    const after = line.slice(start + sentence.length).replace(/^ +(?=\p{Script=Latin})/u, "\t");
    return line.slice(0, start) + standIn(sentence) + after;
  };
  return lines.map(inLine).join("\n");
}

function withoutNotation(list: string, standIn: StandIn): string {
  const lines = list.replace(QUOTED, '""').split("\n");
  // A spreadsheet's quotes mark a cell, and say nothing of what it holds.
  const isTable = lines.filter((line) => /[\t,;]/.test(line)).length > 1;
  const isWhole = (typed: string) => {
    const notation = notationIn(typed);
    return notation === "drill" || (notation === "phrase" && !(isTable && typed[0] === '"'));
  };
  return list.replace(/[^\t\r\n]+/gu, (cell) => {
    const found = splitTypedItems(cell.replace(BETWEEN_QUOTES, "$1 "))
      .map((typed) => typed.replace(NUMBERING, ""))
      .map((typed) => (notationIn(typed) === "drill" ? typed.replace(/[.:)]$/, "") : typed))
      .filter(isWhole);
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
