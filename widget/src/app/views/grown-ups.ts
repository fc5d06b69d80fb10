import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { PencilRuler, Printer, Trash2, UserMinus, Users } from "lucide-static";
import { icon } from "../../common/controls";
import { fill } from "../../languages";
import {
  freePictures,
  LONGEST_NAME,
  PICTURE_NAMES,
  PICTURES,
  type Profile,
} from "../progress/profile";
import { addressOf } from "../route";
import type { AppState } from "../state";
import { chart } from "./chart";
import "./device";
import "./own-words";
import { keyed } from "lit/directives/keyed.js";
import { backLink, picture, scenery } from "./parts";
import { action } from "./section";

export function grownUps(app: AppState): TemplateResult {
  const text = app.text.grownUps;
  return html`<header class="bar">${backLink(app)}<h1 tabindex="-1">${text.title}</h1></header>
    <main class="grown-ups">
      <section>
        <h2>${picture(PICTURES[app.profile.picture])}<bdi>${app.nameOf(app.profile)}</bdi></h2>
        ${chart(app)}
        <div class="choices">${link(addressOf({ screen: "report" }), Printer, text.report)}</div>
      </section>
      <section>
        <h2>${app.text.ownWords}</h2>
        ${keyed(app.profile.id, html`<mashq-own-words .app=${app}></mashq-own-words>`)}
      </section>
      <section>
        <h2>${text.settings}</h2>
        ${choice(app, "strictness", text.strictness, text.strictnesses)}
        ${choice(app, "pen", text.pen, text.pens)}
        ${choice(app, "hand", text.hand, text.hands)}
        ${choice(app, "look", text.look, text.looks)}
      </section>
      <section><h2>${text.profile.heading}</h2>${profile(app)}</section>
      <section><h2>${text.device}</h2><mashq-device .app=${app}></mashq-device></section>
      <section>
        <h2>${text.teachers.heading}</h2>
        <p>${text.teachers.about}</p>
        <div class="choices">${link(`editor.html?lang=${app.language.code}`, PencilRuler, text.teachers.open)}</div>
      </section>
    </main>
    ${scenery()}`;
}

function link(address: string, sign: string, label: string): TemplateResult {
  return html`<a class="key worded" href=${address}>${icon(sign)}${label}</a>`;
}

function choice<Name extends "strictness" | "pen" | "hand" | "look">(
  app: AppState,
  name: Name,
  legend: string,
  labels: Record<Profile[Name], string>,
): TemplateResult {
  const options = Object.entries<string>(labels).map(
    ([value, label]) => html`<label class="key worded">
      <input type="radio" name=${name} .checked=${live(app.profile[name] === value)}
        @change=${() => app.change({ [name]: value })} />${label}
    </label>`,
  );
  return html`<fieldset><legend>${legend}</legend>${options}</fieldset>`;
}

function profile(app: AppState): TemplateResult {
  const { profile, profiles, store } = app;
  const text = app.text.grownUps.profile;
  const taken = PICTURE_NAMES.filter((name) => !freePictures(profiles).includes(name));
  const pictures = PICTURE_NAMES.map(
    (
      name,
    ) => html`<label class="key worded" ?hidden=${name !== profile.picture && taken.includes(name)}>
      <input type="radio" name="picture" aria-label=${app.text.profiles.pictures[name]}
        .checked=${live(name === profile.picture)} @change=${() => app.change({ picture: name })}
      />${picture(PICTURES[name])}
    </label>`,
  );
  const confirmed = (question: string, work: () => void) => () => {
    if (!confirm(fill(app.language, question, { name: app.nameOf(profile) }))) return;
    work();
    app.open();
  };
  const erase = confirmed(text.confirmErase, () => store.erase(profile.id));
  const remove = confirmed(text.confirmRemove, () => store.remove(profile.id));
  return html`<label class="field">${text.name}
      <input type="text" dir="auto" maxlength=${LONGEST_NAME} autocomplete="off" .value=${profile.name}
        @input=${({ target }: Event) => app.change({ name: (target as HTMLInputElement).value })} />
    </label>
    <fieldset><legend>${text.picture}</legend>${pictures}</fieldset>
    <div class="choices">
      ${link(addressOf({ screen: "who" }), Users, text.others)}
      ${action(Trash2, text.erase, erase)}
      ${profiles.length > 1 ? action(UserMinus, text.remove, remove) : nothing}
    </div>`;
}
