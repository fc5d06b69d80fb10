import { html, type TemplateResult } from "lit";
import { DIGITS, type Form, formsOf, LETTERS, notation, SIGNS } from "../../../../sdk/src/core";
import { script, segments } from "../controls";
import { language, text } from "../text";
import type { Editing } from "./draft";

export function lettersTab(
  editing: Editing,
  form: Form,
  chooseForm: (form: Form) => void,
): TemplateResult {
  const { groups, forms } = text.letters;
  const key = (letter: string) => {
    const item = notation({ text: letter, form });
    if (!formsOf(letter).includes(form)) {
      return html`<button type="button" disabled>${script(letter)}</button>`;
    }
    return html`<button
      type="button"
      title=${language.names[letter] ?? letter}
      aria-pressed=${editing.has([item])}
      @click=${() => editing.toggle(item)}
    >${script(item)}</button>`;
  };
  const grid = (label: string, letters: readonly string[]) =>
    html`<div class="keys" role="group" aria-label=${label} dir="rtl">${letters.map(key)}</div>`;
  return html`
    ${segments(text.letters.form, forms, form, chooseForm)}
    ${grid(groups.letters, LETTERS)}${grid(groups.signs, SIGNS)}${grid(groups.digits, DIGITS)}
  `;
}
