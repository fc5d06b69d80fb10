import { html, nothing, type TemplateResult } from "lit";
import { EXERCISE_LIMITS, parseRules } from "../../../../sdk/src/core";
import { segments } from "../controls";
import { amount, text } from "../text";
import { typedNumber } from "../typed-number";
import type { Editing } from "./draft";

const words = text.settings;

export function settingsTab(
  editing: Editing,
  purpose: keyof typeof text.editor.finish,
): TemplateResult {
  const { settings } = editing;
  const rule = (name: "strokeOrder" | "dotShorthand") =>
    toggle(words[name], settings[name], (isOn) => editing.set({ [name]: isOn }));
  const gradesHarakat = settings.harakat === "graded";
  const harakat = toggle(words.harakat, gradesHarakat, (isOn) =>
    editing.set({ harakat: isOn ? "graded" : "ignored" }),
  );
  const hasHarakat = editing.items.some((item) => /\p{M}/u.test(item));
  const count = (name: "attempts" | "points") =>
    wholeNumber(words[name], settings[name], [1, EXERCISE_LIMITS[name]], (value) =>
      editing.set({ [name]: value }),
    );
  const { help } = settings;
  return html`
    ${segments(words.mode, words.modes, settings.mode, (mode) => editing.set({ mode }), words.modeHints[settings.mode])}
    ${settings.mode === "dictation" ? segments(words.help, words.helps, help, (chosen) => editing.set({ help: chosen }), words.helpHints[help]) : nothing}
    ${segments(words.input, words.inputs, settings.input, (input) => editing.set({ input }))}
    <div class="numbers">
      ${count("attempts")}${count("points")}
      ${wholeNumber(words.neatness, Math.round(settings.neatness * 100), [0, 100], (share) => editing.set({ neatness: share / 100 }))}
    </div>
    <p class="hint">${words.neatnessHint} ${purpose === "edit" ? words.pointsInLms : nothing}</p>
    ${purpose === "share" ? nothing : segments(words.keep, words.keeps, settings.keep, (keep) => editing.set({ keep }))}
    ${segments(words.words, words.ways, settings.words, (way) => editing.set({ words: way }), words.wayHints[settings.words])}
    ${segments(words.strictness, words.strictnesses, settings.strictness, (strictness) => editing.set(parseRules({ strictness, harakat: settings.harakat })))}
    <div>${rule("strokeOrder")}${rule("dotShorthand")}${hasHarakat || gradesHarakat ? harakat : nothing}</div>
  `;
}

function toggle(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<label class="toggle">
    <input type="checkbox" .checked=${isOn} @change=${() => set(!isOn)} />
    ${label}
  </label>`;
}

/** A text box, since a number box drops Arabic digits. */
function wholeNumber(
  label: string,
  value: number,
  [least, most]: [number, number],
  set: (value: number) => void,
): TemplateResult {
  const settle = ({ target }: { target: HTMLInputElement }) => {
    const typed = Math.round(typedNumber(target.value));
    const settled = Number.isNaN(typed) ? value : Math.min(most, Math.max(least, typed));
    target.value = amount(settled);
    set(settled);
  };
  return html`<label class="field">
    <span>${label}</span>
    <input type="text" inputmode="numeric" .value=${amount(value)} @change=${settle} />
  </label>`;
}
