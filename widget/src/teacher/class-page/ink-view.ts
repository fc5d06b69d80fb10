import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { script } from "../controls";
import { text } from "../text";
import "./gallery";
import type { Search } from "./gallery";
import "./grade-form";
import type { View } from "./navigation";
import type { Review } from "./review";

/** The ink of one pupil, with their grade, or of everyone. Either can be narrowed down. */
export function inkView(review: Review, view: View): TemplateResult {
  const pupil = view.pupil ? review.pupil(view.pupil) : undefined;
  const writers = pupil ? [pupil] : review.pupils;
  const columns = review.figures.columns.filter(({ expected }) =>
    writers.some(({ tallies, skips }) =>
      expected.some((asked) => asked in tallies || asked in skips),
    ),
  );
  const column = review.figures.columns.find(({ label }) => label === view.column);
  const search: Search = {
    pupil: view.pupil,
    expected: column && (column.expected.join(" ") || column.label),
    flagged: view.flagged,
    group: review.group,
  };
  const filter = (label: unknown, narrowed: View) =>
    html`<button
      type="button"
      aria-pressed=${(view.column ?? "") === (narrowed.column ?? "") && view.flagged === narrowed.flagged}
      @click=${() => review.show({ pupil: view.pupil, ...narrowed })}
    >${label}</button>`;
  return html`
    ${pupil ? keyed(pupil.id, html`<mashq-grade-form .review=${review} .pupil=${pupil}></mashq-grade-form>`) : nothing}
    <div class="filters" role="group" aria-label=${text.ink.heading}>
      ${filter(text.ink.all, { column: "" })}
      ${view.flagged || writers.some(({ figures }) => figures.flagged > 0) ? filter(text.class.flagged, { flagged: true }) : nothing}
      ${columns.map(({ label }) => filter(script(label), { column: label }))}
    </div>
    ${view.flagged ? html`<p class="hint">${text.ink.flagHint}</p>` : nothing}
    <mashq-gallery .review=${review} .search=${search}></mashq-gallery>
  `;
}
