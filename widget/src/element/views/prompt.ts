import { html, nothing, type TemplateResult } from "lit";
import { Ear, EarOff, EyeOff, Play, SkipForward, Sparkles, Volume2 } from "lucide-static";
import type { Item } from "../../../../sdk/src/core";
import { hasTailAfter, hasTailBefore, spell, TATWEEL } from "../../../../sdk/src/core";
import { button, type Control, icon } from "../../common/controls";
import type { Language } from "../../languages";
import { lookUp, type Phrase } from "../feedback/phrase";
import type { FreeWriting } from "../free-writing";
import type { Lesson } from "../lesson";

/** Safari joins letters across elements only when each carries this. */
const JOINER = "\u200d";
const BLANK = TATWEEL.repeat(2);
/** A glyph with its harakat. */
const VOWELLED_GLYPH = /ل\p{M}*[اأإآ]\p{M}*|\P{M}\p{M}*/gu;

export function prompt(
  lesson: Lesson,
  language: Language,
  speak: (phrase: Phrase) => void,
): TemplateResult {
  const { labels } = language;
  const { entry, item, expected, part, mode } = lesson.turn;
  const { showsExpected } = lesson.prompter;
  const hidden = html`<span class="veil" role="img" aria-label=${labels.hidden}
    >${icon(mode === "dictation" ? Ear : EyeOff)}</span>`;
  const whole = showsExpected ? writing(item, item.display) : hidden;
  return html`<div class="prompt ${mode} ${entry.picture ? "pictured" : ""}" part="prompt">
    ${entry.picture ? html`<img part="picture" src=${entry.picture} alt=${labels.picture} />` : nothing}
    <div class="model">${part === null ? whole : writing(item, assembly(lesson))}</div>
    <div class="caption">${showsExpected ? caption(expected, part === null, language) : nothing}</div>
    ${entry.hint ? html`<p class="meaning" part="hint" dir="auto" title=${entry.hint}>${entry.hint}</p>` : nothing}
    <div class="helpers">${helpers(lesson, language, speak)}</div>
  </div>`;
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
  return html`${lookUp(language.names, item)} <small>${form}</small>`;
}

/** The word so far, joined, with the letter to write picked out. */
function assembly(lesson: Lesson): TemplateResult[] {
  const { item, index, part } = lesson.turn;
  const { parts } = lesson.run.progress.items[index]!;
  const vowelled = item.display.match(VOWELLED_GLYPH)!;
  return spell(item.text).map(({ form }, place) => {
    const { status } = parts[place]!;
    const current = place === part;
    const shown =
      status !== "open" || (current ? lesson.prompter.showsExpected : lesson.prompter.showsItem);
    const joined = [hasTailBefore(form) && JOINER, vowelled[place], hasTailAfter(form) && JOINER];
    const classes = `letter ${status} ${current ? "current" : ""} ${shown ? "" : "blank"}`;
    return html`<span class=${classes}>${shown ? joined.filter(Boolean).join("") : BLANK}</span>`;
  });
}
