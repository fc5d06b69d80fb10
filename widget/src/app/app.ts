import { LitElement, type TemplateResult } from "lit";
import type { Lesson } from "../../../sdk/src/curriculum";
import { defineOnce } from "../common/define";
import { addFonts } from "../common/fonts";
import { titleOfLesson } from "../common/lesson-title";
import { phrase } from "../element/feedback/phrase";
import { rememberMuted, wasMuted } from "../element/preferences";
import { appText } from "../languages";
import "../index";
import { Speaker } from "../element/voice/speaker";
import { findLanguage, type Language, languageFor } from "../languages";
import { Offline } from "./offline";
import { type Progress, ProgressStore } from "./progress";
import { dueItems, today } from "./repetition";
import { addressOf, type Route, routeAt } from "./route";
import { Session } from "./session";
import { board, practice } from "./views/desk";
import { grownUps } from "./views/grown-ups";
import { path } from "./views/path";
import { welcome } from "./views/welcome";

/** `<mashq-app>`: the practice app's state, and which screen shows it. */
export class App extends LitElement {
  readonly store = new ProgressStore(() => localStorage);
  readonly offline = new Offline(() => this.requestUpdate());
  muted = wasMuted();
  private readonly speaker = new Speaker(() => {});
  private route: Route = { screen: "welcome" };
  private session?: Session;

  get progress(): Progress {
    return this.store.current;
  }

  get language(): Language {
    return languageFor([this.progress.language, ...navigator.languages].find(findLanguage));
  }

  get due(): string[] {
    return dueItems(this.progress.cards, today());
  }

  /** The app is the whole page, and takes the page's stylesheet. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addFonts();
    addEventListener("hashchange", () => this.navigate());
    // An installed app may be left open overnight, and another tab may have earned stars.
    document.addEventListener("visibilitychange", () => {
      this.store.reload();
      this.requestUpdate();
    });
    this.addEventListener("mashq-attempt", ({ detail }) => {
      this.session?.record(detail);
      this.requestUpdate();
    });
    this.addEventListener("mashq-restart", () => {
      this.session?.restart();
      this.requestUpdate();
    });
    this.addEventListener("mashq-result", () => this.offline.downloadUnasked());
    this.offline.start();
    this.navigate();
  }

  change(changes: Partial<Progress>): void {
    this.store.update(() => changes);
    this.session = this.sessionFor(this.route);
    this.requestUpdate();
  }

  toggleSound(): void {
    this.muted = !this.muted;
    rememberMuted(this.muted);
    this.speak();
    this.requestUpdate();
  }

  titleOf(lesson: Lesson): string {
    return titleOfLesson(this.language, lesson);
  }

  /** Reads the menu's question aloud, for a child who cannot read it. */
  speak(): void {
    const { route, language } = this;
    this.speaker.hush();
    if (this.muted || (route.screen !== "welcome" && route.screen !== "path")) return;
    const topic = route.screen === "path" ? route.section : "welcome";
    this.speaker.say(phrase(language, appText(language).speech[topic]));
  }

  private async navigate(): Promise<void> {
    const route = routeAt(location.hash);
    if (route.screen === "review" && this.due.length === 0) {
      location.replace(addressOf({ screen: "welcome" }));
      return;
    }
    const arriving = this.hasUpdated;
    this.route = route;
    this.session = this.sessionFor(route);
    this.muted = wasMuted();
    this.speak();
    this.requestUpdate();
    await this.updateComplete;
    scrollTo(0, 0);
    if (arriving) this.querySelector("h1")?.focus({ preventScroll: true });
    this.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest" });
  }

  private sessionFor(route: Route): Session | undefined {
    if (route.screen === "review") return new Session(this.store, this.due, "copy");
    if (route.screen !== "lesson") return undefined;
    return new Session(this.store, route.lesson.items, route.mode, route.lesson);
  }

  protected override render(): TemplateResult {
    const { route } = this;
    if (route.screen === "welcome") return welcome(this);
    if (route.screen === "path") return path(this, route.section);
    if (route.screen === "grown-ups") return grownUps(this);
    return route.screen === "board" ? board(this, route.set) : practice(this, this.session!);
  }

  protected override updated(): void {
    const { code, direction } = this.language;
    const app = appText(this.language);
    Object.assign(document.documentElement, { lang: code, dir: direction });
    const heading = this.querySelector("h1")!.textContent!.trim();
    document.title = heading === app.name ? heading : `${heading} · ${app.name}`;
  }
}

defineOnce("mashq-app", App);
