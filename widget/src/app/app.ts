import { LitElement, type TemplateResult } from "lit";
import { defineOnce } from "../common/define";
import { addFonts } from "../common/fonts";
import { wasMuted } from "../element/preferences";
import "../index";
import { AppState } from "./state";
import { board, practice } from "./views/desk";
import { grownUps } from "./views/grown-ups";
import { path } from "./views/path";
import { newcomer, who } from "./views/profiles";
import { report } from "./views/report";
import { welcome } from "./views/welcome";

/** `<mashq-app>`: passes the page's events to the app's state, and shows its screen. */
class App extends LitElement {
  private readonly state = new AppState(() => this.requestUpdate());

  /** The app is the whole page, and takes the page's stylesheet. */
  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { state } = this;
    addFonts();
    addEventListener("hashchange", () => this.navigate());
    addEventListener("storage", () => state.catchUp());
    // An installed app may be left open overnight, and a sleeping tab hears of no changes.
    document.addEventListener("visibilitychange", () => state.catchUp());
    this.addEventListener("mashq-attempt", ({ detail }) => {
      state.session?.record(detail);
      state.catchUp();
      if (state.lastingStorage.state === "unasked") state.lastingStorage.ask();
    });
    this.addEventListener("mashq-restart", () => {
      state.session?.restart();
      this.requestUpdate();
    });
    this.addEventListener("mashq-hand", ({ detail }) => state.setHand(detail.hand));
    this.addEventListener("mashq-result", () => state.offline.downloadUnasked());
    state.offline.start();
    this.navigate();
  }

  private async navigate(): Promise<void> {
    const { state } = this;
    const arriving = this.hasUpdated;
    state.muted = wasMuted();
    state.open();
    state.speak();
    await this.updateComplete;
    scrollTo(0, 0);
    if (arriving) this.querySelector("h1")?.focus({ preventScroll: true });
    this.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest" });
  }

  protected override render(): TemplateResult {
    const { state } = this;
    const { route } = state;
    switch (route.screen) {
      case "welcome":
        return welcome(state);
      case "who":
        return who(state);
      case "newcomer":
        return newcomer(state);
      case "path":
        return path(state, route.section);
      case "grown-ups":
        return grownUps(state);
      case "report":
        return report(state);
      case "board":
        return board(state);
      default:
        return practice(state, state.session!);
    }
  }

  protected override updated(): void {
    const { language, text, route, lastingStorage, profile } = this.state;
    Object.assign(document.documentElement, { lang: language.code, dir: language.direction });
    document.documentElement.dataset.look = profile.look;
    const heading = this.querySelector("h1")!.textContent!.trim();
    document.title = heading === text.name ? heading : `${heading} · ${text.name}`;
    if (route.screen === "grown-ups" && lastingStorage.state === "unasked") lastingStorage.ask();
  }
}

defineOnce("mashq-app", App);
