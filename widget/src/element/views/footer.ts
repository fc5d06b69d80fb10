import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import {
  ArrowRight,
  Check,
  CircleCheck,
  Flag,
  Lightbulb,
  Pencil,
  Puzzle,
  RotateCcw,
  Sparkles,
  Speech,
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
  const mood = glad
    ? "happy"
    : judged || notice || (activity instanceof Lesson && activity.question)
      ? "thinking"
      : "calm";
  const waiting = phase === "judging" && activity.loading;
  const label = language.labels.readAloud;
  const sign = { happy: CircleCheck, thinking: Lightbulb, calm: null }[mood];
  return html`<div class="speech ${mood}">
    <button type="button" class="read" aria-label=${label} title=${label} @click=${readAloud}>
      ${mascot(mood)}${icon(Speech)}
    </button>
    <div class="bubble" part="message" role="status">
      ${sign ? icon(sign) : nothing}
      ${keyed(mood, html`<p>${waiting ? language.labels.loading : wording(activity.message)}</p>`)}
    </div>
  </div>`;
}

export function actions(activity: Activity, language: Language): TemplateResult {
  const lesson = activity instanceof Lesson ? activity : null;
  const other = lesson && secondary(lesson, language);
  // Where the pen's tools have no use, a narrow screen gives their room to the two choices.
  const isChoice = other && (lesson.question !== null || !lesson.canEdit);
  return html`<div class="actions ${isChoice ? "choice" : ""} ${lesson?.settling ? "settling" : ""}">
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
  if (lesson?.question) {
    const press = () => lesson.reply(false);
    return { kind: "primary cancel", label: labels.cancel, icon: Pencil, press };
  }
  if (!activity.judged) {
    const press = () => activity.handIn();
    return { kind: "primary check", label: labels.check, icon: Check, press };
  }
  if (activity.phase === "retry") {
    const press = () => activity.tryAgain();
    return { kind: "primary again", label: labels.tryAgain, icon: RotateCcw, press };
  }
  return onward(activity, "primary", labels);
}

function onward(activity: Activity, rank: string, labels: Language["labels"]): Control {
  const press = () => activity.goOn();
  return activity instanceof Lesson && activity.run.progress.next === null
    ? { kind: `${rank} next last`, label: labels.finish, icon: Flag, press }
    : { kind: `${rank} next`, label: labels.next, icon: ArrowRight, press };
}

function secondary(lesson: Lesson, { labels }: Language): Control | null {
  const { phase, question } = lesson;
  if (phase === "ended") return null;
  if (question) {
    const press = () => lesson.reply(true);
    return { kind: "secondary confirm", label: labels.confirm[question], press };
  }
  if (lesson.offersNeater) {
    const press = () => lesson.tryNeater();
    return { kind: "secondary neater", label: labels.neater, icon: Sparkles, press };
  }
  if (lesson.neatening && phase !== "right") return onward(lesson, "secondary", labels);
  if (!lesson.offersLetterByLetter) return null;
  const press = () => lesson.spellOut();
  return { kind: "secondary spell", label: labels.letterByLetter, icon: Puzzle, press };
}
