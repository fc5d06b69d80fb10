import { html, svg, type TemplateResult } from "lit";
import { Check, RotateCcw, Star } from "lucide-static";
import type { Ink } from "../../../../sdk/src/core";
import { boxOf, centreOf, longerSide } from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import { fill, type Language } from "../../languages";
import { inkPath } from "../board/ink-path";
import type { Lesson } from "../lesson";
import { starsFor } from "../run";

const CONFETTI = 18;

export function summary(lesson: Lesson, language: Language): TemplateResult {
  const { labels } = language;
  const { exercise, progress } = lesson.run;
  const { earned, total } = progress;
  const count = starsFor(progress.score);
  const cards = exercise.items.map(({ text }, index) => {
    const right = progress.items[index]!.status === "right";
    const ink = lesson.keepsakes.get(index);
    return html`<li class=${right ? "right" : "missed"}>
      <span class="writing" lang="ar" dir="rtl">${text}</span>${ink && keepsake(ink)}
      <span class="seal" role="img" aria-label=${right ? labels.right : labels.missed}
        >${icon(right ? Check : RotateCcw)}</span>
    </li>`;
  });
  const label = fill(language, labels.stars, { count });
  return html`<div class="summary" part="summary">
    <div class="stars" role="img" aria-label=${label}>
      ${[1, 2, 3].map((star) => html`<span class=${star <= count ? "won" : ""}>${icon(Star)}</span>`)}
      ${count > 0 ? confetti() : null}
    </div>
    <p class="score">${fill(language, labels.score, { earned, total })}</p>
    <ul dir="rtl" tabindex="0" aria-label=${labels.progress}>${cards}</ul>
  </div>`;
}

/** A burst of paper from the middle of its parent. */
export function confetti(): TemplateResult {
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
