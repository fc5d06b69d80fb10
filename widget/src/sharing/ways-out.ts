import { html, LitElement, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { Copy, Download, FileDown, Package, Printer, X } from "lucide-static";
import { type Exercise, InputError } from "../../../sdk/src/core";
import { type Voice, withVoice } from "../../../sdk/src/sharing";
import { icon } from "../common/controls";
import { defineOnce } from "../common/define";
import { saveFile } from "../common/save-file";
import { fill, type Language, sharingText } from "../languages";
import { exerciseFile } from "./exercise-file";
import { embedSnippet, hasMedia, LONGEST_LINK, linkTo } from "./link";
import { qrCodeOf, qrPicture, qrView } from "./qr-code";
import { scormZip } from "./scorm-zip";
import { waysOutStyles } from "./ways-out-styles";

type Way = "scorm" | "link" | "file";

const THIS_COMPUTER = /^(localhost|.*\.localhost|127\..*|\[::1\])$/;
const LONGEST_FILE_NAME = 60;

/** `<mashq-ways-out>`: a dialog with every way to hand an exercise on without the LTI tool. */
class WaysOut extends LitElement {
  static override styles = waysOutStyles;

  @state() private notes: Partial<Record<Way, { text: string; failed?: true }>> = {};
  private readonly busy = new Set<Way>();

  constructor(
    private readonly exercise: Exercise,
    private readonly language: Language,
    /** The same, with the teacher's recordings of its texts. */
    private readonly voiced: Exercise,
  ) {
    super();
  }

  private get text() {
    return sharingText(this.language);
  }

  protected override firstUpdated(): void {
    this.renderRoot.querySelector("dialog")!.showModal();
  }

  private note(way: Way, text: string, failed?: true): void {
    this.notes = { ...this.notes, [way]: { text, failed } };
  }

  private async save(way: Way, ending: string, make: () => Promise<Blob>): Promise<void> {
    if (this.busy.has(way)) return;
    this.busy.add(way);
    this.note(way, this.text.working);
    const name = (this.exercise.title.trim().slice(0, LONGEST_FILE_NAME) || "Mashq") + ending;
    try {
      saveFile(await make(), name);
      this.note(way, fill(this.language, this.text.saved, { name: `\u2068${name}\u2069` }));
    } catch (error) {
      this.note(way, (error as Error).message, true);
      if (!(error instanceof InputError)) throw error;
    } finally {
      this.busy.delete(way);
    }
  }

  private async copy(field: HTMLInputElement): Promise<void> {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      this.note("link", this.text.copied);
    } catch {
      this.note("link", this.text.copyByHand); // An LMS's frame, or plain http, has no clipboard.
    }
  }

  override render(): TemplateResult {
    const { exercise, language, voiced } = this;
    const { heading, close, scorm, link, worksheet, file } = this.text;
    const sheet = `worksheet.html?lang=${language.code}${hasMedia(exercise) ? "&qr=no" : ""}`;
    return html`<dialog lang=${language.code} dir=${language.direction} aria-labelledby="heading"
      @close=${() => this.remove()}>
      <form method="dialog">
        <h2 id="heading">${heading}</h2>
        <button class="quiet" aria-label=${close} title=${close}>${icon(X)}</button>
      </form>
      <section>
        <h3>${scorm.heading}</h3>
        <p>${scorm.about}</p>
        <p class="small">${scorm.trust}</p>
        ${action(Package, scorm.action, () => this.save("scorm", ".zip", () => scormZip(voiced, language)))}
        ${this.renderNote("scorm")}
      </section>
      <section><h3>${link.heading}</h3>${this.renderLink()}</section>
      <section>
        <h3>${worksheet.heading}</h3>
        <p>${worksheet.about}</p>
        <a href=${linkTo(sheet, exercise)} target="_blank">${icon(Printer)}${worksheet.action}</a>
      </section>
      <section>
        <h3>${file.heading}</h3>
        <p>${file.about}</p>
        ${action(FileDown, file.action, () => this.save("file", ".mashq.json", () => exerciseFile(voiced, language)))}
        ${this.renderNote("file")}
      </section>
    </dialog>`;
  }

  private renderLink(): TemplateResult {
    const { exercise, language } = this;
    const text = this.text.link;
    if (hasMedia(exercise)) return html`<p>${text.hasMedia}</p>`;
    const link = linkTo("exercise.html", exercise);
    if (link.length > LONGEST_LINK) return html`<p>${text.tooLong}</p>`;
    const code = qrCodeOf(link);
    const field = (id: string, label: string, value: string) =>
      html`<div class="field">
        <label for=${id}>${label}</label>
        <input id=${id} readonly dir="ltr" .value=${value} />
        <button class="quiet" aria-describedby=${id}
          @click=${() => this.copy(this.renderRoot.querySelector(`#${id}`)!)}>${icon(Copy)}${this.text.copy}</button>
      </div>`;
    return html`<p>${text.about} ${hasMedia(this.voiced) ? text.noVoice : nothing}</p>
      ${THIS_COMPUTER.test(new URL(link).hostname) ? html`<p class="failed">${text.local}</p>` : nothing}
      ${field("link", text.address, link)}
      ${field("snippet", text.snippet, embedSnippet(link, exercise.title || language.labels.exercise))}
      ${
        code
          ? html`<div class="code">${qrView(code, text.qr)}
              ${action(Download, text.saveQr, () => this.save("link", ".png", () => qrPicture(code)))}</div>`
          : html`<p>${text.noQr}</p>`
      }
      ${this.renderNote("link")}`;
  }

  private renderNote(way: Way): TemplateResult {
    const note = this.notes[way];
    return html`<p role="status" class=${note?.failed ? "failed" : "small"}>${note?.text}</p>`;
  }
}

function action(picture: string, label: string, press: () => void): TemplateResult {
  return html`<button @click=${press}>${icon(picture)}${label}</button>`;
}

defineOnce("mashq-ways-out", WaysOut);

/** Opens the dialog for an exercise that has been checked. */
export function showWaysOut(exercise: Exercise, language: Language, voice: Voice = {}): void {
  document.querySelector("mashq-ways-out")?.remove();
  document.body.append(new WaysOut(exercise, language, withVoice(exercise, voice)));
}
