import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { Check } from "lucide-static";
import { EXERCISE_LIMITS, parseTypedItem, promptOf, typedItem } from "../../../../sdk/src/core";
import { parseItemList } from "../../../../sdk/src/item-list";
import { defineOnce } from "../../common/define";
import { fill } from "../../languages";
import type { Profile } from "../progress/profile";
import { action, Section } from "./section";

/** `<mashq-own-words>`: a parent types the week's words, and sees how they were read. */
class OwnWords extends Section {
  /** Null until the stored list is changed. */
  @state() private typed: string | null = null;

  private save(ownWords: Profile["ownWords"]): void {
    const { app } = this;
    const { ownWords: before, ownList, places } = app.profile;
    const [former, latest] = [before, ownWords].map((words) =>
      words.map(({ text }) => text).join(" "),
    );
    const anew = { ownList: ownList + 1, places: places.filter(({ items }) => items !== former) };
    app.change({ ownWords, ...(latest === former ? {} : anew) });
    this.typed = null;
  }

  override render(): TemplateResult {
    const { app, typed } = this;
    const text = app.text.grownUps.ownWords;
    const stored = app.profile.ownWords;
    const { entries, problems, table } = parseItemList(typed ?? "", { sentences: true });
    const read = entries.map((entry) => ({ text: typedItem(entry), hint: entry.hint }));
    const leftOut = table.rows
      .filter(({ isUsed, doubtful }) => doubtful && !isUsed)
      .map(({ line, cells }) => this.about(text.leftOut, { line, text: cells.join(" ").trim() }));
    const words = typed === null ? stored : read;
    const limit = EXERCISE_LIMITS.items;
    const faults = problems
      .slice(0, 3)
      .map((problem) => this.about(problem.text ? text.unwritable : text.tooMany, problem));
    if (words.length > limit) faults.push(fill(app.language, text.tooMany, { limit }));
    const list = stored.map(({ text, hint }) => (hint ? `${text}: ${hint}` : text)).join("\n");
    const chips = words
      .slice(0, limit)
      .map(
        ({ text, hint }) =>
          html`<li><span lang="ar">${promptOf(parseTypedItem(text))}</span><bdi>${hint}</bdi></li>`,
      );
    const note = typed === null ? (stored.length > 0 ? text.saved : "") : text.unsaved;
    return html`<label for="own-words">${text.about}</label>
      <textarea id="own-words" lang="ar" dir="rtl" rows="4" spellcheck="false" .value=${typed ?? list}
        @input=${({ target }: Event) => {
          this.typed = (target as HTMLTextAreaElement).value;
        }}></textarea>
      <ul class="read" dir="rtl">${chips}</ul>
      <div role="status">
        ${leftOut.slice(0, 3).map((each) => html`<p>${each}</p>`)}
        ${faults.length > 0 ? faults.map((fault) => html`<p class="warning">${fault}</p>`) : html`<p>${note}</p>`}
      </div>
      <div class="choices">
        ${typed !== null && faults.length === 0 ? action(Check, text.save, () => this.save(read)) : nothing}
      </div>`;
  }

  private about(message: string, { text: entry, line }: { text: string; line: number }): string {
    const values = { line, entry: `\u2068${entry}\u2069`, limit: EXERCISE_LIMITS.items };
    return fill(this.app.language, message, values);
  }
}

defineOnce("mashq-own-words", OwnWords);
