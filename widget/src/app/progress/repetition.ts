/** Spaced repetition by Leitner's boxes: right moves a letter up one, and a miss back to the first. */

export interface Card {
  box: number;
  /** The day on which to practise it again, as `today` counts them. */
  due: number;
}

/** The days until a letter in each box comes back. */
const WAITS = [0, 1, 3, 7, 16, 35];
const REVIEW_LENGTH = 6;
const DAY = 86_400_000;

/** Days since 1970 by the learner's own calendar, so that "tomorrow" begins at their midnight. */
export function today(now = new Date()): number {
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
}

/** A day as 2027-03-01. */
export function dateOf(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

/** `mended`: written right in a review, after a miss there. */
export type Answer = "missed" | "mended" | "traced" | "written";

/** Writing a letter again before it is due proves nothing new, and tracing proves little. */
export function afterAnswer(card: Card | undefined, answer: Answer, day: number): Card {
  if (answer === "missed") return { box: 0, due: day };
  if (answer === "mended") return { box: 0, due: day + 1 };
  if (card && (answer === "traced" || card.due > day)) return card;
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
