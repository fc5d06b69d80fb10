import "./frame.css";
import { LIVE_SETTINGS, RUN_SETTINGS } from "../element/settings";
import { MashqExercise } from "../index";
import { languageFor } from "../languages";

/** `model` is left out: an address must not be able to make the frame call another host. */
const ATTRIBUTES: string[] = [...RUN_SETTINGS, ...LIVE_SETTINGS].filter(
  (name) => !["model", "exercise", "history"].includes(name),
);
const EVENTS = ["ready", "result", "attempt", "complete", "restart", "hand", "error"] as const;

// Course editors often save the & between parameters as &amp; twice over.
const query = new URLSearchParams(location.search.replaceAll("&amp;", "&"));
const exercise = new MashqExercise();
exercise.setAttribute("items", "");
for (const [name, value] of query) {
  if (ATTRIBUTES.includes(name)) exercise.setAttribute(name, value);
}
for (const name of EVENTS) {
  exercise.addEventListener(`mashq-${name}`, ({ type, detail }) => {
    if (parent !== window) parent.postMessage({ type, detail }, "*");
  });
}

const { code, labels } = languageFor(query.get("lang"));
document.documentElement.lang = code;
document.title = labels.exercise;
const heading = Object.assign(document.createElement("h1"), { textContent: labels.exercise });
document.querySelector("main")!.append(heading, exercise);
