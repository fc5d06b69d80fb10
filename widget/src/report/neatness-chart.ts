import { html, type TemplateResult } from "lit";
import type { LearnerReport } from "../../../sdk/src/core";
import { fill, type Language } from "../languages";
import { dayOf } from "./day";

/** A bar for each period. It is a list, so it follows the language's direction and can be read out. */
export function neatnessChart(
  points: LearnerReport["neatness"],
  language: Language,
): TemplateResult {
  const bar = ({ at, percent }: LearnerReport["neatness"][number]) => html`<li>
    <b>${fill(language, "{share, number, percent}", { share: percent / 100 })}</b>
    <svg viewBox="0 0 1 100" preserveAspectRatio="none" aria-hidden="true">
      <rect y=${100 - percent} width="1" height=${percent} />
    </svg>
    <span class="quiet">${dayOf(at, language)}</span>
  </li>`;
  return html`<ol class="neatness">${points.map(bar)}</ol>`;
}
