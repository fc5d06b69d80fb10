import type { Ink } from "../ink";
import type { Item } from "../item";
import type { Network } from "../network";
import type { Issue, Rules, Verdict } from "../verdict";
import { recognizeCharacter } from "./recognize";

export function gradeCharacter(item: Item, ink: Ink, _rules: Rules, network: Network): Verdict {
  const set = item.kind !== "letter" ? "digits" : item.form === "isolated" ? "letters" : "forms";
  const reading = recognizeCharacter(ink, set, network);
  const correct = reading.text === item.text;
  const issue: Issue = reading.text
    ? { code: "wrong-letter", written: reading.text }
    : { code: "unreadable" };
  return { expected: item.text, ...reading, correct, issues: correct ? [] : [issue] };
}
