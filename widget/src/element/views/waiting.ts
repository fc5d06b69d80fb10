import { html, type TemplateResult } from "lit";
import { TriangleAlert } from "lucide-static";
import { icon } from "../../common/controls";
import { mascot } from "../../common/mascot";
import type { Language } from "../../languages";

/** In place of an exercise that has yet to come, or whose settings have a `problem`. */
export function waiting(problem: string | null, { labels }: Language): TemplateResult {
  // No mascot yet: the exercise that is on its way may ask for the calm look.
  if (!problem) return html`<div class="notice">${labels.loading}</div>`;
  return html`<div class="notice" part="error" role="alert">
    ${mascot("thinking")}
    <p>${labels.broken}</p>
    <p class="cause" lang="en" dir="ltr">${icon(TriangleAlert)}${problem}</p>
  </div>`;
}
