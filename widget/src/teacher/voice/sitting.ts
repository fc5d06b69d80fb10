import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Check, Mic, Pause, Play, RotateCcw, SkipForward, Trash2 } from "lucide-static";
import { InputError } from "../../../../sdk/src/core";
import { icon } from "../../common/controls";
import { action, script } from "../controls";
import { failureOf, Panel } from "../panel";
import { say, text } from "../text";
import { Listener } from "./listener";
import { GROUPS, type Group, isNamed, PROMPTS } from "./prompts";
import type { Recordings } from "./recordings";

const words = text.voice;
/** The level that fills the meter. */
const LOUD = 0.2;

/** `<mashq-sitting>`: records one prompt after another. It fires `close` when it is done. */
@customElement("mashq-sitting")
export class Sitting extends Panel {
  /** It changes in place, and the editor renders again when it does. */
  @property({ attribute: false, hasChanged: () => true }) recordings!: Recordings;
  /** Whom the recordings serve. */
  @property() reach: keyof typeof words.reach = "course";
  @state() private current = PROMPTS[0]!;
  /** The take before this one, to hear again. */
  @state() private last?: string;
  /** Ends the take, while the microphone is open. */
  @state() private stop?: AbortController;
  private readonly player = new Audio();
  private readonly pause = (): void => this.stop?.abort();

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener("visibilitychange", this.pause);
    this.attempt(async () => {
      await this.recordings.catchUp();
      this.current = PROMPTS.find(this.isWanting) ?? this.current;
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener("visibilitychange", this.pause);
    this.pause();
    this.player.pause();
  }

  protected override firstUpdated(): void {
    this.querySelector("dialog")!.showModal();
  }

  private readonly isWanting = (prompt: string): boolean => !this.recordings.of(prompt);

  private get groups(): Group[] {
    const others = Object.keys(this.recordings.stored).filter((each) => !PROMPTS.includes(each));
    if (![...PROMPTS, ...others].includes(this.current)) others.push(this.current);
    return others.length > 0 ? [...GROUPS, { label: words.others, texts: others }] : GROUPS;
  }

  /** Goes on by itself through what is not recorded. A retake is played back instead. */
  private record(first: string): Promise<void> {
    return this.attempt(async () => {
      this.player.pause();
      this.current = first;
      const isRetake = !this.isWanting(first);
      const listener = await Listener.open();
      const stop = new AbortController();
      this.stop = stop;
      try {
        while (this.isConnected && !stop.signal.aborted) {
          const prompt = this.current;
          const prepare = await listener.take(stop.signal, (level) => this.showLevel(level));
          if (!prepare && stop.signal.aborted) break;
          if (!prepare) throw new InputError(words.unheard);
          const sound = prepare();
          this.keep(prompt, sound);
          if (isRetake) return this.play(await sound);
          this.last = prompt;
          if (this.current === prompt && !this.moveOn()) break;
        }
      } finally {
        listener.close();
        this.stop = undefined;
      }
    });
  }

  private moveOn(): boolean {
    const next = PROMPTS.slice(PROMPTS.indexOf(this.current) + 1).find(this.isWanting);
    this.current = next ?? this.current;
    return next !== undefined;
  }

  /** A failure stops the sitting. The take waits in `recordings` for another try. */
  private async keep(prompt: string, sound: Promise<Blob> | null): Promise<void> {
    const failure = await failureOf(() => this.recordings.keep(prompt, sound));
    if (!failure) return;
    this.pause();
    await this.idle;
    this.failure = failure;
  }

  private choose(prompt: string): void {
    this.pause();
    this.current = prompt;
    if (!this.stop) this.play(this.recordings.of(prompt));
  }

  private async listenBack(prompt: string): Promise<void> {
    this.pause();
    await this.idle;
    this.play(this.recordings.of(prompt));
  }

  private async retake(prompt: string): Promise<void> {
    this.pause();
    await this.idle;
    await this.record(prompt);
  }

  private async skip(): Promise<void> {
    const [prompt, wasListening] = [this.current, !!this.stop];
    this.pause();
    await this.idle;
    if (this.current === prompt && !this.moveOn()) return;
    if (wasListening) await this.record(this.current);
  }

  private play(sound?: Blob | string): void {
    if (!sound) return;
    this.player.src = typeof sound === "string" ? sound : URL.createObjectURL(sound);
    this.player.play().catch(({ name }: Error) => {
      if (name !== "AbortError") this.failure = text.offline;
    });
  }

  private showLevel(level: number): void {
    const meter = this.querySelector<HTMLElement>(".level");
    meter?.style.setProperty("--level", String(Math.min(1, Math.sqrt(level / LOUD))));
  }

  override render(): unknown {
    const { current, groups, recordings } = this;
    const count = PROMPTS.filter((prompt) => !this.isWanting(prompt)).length;
    const shown = groups.find(({ texts }) => texts.includes(current))!;
    const retry = () => this.attempt(() => recordings.catchUp());
    return html`<dialog aria-labelledby="sitting" @close=${() => this.dispatchEvent(new Event("close"))}>
      <header>
        <h2 id="sitting">${words.heading}</h2>
        <span class="hint">${say(words.progress, { count, total: PROMPTS.length })}</span>
        ${action({ label: words.close, press: () => this.querySelector("dialog")!.close() })}
      </header>
      ${this.renderStage()}
      ${this.renderFailure()}
      ${this.failure && recordings.hasUnsent ? action({ label: words.retry, press: retry }) : nothing}
      <div class="keys takes" role="group" aria-label=${words.prompts} dir="rtl">
        ${shown.texts.map((prompt) => this.renderKey(prompt, [prompt], prompt === current))}
      </div>
      <div class="keys" role="group" aria-label=${text.letters.groups.letters} dir="rtl">
        ${groups.map((group) => this.renderKey(group.label, group.texts, group === shown))}
      </div>
      <p class="hint">${words.reach[this.reach]}</p>
    </dialog>`;
  }

  private renderStage(): unknown {
    const { current, stop, last } = this;
    const isNew = this.isWanting(current);
    const reviewed = isNew ? last : current;
    const toSay = isNamed(current) ? words.sayName : words.sayIt;
    const idle = isNew ? words.how : words.isRecorded;
    const main = stop
      ? { label: words.pause, icon: Pause, press: this.pause }
      : { label: isNew ? words.start : words.again, icon: Mic, press: () => this.record(current) };
    return html`<section class=${stop ? "listening" : ""}>
      <p class="said" aria-live="polite">${script(current)}</p>
      <span class="level"></span>
      <p role="status">${stop ? toSay : idle}</p>
      <div>
        ${action({ ...main, look: "primary", disabled: this.busy && !stop })}
        ${action({ label: isNew ? words.skip : words.next, icon: SkipForward, press: () => this.skip() })}
      </div>
      <div class="review">${reviewed && !this.isWanting(reviewed) ? this.renderReview(reviewed) : nothing}</div>
    </section>`;
  }

  private renderReview(item: string): unknown {
    const tool = (label: string, picture: string, press: () => unknown) =>
      action({ label: say(label, { item }), icon: picture, press, look: "bare" });
    return [
      script(item),
      tool(text.prompts.play, Play, () => this.listenBack(item)),
      tool(words.redo, RotateCcw, () => this.retake(item)),
      tool(text.prompts.removeAudio, Trash2, () => this.keep(item, null)),
    ];
  }

  private renderKey(label: string, prompts: string[], isCurrent: boolean): unknown {
    const wanting = prompts.find(this.isWanting);
    return html`<button
      type="button"
      class=${wanting ? "" : "recorded"}
      aria-pressed=${isCurrent}
      @click=${() => this.choose(wanting ?? prompts[0]!)}
    >${script(label)}${wanting ? nothing : html`${icon(Check)}<span class="unseen">${words.recorded}</span>`}</button>`;
  }
}
