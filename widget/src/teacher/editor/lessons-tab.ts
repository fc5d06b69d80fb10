import { html, nothing, type TemplateResult } from "lit";
import { LESSONS } from "../../../../sdk/src/curriculum";
import { script } from "../controls";
import { text } from "../text";
import type { Editing } from "./draft";
import { type Offer, offerOf } from "./titles";

export function lessonsTab(editing: Editing, forClass: Offer[]): TemplateResult {
  const card = (offer: Offer) =>
    html`<button
      type="button"
      class="lesson"
      aria-pressed=${editing.hasCard(offer)}
      @click=${() => editing.toggleCard(offer)}
    >
      ${script(offer.items.join(" "))}<span>${offer.title}</span>
    </button>`;
  const shelf = (heading: string, offers: Offer[]) =>
    html`<h2>${heading}</h2><div class="shelf">${offers.map(card)}</div>`;
  return html`
    ${forClass.length > 0 ? shelf(text.lessons.forClass, forClass) : nothing}
    ${Object.entries(text.lessons.groups).map(([group, heading]) =>
      shelf(heading, LESSONS.filter((lesson) => lesson.group === group).map(offerOf)),
    )}
  `;
}
