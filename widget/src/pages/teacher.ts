import "../teacher/editor/editor.css";
import "../teacher/class-page/review.css";
import { html, render } from "lit";
import { addFonts } from "../common/fonts";
import { joinOpener } from "../teacher/editor/second-window";
import "../teacher/class-page/class-page";
import { addToCourse } from "../teacher/deep-linking";
import { useSession } from "../teacher/server";
import { text } from "../teacher/text";
import { toolEditor } from "../teacher/tool-editor";

/** What a launch puts in the page. */
interface Start {
  session: string;
  /** While Deep Linking. */
  ticket?: string;
  /** From SpeedGrader or grade analysis. `pupil` is null for someone who has never launched. */
  review?: { pupil: number | null };
}

const main = document.querySelector("main")!;

async function view(): Promise<unknown> {
  const start: Start | null = main.dataset.start ? JSON.parse(main.dataset.start) : history.state;
  if (!start) {
    const opener = await joinOpener();
    if (!opener) return html`<h1 class="empty">${text.sessionEnded}</h1>`;
    useSession(opener.session);
    return toolEditor({ purpose: "window", draft: opener.draft, twin: opener.twin });
  }
  useSession(start.session);
  // A launch cannot be sent twice, so a reload must ask for another address.
  history.replaceState(start, "", `/teacher?lang=${document.documentElement.lang}`);
  const { ticket, review } = start;
  if (!ticket) return html`<mashq-class-page .asked=${review}></mashq-class-page>`;
  return toolEditor({ purpose: "new", save: addToCourse.bind(null, ticket) });
}

addFonts();
render(await view(), main);
