import { html, type TemplateResult } from "lit";
import { Star } from "lucide-static";
import { icon } from "../../common/controls";
import { fill, type Language } from "../../languages";

export function stars(count: number, language: Language): TemplateResult {
  const label = fill(language, language.labels.stars, { count });
  return html`<div class="stars" part="stars" role="img" aria-label=${label}>
    ${[1, 2, 3].map((star) => html`<span class=${star <= count ? "won" : ""}>${icon(Star)}</span>`)}
  </div>`;
}
