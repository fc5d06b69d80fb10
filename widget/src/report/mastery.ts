import { Check, CircleAlert, Ellipsis } from "lucide-static";
import type { Mastery } from "../../../sdk/src/core";

/** Each has a sign as well as a colour, for readers and printers that see no colour. */
export const MASTERY_ICONS: Record<Mastery, string> = {
  mastered: Check,
  learning: Ellipsis,
  "needs-help": CircleAlert,
};
export const MASTERIES = Object.keys(MASTERY_ICONS) as Mastery[];
