/** The page that a pupil's launch opens: the exercise, tied to the tool. */
import "../index";
import "../pupil/page.css";
import { languageFor } from "../languages";
import { Api, Refusal, type Work } from "../pupil/api";
import { Queue } from "../pupil/queue";
import { statusText } from "../pupil/status-text";
import { pause, type Status, Sync } from "../pupil/sync";

const RELOAD_WAIT_MS = 2000;

const main = document.querySelector("main")!;
const element = main.querySelector("mashq-exercise")!;
const statusLine = main.querySelector<HTMLElement>("[slot=status]")!;
const reason = main.querySelector<HTMLElement>(".reason")!;

const session: string = main.dataset.session || location.hash.slice(1) || history.state;
// A launch works once, so a reload must ask for something else. The address stays safe to share.
history.replaceState(session, "", "/pupil");
const api = new Api(session);

async function loadWork(): Promise<Work> {
  for (;;) {
    try {
      return await api.work();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      await pause(RELOAD_WAIT_MS);
    }
  }
}

function randomWords(count: number): number[] {
  return [...crypto.getRandomValues(new Uint32Array(count))];
}

async function start(): Promise<void> {
  let work = await loadWork();
  const language = languageFor(work.language);
  element.lang = language.code;
  Object.assign(document.documentElement, { lang: language.code, dir: language.direction });
  const show = (status: Status) => {
    const text = statusText(status, work.newest.exercise.points, language);
    statusLine.dataset.state = status.state;
    // Setting it again would have a screen reader say it again.
    if (statusLine.textContent !== text) statusLine.textContent = text;
  };

  const queue = new Queue(work.queue);
  const sync = new Sync(api, queue, show);
  await queue.restore();
  if (queue.size > 0) {
    await sync.drain();
    work = await loadWork();
  }

  let { run, current } = work;
  document.title = current.exercise.title || document.title;
  Object.assign(element, { exercise: current.exercise, history: work.history });
  element.addEventListener("mashq-attempt", ({ detail: { item, part, outcome, ink } }) => {
    const key = randomWords(4).join("-");
    sync.add({ key, run, version: current.version, item, part, outcome, ink });
  });
  element.addEventListener("mashq-restart", () => {
    // At random, so that it cannot be a run that another device has already finished.
    run = (randomWords(1)[0]! >>> 2) + 1;
    if (current.version === work.newest.version) return;
    current = work.newest;
    Object.assign(element, { exercise: current.exercise, history: [] });
  });
  addEventListener("beforeunload", (event) => {
    if (queue.size > 0 && !queue.durable) event.preventDefault();
  });
  sync.follow(work.grade).catch(() => show({ state: "ended" }));
}

element.exercise = null;
start().catch((error: Error) => {
  element.hidden = true;
  reason.hidden = false;
  reason.textContent = error.message;
});
