import { createStore, del, entries, set } from "idb-keyval";
import type { Submission } from "./api";

const store = createStore("mashq-pupil", "attempts");
/** Some browsers neither open nor refuse a framed page's database. */
const STORAGE_WAIT_MS = 5000;

/** Attempts that the server has not yet acknowledged, oldest first. */
export class Queue {
  /** False once storage has failed, so that what waits here would go with the page. */
  durable = true;
  private readonly waiting = new Map<string, Submission>();
  private lastPlace = 0;

  /** Each attempt has a record of its own, so two tabs cannot overwrite each other. */
  constructor(private readonly name: string) {}

  get size(): number {
    return this.waiting.size;
  }

  get oldest(): [place: string, submission: Submission] | undefined {
    return this.waiting.entries().next().value;
  }

  /** Takes up what an earlier visit left unsent. */
  async restore(): Promise<void> {
    const kept = await this.stored(() => entries<string, Submission>(store));
    for (const [place, submission] of kept ?? []) {
      if (place.startsWith(`${this.name}/`)) this.waiting.set(place, submission);
    }
  }

  add(submission: Submission): void {
    this.lastPlace = Math.max(Date.now(), this.lastPlace + 1);
    const place = `${this.name}/${this.lastPlace}/${submission.key}`;
    this.waiting.set(place, submission);
    this.stored(() => set(place, submission, store));
  }

  remove(place: string): void {
    this.waiting.delete(place);
    this.stored(() => del(place, store));
  }

  private async stored<Result>(operation: () => Promise<Result>): Promise<Result | undefined> {
    const silence = new Promise<never>((_, reject) => setTimeout(reject, STORAGE_WAIT_MS));
    silence.catch(() => {});
    try {
      return await Promise.race([operation(), silence]);
    } catch {
      this.durable = false;
      return undefined;
    }
  }
}
