/** Who is writing: a choice by picture. */
import { html, nothing, type TemplateResult } from "lit";
import { Plus } from "lucide-static";
import { icon } from "../../common/controls";
import { freePictures, PICTURES, type Picture } from "../progress/profile";
import { addressOf } from "../route";
import type { AppState } from "../state";
import {
  backLink,
  languageButtons,
  picture,
  question,
  scenery,
  soundButton,
  starCount,
} from "./parts";

export function who(app: AppState): TemplateResult {
  const { profiles: text } = app.text;
  const cards = app.profiles.map((profile) => {
    const choose = () => {
      app.choose(profile);
      // The question may have stood in for another screen, which now opens.
      if (location.hash === addressOf({ screen: "who" }))
        location.replace(addressOf({ screen: "welcome" }));
      else dispatchEvent(new HashChangeEvent("hashchange"));
    };
    return html`<li><button type="button" class="card" @click=${choose}>
      ${picture(PICTURES[profile.picture])}<bdi class="name">${app.nameOf(profile)}</bdi>${starCount(app, profile)}
    </button></li>`;
  });
  const add = html`<li><a class="card add" href=${addressOf({ screen: "newcomer" })}>
    ${icon(Plus)}<span class="name">${text.add}</span>
  </a></li>`;
  const hasRoom = freePictures(app.profiles).length > 0;
  return chooser(app, app.text.speech.who, app.hasChosen ? backLink(app) : nothing, [
    cards,
    hasRoom ? add : nothing,
  ]);
}

export function newcomer(app: AppState): TemplateResult {
  const { profiles: text } = app.text;
  const add = (name: Picture) => {
    app.addProfile(name);
    location.replace(addressOf({ screen: "welcome" }));
  };
  const cards = freePictures(app.profiles).map(
    (name) => html`<li><button type="button" class="card" @click=${() => add(name)}>
      ${picture(PICTURES[name])}<span class="name">${text.pictures[name]}</span>
    </button></li>`,
  );
  return chooser(app, app.text.speech.newcomer, backLink(app, { screen: "who" }), cards);
}

function chooser(app: AppState, asked: string, back: unknown, cards: unknown): TemplateResult {
  return html`<header class="bar">
      ${back}<span class="gap"></span>${languageButtons(app)}${soundButton(app)}
    </header>
    <main class="path">
      <h1 class="unseen" tabindex="-1">${asked}</h1>
      ${question(app, asked)}
      <ul class="profiles">${cards}</ul>
    </main>
    ${scenery()}`;
}
