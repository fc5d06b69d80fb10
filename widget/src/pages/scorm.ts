import "../sharing/player.css";
import { checkExercise } from "../../../sdk/src/core";
import { resumedWork, type ScormWork, scormScore, scormValues } from "../../../sdk/src/sharing";
import { usePageLanguage } from "../common/page-language";
import { sharingText } from "../languages";
import { showPlayer } from "../sharing/player";
import { ScormCourse } from "../sharing/scorm-course";

const RETRY_SECONDS = 20;

const exercise = checkExercise(JSON.parse(document.getElementById("exercise")!.textContent!));
const course = ScormCourse.open();
const language = usePageLanguage(exercise.language, course?.languageTag);
const text = sharingText(language).player;
let work: ScormWork = resumedWork(exercise, course?.get("cmi.suspend_data") ?? "");
const isRecording = course?.isRecording;
const history = [...work.attempts];
let nextSave: ReturnType<typeof setTimeout> | undefined;

function warning(): string | undefined {
  if (!course) return text.noLms;
  if (!isRecording) return text.notCounted;
  return course.hasUnsaved ? text.unsaved : undefined;
}

function show(): void {
  showPlayer(language, { exercise, history, warning: warning() });
}

async function save(): Promise<void> {
  if (!course || !isRecording) return;
  await course.save(scormValues(exercise, work));
  show();
  if (course.hasUnsaved) saveAfter(RETRY_SECONDS);
}

/** The LMS's calls block the page, so the pupil is shown the verdict first. */
function saveAfter(seconds: number): void {
  clearTimeout(nextSave);
  nextSave = setTimeout(save, seconds * 1000);
}

addEventListener("mashq-attempt", ({ detail }) => {
  work.attempts.push(detail);
  saveAfter(0);
});
addEventListener("mashq-restart", () => {
  work = { earlier: scormScore(exercise, work), attempts: [] };
  saveAfter(0);
});
addEventListener("online", () => saveAfter(0));
addEventListener("beforeunload", (event) => course?.hasUnsaved && event.preventDefault());
addEventListener("pagehide", () => {
  save();
  clearTimeout(nextSave);
  course?.finish(performance.now() / 1000);
});
// A finished session takes no more values, so a page that Back has revived must start another.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
show();
save();
