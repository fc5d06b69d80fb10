import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { ExternalLink, Hand, Pointer } from "lucide-static";
import { EXERCISE_LIMITS, modeOf } from "../../../../sdk/src/core";
import { mascot } from "../../common/mascot";
import "../../element/element";
import { action } from "../controls";
import { text } from "../text";
import type { Editing } from "./draft";

const words = text.editor;

interface Preview {
  /** The place of the item that it starts with. */
  first: number;
  inAir: boolean;
  /** The microphone would hear it. */
  isHushed: boolean;
  switchInput(): void;
  /** Given where this frame is allowed no camera. */
  openWindow?: () => void;
}

/** The pupil's own exercise, to be tried. */
export function preview(editing: Editing, options: Preview): TemplateResult {
  const { inAir, openWindow } = options;
  const { title: _title, points: _points, keep: _keep, items, ...rules } = editing.voiced;
  const first = options.first < items.length ? options.first : 0;
  const previewed = {
    ...rules,
    items: [...items.slice(first), ...items.slice(0, first)].map(({ hint, ...item }) => ({
      ...item,
      hint: hint?.slice(0, EXERCISE_LIMITS.hint),
    })),
    input: inAir ? "air" : "pointer",
  };
  const inputs = openWindow
    ? { label: words.tryAir, icon: ExternalLink, press: openWindow }
    : {
        label: inAir ? words.tryTouch : words.tryAir,
        icon: inAir ? Pointer : Hand,
        press: options.switchInput,
      };
  // Only a dictation needs its voice. The others would speak at every change to the list.
  const isMuted = modeOf(rules, items[first]) !== "dictation" || options.isHushed;
  const element = html`<mashq-exercise
    ?muted=${isMuted}
    .exercise=${guard([JSON.stringify(previewed)], () => previewed)}
  ></mashq-exercise>`;
  return html`<section class="preview" aria-labelledby="preview">
    <div>
      <h2 id="preview">${words.preview}</h2>
      ${action({ ...inputs, look: "plain", disabled: items.length === 0 })}
    </div>
    ${items.length === 0 ? html`<p class="empty">${mascot("calm")}${words.previewEmpty}</p>` : keyed(isMuted, element)}
  </section>`;
}
