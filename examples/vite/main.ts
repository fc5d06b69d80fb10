import "mashq";
import { parseItem } from "mashq/sdk";

const letters = ["ب", "ت", "ث"].map((typed) => parseItem(typed).display);
const exercise = document.querySelector("mashq-exercise")!;
exercise.exercise = { items: letters, mode: "trace" };
exercise.addEventListener("mashq-complete", ({ detail }) => {
  document.querySelector("output")!.value = `${detail.earned} of ${detail.total}`;
});
