/** The page that a pupil's launch opens: the exercise, tied to the tool. */
import "../index";
import "../pupil/page.css";
import { languageFor, pupilText } from "../languages";
import { fetchWork, type Grade, hindrance, isRefusal, type Work } from "../pupil/api";
import { clockFrom, PageRun } from "../pupil/page-run";
import { pause } from "../pupil/pause";
import { Queue, sendUnsent } from "../pupil/queue";
import { showStatus } from "../pupil/status-view";
import { type Notice, Sync } from "../pupil/sync";
import { offerOwnReport } from "../report/own-report";

const RELOAD_WAIT_MS = 2000;

const main = document.querySelector("main")!;
const element = main.querySelector("mashq-exercise")!;
const reason = main.querySelector<HTMLElement>(".reason")!;

const session: string = main.dataset.session || location.hash.slice(1) || history.state;
// A launch works once, so a reload must ask for something else. The address stays safe to share.
history.replaceState(session, "", "/pupil");

function explain(why: string): void {
  reason.textContent = why;
  reason.hidden = !why;
  element.hidden = Boolean(why);
}

async function loadWork(): Promise<Work> {
  for (;;) {
    try {
      const work = await fetchWork(session);
      explain("");
      return work;
    } catch (error) {
      if (isRefusal(error)) throw error;
      const text = pupilText(languageFor(document.documentElement.lang));
      explain(`${text[hindrance(error)]} ${text.retrying}`);
      await pause(RELOAD_WAIT_MS);
    }
  }
}

async function start(): Promise<void> {
  let work = await loadWork();
  // Neither bears on the marks, so a run under way takes them from the newest edition too.
  const { look = "playful", language: tag = work.language } = work.newest.exercise;
  const language = languageFor(tag);
  Object.assign(element, { look, lang: language.code });
  Object.assign(document.documentElement, { lang: language.code, dir: language.direction });
  sendUnsent(work.queue);

  let run: PageRun | undefined;
  const queue = new Queue(work.queue, work.handInToken ?? "");
  const show = (grade: Grade, notice: Notice | null) =>
    showStatus(element, language, {
      grade,
      notice,
      points: work.newest.exercise.points,
      durable: queue.durable,
      hasEnded: run?.hasEnded ?? false,
    });
  const recount = (number: number, counted: Work["history"] | undefined) => {
    if (run?.name.run !== number || !run.adopt(counted)) return false;
    element.history = [...run.history];
    return true;
  };
  const sync = new Sync(session, queue, { show, recount }, work.grade);
  // Safari discards a frame's storage when it quits, so even what is stored is not safe.
  addEventListener("beforeunload", (event) => {
    if (queue.size > 0) event.preventDefault();
  });

  await queue.restore();
  if (queue.size > 0) {
    await sync.drain();
    work = await loadWork();
    sync.grade = work.grade;
  }

  run = new PageRun(work.current, { run: work.run, resumes: work.resumes }, work.history);
  document.title = work.current.exercise.title;
  Object.assign(element, { exercise: work.current.exercise, history: work.history });
  if (!work.handInToken) return show(work.grade, null);

  offerOwnReport(element, session, language);
  const now = clockFrom(work.now);
  element.addEventListener("mashq-attempt", ({ detail }) => sync.add(run!.record(detail, now())));
  element.addEventListener("mashq-restart", () => {
    const isOutdated = run!.edition.version !== work.newest.version;
    run = new PageRun(work.newest);
    if (isOutdated) Object.assign(element, { exercise: work.newest.exercise, history: [] });
  });
  sync.follow().catch(() => show(sync.grade, "ended"));
}

element.exercise = null;
start().catch((error: Error) => explain(error.message));
