import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { icon } from "../common/controls";

interface Action {
  label: string;
  press(): unknown;
  icon?: string;
  /** A `bare` button shows only its icon. */
  look?: "primary" | "plain" | "bare";
  disabled?: boolean;
}

/** `aria-disabled` keeps the keyboard's focus on a button while its work is under way. */
export function action({ label, press, icon: picture, look, disabled }: Action): TemplateResult {
  const name = look === "bare" ? label : nothing;
  return html`<button
    type="button"
    class="button ${look ?? ""}"
    aria-label=${name}
    title=${name}
    aria-disabled=${disabled || nothing}
    @click=${() => disabled || press()}
  >${picture ? icon(picture) : nothing}${look === "bare" ? nothing : label}</button>`;
}

export function chooseFile(accept: string, use: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.addEventListener("change", () => input.files?.[0] && use(input.files[0]));
  input.click();
}

/** Arabic writing, set apart from the sentence around it. */
export function script(written: string): TemplateResult {
  return html`<bdi class="script" lang="ar" dir="rtl">${written}</bdi>`;
}

/** One of a few choices, side by side. */
export function segments<Value extends string>(
  legend: string,
  labels: Record<Value, string>,
  chosen: Value,
  choose: (value: Value) => void,
  hint?: string,
): TemplateResult {
  return html`<fieldset class="field">
    <legend>${legend}</legend>
    <div class="segments">
      ${(Object.keys(labels) as Value[]).map(
        (value) => html`<label>
          <input type="radio" name=${legend} .checked=${value === chosen} @change=${() => choose(value)} />
          <span>${labels[value]}</span>
        </label>`,
      )}
    </div>
    ${hint ? html`<p class="hint">${hint}</p>` : nothing}
  </fieldset>`;
}

export function toggle(label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult {
  return html`<label class="toggle">
    <input type="checkbox" .checked=${isOn} @change=${() => set(!isOn)} />
    ${label}
  </label>`;
}

/** One of several choices, in a menu. */
export function choice<Value extends string>(
  label: string,
  labels: Record<Value, string>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<select aria-label=${label} @change=${(event: Event) => choose(typed(event) as Value)}>
    ${Object.entries(labels).map(
      ([value, name]) =>
        html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`,
    )}
  </select>`;
}

export function typed(event: Event): string {
  return (event.target as HTMLInputElement).value;
}
