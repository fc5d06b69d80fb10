import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { AudioLines, ImagePlus, Mic, Play, Square, Trash2, Upload } from "lucide-static";
import { EXERCISE_LIMITS, InputError } from "../../../../sdk/src/core";
import { action, chooseFile, script, typed } from "../controls";
import { Panel } from "../panel";
import { say, text } from "../text";
import { unrecordedWords } from "./checks";
import type { Editing, Prompt } from "./draft";
import { preparedPicture } from "./picture";
import { preparedSound, record } from "./sound";

const MAX_MEGABYTES = 25;
const PREPARE = { audio: preparedSound, picture: preparedPicture };
type Medium = keyof typeof PREPARE;
const words = text.prompts;

/** A recording, a picture and a hint for each item. */
@customElement("mashq-prompts")
export class PromptsTab extends Panel {
  @property({ attribute: false }) editing!: Editing;
  /** Given where this frame is allowed no microphone. */
  @property({ attribute: false }) openWindow?: () => void;
  @property({ attribute: false }) openSitting!: () => void;
  @property({ attribute: false }) keepMedia!: (media: Blob) => Promise<string>;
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

  private add(item: string, kind: Medium, obtain: () => Blob | Promise<Blob>): void {
    const upload = async (): Promise<Prompt> => {
      const file = await obtain();
      if (file.size > MAX_MEGABYTES * 2 ** 20) {
        throw new InputError(say(words.tooLarge, { megabytes: MAX_MEGABYTES }));
      }
      return { [kind]: await this.keepMedia(await PREPARE[kind](file)) };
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
    const { items } = this.editing;
    const sitting = action({ label: text.voice.open, icon: AudioLines, press: this.openSitting });
    if (items.length === 0) return html`${sitting}<p class="hint">${text.voice.about}</p>`;
    const heard = new Map(this.editing.voiced.items.map((item) => [item.text, item.audio]));
    const unrecorded = unrecordedWords(this.editing);
    return html`
      ${sitting}
      <p class="hint">${words.hint} ${this.openWindow ? words.elsewhere : nothing}</p>
      ${
        unrecorded.length > 0
          ? html`<p class="notice unsure"><span>${words.unrecorded} ${script(unrecorded.join("، "))}</span></p>`
          : nothing
      }
      ${this.renderFailure()}
      <ul>${[...heard].map(([item, audio]) => this.renderRow(item, audio))}</ul>
    `;
  }

  /** `heard` is the item's own recording, or else the teacher's of its text. */
  private renderRow(item: string, heard?: string): unknown {
    const { audio, picture, hint = "" } = this.editing.promptOf(item);
    const tool = (label: string, icon: string, press: () => void, disabled = this.busy) =>
      action({ label: say(label, { item }), icon, press, disabled, look: "bare" });
    const upload = (kind: Medium, accept: string) => () =>
      chooseFile(accept, (file) => this.add(item, kind, () => file));
    const remove = (kind: Medium) => () => this.editing.setPrompt(item, { [kind]: undefined });
    const begin = this.openWindow ?? (() => this.record(item));
    const isRecording = this.recording === item;
    return html`<li class=${isRecording ? "recording" : ""}>
      <span class="item">${script(item)}</span>
      <input
        type="text"
        class="hint-box"
        dir="auto"
        aria-label=${say(words.hintFor, { item })}
        placeholder=${words.hintLabel}
        maxlength=${EXERCISE_LIMITS.hint}
        .value=${live(hint)}
        @input=${(event: Event) => this.editing.setPrompt(item, { hint: typed(event) })}
      />
      <span class="tools">
        ${heard ? tool(words.play, Play, () => this.play(heard)) : nothing}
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
