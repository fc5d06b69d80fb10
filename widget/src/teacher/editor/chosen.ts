import { html, nothing, type TemplateResult } from "lit";
import { X } from "lucide-static";
import { EXERCISE_LIMITS, type ExerciseItem, promptOf } from "../../../../sdk/src/core";
import { action, script, toggle } from "../controls";
import { say, text } from "../text";
import { type Editing, hasHarakat } from "./draft";

const words = text.editor;

interface Chosen {
  /** Pupils may have written it already. */
  hasPast: boolean;
  preview(place: number): void;
  clear(): void;
}

/** The exercise's items, under every tab. */
export function chosen(editing: Editing, { hasPast, preview, clear }: Chosen): TemplateResult {
  const { entries } = editing;
  if (entries.length === 0) return html`<p class="chosen hint">${words.nothingChosen}</p>`;
  const chip = (entry: ExerciseItem, place: number) => {
    const item = promptOf(entry);
    return html`<li class="chip">
      <button type="button" aria-label=${say(words.previewItem, { item })} @click=${() => preview(place)}>
        ${script(item)}
      </button>
      ${entry.mode ? html`<small>${text.settings.modes[entry.mode]}</small>` : nothing}
      ${action({
        label: say(words.remove, { item }),
        icon: X,
        look: "bare",
        press: () => editing.setEntries(entries.toSpliced(place, 1)),
      })}
    </li>`;
  };
  const isGraded = editing.settings.harakat === "graded";
  const grade = (isOn: boolean) => editing.set({ harakat: isOn ? "graded" : "ignored" });
  return html`<div class="chosen">
    <p>
      <b role="status">${say(words.chosen, { count: entries.length })}</b>
      ${hasPast ? html`<span class="hint">${words.pastKept}</span>` : nothing}
      ${action({ label: words.clear, look: "plain", press: clear })}
    </p>
    <ul dir="rtl">${entries.slice(0, EXERCISE_LIMITS.items).map(chip)}</ul>
    ${entries.some(hasHarakat) || isGraded ? toggle(text.settings.harakat, isGraded, grade) : nothing}
  </div>`;
}
