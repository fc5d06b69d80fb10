/** The teachers' editor with no server behind it. */
import "../teacher/editor/editor.css";
import { html, render } from "lit";
import type { Exercise } from "../../../sdk/src/core";
import type { Voice } from "../../../sdk/src/sharing";
import { DeviceDraft } from "../app/device-draft";
import { addFonts } from "../common/fonts";
import { usePageLanguage } from "../common/page-language";
import { showWaysOut } from "../sharing/ways-out";
import type { Draft } from "../teacher/editor/draft";

const language = usePageLanguage(new URLSearchParams(location.search).get("lang"));
// These read the page's language as they load.
const [{ emptyDraft }, { text }, { voiceOnDevice }] = await Promise.all([
  import("../teacher/editor/draft"),
  import("../teacher/text"),
  import("../teacher/voice/on-device"),
  import("../teacher/editor/editor"),
]);

const kept = new DeviceDraft<Draft>();
const opened = await kept.open(emptyDraft());

async function cancel(): Promise<void> {
  await kept.save(opened);
  location.assign("./#/grown-ups");
}

addFonts();
document.title = text.editor.heading;
addEventListener("beforeunload", (event) => kept.isUnsaved && event.preventDefault());
render(
  html`<mashq-editor
    purpose="share"
    .draft=${opened}
    .keepMedia=${async (media: Blob) => kept.addressOf(media)}
    .voiceStore=${voiceOnDevice()}
    .save=${async (exercise: Exercise, voice: Voice) => showWaysOut(exercise, language, voice)}
    .cancel=${cancel}
    @draft-change=${({ detail }: CustomEvent<Draft>) => kept.save(detail)}
  ></mashq-editor>`,
  document.querySelector("main")!,
);
