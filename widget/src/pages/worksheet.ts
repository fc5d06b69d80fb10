import "../sharing/worksheet.css";
import { html, render } from "lit";
import { addFonts } from "../common/fonts";
import { usePageLanguage } from "../common/page-language";
import { sharingText } from "../languages";
import { exerciseAt, linkTo } from "../sharing/link";
import { qrCodeOf } from "../sharing/qr-code";
import { worksheet } from "../sharing/worksheet";

const USES_LETTER_PAPER = /-(US|CA|MX|PH)$/;

const query = new URLSearchParams(location.search);
const language = usePageLanguage(query.get("lang"));
const { worksheet: text, link } = sharingText(language);

function view(): unknown {
  const exercise = exerciseAt(location.hash);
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
  render(html`<h1 class="unseen">${text.heading}</h1>${view()}`, document.querySelector("main")!);
}

addFonts();
addEventListener("hashchange", show);
show();
