import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { Download, FolderOpen, Save, Smartphone } from "lucide-static";
import { defineOnce } from "../../common/define";
import { saveFile } from "../../common/save-file";
import { fill } from "../../languages";
import { PICTURE_NAMES } from "../progress/profile";
import { FILE_MEGABYTES, progressFile, restore } from "../progress/progress-file";
import { dateOf, today } from "../progress/repetition";
import { action, Section } from "./section";

/** `<mashq-device>`: how safe the progress is here, its file, and offline use. */
class Device extends Section {
  @state() private outcome?: { text: string; failed: boolean };

  private async restoreFrom(input: HTMLInputElement): Promise<void> {
    const { app } = this;
    const file = input.files?.[0];
    if (!file) return;
    const { faults, restored, restoredInPart } = app.text.grownUps.file;
    const result = await restore(app.store, file);
    input.value = "";
    if (typeof result === "string") {
      const limits = { megabytes: FILE_MEGABYTES, profiles: PICTURE_NAMES.length };
      this.outcome = { text: fill(app.language, faults[result], limits), failed: true };
      return;
    }
    if (!app.hasChosen) app.choose(result.profiles[0]!);
    const names = new Intl.ListFormat(app.language.code).format(
      result.profiles.map((each) => app.nameOf(each)),
    );
    const text = fill(app.language, result.isWhole ? restored : restoredInPart, { names });
    this.outcome = { text, failed: !result.isWhole };
    app.open();
  }

  override render(): TemplateResult {
    const { offline, store, lastingStorage } = this.app;
    const text = this.app.text.grownUps;
    const keeping = store.isSaving ? lastingStorage.state : "unsaved";
    const isAtRisk = keeping === "unsaved" || keeping === "refused";
    const incomplete = offline.state === "partial" || offline.state === "failed";
    const save = () => saveFile(progressFile(store), `mashq-progress-${dateOf(today())}.json`);
    return html`<p>${text.privacy}</p>
      <p class=${isAtRisk ? "warning" : ""}>${(text.keeping as Record<string, string>)[keeping]}</p>
      <div class="choices">
        ${action(Save, text.file.save, save)}
        ${action(FolderOpen, text.file.restore, () => this.querySelector("input")!.click())}
        <input type="file" accept=".json,application/json" hidden
          @change=${({ target }: Event) => this.restoreFrom(target as HTMLInputElement)} />
      </div>
      <p role="status" class=${this.outcome?.failed ? "warning" : ""}>${this.outcome?.text}</p>
      <p role="status">${text.offline[offline.state]}</p>
      <div class="choices">
        ${incomplete ? action(Download, text.download, () => offline.download()) : nothing}
        ${offline.canInstall ? action(Smartphone, text.install, () => offline.install()) : nothing}
      </div>`;
  }
}

defineOnce("mashq-device", Device);
