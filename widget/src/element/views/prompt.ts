import { html, nothing, type TemplateResult } from "lit";
import { Ear, EyeOff, Play, Sparkles, Volume2 } from "lucide-static";
import type { Item } from "../../../../sdk/src/core";
import { hasTailAfter, hasTailBefore, spell, TATWEEL } from "../../../../sdk/src/core";
import { button, icon } from "../../common/controls";
import type { Language } from "../../languages";
import type { Phrase } from "../feedback/phrase";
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
  const { showsExpected, audible } = lesson;
  const hidden = html`<span class="veil" role="img" aria-label=${labels.hidden}
    >${icon(mode === "dictation" ? Ear : EyeOff)}</span>`;
  const whole = showsExpected ? writing(item, item.display) : hidden;
  return html`<div class="prompt ${entry.picture ? "pictured" : ""}" part="prompt">
    ${entry.picture ? html`<img part="picture" src=${entry.picture} alt=${labels.picture} />` : nothing}
    <div class="model">${part === null ? whole : writing(item, assembly(lesson))}</div>
    <div class="caption">${showsExpected ? caption(expected, part === null, language) : nothing}</div>
    <div class="helpers">
      ${button({
        kind: "listen",
        label: labels.listen,
        icon: Volume2,
        press: () => speak([audible!]),
        disabled: !audible,
      })}
      ${button({ kind: "show", label: labels.showMe, icon: Play, press: () => lesson.demonstrate() })}
    </div>
  </div>`;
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
  return html`${language.names[item.text]} <small>${form}</small>`;
}

/** The word so far, joined, with the letter to write picked out. */
function assembly(lesson: Lesson): TemplateResult[] {
  const { item, index, part } = lesson.turn;
  const { parts } = lesson.run.progress.items[index]!;
  const vowelled = item.display.match(VOWELLED_GLYPH)!;
  return spell(item.text).map(({ form }, place) => {
    const { status } = parts[place]!;
    const current = place === part;
    const shown = status !== "open" || (current ? lesson.showsExpected : lesson.showsItem);
    const joined = [hasTailBefore(form) && JOINER, vowelled[place], hasTailAfter(form) && JOINER];
    const classes = `letter ${status} ${current ? "current" : ""} ${shown ? "" : "blank"}`;
    return html`<span class=${classes}>${shown ? joined.filter(Boolean).join("") : BLANK}</span>`;
  });
}
