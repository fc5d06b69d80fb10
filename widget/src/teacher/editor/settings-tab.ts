import { html, nothing, type TemplateResult } from "lit";
import { EXERCISE_LIMITS, parseRules } from "../../../../sdk/src/core";
import { segments } from "../controls";
import { text } from "../text";
import type { Editing } from "./draft";

const words = text.settings;

/** `isInLms`: the gradebook column exists already. */
export function settingsTab(editing: Editing, isInLms: boolean): TemplateResult {
  const { settings } = editing.draft;
  const toggle = (name: "strokeOrder" | "dotShorthand") =>
    html`<label class="toggle">
      <input
        type="checkbox"
        .checked=${settings[name]}
        @change=${() => editing.set({ [name]: !settings[name] })}
      />
      ${words[name]}
    </label>`;
  const count = (name: "attempts" | "points") => {
    const most = EXERCISE_LIMITS[name];
    const settle = ({ target }: { target: HTMLInputElement }) => {
      const value = Math.round(target.valueAsNumber || settings[name]);
      target.valueAsNumber = Math.min(most, Math.max(1, value));
      editing.set({ [name]: target.valueAsNumber });
    };
    return html`<label class="field">
      <span>${words[name]}</span>
      <input type="number" min="1" max=${most} .value=${`${settings[name]}`} @change=${settle} />
    </label>`;
  };
  return html`
    ${segments(words.mode, words.modes, settings.mode, (mode) => editing.set({ mode }), words.modeHints[settings.mode])}
    ${segments(words.input, words.inputs, settings.input, (input) => editing.set({ input }))}
    <div class="pair">${count("attempts")}${count("points")}</div>
    ${isInLms ? html`<p class="hint">${words.pointsInLms}</p>` : nothing}
    ${segments(words.keep, words.keeps, settings.keep, (keep) => editing.set({ keep }))}
    ${segments(words.words, words.ways, settings.words, (way) => editing.set({ words: way }), words.wayHints[settings.words])}
    ${segments(words.strictness, words.strictnesses, settings.strictness, (strictness) => editing.set(parseRules({ strictness })))}
    <div>${toggle("strokeOrder")}${toggle("dotShorthand")}</div>
  `;
}
