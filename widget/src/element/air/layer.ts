import { html, LitElement, type PropertyValues } from "lit";
import { property, query, state } from "lit/decorators.js";
import { Pencil, Sparkles, X } from "lucide-static";
import {
  AirFault,
  type AirFaultCode,
  type AirFrame,
  AirPen,
  type Cursor,
  type Hint,
  listCameras,
  type PenKind,
  type StrokeUpdate,
} from "../../../../sdk/src/input/hand";
import { controls } from "../../common/control-styles";
import { button, icon } from "../../common/controls";
import { defineOnce } from "../../common/define";
import type { AirText } from "../../languages";
import { Approach } from "./approach";
import { Dwell } from "./dwell";
import { GESTURES, OPEN_HAND } from "./gestures";
import { Layout } from "./layout";
import { cameraChoice, fault, hintBubble, legend, loading } from "./panels";
import { Preview } from "./preview";
import { airStyles } from "./styles";
import { WarmUp } from "./warm-up";

/** Measuring the buttons forces a layout, so it is not done at every frame. */
const LAYOUT_MS = { writing: 2000, otherwise: 300 };

/** Every exercise on the page uses the camera last chosen. */
let chosenCamera: string | undefined;

/** `<mashq-air>` lies over the board and turns a hand into strokes and presses while connected. */
export class MashqAir extends LitElement {
  static override styles = [controls, airStyles];

  @property() pen: PenKind = "fingers";
  @property({ attribute: false }) text!: AirText;
  hasInk = false;
  /** No ink is taken; buttons can still be pressed. */
  paused = false;
  /** Only a button leads on, which the learner must be told. */
  @property({ attribute: false }) awaitsButton = false;
  targets: () => HTMLElement[] = () => [];

  @state() private ready = false;
  @state() private downloaded: number | null = null;
  @state() private faultCode: AirFaultCode | null = null;
  @state() private cameras: MediaDeviceInfo[] = [];
  @state() private stream: MediaStream | null = null;
  @state() private cursorState: Cursor["state"] | undefined;
  @state() private hint: Hint | null = null;
  @state() private warmUp: WarmUp | null = null;
  @state() private tall = false;
  @query(".cursor") private cursor!: HTMLElement | null;

  private airPen: AirPen | undefined;
  private readonly preview = new Preview();
  private readonly dwell = new Dwell<HTMLElement>();
  private approach = new Approach();
  private measured: { layout: Layout; time: number } | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) this.start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.airPen?.stop();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("pen") && this.isConnected) this.start();
  }

  /** Ends the stroke in progress, so that it is part of what is handed in. */
  lift(): void {
    this.airPen?.lift();
  }

  private async start(): Promise<void> {
    this.airPen?.stop();
    this.ready = false;
    this.downloaded = this.faultCode = this.warmUp = null;
    if (this.airPen) this.emit("air-starting");
    this.airPen = new AirPen({
      pen: this.pen,
      camera: chosenCamera,
      surface: () => this.layout.surface,
      hasInk: () => (this.warmUp ? this.warmUp.asking === "open" : this.hasInk),
      paused: () => this.paused && !this.warmUp,
      onProgress: (share) => {
        this.downloaded = share;
      },
      onStream: (stream) => this.showStream(stream),
      onFrame: (frame) => this.follow(frame),
      onStroke: (update) => this.write(update),
      onSubmit: () => (this.warmUp ? this.warmUp.handIn() : this.emit("air-submit")),
      onFault: (error) => this.fail(error),
    });
    try {
      await this.airPen.start();
      this.ready = true;
      this.emit("air-ready");
    } catch (error) {
      // Anything else says that this start was called off.
      if (error instanceof AirFault) this.fail(error);
    }
  }

  private async showStream(stream: MediaStream | null): Promise<void> {
    this.stream = stream;
    this.preview.show(stream);
    this.cursorState = undefined;
    if (stream) this.cameras = await listCameras();
  }

  private async fail({ code }: AirFault): Promise<void> {
    this.ready = false;
    this.faultCode = code;
    this.emit("air-fault", { code, message: this.text.faults[code] });
    this.cameras = await listCameras();
  }

  private get layout(): Layout {
    const time = performance.now();
    const lasts = this.cursorState === "writing" ? LAYOUT_MS.writing : LAYOUT_MS.otherwise;
    if (!this.measured || time - this.measured.time > lasts) {
      const own = this.renderRoot.querySelectorAll("button");
      const layout = new Layout(this, [...own, ...(this.warmUp ? [] : this.targets())]);
      this.measured = { layout, time };
      this.tall = layout.surface.width < 1.45 * layout.surface.height;
    }
    return this.measured.layout;
  }

  private write(update: StrokeUpdate): void {
    if (this.warmUp) {
      this.warmUp.write(update);
      return;
    }
    if (update.done && update.points.length > 0) this.approach.strokeEnded();
    this.emit("air-stroke", update);
  }

  /** What changes at every frame is set directly, without rendering. */
  private follow(frame: AirFrame): void {
    const { time, cursor, hint } = frame;
    const at = cursor ? this.layout.confine(cursor.at) : undefined;
    const pointing = at && !cursor!.inWritingArea && cursor!.handIn === 0;
    const pressed = this.dwell.update(time, at, pointing ? this.layout.buttonAt(at) : undefined);
    this.approach.follow(time, cursor);
    if (pressed) {
      this.airPen!.cancel();
      this.emit("air-take-back", this.approach.strokes);
      this.approach = new Approach();
      pressed.click();
    }
    this.hint = this.dwell.progress > 0 ? null : hint;
    this.cursorState = cursor?.state;
    this.preview.follow(frame);
    const style = this.cursor?.style;
    if (at && style) {
      style.transform = `translate(${at[0].toFixed(1)}px, ${at[1].toFixed(1)}px)`;
      const hold = `${cursor!.handIn || this.dwell.progress || cursor!.rest}`;
      if (hold !== style.getPropertyValue("--hold")) style.setProperty("--hold", hold);
    }
    if (this.warmUp?.follow(time, cursor)) this.toggleWarmUp();
    if (this.warmUp) this.requestUpdate();
  }

  private toggleWarmUp(): void {
    this.airPen!.lift();
    this.warmUp = this.warmUp ? null : new WarmUp(GESTURES[this.pen], () => this.layout.surface);
    this.emit("air-warm-up", this.warmUp !== null);
  }

  private emit(name: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  override render(): unknown {
    const { text, stream } = this;
    const choose = (deviceId: string) => {
      chosenCamera = deviceId;
      this.start();
    };
    const current = stream?.getVideoTracks()[0]?.getSettings().deviceId ?? chosenCamera;
    return html`
      <div class="window" aria-hidden="true">${this.preview.element}</div>
      ${this.ready ? this.renderPen() : this.renderPanel()}
      ${cameraChoice(text, this.cameras, current, choose)}
    `;
  }

  private renderPanel(): unknown {
    const leave = () => this.emit("air-leave");
    if (!this.faultCode) return loading(this.text, GESTURES[this.pen], this.downloaded, leave);
    return fault(this.text, this.faultCode, { retry: () => this.start(), leave });
  }

  private renderPen(): unknown {
    const { text, warmUp, cursorState } = this;
    return html`
      ${warmUp?.render(text) ?? legend(text, GESTURES[this.pen], cursorState, this.tall)}
      ${button({
        kind: "warm",
        label: warmUp ? text.endWarmUp : text.warmUp,
        icon: warmUp ? X : Sparkles,
        press: () => this.toggleWarmUp(),
      })}
      ${hintBubble(text, this.hint ?? (this.awaitsButton && !warmUp ? "paused" : null))}
      <div class="cursor ${cursorState ?? ""}" ?hidden=${!cursorState} aria-hidden="true">
        <svg viewBox="-26 -26 52 52">
          <circle class="halo" r="12" />
          <circle class="nib" r="12" />
          <circle class="hold" r="22" pathLength="1" transform="rotate(-90)" />
        </svg>
        ${OPEN_HAND}${icon(Pencil)}
      </div>
    `;
  }
}

defineOnce("mashq-air", MashqAir);
