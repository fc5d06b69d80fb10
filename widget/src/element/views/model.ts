import { html, nothing, type TemplateResult } from "lit";
import { Ear, EyeOff } from "lucide-static";
import type { Item } from "../../../../sdk/src/core";
import {
  aroundHole,
  bareOfTails,
  hasTailAfter,
  hasTailBefore,
  isSeries,
  lettersOf,
  lettersToJoin,
  TATWEEL,
} from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import type { Language } from "../../languages";
import type { Lesson } from "../lesson";

/** Safari joins letters across elements only when each carries this. */
const JOINER = "\u200d";
const BLANK = TATWEEL.repeat(2);
const TERMS_A_LINE = 5;

/** What the turn shows of its item. */
export function model(lesson: Lesson, { labels }: Language): TemplateResult {
  const { entry, kind, item, expected, part, mode } = lesson.turn;
  const { showsItem, showsExpected } = lesson.prompter;
  if (kind === "missing") return writing(item, withHole(lesson, labels.hole));
  if (part !== null && !isSeries(kind)) return writing(item, assembly(lesson));
  if (showsExpected) return writing(expected, expected.display);
  if (kind === "join" && showsItem) return sum(lettersToJoin(entry));
  return html`<span class="veil" role="img" aria-label=${labels.hidden}
    >${icon(mode === "dictation" ? Ear : EyeOff)}</span>`;
}

function sum(letters: string[]): TemplateResult {
  const terms = letters.map(
    (letter, at) =>
      html`${at ? html`<span class="plus"> + </span>` : nothing}<span>${letter}</span>`,
  );
  return html`<span class="writing letters" lang="ar" dir="rtl"
    .style=${`--letters:${letters.length};--lines:${Math.ceil(letters.length / TERMS_A_LINE)}`}>${terms}</span>`;
}

function withHole(lesson: Lesson, label: string): TemplateResult {
  const { before, letter, after } = aroundHole(lesson.turn.entry);
  const { status } = lesson.run.tally;
  const filling = lesson.prompter.showsExpected
    ? html`<span class="letter current ${status}">${inItsForm(letter)}</span>`
    : html`<span class="hole" role="img" aria-label=${label}></span>`;
  return html`<span class="letter given">${before}</span>${filling}<span class="letter given">${after}</span>`;
}

function inItsForm(letter: Item): string {
  const [before, after] = [hasTailBefore(letter.form), hasTailAfter(letter.form)];
  return (before ? JOINER : "") + bareOfTails(letter) + (after ? JOINER : "");
}

export function writing(item: Item, content: unknown): TemplateResult {
  return html`<span class="writing" lang="ar" dir=${item.kind === "number" ? "ltr" : "rtl"}
    .style=${`--letters:${item.text.length}`}>${content}</span>`;
}

/** The word so far, joined, with the letter to write picked out. */
function assembly(lesson: Lesson): TemplateResult[] {
  const { item, index, part } = lesson.turn;
  const { parts } = lesson.run.progress.items[index]!;
  return lettersOf(item).map((letter, place) => {
    const { status } = parts[place]!;
    const current = place === part;
    const shown =
      status !== "open" || (current ? lesson.prompter.showsExpected : lesson.prompter.showsItem);
    const classes = `letter ${status} ${current ? "current" : ""} ${shown ? "" : "blank"}`;
    return html`<span class=${classes}>${shown ? inItsForm(letter) : BLANK}</span>`;
  });
}
