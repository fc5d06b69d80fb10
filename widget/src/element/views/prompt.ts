import { html, nothing, type TemplateResult } from "lit";
import { Ear, EarOff, EyeOff, Play, SkipForward, Sparkles, Volume2 } from "lucide-static";
import type { Item } from "../../../../sdk/src/core";
import {
  aroundHole,
  bareOfTails,
  harakatOf,
  hasTailAfter,
  hasTailBefore,
  isSeries,
  lettersOf,
  lettersToJoin,
  TATWEEL,
} from "../../../../sdk/src/core";
import { builtInPictureOf } from "../../../../sdk/src/curriculum";
import { button, type Control, icon } from "../../common/controls";
import { pictureAddress } from "../../common/pictures";
import type { Language } from "../../languages";
import { lookUp, type Phrase } from "../feedback/phrase";
import type { FreeWriting } from "../free-writing";
import type { Lesson } from "../lesson";

/** Safari joins letters across elements only when each carries this. */
const JOINER = "\u200d";
const BLANK = TATWEEL.repeat(2);
const TERMS_A_LINE = 5;

export function prompt(
  lesson: Lesson,
  language: Language,
  speak: (phrase: Phrase) => void,
): TemplateResult {
  const { labels } = language;
  const { entry, expected, mode } = lesson.turn;
  const { showsExpected } = lesson.prompter;
  const builtIn = builtInPictureOf(entry);
  const picture = builtIn ? pictureAddress(builtIn) : entry.picture;
  return html`<div class="prompt ${mode} ${picture ? "pictured" : ""}" part="prompt">
    ${picture ? html`<img part="picture" src=${picture} alt=${labels.picture} />` : nothing}
    <div class="model">${model(lesson, language)}</div>
    <div class="caption">${showsExpected ? caption(expected, !expected.inWord, language) : nothing}</div>
    ${entry.hint ? html`<p class="meaning" part="hint" dir="auto" title=${entry.hint}>${entry.hint}</p>` : nothing}
    <div class="helpers">${helpers(lesson, language, speak)}</div>
  </div>`;
}

/** What the turn shows of its item. */
function model(lesson: Lesson, { labels }: Language): TemplateResult {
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

function helpers(lesson: Lesson, { labels }: Language, speak: (phrase: Phrase) => void): unknown {
  const { audible } = lesson.prompter;
  const controls: Control[] = [
    {
      kind: "listen",
      label: labels.listen,
      icon: Volume2,
      disabled: !audible,
      press: () => speak(audible!),
    },
    { kind: "show", label: labels.showMe, icon: Play, press: () => lesson.request("shown") },
  ];
  const worded = (wish: "unheard" | "skip", picture: string): Control => ({
    kind: `minor ${wish}`,
    label: labels[wish],
    icon: picture,
    disabled: !lesson.canSkip,
    press: () => lesson.request(wish),
  });
  if (lesson.turn.mode === "dictation") controls.push(worded("unheard", EarOff));
  return [...controls, worded("skip", SkipForward)].map(button);
}

export function reading({ seen }: FreeWriting, language: Language): TemplateResult {
  return html`<div class="prompt" part="prompt">
    <div class="model">
      ${seen ? writing(seen, seen.display) : html`<span class="veil">${icon(Sparkles)}</span>`}
    </div>
    <div class="caption">${seen ? caption(seen, true, language) : nothing}</div>
  </div>`;
}

function writing(item: Item, content: unknown): TemplateResult {
  return html`<span class="writing" lang="ar" dir=${item.kind === "number" ? "ltr" : "rtl"}
    .style=${`--letters:${item.text.length}`}>${content}</span>`;
}

/** Inside a word a form is not named: after a non-joiner, "at the start" would mislead. */
function caption(item: Item, namesForm: boolean, language: Language): TemplateResult {
  const form = namesForm && item.form !== "isolated" ? language.labels.forms[item.form] : "";
  const harakat = namesForm && item.kind === "letter" ? harakatOf(item).flat() : [];
  const notes = [...harakat.map(({ name }) => language.speech.harakat[name]), form];
  return html`${lookUp(language.names, item)} <small>${notes.join(" ")}</small>`;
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
