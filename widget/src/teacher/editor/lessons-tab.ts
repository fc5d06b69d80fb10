import { html, nothing, type TemplateResult } from "lit";
import { parseTypedItem } from "../../../../sdk/src/core";
import { script } from "../controls";
import { text } from "../text";
import type { Editing } from "./draft";
import { OFFERS, type Offer, type Shelf } from "./offers";

/** These have an offer for every letter, so each takes only a key. */
const BY_LETTER: Shelf[] = ["letters", "syllables"];
const samples = new WeakMap<Offer, string>();

export function lessonsTab(editing: Editing, forClass: Offer[]): TemplateResult {
  const button = (offer: Offer, isKey: boolean) =>
    html`<button
      type="button"
      class=${isKey ? nothing : "lesson"}
      aria-label=${isKey ? offer.title : nothing}
      title=${isKey ? offer.title : nothing}
      aria-pressed=${editing.hasCard(offer)}
      @click=${() => editing.toggleCard(offer)}
    >
      ${isKey ? script(offer.letter!) : html`${script(sampleOf(offer))}<span>${offer.title}</span>`}
    </button>`;
  const shelf = (heading: string, offers: Offer[], hasKeys = false) =>
    html`<h2>${heading}</h2>
      <div class=${hasKeys ? "keys" : "shelf"} dir=${hasKeys ? "rtl" : nothing}>
        ${offers.map((offer) => button(offer, hasKeys))}
      </div>`;
  return html`
    ${forClass.length > 0 ? shelf(text.lessons.forClass, forClass) : nothing}
    ${(Object.entries(text.lessons.groups) as [Shelf, string][]).map(([name, heading]) =>
      shelf(
        heading,
        OFFERS.filter((offer) => offer.shelf === name),
        BY_LETTER.includes(name),
      ),
    )}
  `;
}

function sampleOf(offer: Offer): string {
  const texts = () => offer.items.map((item) => parseTypedItem(item).text).join(" ");
  return samples.get(offer) ?? samples.set(offer, texts()).get(offer)!;
}
