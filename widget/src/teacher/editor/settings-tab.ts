import { html, nothing, type TemplateResult } from "lit";
import { EXERCISE_LIMITS, modeOf, parseRules, type Strictness } from "../../../../sdk/src/core";
import { segments, toggle } from "../controls";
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
  const count = (name: "attempts" | "points") =>
    wholeNumber(words[name], settings[name], [1, EXERCISE_LIMITS[name]], (value) =>
      editing.set({ [name]: value }),
    );
  const { help, look = "playful", language = "own" } = settings;
  const isDictated = [undefined, ...editing.entries].some(
    (entry) => modeOf(settings, entry) === "dictation",
  );
  const mark = (strictness: Strictness) => {
    const { strokeOrder, dotShorthand } = parseRules({ strictness });
    editing.set({ strictness, strokeOrder, dotShorthand });
  };
  return html`
    ${segments(words.mode, words.modes, settings.mode, (mode) => editing.set({ mode }), words.modeHints[settings.mode])}
    ${isDictated ? segments(words.help, words.helps, help, (chosen) => editing.set({ help: chosen }), words.helpHints[help]) : nothing}
    ${segments(words.input, words.inputs, settings.input, (input) => editing.set({ input }))}
    <div class="numbers">
      ${count("attempts")}${count("points")}
      ${wholeNumber(words.neatness, Math.round(settings.neatness * 100), [0, 100], (share) => editing.set({ neatness: share / 100 }))}
    </div>
    <p class="hint">${words.neatnessHint} ${purpose === "edit" ? words.pointsInLms : nothing}</p>
    ${purpose === "share" ? nothing : segments(words.keep, words.keeps, settings.keep, (keep) => editing.set({ keep }))}
    ${segments(words.words, words.ways, settings.words, (way) => editing.set({ words: way }), words.wayHints[settings.words])}
    ${segments(words.strictness, words.strictnesses, settings.strictness, mark)}
    <div>${rule("strokeOrder")}${rule("dotShorthand")}</div>
    ${segments(words.look, words.looks, look, (chosen) => editing.set({ look: chosen === "calm" ? chosen : undefined }), words.lookHints[look])}
    ${segments(words.language, words.languages, language, (chosen) => editing.set({ language: chosen === "own" ? undefined : chosen }))}
  `;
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
