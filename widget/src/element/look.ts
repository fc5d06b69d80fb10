import { ArrowLeftRight } from "lucide-static";
import type { Look } from "../../../sdk/src/core";
import type { Control } from "../common/controls";
import type { Language } from "../languages";

export const HANDS = ["right", "left"] as const;
export type WritingHand = (typeof HANDS)[number];

/** Kept, because a new object would have every part that shows text redrawn. */
const calmWordings = new Map<Language, Language>();

/** The language as this look speaks it. */
export function wordingFor(language: Language, look: Look): Language {
  if (look !== "calm") return language;
  const { speech } = language;
  const calm = calmWordings.get(language) ?? { ...language, speech: { ...speech, ...speech.calm } };
  calmWordings.set(language, calm);
  return calm;
}

/** It is worded and shows no hand, or it would be taken for the camera's button. */
export function handSwitch(
  hand: WritingHand,
  { labels }: Language,
  choose: (hand: WritingHand) => void,
): Control {
  return {
    kind: "minor hand",
    label: labels.leftHanded,
    icon: ArrowLeftRight,
    pressed: hand === "left",
    press: () => choose(hand === "left" ? "right" : "left"),
  };
}
