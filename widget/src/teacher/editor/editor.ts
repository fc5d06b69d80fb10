import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { CircleHelp, FolderOpen, Share2 } from "lucide-static";
import { EXERCISE_LIMITS, type Exercise, type Form, InputError } from "../../../../sdk/src/core";
import type { Voice } from "../../../../sdk/src/sharing";
import { icon } from "../../common/controls";
import { action, chooseFile, typed } from "../controls";
import { failureOf, Panel } from "../panel";
import { ask } from "../question";
import { language, say, text } from "../text";
import { Recordings, type VoiceStore } from "../voice/recordings";
import "../voice/sitting";
import { doubtsAbout, faultIn, listQuestion, type Tab } from "./checks";
import { chosen } from "./chosen";
import { type Draft, draftOf, Editing, emptyDraft, type Prompt } from "./draft";
import { drillsTab } from "./drills-tab";
import { lessonsTab } from "./lessons-tab";
import { lettersTab } from "./letters-tab";
import { listTab, readListFile } from "./list-tab";
import { storable } from "./media";
import { preview } from "./preview";
import "./prompts-tab";
import type { Offer } from "./offers";
import type { PromptsTab } from "./prompts-tab";
import { isAllowedHere, type Twin, type Wish } from "./second-window";
import { settingsTab } from "./settings-tab";
import { proposedTitle } from "./titles";

const words = text.editor;
const TABS = Object.keys(words.tabs) as Tab[];

function unreachable(): never {
  throw new InputError(text.offline);
}

/**
 * `<mashq-editor>`: makes or changes an exercise, beside a preview that can be tried. It knows no
 * server: its page stores the media and saves. `draft-change` carries each new draft.
 */
@customElement("mashq-editor")
export class Editor extends Panel {
  /** `share` has no LMS behind it. `window` is the twin of an editor in a frame, which saves. */
  @property() purpose: keyof typeof words.finish = "new";
  @property({ attribute: false }) draft: Draft = emptyDraft();
  /** Stores a recording or picture, and gives its address. */
  @property({ attribute: false }) keepMedia!: (media: Blob) => Promise<string>;
  @property({ attribute: false }) voiceStore!: VoiceStore;
  @property({ attribute: false }) save?: (exercise: Exercise, voice: Voice) => Promise<void>;
  @property({ attribute: false }) cancel?: () => void;
  /** Lessons for this class, shown first. */
  @property({ attribute: false }) offers: Offer[] = [];
  @property({ attribute: false }) nameInLms = "";
  /** For a frame that is allowed no camera or microphone. */
  @property({ attribute: false }) openTwin?: (wish: Wish) => Twin;
  @property({ attribute: false }) twin?: Twin;

  @state() private tab: Tab = "lessons";
  @state() private form: Form = "isolated";
  @state() private inAir = false;
  /** The place of the item that the preview starts with. */
  @state() private shown = 0;
  @state() private isSitting = false;
  private recordings!: Recordings;
  private editing!: Editing;
  private opened = "";
  /** Each gives its failure, if any. */
  private readonly uploads = new Set<Promise<string | null>>();
  private twinIsUploading = false;
  private connection = new AbortController();

  override connectedCallback(): void {
    super.connectedCallback();
    this.connection = new AbortController();
    this.recordings = new Recordings(this.voiceStore, () => {
      this.requestUpdate();
      this.tellTwin();
    });
    this.hearVoice();
    if (this.draft.list) this.tab = "list";
    if (this.twin) {
      this.follow(this.twin);
      this.inAir = location.hash === "#air";
      this.isSitting = location.hash === "#voice";
      if (location.hash === "#prompts" || this.isSitting) this.tab = "prompts";
    }
    this.opened = JSON.stringify(this.draft);
    const isKeptElsewhere = this.purpose === "share" || this.purpose === "window";
    const holdUnsaved = (event: Event) =>
      (this.recordings.hasUnsent || (!isKeptElsewhere && this.isChanged && !this.busy)) &&
      event.preventDefault();
    addEventListener("beforeunload", holdUnsaved, { signal: this.connection.signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection.abort();
  }

  protected override willUpdate(): void {
    const { draft, voice } = this.editing ?? {};
    if (draft !== this.draft || voice !== this.recordings.stored) this.readDraft();
  }

  /** Whether it may be closed. It asks if work would be lost. */
  async mayClose(): Promise<boolean> {
    return !this.isChanged || this.mayDiscard(words.discard);
  }

  private get isChanged(): boolean {
    return this.isUploading || JSON.stringify(this.draft) !== this.opened;
  }

  private get isUploading(): boolean {
    return this.uploads.size > 0 || this.recordings.hasUnsent;
  }

  /** A failure can wait: the voice is asked for again before anything depends on it. */
  private hearVoice(): void {
    failureOf(() => this.recordings.catchUp());
  }

  private mayDiscard(message: string): Promise<boolean> {
    return ask({ message, yes: words.discardIt, no: words.keepEditing });
  }

  private async mayReplaceItems(message: string): Promise<boolean> {
    return this.draft.list.trim() === "" || this.mayDiscard(message);
  }

  private readDraft(): void {
    this.editing = new Editing(this.draft, this.recordings.stored, this.change, async (editing) => {
      const agrees = await ask(listQuestion(editing));
      if (!agrees) this.tab = "list";
      return agrees;
    });
  }

  private readonly change = (changes: Partial<Draft>): void => {
    this.draft = { ...this.draft, ...changes };
    this.readDraft();
    this.failure = null;
    this.tellTwin();
    this.dispatchEvent(new CustomEvent("draft-change", { detail: this.draft }));
  };

  private readonly keepPrompt = async (item: string, prompt: Promise<Prompt>): Promise<void> => {
    const upload = failureOf(() => prompt.then((ready) => this.editing.setPrompt(item, ready)));
    this.uploads.add(upload);
    this.tellTwin();
    this.failure = await upload.finally(() => this.uploads.delete(upload));
    this.tellTwin();
  };

  private tellTwin(): void {
    this.twin?.send(this.draft, this.isUploading);
  }

  private follow(twin: Twin): void {
    twin.listen(({ draft, uploading = false }) => {
      if (this.twinIsUploading && !uploading) this.hearVoice();
      this.twinIsUploading = uploading;
      if (draft) this.draft = draft;
      else this.tellTwin();
    }, this.connection.signal);
  }

  /** The way to a window that has the device, where this one lacks it. */
  private windowWith(device: "camera" | "microphone", wish: Wish): (() => void) | undefined {
    const { openTwin } = this;
    if (!openTwin || isAllowedHere(device)) return undefined;
    return () =>
      this.attempt(async () => {
        this.twin?.other.close();
        this.twin = openTwin(wish);
        this.follow(this.twin);
      });
  }

  private get defaultTitle(): string {
    return proposedTitle(this.editing.exercise, this.offers);
  }

  private async waitForPrompts(): Promise<void> {
    this.querySelector<PromptsTab>("mashq-prompts")?.finishRecording();
    const failure = (await Promise.all(this.uploads)).find((each) => each !== null);
    if (failure) throw new InputError(failure);
    if (this.twinIsUploading && !this.twin?.other.closed) throw new InputError(words.twinBusy);
    await this.recordings.catchUp();
  }

  /** Hands the exercise on once it is whole, and the teacher has answered every doubt. */
  private handTo(receive: (exercise: Exercise, voice: Voice) => unknown): Promise<void> {
    return this.attempt(async () => {
      await this.waitForPrompts();
      const fault = faultIn(this.editing);
      this.tab = fault?.tab ?? this.tab;
      if (fault) throw new InputError(fault.message);
      for (const { question, tab } of doubtsAbout(this.editing, this.nameInLms)) {
        if (await ask(question)) continue;
        this.tab = tab ?? this.tab;
        return;
      }
      if (this.editing.hasDoubts) this.editing.acceptGuesses();
      this.twin?.other.close();
      const { exercise, voice } = this.editing;
      await receive({ ...exercise, title: exercise.title.trim() || this.defaultTitle }, voice);
    });
  }

  private finish(): Promise<void> {
    if (this.save) return this.handTo(this.save);
    return this.attempt(() => this.waitForPrompts().then(() => window.close()));
  }

  private openList(file: File): Promise<void> {
    return this.attempt(async () => {
      const list = await readListFile(file);
      const mayReplace = await this.mayReplaceItems(say(words.replace, { name: file.name }));
      if (mayReplace) this.editing.setList(list);
    });
  }

  private openExercise(file: File): Promise<void> {
    return this.attempt(async () => {
      if (!(await this.mayReplaceItems(say(words.replace, { name: file.name })))) return;
      const { readExerciseFile } = await import("../../sharing/exercise-file").catch(unreachable);
      const keep = async (media: Blob) => this.keepMedia(await storable(media));
      this.change(draftOf(await readExerciseFile(file, keep, language)));
      this.tab = "list";
    });
  }

  private share(): Promise<void> {
    return this.handTo(async (exercise, voice) => {
      const { showWaysOut } = await import("../../sharing/ways-out").catch(unreachable);
      showWaysOut(exercise, language, voice);
    });
  }

  private readonly show = (place: number): void => {
    this.shown = place;
  };

  private readonly clear = async (): Promise<void> => {
    if (!(await this.mayReplaceItems(words.clearAll))) return;
    this.editing.clear();
    this.shown = 0;
  };

  private moveAmongTabs({ key }: KeyboardEvent): void {
    const forwards = document.dir === "rtl" ? -1 : 1;
    const at = TABS.indexOf(this.tab);
    const next = { ArrowRight: at + forwards, ArrowLeft: at - forwards, Home: 0, End: -1 }[key];
    if (next === undefined) return;
    this.tab = TABS.at(next % TABS.length)!;
    this.querySelector<HTMLElement>(`#tab-${this.tab}`)!.focus();
  }

  override render(): unknown {
    const { editing, cancel } = this;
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
        ${chosen(editing, { hasPast: this.purpose === "edit", preview: this.show, clear: this.clear })}
      </div>
      ${preview(editing, {
        first: this.shown,
        inAir: this.inAir,
        isHushed: this.isSitting,
        switchInput: () => {
          this.inAir = !this.inAir;
        },
        openWindow: this.windowWith("camera", "air"),
      })}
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
        ${this.renderTools()}
        ${cancel ? action({ label: text.cancel, press: async () => (await this.mayClose()) && cancel() }) : nothing}
        ${action({
          label: words.finish[this.purpose],
          look: "primary",
          disabled: this.busy,
          press: () => this.finish(),
        })}
      </div>
      ${this.isSitting ? this.renderSitting() : nothing}
    `;
  }

  private renderSitting(): unknown {
    return html`<mashq-sitting
      .recordings=${this.recordings}
      reach=${this.purpose === "share" ? "device" : "course"}
      @close=${() => {
        this.isSitting = false;
      }}
    ></mashq-sitting>`;
  }

  private readonly openSitting = (): void => {
    this.querySelector<PromptsTab>("mashq-prompts")?.finishRecording();
    this.isSitting = true;
  };

  private renderTools(): unknown {
    if (this.purpose === "window") return nothing;
    const tool = (label: string, picture: string, press: () => void) =>
      action({ label, icon: picture, press, look: "bare", disabled: this.busy });
    return [
      html`<a
        class="button bare"
        href=${new URL(words.guidePage, import.meta.url)}
        target="_blank"
        aria-label=${words.guide}
        title=${words.guide}
      >${icon(CircleHelp)}</a>`,
      tool(words.openFile, FolderOpen, () =>
        chooseFile(".json", (file) => this.openExercise(file)),
      ),
      this.purpose === "share" ? nothing : tool(words.finish.share, Share2, () => this.share()),
    ];
  }

  private renderTab(): unknown {
    const { editing } = this;
    switch (this.tab) {
      case "lessons":
        return lessonsTab(editing, this.offers);
      case "letters":
        return lettersTab(editing, this.form, (form) => {
          this.form = form;
        });
      case "list":
        return listTab(editing, (file) => this.openList(file));
      case "drills":
        return drillsTab(editing, this.show);
      case "settings":
        return settingsTab(editing, this.purpose);
      case "prompts":
        return html`<mashq-prompts
          .editing=${editing}
          .openWindow=${this.windowWith("microphone", "prompts")}
          .openSitting=${this.windowWith("microphone", "voice") ?? this.openSitting}
          .keepMedia=${this.keepMedia}
          .keep=${this.keepPrompt}
        ></mashq-prompts>`;
    }
  }
}
