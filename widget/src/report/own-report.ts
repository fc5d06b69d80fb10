import "./own-report.css";
import { html, render } from "lit";
import { FileText } from "lucide-static";
import type { LearnerReport } from "../../../sdk/src/core";
import { requestJson } from "../common/bearer";
import { icon } from "../common/controls";
import { type Language, reportText } from "../languages";

interface OwnReport {
  course: string;
  pupils: [{ name: string; report: LearnerReport }];
}

/** Gives a pupil's exercise a button for their report: in its header, and on its summary. */
export function offerOwnReport(exercise: HTMLElement, token: string, language: Language): void {
  const { open } = reportText(language);
  const button = (slot: string, content: unknown) => html`<button
    type="button"
    class="to-report"
    slot=${slot}
    aria-label=${open}
    title=${open}
    @click=${() => showOwnReport(token, language)}
  >${content}</button>`;
  render([button("start", icon(FileText)), button("onward", open)], exercise);
}

async function showOwnReport(token: string, language: Language): Promise<void> {
  const words = reportText(language);
  const dialog = document.body.appendChild(document.createElement("dialog"));
  Object.assign(dialog, { className: "own-report", onclose: () => dialog.remove() });
  dialog.setAttribute("aria-label", words.open);
  const show = (content: unknown) =>
    render(
      html`${content}<button type="button" @click=${() => dialog.close()}>${words.close}</button>`,
      dialog,
    );
  show(html`<p role="status">${words.loading}</p>`);
  dialog.showModal();
  try {
    const [{ course, pupils }] = await Promise.all([
      requestJson<OwnReport>("/api/report", { token }),
      import("./reports"),
    ]);
    const sheets = [{ ...pupils[0], subtitle: course }];
    show(html`<mashq-reports lang=${language.code} .sheets=${sheets}></mashq-reports>`);
  } catch {
    show(html`<p role="alert">${words.unavailable}</p>`);
  }
}
