import { html, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { live } from "lit/directives/live.js";
import { ExternalLink, Hand, Pointer, X } from "lucide-static";
import type { Form } from "../../../../sdk/src/core";
import { EXERCISE_LIMITS, type Exercise, InputError } from "../../../../sdk/src/core";
import "../../element/element";
import { mascot } from "../../common/mascot";
import { action, script, typed } from "../controls";
import { failureOf, Panel } from "../panel";
import { type Confusion, practiceItems } from "../report";
import { call } from "../server";
import { say, text } from "../text";
import { type Draft, Editing, emptyDraft, type Prompt } from "./draft";
import { lessonsTab, lessonTitle, type Offer } from "./lessons-tab";
import { lettersTab } from "./letters-tab";
import { listTab, readListFile } from "./list-tab";
import "./prompts-tab";
import type { PromptsTab } from "./prompts-tab";
import { isAllowedHere, Twin } from "./second-window";
import { settingsTab } from "./settings-tab";

const words = text.editor;
type Tab = keyof typeof words.tabs;
const TABS = Object.keys(words.tabs) as Tab[];
const ITEMS_IN_TITLE = 6;

/** `<mashq-editor>`: makes or changes an exercise, beside a preview that can be tried. */
@customElement("mashq-editor")
export class Editor extends Panel {
  /** `window`: the twin of an editor in a frame, which does the saving. */
  @property() purpose: keyof typeof words.finish = "new";
  @property({ attribute: false }) draft: Draft = emptyDraft();
  @property({ attribute: false }) save?: (exercise: Exercise) => Promise<void>;
  @property({ attribute: false }) cancel?: () => void;
  @property({ attribute: false }) twin?: Twin;

  @state() private tab: Tab = "lessons";
  @state() private form: Form = "isolated";
  @state() private inAir = false;
  /** The item that the preview starts with. */
  @state() private shown = "";
  @state() private forClass: Offer | null = null;
  private editing!: Editing;
  /** Each gives its failure, if any. */
  private readonly uploads = new Set<Promise<string | null>>();
  private twinIsUploading = false;
  private connection = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    if (this.draft.list) this.tab = "list";
    if (this.twin) {
      this.follow(this.twin);
      this.inAir = location.hash === "#air";
      if (location.hash === "#prompts") this.tab = "prompts";
    }
    this.offerConfusions();
    const saved = this.draft;
    const holdUnsaved = (event: Event) =>
      this.save && this.draft !== saved && !this.busy && event.preventDefault();
    addEventListener("beforeunload", holdUnsaved, { signal: this.connection.signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection.abort();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("draft")) this.editing = new Editing(this.draft, this.change);
  }

  private readonly change = (changes: Partial<Draft>): void => {
    this.draft = { ...this.draft, ...changes };
    this.editing = new Editing(this.draft, this.change);
    this.failure = null;
    this.tellTwin();
  };

  private readonly keepPrompt = async (item: string, prompt: Promise<Prompt>): Promise<void> => {
    const upload = failureOf(() => prompt.then((ready) => this.editing.setPrompt(item, ready)));
    this.uploads.add(upload);
    this.tellTwin();
    this.failure = await upload.finally(() => this.uploads.delete(upload));
    this.tellTwin();
  };

  private tellTwin(): void {
    this.twin?.send(this.draft, this.uploads.size > 0);
  }

  private async offerConfusions(): Promise<void> {
    // The editor is whole without this offer, so a failure is not worth a message.
    const confusions = await call<Confusion[]>("GET", "confusions").catch(() => []);
    if (confusions.length === 0) return;
    this.forClass = { title: text.lessons.confusions, items: practiceItems(confusions) };
  }

  private follow(twin: Twin): void {
    twin.listen(({ draft, uploading = false }) => {
      this.twinIsUploading = uploading;
      if (draft) this.draft = draft;
      else this.tellTwin();
    }, this.connection.signal);
  }

  private openWindow(wish: "air" | "prompts"): Promise<void> {
    return this.attempt(async () => {
      this.twin?.other.close();
      this.twin = Twin.open(wish);
      this.follow(this.twin);
    });
  }

  private get defaultTitle(): string {
    const { items } = this.editing;
    if (items.length === 0) return "";
    const some =
      items.slice(0, ITEMS_IN_TITLE).join(" ") + (items.length > ITEMS_IN_TITLE ? "…" : "");
    return lessonTitle(items, this.forClass) ?? say(words.defaultTitle, { items: some });
  }

  private async finish(): Promise<void> {
    this.querySelector<PromptsTab>("mashq-prompts")?.finishRecording();
    const failure = (await Promise.all(this.uploads)).find((each) => each !== null);
    if (failure) throw new InputError(failure);
    if (this.twinIsUploading && !this.twin?.other.closed) throw new InputError(words.twinBusy);
    if (!this.save) return window.close();
    const { exercise, items, read } = this.editing;
    const limit = EXERCISE_LIMITS.items;
    if (read.problems.length > 0) {
      this.tab = "list";
      throw new InputError(words.fixList);
    }
    if (items.length === 0) throw new InputError(words.nothingChosen);
    if (items.length > limit)
      throw new InputError(say(words.tooMany, { count: items.length, limit }));
    this.twin?.other.close();
    await this.save({ ...exercise, title: exercise.title.trim() || this.defaultTitle });
  }

  private moveAmongTabs({ key }: KeyboardEvent): void {
    const forwards = document.dir === "rtl" ? -1 : 1;
    const at = TABS.indexOf(this.tab);
    const next = { ArrowRight: at + forwards, ArrowLeft: at - forwards, Home: 0, End: -1 }[key];
    if (next === undefined) return;
    this.tab = TABS.at(next % TABS.length)!;
    this.querySelector<HTMLElement>(`#tab-${this.tab}`)!.focus();
  }

  override render(): unknown {
    const { editing } = this;
    return html`
      <h1 class="unseen">${words.heading}</h1>
      <div class="workbench">
        <div role="tablist" aria-label=${words.heading} @keydown=${this.moveAmongTabs}>
          ${TABS.map(
            (tab) => html`<button
              type="button"
              role="tab"
              id="tab-${tab}"
              aria-selected=${tab === this.tab}
              tabindex=${tab === this.tab ? 0 : -1}
              @click=${() => {
                this.tab = tab;
              }}
            >${words.tabs[tab]}</button>`,
          )}
        </div>
        <div role="tabpanel" aria-labelledby="tab-${this.tab}">${this.renderTab()}</div>
        ${this.renderChosen()}
      </div>
      ${this.renderPreview()}
      <div class="finish">
        ${this.renderFailure()}
        <label class="title">
          <span>${words.title}</span>
          <input
            type="text"
            maxlength=${EXERCISE_LIMITS.title}
            placeholder=${this.defaultTitle}
            .value=${live(this.draft.settings.title)}
            @input=${(event: Event) => editing.set({ title: typed(event) })}
          />
        </label>
        ${this.cancel ? action({ label: text.cancel, press: this.cancel }) : nothing}
        ${action({
          label: words.finish[this.purpose],
          look: "primary",
          disabled: this.busy,
          press: () => this.attempt(() => this.finish()),
        })}
      </div>
    `;
  }

  private renderTab(): unknown {
    const { editing } = this;
    switch (this.tab) {
      case "lessons":
        return lessonsTab(editing, this.forClass);
      case "letters":
        return lettersTab(editing, this.form, (form) => {
          this.form = form;
        });
      case "list":
        return listTab(editing, (file) =>
          this.attempt(async () => this.change({ list: await readListFile(file) })),
        );
      case "settings":
        return settingsTab(editing, this.purpose === "edit");
      case "prompts":
        return html`<mashq-prompts
          .editing=${editing}
          .openWindow=${() => this.openWindow("prompts")}
          .keep=${this.keepPrompt}
        ></mashq-prompts>`;
    }
  }

  private renderChosen(): unknown {
    const { editing } = this;
    const { items } = editing;
    if (items.length === 0) return html`<p class="chosen hint">${words.nothingChosen}</p>`;
    const chip = (item: string, index: number) =>
      html`<li class="chip">
        <button
          type="button"
          aria-label=${say(words.previewItem, { item })}
          @click=${() => {
            this.shown = item;
          }}
        >${script(item)}</button>
        ${action({
          label: say(words.remove, { item }),
          icon: X,
          look: "bare",
          press: () => editing.setItems(items.toSpliced(index, 1)),
        })}
      </li>`;
    return html`<div class="chosen">
      <p>
        <b role="status">${say(words.chosen, { count: items.length })}</b>
        ${this.purpose === "edit" ? html`<span class="hint">${words.pastKept}</span>` : nothing}
        ${action({ label: words.clear, look: "plain", press: () => this.change({ list: "" }) })}
      </p>
      <ul dir="rtl">${items.slice(0, EXERCISE_LIMITS.items).map(chip)}</ul>
    </div>`;
  }

  private renderPreview(): unknown {
    const { title: _title, points: _points, keep: _keep, items, ...rules } = this.editing.exercise;
    const first = Math.max(0, this.editing.items.indexOf(this.shown));
    const previewed = {
      ...rules,
      items: [...items.slice(first), ...items.slice(0, first)],
      input: this.inAir ? "air" : "pointer",
    };
    const switchInput = () => {
      this.inAir = !this.inAir;
    };
    const inputs = isAllowedHere("camera")
      ? {
          label: this.inAir ? words.tryTouch : words.tryAir,
          icon: this.inAir ? Pointer : Hand,
          press: switchInput,
        }
      : { label: words.tryAir, icon: ExternalLink, press: () => this.openWindow("air") };
    return html`<section class="preview" aria-labelledby="preview">
      <div>
        <h2 id="preview">${words.preview}</h2>
        ${action({ ...inputs, look: "plain", disabled: items.length === 0 })}
      </div>
      ${
        items.length === 0
          ? html`<p class="empty">${mascot("calm")}${words.previewEmpty}</p>`
          : html`<mashq-exercise
              muted
              .exercise=${guard([JSON.stringify(previewed)], () => previewed)}
            ></mashq-exercise>`
      }
    </section>`;
  }
}
