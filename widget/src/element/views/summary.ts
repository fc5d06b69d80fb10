import { html, nothing, svg, type TemplateResult } from "lit";
import { Check, RotateCcw } from "lucide-static";
import type { Ink } from "../../../../sdk/src/core";
import {
  boxOf,
  centreOf,
  isEarned,
  isSeries,
  longerSide,
  starsFor,
} from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import { fill, type Language } from "../../languages";
import { inkPath } from "../board/ink-path";
import type { Lesson } from "../lesson";
import { starsOfRun } from "../run";
import { series } from "./series";
import { stars } from "./stars";

const CONFETTI = 18;

/** `onVerdict` is called when the page gives or withdraws a verdict of its own. */
export function summary(lesson: Lesson, language: Language, onVerdict: () => void): TemplateResult {
  const { labels } = language;
  const { exercise, progress } = lesson.run;
  const { earned, total } = progress;
  const count = starsOfRun(progress);
  const cards = exercise.items.map(({ text }, index) => {
    const { kind, neatness } = progress.items[index]!;
    const right = isEarned(progress.items[index]!);
    const ink = lesson.keepsakes.at({ item: index, part: null });
    return html`<li class=${right ? "right" : "missed"}>
      ${isSeries(kind) ? series(lesson, index, language) : html`<span class="writing" lang="ar" dir="rtl">${text}</span>`}
      ${ink && keepsake(ink)}
      <span class="seal" role="img" aria-label=${right ? labels.right : labels.missed}
        >${icon(right ? Check : RotateCcw)}</span>
      ${right && neatness !== null && kind !== "row" ? stars(starsFor(neatness), language) : nothing}
    </li>`;
  });
  return html`<div class="summary" part="summary">
    <slot name="verdict" @slotchange=${onVerdict}>
      ${stars(count, language)}${count > 0 ? confetti() : nothing}
      <p class="score">${fill(language, labels.score, { earned, total })}</p>
    </slot>
    <ul dir="rtl" tabindex="0" aria-label=${labels.progress}>${cards}</ul>
  </div>`;
}

/** What a right answer brings to the board. `count` is null when its neatness is unknown. */
export function reward(count: number | null, language: Language): unknown {
  if (count === 0) return nothing;
  return [count === null ? nothing : stars(count, language), count === 1 ? nothing : confetti()];
}

/** A burst of paper from the middle of its parent. */
function confetti(): TemplateResult {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const flight = `--turn:${(360 * index) / CONFETTI}deg;--reach:${7 + ((index * 7) % 5)}em`;
    return html`<i .style=${flight}></i>`;
  });
  return html`<span class="confetti" aria-hidden="true">${pieces}</span>`;
}

/** The learner's own writing, small. */
function keepsake({ strokes }: Ink): TemplateResult {
  const box = boxOf(strokes);
  const side = Math.max(longerSide(box), 60) * 1.2;
  const [x, y] = centreOf(box);
  const outlines = strokes.map((stroke) => inkPath(stroke, side / 14));
  return html`<svg class="keepsake" viewBox="${x - side / 2} ${y - side / 2} ${side} ${side}"
    aria-hidden="true">${outlines.map((outline) => svg`<path d=${outline} />`)}</svg>`;
}
