import "./print.css";
import { html, LitElement, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Printer } from "lucide-static";
import { icon } from "../common/controls";
import { addFonts } from "../common/fonts";
import { LANGUAGES, languageFor, reportText } from "../languages";
import { type Sheet, sheetView } from "./sheet";
import { reportStyles } from "./styles";

export type { Sheet };

/**
 * `<mashq-reports>`: learners' reports, in any of the languages, each printing on one page. In the
 * light DOM, it is all of its page that prints.
 */
@customElement("mashq-reports")
export class Reports extends LitElement {
  static override styles = reportStyles;

  @property({ attribute: false }) sheets: Sheet[] = [];
  @property({ reflect: true }) override lang = document.documentElement.lang;

  override connectedCallback(): void {
    super.connectedCallback();
    addFonts();
  }

  override render(): unknown {
    const language = languageFor(this.lang);
    const words = reportText(language);
    const choice = (other: typeof language) =>
      html`<button
        type="button"
        lang=${other.code}
        aria-pressed=${other === language}
        @click=${() => {
          this.lang = other.code;
        }}
      >${reportText(other).language}</button>`;
    return html`<div dir=${language.direction}>
      <div class="tools">
        <span role="group" aria-label=${words.languages}>${LANGUAGES.map(choice)}</span>
        ${this.sheets.length > 0 ? html`<button type="button" class="print" @click=${() => print()}>${icon(Printer)}${words.print}</button>` : nothing}
      </div>
      ${this.sheets.map((sheet) => sheetView(sheet, language))}
    </div>`;
  }
}
