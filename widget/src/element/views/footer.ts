import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import {
  ArrowRight,
  Check,
  CircleCheck,
  Flag,
  Lightbulb,
  Puzzle,
  RotateCcw,
  SkipForward,
} from "lucide-static";
import { button, type Control, icon } from "../../common/controls";
import { mascot } from "../../common/mascot";
import type { Language } from "../../languages";
import type { Activity } from "../activity";
import type { Phrase } from "../feedback/phrase";
import { Lesson } from "../lesson";

/** The mascot and what it says. The live region stays put, so that every change is announced. */
export function speech(
  activity: Activity,
  language: Language,
  readAloud: () => void,
): TemplateResult {
  const { phase, notice, judged } = activity;
  const glad = phase === "right" || phase === "ended";
  const mood = glad ? "happy" : judged || notice ? "thinking" : "calm";
  const waiting = phase === "judging" && activity.loading;
  const label = language.labels.readAloud;
  const sign = { happy: CircleCheck, thinking: Lightbulb, calm: null }[mood];
  return html`<div class="speech ${mood}">
    <button type="button" class="read" aria-label=${label} title=${label} @click=${readAloud}>
      ${mascot(mood)}
    </button>
    <div class="bubble" part="message" role="status">
      ${sign ? icon(sign) : nothing}
      ${keyed(mood, html`<p>${waiting ? language.labels.loading : wording(activity.message)}</p>`)}
    </div>
  </div>`;
}

export function actions(activity: Activity, language: Language): TemplateResult {
  const other = activity instanceof Lesson && secondary(activity, language);
  return html`<div class="actions">
    ${other ? button(other) : nothing}${button(primary(activity, language))}
    ${activity.phase === "ended" ? html`<slot name="onward"></slot>` : nothing}
  </div>`;
}

function wording(message: Phrase): unknown[] {
  return message.map(({ shown, quoted }) =>
    quoted && shown ? html`<bdi class="quoted" lang="ar">${shown}</bdi>` : shown,
  );
}

function primary(activity: Activity, { labels }: Language): Control {
  const lesson = activity instanceof Lesson ? activity : null;
  if (lesson?.phase === "ended") {
    const press = () => lesson.restart();
    return { kind: "primary again", label: labels.again, icon: RotateCcw, press };
  }
  if (!activity.judged) {
    const press = () => activity.handIn();
    return { kind: "primary check", label: labels.check, icon: Check, press };
  }
  const press = () => activity.goOn();
  if (activity.phase === "retry") {
    return { kind: "primary again", label: labels.tryAgain, icon: RotateCcw, press };
  }
  return lesson?.run.progress.next === null
    ? { kind: "primary next last", label: labels.finish, icon: Flag, press }
    : { kind: "primary next", label: labels.next, icon: ArrowRight, press };
}

function secondary(lesson: Lesson, { labels }: Language): Control | null {
  if (lesson.phase === "ended") return null;
  if (lesson.offersLetterByLetter) {
    const press = () => lesson.spellOut();
    return { kind: "secondary spell", label: labels.letterByLetter, icon: Puzzle, press };
  }
  return {
    kind: "secondary skip",
    label: labels.skip,
    icon: SkipForward,
    disabled: lesson.judged && !lesson.canEdit,
    press: () => lesson.skip(),
  };
}
