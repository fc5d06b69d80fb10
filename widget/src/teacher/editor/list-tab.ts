import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { FileUp } from "lucide-static";
import {
  InputError,
  MAX_ITEM_LETTERS,
  MAX_PHRASE_WORDS,
  notationIn,
} from "../../../../sdk/src/core";
import { type ListProblem, MAX_LIST_LENGTH } from "../../../../sdk/src/item-list";
import { action, chooseFile, script, typed } from "../controls";
import { say, text } from "../text";
import type { Editing } from "./draft";
import { listTable } from "./list-table";

const MOST_PROBLEMS = 5;
const LONGEST_QUOTE = 40;
const MOST_BYTES_IN_CHARACTER = 4;
const words = text.list;
const tooLong = say(words.tooLong, { limit: MAX_LIST_LENGTH });

export function listTab(editing: Editing, open: (file: File) => void): TemplateResult {
  const { problems } = editing.read;
  return html`
    <label class="field">
      <span>${words.label}</span>
      <textarea
        id="list"
        class="script"
        lang="ar"
        dir="rtl"
        rows="3"
        spellcheck="false"
        placeholder="ب ت ث، بـ ـبـ ـب، باب، ٢٥"
        aria-describedby="list-hint"
        aria-invalid=${problems.length > 0}
        .value=${live(editing.draft.list)}
        @input=${(event: Event) => editing.setList(typed(event))}
      ></textarea>
    </label>
    <div class="remarks" aria-live="polite">
      ${problems.length > 0 ? problemList(problems, editing) : nothing}
    </div>
    ${phraseOffers(editing)}
    ${listTable(editing)}
    <p class="hint" id="list-hint">${words.hint}</p>
    ${action({ label: words.open, icon: FileUp, press: () => chooseFile(".csv,.tsv,.txt,text/*", open) })}
  `;
}

export async function readListFile(file: File): Promise<string> {
  if (file.size > MAX_LIST_LENGTH * MOST_BYTES_IN_CHARACTER) throw new InputError(tooLong);
  let list: string;
  try {
    list = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw new InputError(say(words.notText, { name: file.name }));
  }
  if (list.trim() === "") throw new InputError(say(words.empty, { name: file.name }));
  return list;
}

function whyUnwritable({ text: entry }: ListProblem): string {
  if (notationIn(entry) === "drill") return words.badDrill;
  return /\s/u.test(entry) ? words.badPhrase : words.unwritable;
}

function quote(entry: string): TemplateResult {
  const shown = entry.length > LONGEST_QUOTE ? `${entry.slice(0, LONGEST_QUOTE)}…` : entry;
  return script(shown);
}

function problemList(problems: ListProblem[], editing: Editing): TemplateResult {
  if (editing.draft.list.length > MAX_LIST_LENGTH)
    return html`<p class="notice bad">${tooLong}</p>`;
  const unseen = problems.length - MOST_PROBLEMS;
  return html`<div class="notice bad stacked">
    ${problems.slice(0, MOST_PROBLEMS).map(
      (problem) => html`<p>
        <b>${say(words.line, { line: problem.line })}</b> ${quote(problem.text)}
        ${say(whyUnwritable(problem), { limit: MAX_ITEM_LETTERS, words: MAX_PHRASE_WORDS })}
        ${action({ label: words.show, look: "plain", press: () => select(problem) })}
      </p>`,
    )}
    <p>
      ${unseen > 0 ? say(words.more, { count: unseen }) : nothing}
      ${action({ label: words.removeAll, look: "plain", press: () => editing.removeProblems() })}
    </p>
  </div>`;
}

function phraseOffers(editing: Editing): unknown {
  const { maybePhrases: all } = editing.read;
  if (all.length === 0) return nothing;
  const make = (label: string, phrases: typeof all) =>
    action({ label, look: "plain", press: () => editing.makePhrases(phrases) });
  return html`<div class="notice stacked">
    <p>${words.together} ${all.length > 1 ? make(words.allAsPhrases, all) : nothing}</p>
    ${all.slice(0, MOST_PROBLEMS).map((each) => html`<p>${quote(each.text)} ${make(words.asPhrase, [each])}</p>`)}
  </div>`;
}

function select({ line, text: entry }: ListProblem): void {
  const box = document.querySelector<HTMLTextAreaElement>("#list")!;
  const lineStart = box.value.split("\n", line - 1).join("\n").length;
  const start = Math.max(lineStart, box.value.indexOf(entry, lineStart));
  box.setSelectionRange(start, start + entry.length);
  box.focus();
}
