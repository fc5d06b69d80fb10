import type { Attempt, Ink, Step } from "../../../sdk/src/core";

/** The neatest ink of each step that was written right. */
export class Keepsakes {
  private readonly kept = new Map<string, { ink: Ink; neatness: number }>();

  constructor(history: readonly (Attempt & { ink?: Ink | null })[] = []) {
    for (const { ink, ...attempt } of history) if (ink?.strokes.length) this.offer(attempt, ink);
  }

  offer(attempt: Attempt, ink: Ink): void {
    const neatness = attempt.neatness ?? 1;
    const isBest = neatness >= (this.kept.get(keyOf(attempt))?.neatness ?? 0);
    if (attempt.outcome === "right" && isBest) this.kept.set(keyOf(attempt), { ink, neatness });
  }

  at(step: Step): Ink | undefined {
    return this.kept.get(keyOf(step))?.ink;
  }
}

function keyOf({ item, part }: Step): string {
  return `${item} ${part}`;
}
