import { createStore, del, entries, set } from "idb-keyval";
import { type HandIn, handIn, isRefusal } from "./api";
import { pause } from "./pause";

/** The token lets a page that is not this pupil's, or not this activity's, send it. */
type Unsent = HandIn & { token?: string };

/** Keys are `queue/time/attempt`, so that each queue's are in order. */
const store = createStore("mashq-pupil", "attempts");
/** Some browsers neither open nor refuse a framed page's database. */
const STORAGE_WAIT_MS = 5000;
const RETRY_MS = 10_000;

/** Attempts that the server has not yet acknowledged, oldest first. */
export class Queue {
  /** False once storage has failed, so that what waits here would go with the page. */
  durable = true;
  private readonly waiting = new Map<string, HandIn>();
  private lastPlace = 0;

  /** Each attempt has a record of its own, so two tabs cannot overwrite each other. */
  constructor(
    private readonly name: string,
    readonly token: string,
  ) {}

  get size(): number {
    return this.waiting.size;
  }

  get oldest(): [place: string, attempt: HandIn] | undefined {
    return this.waiting.entries().next().value;
  }

  /** Takes up what an earlier visit left unsent. */
  async restore(): Promise<void> {
    const kept = await this.stored(() => entries<string, Unsent>(store));
    for (const [place, { token: _, ...attempt }] of kept ?? []) {
      const [name, time] = place.split("/");
      if (name !== this.name) continue;
      this.waiting.set(place, { ...attempt, at: attempt.at ?? Number(time) / 1000 });
    }
  }

  add(attempt: HandIn): void {
    this.lastPlace = Math.max(Date.now(), this.lastPlace + 1);
    const place = `${this.name}/${this.lastPlace}/${attempt.key}`;
    this.waiting.set(place, attempt);
    this.stored(() => set(place, { ...attempt, token: this.token }, store));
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

/** Sends what other pages have left on this device, for as long as any of it may yet go. */
export async function sendUnsent(except?: string): Promise<void> {
  const shut = new Set([except]);
  // A browser that refuses storage has nothing waiting in it.
  while (!(await sendOnce(shut).catch(() => true))) await pause(RETRY_MS);
}

/** Says whether nothing is left to try again. `shut` gains the queues that only their owner can send. */
async function sendOnce(shut: Set<string | undefined>): Promise<boolean> {
  const hindered = new Set<string | undefined>();
  for (const [place, { token, ...attempt }] of await entries<string, Unsent>(store)) {
    const [name] = place.split("/");
    if (!token) shut.add(name);
    if (!token || shut.has(name) || hindered.has(name)) continue;
    const failure = await handIn(token, attempt).then(
      () => null,
      (error: unknown) => error,
    );
    if (failure && !isRefusal(failure)) hindered.add(name);
    else if (isRefusal(failure) && failure.status === 401) shut.add(name);
    else await del(place, store);
  }
  return hindered.size === 0;
}
