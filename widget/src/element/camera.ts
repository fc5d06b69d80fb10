import { html, nothing, type TemplateResult } from "lit";
import type { Stroke } from "../../../sdk/src/core";
import { airText } from "../languages";
import type { Activity, Stage } from "./activity";
import type { MashqBoard } from "./board/board";

type Fault = { code: string; message: string };

/** The learner's choice of the air pen, and the layer that provides it. */
export class Camera {
  state: "off" | "starting" | "on" | "faulty" = "off";
  private loaded = false;

  /** `onSettled` is called once it is known what the learner can write with. */
  constructor(
    private readonly stage: Stage,
    private readonly onSettled: () => void,
    private readonly onOffline: () => void,
  ) {}

  /** The hand tracker is large, so none of it is fetched until now. */
  async start(): Promise<void> {
    this.become("starting");
    try {
      await import("./air.js");
      this.loaded = true;
      this.stage.requestUpdate();
    } catch {
      this.fail({ code: "download", message: airText(this.stage.language()).faults.download });
      this.stop();
      this.onOffline();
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
      .paused=${activity.phase !== "writing"}
      .targets=${targets}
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
    this.stage.requestUpdate();
    if (state !== "starting") this.onSettled();
  }
}
