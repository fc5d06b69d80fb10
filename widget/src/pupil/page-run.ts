import { type Attempt, type Exercise, type Ink, progressOf } from "../../../sdk/src/core";
import type { Edition, HandIn, RunName } from "./api";

/** The run that this page is writing. */
export class PageRun {
  private seen: Attempt[];

  constructor(
    readonly edition: Edition,
    readonly name: RunName = { run: (randomWords(1)[0]! >>> 2) + 1, resumes: null },
    private readonly inherited: Attempt[] = [],
  ) {
    this.seen = inherited;
  }

  get history(): Attempt[] {
    return this.seen;
  }

  get hasEnded(): boolean {
    return progressOf(this.edition.exercise, this.seen).next === null;
  }

  record(written: Attempt & { ink: Ink | null }, at: number): HandIn {
    const { item, part, outcome, help, neatness, ink } = written;
    this.seen = [...this.seen, { item, part, outcome, help, neatness }];
    const key = randomWords(4).join("-");
    return { key, ...this.name, version: this.edition.version, item, part, outcome, help, ink, at };
  }

  /** Takes the server's count where the pupil could tell it from ours, and says whether it did. */
  adopt(history = this.inherited): boolean {
    const { exercise } = this.edition;
    const differs = visibleCount(exercise, history) !== visibleCount(exercise, this.seen);
    if (differs) this.seen = history;
    return differs;
  }
}

function visibleCount(exercise: Exercise, attempts: Attempt[]): string {
  const { items } = progressOf(exercise, attempts);
  const tallies = items.flatMap((item) => [item, ...item.parts]);
  return tallies.map(({ status, misses }) => status + misses).join();
}

function randomWords(count: number): number[] {
  return [...crypto.getRandomValues(new Uint32Array(count))];
}

/** The server's time from now on. One of the device's clocks can be set, and the other sleeps. */
export function clockFrom(now: number): () => number {
  const [date, uptime] = [Date.now(), performance.now()];
  return () => now + Math.max(Date.now() - date, performance.now() - uptime) / 1000;
}
