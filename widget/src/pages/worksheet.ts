import "../sharing/worksheet/sheets.css";
import { html, render } from "lit";
import type { Exercise } from "../../../sdk/src/core";
import { addFonts } from "../common/fonts";
import { usePageLanguage } from "../common/page-language";
import { type Language, sharingText } from "../languages";
import { exerciseAt, linkTo } from "../sharing/link";
import { qrCodeOf } from "../sharing/qr-code";
import { worksheet } from "../sharing/worksheet/sheets";

const USES_LETTER_PAPER = /-(US|CA|MX|PH)$/;

const query = new URLSearchParams(location.search);

function view(exercise: Exercise | null, language: Language): unknown {
  const { worksheet: text, link } = sharingText(language);
  document.title = exercise?.title || text.heading;
  if (!exercise) return html`<p role="alert">${link.damaged}</p>`;
  const usual = USES_LETTER_PAPER.test(navigator.language) ? "letter" : "a4";
  const papers = Object.entries(text.papers).map(
    ([paper, name]) =>
      html`<label><input type="radio" name="paper" value=${paper} ?checked=${paper === usual} /> ${name}</label>`,
  );
  const code = query.get("qr") === "no" ? null : qrCodeOf(linkTo("exercise.html", exercise));
  return html`<form>
      <span role="radiogroup" aria-label=${text.paper}>${papers}</span>
      <button type="button" @click=${() => print()}>${text.print}</button>
    </form>
    ${worksheet(exercise, language, code)}`;
}

function show(): void {
  const exercise = exerciseAt(location.hash);
  const language = usePageLanguage(exercise?.language, query.get("lang"));
  const { heading } = sharingText(language).worksheet;
  const page = html`<h1 class="unseen">${heading}</h1>${view(exercise, language)}`;
  render(page, document.querySelector("main")!);
}

addFonts();
addEventListener("hashchange", show);
show();
