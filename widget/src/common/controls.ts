import { html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";

export interface Control {
  label: string;
  /** One of Lucide's pictures. */
  icon?: string;
  /** Its class and its part. Only `primary`, `secondary` and `minor` buttons write their label out. */
  kind: string;
  press(): void;
  pressed?: boolean;
  disabled?: boolean;
}

export function icon(picture: string): TemplateResult {
  return html`<span class="icon" aria-hidden="true">${unsafeHTML(picture)}</span>`;
}

let lastPressed = "";

/** `aria-disabled` keeps the keyboard's focus on a button that has just spent itself. */
export function button(control: Control): TemplateResult {
  const { label, kind, pressed, disabled } = control;
  const worded = /primary|secondary|minor/.test(kind);
  const press = ({ detail: clicks }: MouseEvent) => {
    // The second half of a child's double tap is not meant for the button that has just appeared.
    const isStray = clicks > 1 && (label !== lastPressed || /again|next|neater/.test(kind));
    if (disabled || isStray) return;
    lastPressed = label;
    control.press();
  };
  return html`<button
    type="button"
    class=${kind}
    part="button ${kind}"
    aria-label=${label}
    title=${worded ? nothing : label}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled || nothing}
    @click=${press}
  >${control.icon ? icon(control.icon) : nothing}${worded ? html`<span class="label">${label}</span>` : nothing}</button>`;
}
