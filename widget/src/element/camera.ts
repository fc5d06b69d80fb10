import { html, nothing, type TemplateResult } from "lit";
import type { Stroke } from "../../../sdk/src/core";
import { airText } from "../languages";
import type { Activity, Stage } from "./activity";
import type { MashqBoard } from "./board/board";

type Fault = { code: string; message: string };

/** How long the layer's own script may take to arrive, in milliseconds. */
const LONGEST_WAIT = 20_000;

function giveUp(): Promise<never> {
  return new Promise((_, reject) => setTimeout(reject, LONGEST_WAIT));
}

/** The learner's choice of the air pen, and the layer that provides it. */
export class Camera {
  state: "off" | "starting" | "on" | "faulty" = "off";
  private loaded = false;

  private warmingUp = false;

  /** `onChange` is called when the state, or what covers the board, has changed. */
  constructor(
    private readonly stage: Stage,
    private readonly onChange: () => void,
    private readonly onUnavailable: () => void,
  ) {}

  /** Whether a panel or the warm-up has the learner's attention. */
  get coversBoard(): boolean {
    return this.state === "starting" || this.state === "faulty" || this.warmingUp;
  }

  /** The hand tracker is large, so none of it is fetched until now. */
  async start(): Promise<void> {
    this.become("starting");
    try {
      await Promise.race([import("./air.js"), giveUp()]);
      this.loaded = true;
      this.stage.requestUpdate();
    } catch {
      if (this.state === "off") return;
      this.fail({ code: "download", message: airText(this.stage.language()).faults.download });
      this.stop();
      this.onUnavailable();
    }
  }

  stop(): void {
    this.become("off");
  }

  /** Writing on the board by touch is as good an answer to a fault as its button. */
  readonly giveWay = ({ target, currentTarget }: Event): void => {
    if (this.state === "faulty" && target === currentTarget) this.stop();
  };

  /** To be slotted into the board. */
  render(
    activity: Activity,
    pen: string,
    targets: () => HTMLElement[],
  ): TemplateResult | typeof nothing {
    if (this.state === "off" || !this.loaded) return nothing;
    const write = ({ target, detail }: CustomEvent<{ points: Stroke; done: boolean }>) => {
      const board = (target as HTMLElement).parentElement as MashqBoard;
      board.write(detail.points, detail.done, true);
    };
    return html`<mashq-air
      .pen=${pen}
      .text=${airText(this.stage.language())}
      .hasInk=${activity.phase === "writing" && activity.sketch.lines.length > 0}
      .paused=${!activity.canEdit || activity.awaitsButton}
      .awaitsButton=${activity.awaitsButton}
      .targets=${targets}
      @air-starting=${() => this.become("starting")}
      @air-warm-up=${({ detail }: CustomEvent<boolean>) => {
        this.warmingUp = detail;
        this.onChange();
      }}
      @air-ready=${() => this.become("on")}
      @air-stroke=${write}
      @air-take-back=${({ detail }: CustomEvent<number>) => activity.takeBack(detail)}
      @air-submit=${() => activity.handIn()}
      @air-fault=${({ detail }: CustomEvent<Fault>) => this.fail(detail)}
      @air-leave=${() => this.stop()}
    ></mashq-air>`;
  }

  private fail({ code, message }: Fault): void {
    this.stage.emit("mashq-error", { code, message });
    this.become("faulty");
  }

  private become(state: Camera["state"]): void {
    this.state = state;
    this.warmingUp = false;
    this.stage.requestUpdate();
    this.onChange();
  }
}
