/** Spaced repetition by Leitner's boxes: right moves a letter up one, and a miss back to the first. */

export interface Card {
  box: number;
  /** The day on which to practise it again, as `today` counts them. */
  due: number;
}

export type Standing = "unseen" | "weak" | "learning" | "known";

/** The days until a letter in each box comes back. */
const WAITS = [0, 1, 3, 7, 16, 35];
const KNOWN_BOX = 3;
const REVIEW_LENGTH = 6;
const DAY = 86_400_000;

/** Days since 1970 by the learner's own calendar, so that "tomorrow" begins at their midnight. */
export function today(now = new Date()): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
}

/** Writing a letter again before it is due proves nothing new, and tracing proves little. */
export function afterAnswer(
  card: Card | undefined,
  answer: "missed" | "traced" | "written",
  day: number,
): Card {
  if (answer === "missed") return { box: 0, due: day };
  if (card && card.box > 0 && (card.due > day || answer === "traced")) return card;
  const box = Math.min((card?.box ?? 0) + 1, WAITS.length - 1);
  return { box, due: day + WAITS[box]! };
}

/** What to review now: the weakest first, then the longest overdue. */
export function dueItems(cards: Record<string, Card>, day: number): string[] {
  return Object.entries(cards)
    .filter(([, { due }]) => due <= day)
    .sort(([, first], [, second]) => first.box - second.box || first.due - second.due)
    .slice(0, REVIEW_LENGTH)
    .map(([item]) => item);
}

export function standingOf(card: Card | undefined): Standing {
  if (!card) return "unseen";
  if (card.box === 0) return "weak";
  return card.box < KNOWN_BOX ? "learning" : "known";
}
