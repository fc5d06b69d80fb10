import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ImagePlus, Mic, Play, Square, Trash2, Upload } from "lucide-static";
import { InputError } from "../../../../sdk/src/core";
import { action, chooseFile, script } from "../controls";
import { Panel } from "../panel";
import { call } from "../server";
import { say, text } from "../text";
import type { Editing, Prompt } from "./draft";
import { preparedPicture } from "./picture";
import { isAllowedHere } from "./second-window";
import { preparedSound, record } from "./sound";

const MAX_MEGABYTES = 25;
const PREPARE = { audio: preparedSound, picture: preparedPicture };
const words = text.prompts;

/** A recording and a picture for each item. */
@customElement("mashq-prompts")
export class PromptsTab extends Panel {
  @property({ attribute: false }) editing!: Editing;
  @property({ attribute: false }) openWindow!: () => void;
  /** Takes a prompt on its way, which may outlast this tab, and settles when it is dealt with. */
  @property({ attribute: false }) keep!: (item: string, prompt: Promise<Prompt>) => Promise<void>;
  @state() private recording: string | null = null;
  private stop = new AbortController();
  private readonly player = new Audio();

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stop.abort();
  }

  /** Ends a recording, which is then kept. */
  finishRecording(): void {
    this.stop.abort();
  }

  private add(item: string, kind: keyof Prompt, obtain: () => Blob | Promise<Blob>): void {
    const upload = async (): Promise<Prompt> => {
      const file = await obtain();
      if (file.size > MAX_MEGABYTES * 2 ** 20) {
        throw new InputError(say(words.tooLarge, { megabytes: MAX_MEGABYTES }));
      }
      const prepared = await PREPARE[kind](file);
      const { address } = await call<{ address: string }>("POST", "media", prepared);
      return { [kind]: address };
    };
    this.attempt(() => this.keep(item, upload()));
  }

  private record(item: string): void {
    this.stop = new AbortController();
    this.add(item, "audio", () =>
      record(this.stop.signal, () => {
        this.recording = item;
      }).finally(() => {
        this.recording = null;
      }),
    );
  }

  private play(address: string): void {
    this.player.src = address;
    this.player.play().catch(() => {
      this.failure = text.offline;
    });
  }

  override render(): unknown {
    const { items, read, draft } = this.editing;
    if (items.length === 0) return html`<p class="hint">${text.editor.nothingChosen}</p>`;
    const unrecorded = read.items
      .filter(({ kind, display }) => kind === "word" && !draft.prompts[display]?.audio)
      .map(({ display }) => display);
    return html`
      <p class="hint">${words.hint} ${isAllowedHere("microphone") ? nothing : words.elsewhere}</p>
      ${
        draft.settings.mode === "dictation" && unrecorded.length > 0
          ? html`<p class="notice unsure"><span>${words.unrecorded} ${script(unrecorded.join("، "))}</span></p>`
          : nothing
      }
      ${this.renderFailure()}
      <ul>${[...new Set(items)].map((item) => this.renderRow(item))}</ul>
    `;
  }

  private renderRow(item: string): unknown {
    const { audio, picture } = this.editing.draft.prompts[item] ?? {};
    const tool = (label: string, icon: string, press: () => void, disabled = this.busy) =>
      action({ label: say(label, { item }), icon, press, disabled, look: "bare" });
    const upload = (kind: keyof Prompt, accept: string) => () =>
      chooseFile(accept, (file) => this.add(item, kind, () => file));
    const remove = (kind: keyof Prompt) => () =>
      this.editing.setPrompt(item, { [kind]: undefined });
    const begin = () => (isAllowedHere("microphone") ? this.record(item) : this.openWindow());
    const isRecording = this.recording === item;
    return html`<li class=${isRecording ? "recording" : ""}>
      <span class="item">${script(item)}</span>
      <span class="tools">
        ${audio ? tool(words.play, Play, () => this.play(audio)) : nothing}
        ${
          isRecording
            ? tool(words.stop, Square, () => this.finishRecording(), false)
            : tool(words.record, Mic, begin)
        }
        ${
          audio
            ? tool(words.removeAudio, Trash2, remove("audio"))
            : tool(words.uploadAudio, Upload, upload("audio", "audio/*"))
        }
      </span>
      <span class="tools picture">
        ${picture ? html`<img src=${picture} alt=${say(words.picture, { item })} />` : nothing}
        ${
          picture
            ? tool(words.removePicture, Trash2, remove("picture"))
            : tool(words.uploadPicture, ImagePlus, upload("picture", "image/*"))
        }
      </span>
    </li>`;
  }
}
