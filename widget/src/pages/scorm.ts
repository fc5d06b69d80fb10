import "../sharing/player.css";
import { checkExercise } from "../../../sdk/src/core";
import { resumedWork, scormScore, scormValues } from "../../../sdk/src/sharing";
import { usePageLanguage } from "../common/page-language";
import { sharingText } from "../languages";
import { showPlayer } from "../sharing/player";
import { ScormCourse } from "../sharing/scorm-course";

const RETRY_SECONDS = 20;

const exercise = checkExercise(JSON.parse(document.getElementById("exercise")!.textContent!));
const course = ScormCourse.open();
const language = usePageLanguage(course?.languageTag);
const text = sharingText(language).player;
let work = resumedWork(exercise, course?.get("cmi.suspend_data") ?? "");
const history = [...work.attempts];
let nextSave: ReturnType<typeof setTimeout> | undefined;

function show(warning?: string): void {
  showPlayer(language, { exercise, history, warning });
}

function save(): void {
  clearTimeout(nextSave);
  if (!course?.isRecording) show(course ? text.notCounted : text.noLms);
  else if (course.save(scormValues(exercise, work))) show();
  else {
    show(text.unsaved);
    nextSave = setTimeout(save, RETRY_SECONDS * 1000);
  }
}

/** The LMS's calls block the page, so the pupil is shown the verdict first. */
function saveSoon(): void {
  clearTimeout(nextSave);
  nextSave = setTimeout(save);
}

addEventListener("mashq-attempt", ({ detail }) => {
  work.attempts.push(detail);
  saveSoon();
});
addEventListener("mashq-restart", () => {
  work = { earlier: scormScore(exercise, work), attempts: [] };
  saveSoon();
});
addEventListener("online", saveSoon);
addEventListener("pagehide", () => {
  if (course?.isRecording) course.save(scormValues(exercise, work));
  clearTimeout(nextSave);
  course?.finish(performance.now() / 1000);
});
// A finished session takes no more values, so a page that Back has revived must start another.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
save();
