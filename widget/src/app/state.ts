import type { Lesson } from "../../../sdk/src/curriculum";
import { titleOfLesson } from "../common/lesson-title";
import { phrase } from "../element/feedback/phrase";
import { rememberMuted, wasMuted } from "../element/preferences";
import { Speaker } from "../element/voice/speaker";
import { appText, findLanguage, type Language, languageFor } from "../languages";
import { isOwn, lessonsOf } from "./course";
import { Offline } from "./offline";
import { DeviceStorage } from "./progress/device-storage";
import { LastingStorage } from "./progress/lasting-storage";
import { freePictures, newProfile, type Picture, type Profile } from "./progress/profile";
import { dueItems, today } from "./progress/repetition";
import { ProgressStore } from "./progress/store";
import { addressOf, type Route, routeAt } from "./route";
import { Session } from "./session";

const CHOSEN = "mashq.profile";

/** What the screens show, and what they can do. */
export class AppState {
  readonly store = new ProgressStore(new DeviceStorage(() => localStorage));
  readonly offline = new Offline(() => this.onChange());
  readonly lastingStorage = new LastingStorage(() => this.onChange());
  muted = wasMuted();
  route: Route = { screen: "welcome" };
  session?: Session;
  /** Each tab has its own child, and a new visit asks who is writing. */
  private readonly tab = new DeviceStorage(() => sessionStorage);
  private readonly speaker = new Speaker(() => {});

  constructor(readonly onChange: () => void) {}

  get profiles(): Profile[] {
    return this.store.device.profiles;
  }

  get hasChosen(): boolean {
    return this.store.profile(this.tab.get(CHOSEN)) !== undefined;
  }

  get profile(): Profile {
    return this.store.profile(this.tab.get(CHOSEN)) ?? this.profiles[0]!;
  }

  get language(): Language {
    return languageFor([this.store.device.language, ...navigator.languages].find(findLanguage));
  }

  get text(): ReturnType<typeof appText> {
    return appText(this.language);
  }

  get due(): string[] {
    return dueItems(this.profile.cards, today());
  }

  titleOf(lesson: Lesson): string {
    return isOwn(lesson) ? this.text.ownWords : titleOfLesson(this.language, lesson);
  }

  nameOf({ name, picture }: Profile): string {
    return name || this.text.profiles.pictures[picture];
  }

  /** Opens the screen that the address names, once it is known whose it is. */
  open(): void {
    if (this.profiles.length === 1) this.tab.set(CHOSEN, this.profile.id);
    let route = routeAt(location.hash, lessonsOf(this.profile));
    if (!this.hasChosen && route.screen !== "newcomer") route = { screen: "who" };
    if (route.screen === "review" && this.due.length === 0) {
      route = { screen: "welcome" };
      history.replaceState(null, "", addressOf(route));
    }
    this.route = route;
    this.session = this.sessionFor(route);
    this.onChange();
  }

  /** Takes in what other tabs have done. A lesson under way is left alone unless they changed it. */
  catchUp(): void {
    this.store.reload();
    if (!this.session || this.session.isOutdated) this.open();
    this.onChange();
  }

  choose({ id }: Profile): void {
    this.tab.set(CHOSEN, id);
  }

  addProfile(picture: Picture): void {
    const profile = newProfile({ picture });
    this.store.update(({ profiles }) =>
      freePictures(profiles).includes(picture) ? { profiles: [...profiles, profile] } : {},
    );
    this.choose(this.profiles.find((each) => each.picture === picture)!);
  }

  change(changes: Partial<Profile>): void {
    this.store.updateProfile(this.profile.id, () => changes);
    this.open();
  }

  /** Unlike `change`, it leaves what is on the board alone. */
  setHand(hand: Profile["hand"]): void {
    this.store.updateProfile(this.profile.id, () => ({ hand }));
    this.onChange();
  }

  setLanguage(language: string): void {
    this.store.update(() => ({ language }));
    this.onChange();
  }

  toggleSound(): void {
    this.muted = !this.muted;
    rememberMuted(this.muted);
    this.speak();
    this.onChange();
  }

  /** Reads the menu's question aloud, for a child who cannot read it. */
  speak(): void {
    const { route, language } = this;
    const questions: Record<string, string> = this.text.speech;
    const question = questions[route.screen === "path" ? route.section : route.screen];
    this.speaker.hush();
    if (question && !this.muted) this.speaker.say(phrase(language, question));
  }

  private sessionFor(route: Route): Session | undefined {
    if (route.screen === "review") return new Session(this.store, this.profile);
    if (route.screen !== "lesson") return undefined;
    return new Session(this.store, this.profile, route.lesson, route.mode);
  }
}
