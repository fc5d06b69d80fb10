import {
  aroundHole,
  type ExerciseItem,
  isPhrase,
  notation,
  parseItem,
  partsOf,
} from "../../../../sdk/src/core";
import { say, text } from "../text";

interface Attempted {
  item: ExerciseItem;
  part: number | null;
  expected: string;
}

/** What an attempt was at, with its harakat, the text that it is part of, and how it was asked. */
export function askedIn({ item, part, expected }: Attempted) {
  const { drill, mode, count = 0 } = item;
  const pieces = drill === "missing" ? [aroundHole(item).letter] : partsOf(item).slice(part ?? 0);
  // A word that was asked for letter by letter may have been written whole.
  const candidates = isPhrase(item.text) ? pieces : [parseItem(item.text), ...pieces];
  const shown = candidates.find((each) => notation(each) === expected)?.display ?? expected;
  const copy = drill === "row" && say(text.ink.copy, { number: (part ?? 0) + 1, count });
  return {
    shown,
    within: shown === item.text ? null : item.text,
    tags: [copy || (drill && text.drills.kinds[drill]), mode && text.settings.modes[mode]].filter(
      Boolean,
    ),
  };
}
