import { html, nothing, type TemplateResult } from "lit";
import { Share2 } from "lucide-static";
import { checkExercise } from "../../../../sdk/src/core";
import "../../element/element";
import { showWaysOut } from "../../sharing/ways-out";
import { action } from "../controls";
import { language, text } from "../text";
import "./gallery";
import type { View } from "./navigation";
import type { Review } from "./review";

/** An exercise to try or hand out, and for one confusion, the ink behind it. */
export function practice(review: Review, wanted: NonNullable<View["practice"]>): TemplateResult {
  const words = text.confusions;
  const { confusion } = wanted;
  const items = wanted.items.join(" ");
  const link = `${location.origin}/embed/frame.html?${new URLSearchParams({ items, lang: language.code })}`;
  const share = () =>
    showWaysOut(checkExercise({ title: words.practice, items: wanted.items }), language);
  return html`
    <div class="card practice">
      <div class="bar">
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
        ${action({ label: text.editor.finish.share, icon: Share2, press: share })}
      </div>
      <p class="hint">${words.graded}</p>
      <mashq-exercise muted items=${items}></mashq-exercise>
    </div>
    ${
      confusion
        ? html`<h2>${text.ink.heading}</h2>
            <mashq-gallery .review=${review} .search=${{ wanted: confusion.wanted, written: confusion.written }}></mashq-gallery>`
        : nothing
    }
  `;
}
