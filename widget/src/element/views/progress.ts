import { html, type TemplateResult } from "lit";
import { Heart, Star } from "lucide-static";
import { isEarned } from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import { fill, type Language, numeral } from "../../languages";
import type { Run } from "../run";

/** More than these are shown as a bar, and as a number. */
const MOST_STARS = 10;
const MOST_HEARTS = 3;

export function progress(run: Run, language: Language): TemplateResult {
  const { labels } = language;
  const { items, total, earned } = run.progress;
  const done = items.filter(({ status }) => status !== "open").length;
  const index = run.turn?.index;
  const current = index === undefined ? total : index + 1;
  const stars = () =>
    items.map((item, place) => {
      const state = isEarned(item) ? "right" : item.status === "open" ? "open" : "missed";
      return html`<span class="step ${state} ${place === index ? "current" : ""}">${icon(Star)}</span>`;
    });
  const bar = () => html`
    <span class="bar"><span .style=${`width:${(100 * done) / total}%`}></span></span>
    <span class="step right">${icon(Star)}</span><span class="count">${numeral(language, earned)}</span>`;
  return html`<div
    class="progress"
    part="progress"
    role="progressbar"
    aria-label=${labels.progress}
    aria-valuemax=${total}
    aria-valuenow=${done}
    aria-valuetext=${fill(language, labels.position, { current, total })}
  >${total <= MOST_STARS ? stars() : bar()}</div>`;
}

export function tries(run: Run, language: Language): TemplateResult {
  const { triesLeft: count, exercise } = run;
  const heart = (_: unknown, index: number) =>
    html`<span class=${index < count ? "left" : "spent"}>${icon(Heart)}</span>`;
  const label = fill(language, language.labels.triesLeft, { count });
  return html`<div class="tries" part="tries" role="img" aria-label=${label} title=${label}>
    ${
      exercise.attempts <= MOST_HEARTS
        ? Array.from({ length: exercise.attempts }, heart)
        : [heart(null, 0), html`<span class="count">${numeral(language, count)}</span>`]
    }
  </div>`;
}
