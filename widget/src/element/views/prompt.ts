import { html, nothing, type TemplateResult } from "lit";
import { EarOff, Play, SkipForward, Sparkles, Volume2 } from "lucide-static";
import type { Item } from "../../../../sdk/src/core";
import { harakatOf } from "../../../../sdk/src/core";
import { builtInPictureOf } from "../../../../sdk/src/curriculum";
import { button, type Control, icon } from "../../common/controls";
import { pictureAddress } from "../../common/pictures";
import type { Language } from "../../languages";
import { lookUp, type Phrase } from "../feedback/phrase";
import type { FreeWriting } from "../free-writing";
import type { Lesson } from "../lesson";
import { model, writing } from "./model";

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

/** Inside a word a form is not named: after a non-joiner, "at the start" would mislead. */
function caption(item: Item, namesForm: boolean, language: Language): TemplateResult {
  const form = namesForm && item.form !== "isolated" ? language.labels.forms[item.form] : "";
  const harakat = namesForm && item.kind === "letter" ? harakatOf(item).flat() : [];
  const notes = [...harakat.map(({ name }) => language.speech.harakat[name]), form];
  return html`${lookUp(language.names, item)} <small>${notes.join(" ")}</small>`;
}
