import { type Language, numeral, pupilText } from "../languages";
import type { Status } from "./sync";

export function statusText(status: Status, points: number, language: Language): string {
  const text = pupilText(language);
  if (status.state === "new") return "";
  if (!("score" in status)) return text[status.state];
  if (status.state === "ungraded") return text.ungraded;
  const earned = Math.round(status.score * points * 100) / 100;
  return text[status.state](text.outOf(numeral(language, earned), numeral(language, points)));
}
