import { html, nothing, type TemplateResult } from "lit";
import "../../element/element";
import { language, text } from "../text";
import "./gallery";
import { type Confusion, practiceItems } from "../report";
import type { Review } from "./review";

/** An exercise on these confusions, to try or hand out, and for just one, the ink behind it. */
export function practice(review: Review, confusions: Confusion[]): TemplateResult {
  const words = text.confusions;
  const items = practiceItems(confusions).join(" ");
  const link = `${location.origin}/embed/frame.html?${new URLSearchParams({ items, lang: language.code })}`;
  const { wanted, written } = confusions[0]!;
  return html`
    <div class="card practice">
      <label class="field">
        <span>${words.share}</span>
        <input
          type="url"
          dir="ltr"
          readonly
          .value=${link}
          @focus=${({ target }: { target: HTMLInputElement }) => target.select()}
        />
      </label>
      <p class="hint">${words.graded}</p>
      <mashq-exercise muted items=${items}></mashq-exercise>
    </div>
    ${
      confusions.length === 1
        ? html`<h2>${text.ink.heading}</h2>
            <mashq-gallery .review=${review} .search=${{ wanted, written }}></mashq-gallery>`
        : nothing
    }
  `;
}
