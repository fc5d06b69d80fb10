import { html, LitElement, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { icon } from "../../common/controls";
import type { AppState } from "../state";

/** A part of the grown-ups' screen with state of its own, styled by the page. */
export class Section extends LitElement {
  /** It is always the same object, so each setting of it is taken for a change. */
  @property({ attribute: false, hasChanged: () => true }) app!: AppState;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

export function action(picture: string, label: string, press: () => void): TemplateResult {
  return html`<button type="button" class="key worded" @click=${press}>${icon(picture)}${label}</button>`;
}
