import { Check, CircleAlert, Pencil } from "lucide-static";
import type { Mastery } from "../../../sdk/src/core";

/**
 * Each has a sign as well as a colour, for readers and printers that see no colour.
 * None is made of dots, which would change the letter beside it.
 */
export const MASTERY_ICONS: Record<Mastery, string> = {
  mastered: Check,
  learning: Pencil,
  "needs-help": CircleAlert,
};
export const MASTERIES = Object.keys(MASTERY_ICONS) as Mastery[];
