import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { type Confusion, practiceItems } from "./report";
import "./editor/editor";
import { emptyDraft } from "./editor/draft";
import type { Editor } from "./editor/editor";
import { Twin, type Wish } from "./editor/second-window";
import type { Offer } from "./editor/titles";
import { call, currentSession } from "./server";
import { language, text } from "./text";

type Opening = Pick<Editor, "purpose"> &
  Partial<Pick<Editor, "draft" | "save" | "cancel" | "twin" | "nameInLms">>;

/** The editor, with the tool behind it. */
export function toolEditor(opening: Opening): TemplateResult {
  return html`<mashq-editor
    purpose=${opening.purpose}
    .draft=${guard([], () => opening.draft ?? emptyDraft())}
    .save=${opening.save}
    .cancel=${opening.cancel}
    .twin=${guard([], () => opening.twin)}
    .nameInLms=${opening.nameInLms ?? ""}
    .keepMedia=${keepMedia}
    .openTwin=${openTwin}
    .offers=${guard([], () => until(offersForClass(), []))}
  ></mashq-editor>`;
}

async function keepMedia(media: Blob): Promise<string> {
  return (await call<{ address: string }>("POST", "media", media)).address;
}

function openTwin(wish: Wish): Twin {
  return Twin.open(`/teacher?lang=${language.code}#${wish}`, currentSession());
}

async function offersForClass(): Promise<Offer[]> {
  // The editor is whole without this offer, so a failure is not worth a message.
  const confusions = await call<Confusion[]>("GET", "confusions").catch(() => []);
  if (confusions.length === 0) return [];
  return [{ title: text.lessons.confusions, items: practiceItems(confusions) }];
}
