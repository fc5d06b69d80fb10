import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { until } from "lit/directives/until.js";
import { type Confusion, needsOf, practiceItems } from "../../../sdk/src/core";
import type { CourseReport } from "./class-page/report";
import "./editor/editor";
import { emptyDraft } from "./editor/draft";
import type { Editor } from "./editor/editor";
import type { Offer } from "./editor/offers";
import { Twin, type Wish } from "./editor/second-window";
import { call, currentSession } from "./server";
import { language, text } from "./text";
import type { VoiceStore } from "./voice/recordings";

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
    .voiceStore=${courseVoice}
    .openTwin=${openTwin}
    .offers=${guard([], () => until(offersForClass(), []))}
  ></mashq-editor>`;
}

async function keepMedia(media: Blob): Promise<string> {
  return (await call<{ address: string }>("POST", "media", media)).address;
}

const courseVoice: VoiceStore = {
  load: () => call("GET", "voice"),
  keep: async (said, sound) =>
    call("PUT", "voice", { text: said, audio: sound && (await keepMedia(sound)) }),
};

function openTwin(wish: Wish): Twin {
  return Twin.open(`/teacher?lang=${language.code}#${wish}`, currentSession());
}

/** The editor is whole without these, so a failure is not worth a message. */
async function offersForClass(): Promise<Offer[]> {
  const [confusions, course] = await Promise.all([
    call<Confusion[]>("GET", "confusions").catch(() => []),
    call<CourseReport>("GET", "course").catch(() => null),
  ]);
  const weak = needsOf(course?.pupils ?? []).map(({ glyph }) => glyph);
  return [
    { title: text.lessons.confusions, items: practiceItems(confusions) },
    { title: text.lessons.needs, items: weak },
  ].filter(({ items }) => items.length > 0);
}
