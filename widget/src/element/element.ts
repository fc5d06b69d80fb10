import { html, LitElement, nothing, type PropertyValues } from "lit";
import { property, state } from "lit/decorators.js";
import type {
  Attempt,
  Exercise,
  ExerciseItem,
  Look,
  Mode,
  ReadingSet,
  Strictness,
} from "../../../sdk/src/core";
import { InputError, isSeries } from "../../../sdk/src/core";
import { Judge } from "../../../sdk/src/runtime/judge";
import type { MashqAir } from "./air/layer";
import "./board/board";
import { button } from "../common/controls";
import { defineOnce } from "../common/define";
import { addFonts } from "../common/fonts";
import { type Language, languageFor } from "../languages";
import type { Activity, Stage } from "./activity";
import { Camera } from "./camera";
import type { MashqEvents } from "./events";
import type { Phrase } from "./feedback/phrase";
import { FreeWriting } from "./free-writing";
import { Lesson } from "./lesson";
import { handSwitch, type WritingHand, wordingFor } from "./look";
import { lastHand, rememberHand, rememberMuted, wasMuted } from "./preferences";
import { type PENS, RUN_SETTINGS, readLiveSettings, readSettings, type Settings } from "./settings";
import { Sight } from "./sight";
import { styles } from "./styles";
import { actions, speech } from "./views/footer";
import { progress, tries } from "./views/progress";
import { prompt, reading } from "./views/prompt";
import { keepPlaceInView, series } from "./views/series";
import { reward, summary } from "./views/summary";
import { cameraSwitch, soundSwitch } from "./views/switches";
import { tools } from "./views/tools";
import { waiting } from "./views/waiting";
import { Speaker } from "./voice/speaker";

/** An exercise as a page writes it: only `items` is required. */
export type ExerciseDocument = Partial<Omit<Exercise, "items">> & {
  items: string | (string | ExerciseItem)[];
};

/** How long an element with nothing to write waits for a script to supply it, in milliseconds. */
const PATIENCE = 2000;

/** `<mashq-exercise>`: attributes in, events out. */
export class MashqExercise extends LitElement {
  static override styles = styles;

  /** Null says that it is on its way, however long that takes. */
  @property({ attribute: false }) exercise?: ExerciseDocument | null;
  /** The attempts of a run to resume. */
  @property({ attribute: false }) history?: readonly Attempt[];
  @property() items?: string;
  @property() mode?: Mode;
  @property() attempts?: number | string;
  @property() strictness?: Strictness;
  @property() words?: Exercise["words"];
  @property() help?: Exercise["help"];
  @property() harakat?: Exercise["harakat"];
  @property() input?: Exercise["input"];
  @property() advance?: "auto" | "manual";
  @property() free?: ReadingSet;
  @property() model?: string;
  @property() pen?: (typeof PENS)[number];
  @property() look?: Look;
  /** Unless the page says, it is the one that the learner last chose. */
  @property() hand?: WritingHand;
  /** Unless the page says, it is as the learner last left it. */
  @property({ type: Boolean }) muted = wasMuted();
  @property({ attribute: "lang" }) private languageTag?: string;

  @state() private problem: string | null = null;
  private settings: Settings | null = null;
  private activity: Activity | null = null;
  private judge = new Judge();
  private connection = new AbortController();
  private patience?: ReturnType<typeof setTimeout>;
  private ready = false;
  private resumedAtEnd: Lesson | null = null;
  /** The `history` that a run has already been resumed from. */
  private spentHistory?: readonly Attempt[];
  private live = readLiveSettings({});

  private readonly speaker = new Speaker(() => this.requestUpdate());
  private readonly sight = new Sight(() => this.activity?.sightChanged());
  private readonly stage: Stage = {
    language: () => this.language,
    judge: () => this.judge,
    soundOn: () => !this.muted,
    troubleWith: (piece) => this.speaker.troubleWith(piece),
    inSight: () => this.sight.isClear && !this.camera.coversBoard,
    hasVerdict: () => this.querySelector(":scope > [slot=verdict]") !== null,
    say: (phrase) => !this.muted && this.isConnected && this.speaker.say(phrase),
    hush: () => this.speaker.hush(),
    liftPen: () => this.renderRoot.querySelector<MashqAir>("mashq-air")?.lift(),
    emit: (name, detail) => this.emit(name, detail),
    requestUpdate: () => this.requestUpdate(),
  };
  private readonly camera: Camera = new Camera(
    this.stage,
    () => {
      this.activity?.sightChanged();
      if (this.camera.state !== "starting") this.announceReady();
    },
    () => this.activity?.sayNoCamera(),
  );

  private get language(): Language {
    const ofPage = this.closest("[lang]")?.getAttribute("lang");
    const tag = this.languageTag || this.exerciseInUse?.language || ofPage;
    return wordingFor(languageFor(tag), this.lookInUse);
  }

  private get exerciseInUse(): Exercise | undefined {
    return this.settings?.free === null ? this.settings.exercise : undefined;
  }

  private get lookInUse(): Look {
    return this.live.look ?? this.exerciseInUse?.look ?? "playful";
  }

  private get handInUse(): WritingHand {
    return this.live.hand ?? lastHand();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addFonts();
    this.connection = new AbortController();
    const { signal } = this.connection;
    this.speaker.connect(signal);
    this.sight.connect(signal);
    addEventListener("online", () => this.activity?.reconnected(), { signal });
    this.activity?.resume();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection.abort();
    this.activity?.suspend();
    this.judge.close();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const isLive = ["pen", "languageTag", "look", "hand"].some((name) => changed.has(name));
    const retrying = isLive && !this.activity;
    if (!this.hasUpdated || retrying || RUN_SETTINGS.some((name) => changed.has(name))) {
      if (changed.has("history")) this.spentHistory = undefined;
      this.reset(changed.has("model"));
    } else if (isLive) {
      // A bad value must not cost the learner their run.
      this.problemOf(() => {
        this.live = readLiveSettings(this);
      });
    }
  }

  protected override update(changed: PropertyValues): void {
    const hadFocus = this.shadowRoot!.activeElement;
    super.update(changed);
    this.sight.watch(this.isConnected ? this.renderRoot.querySelector(".model") : null);
    keepPlaceInView(this.renderRoot);
    // The focused button may have left with its screen.
    if (hadFocus?.isConnected === false)
      this.renderRoot.querySelector<HTMLElement>(".primary")?.focus();
  }

  private reset(newModel: boolean): void {
    clearTimeout(this.patience);
    this.activity?.suspend();
    this.speaker.hush();
    this.activity = this.settings = this.problem = null;
    this.ready = false;
    if (newModel) {
      this.judge.close();
      this.judge = new Judge({ model: this.model ?? "" });
    }
    if ((this.exercise ?? this.items ?? this.free ?? null) !== null) this.begin();
    else if (this.exercise !== null) this.patience = setTimeout(() => this.begin(), PATIENCE);
  }

  /** Tells the page what is wrong with its settings, if reading them fails. */
  private problemOf(read: () => void): string | null {
    try {
      read();
      return null;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const { message } = error;
      this.updateComplete.then(() => this.emit("mashq-error", { code: "settings", message }));
      return message;
    }
  }

  private begin(): void {
    this.problem = this.problemOf(() => {
      this.live = readLiveSettings(this);
      // The attempts belong to the run that they resumed, and not to the next exercise.
      this.settings = readSettings(this, this.history === this.spentHistory ? [] : this.history);
    });
    const { settings, stage, camera } = this;
    if (!settings) return;
    this.spentHistory = this.history;
    this.activity =
      settings.free === null
        ? new Lesson(stage, settings.exercise, settings.history, settings.autoAdvance)
        : new FreeWriting(stage, settings.free);
    this.resumedAtEnd = this.activity.phase === "ended" ? (this.activity as Lesson) : null;
    if (this.isConnected) this.activity.resume();
    if (settings.input === "air" && camera.state === "off") camera.start();
    else if (settings.input === "pointer") camera.stop();
    if (camera.state !== "starting" || this.activity.phase === "ended") this.announceReady();
  }

  private async announceReady(): Promise<void> {
    const { activity } = this;
    await this.updateComplete;
    if (this.ready || !activity || activity !== this.activity) return;
    this.ready = true;
    this.emit("mashq-ready", null);
    if (activity === this.resumedAtEnd) this.resumedAtEnd.reportEnd();
  }

  private emit<Name extends keyof MashqEvents>(name: Name, detail: MashqEvents[Name]): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }

  private setMuted(muted: boolean): void {
    this.muted = muted;
    rememberMuted(muted);
    this.speaker.hush();
  }

  private chooseHand(hand: WritingHand): void {
    this.hand = hand;
    rememberHand(hand);
    this.emit("mashq-hand", { hand });
  }

  /** The learner asked to hear this, so it turns the sound on. */
  private speak(phrase: Phrase): void {
    this.setMuted(false);
    this.speaker.say(phrase);
  }

  private readonly dwellTargets = (): HTMLElement[] => [
    ...this.renderRoot.querySelectorAll<HTMLElement>("button:not([aria-disabled], .camera, .hand)"),
  ];

  override render(): unknown {
    const { activity, language } = this;
    const { code, direction, labels } = language;
    return html`<div
      class="frame"
      data-phase=${activity?.phase ?? nothing}
      data-look=${this.lookInUse}
      data-hand=${this.handInUse}
      part="frame"
      lang=${code}
      dir=${direction}
      role="group"
      aria-label=${labels.exercise}
    >
      <div class="top">
        <slot name="start"></slot>
        ${activity instanceof Lesson ? progress(activity.run, language) : html`<span class="progress"></span>`}
        <slot name="status"></slot>
        ${activity && this.renderSwitches(activity)}
      </div>
      ${
        activity
          ? [
              this.renderWork(activity),
              speech(activity, language, () => this.speak(activity.message)),
              actions(activity, language),
            ]
          : waiting(this.problem, language)
      }
    </div>`;
  }

  private renderSwitches(activity: Activity): unknown {
    const { camera, language, muted } = this;
    const underWay = activity.phase !== "ended";
    return [
      underWay && activity instanceof Lesson ? tries(activity.run, language) : nothing,
      button(handSwitch(this.handInUse, language, (hand) => this.chooseHand(hand))),
      underWay ? cameraSwitch(camera, this.settings!.input, language) : nothing,
      soundSwitch(muted, language, () => this.setMuted(!muted)),
    ];
  }

  private renderWork(activity: Activity): unknown {
    const { camera, language } = this;
    const lesson = activity instanceof Lesson ? activity : null;
    if (lesson?.phase === "ended") return summary(lesson, language, () => this.requestUpdate());
    return html`
      ${lesson ? prompt(lesson, language, (said) => this.speak(said)) : reading(activity as FreeWriting, language)}
      <div class="work">
        ${lesson && isSeries(lesson.turn.kind) ? series(lesson, lesson.turn.index, language) : nothing}
        <div class="desk">
          <mashq-board
            part="board"
            role="group"
            aria-label=${language.labels.board}
            .scene=${activity.scene}
            .listener=${activity}
            .language=${language}
            @gotpointercapture=${camera.giveWay}
            .pointer=${this.settings!.input !== "air" || camera.state !== "on"}
            >${camera.render(activity, this.live.pen, this.dwellTargets)}</mashq-board
          >
          ${lesson?.phase === "right" ? reward(lesson.run.stars, language) : nothing}
        </div>
      </div>
      ${tools(activity, language)}
    `;
  }
}

defineOnce("mashq-exercise", MashqExercise);

declare global {
  interface HTMLElementTagNameMap {
    "mashq-exercise": MashqExercise;
  }
}
