import { type Api, type Grade, Refusal, type Submission } from "./api";
import type { Queue } from "./queue";

export type Status =
  Grade | { state: "saving" | "offline" | "offlineUnkept" | "ended" | "rejected" };

const FIRST_WAIT_MS = 500;
const LONGEST_RETRY_MS = 10_000;
const LONGEST_POLL_MS = 60_000;
/** States in which the grade can still change without another attempt. */
const UNSETTLED: Status["state"][] = ["waiting", "saved", "refused"];

/** Resolves after a while, or sooner when the network returns or `interrupt` is aborted. */
export function pause(milliseconds: number, interrupt = new AbortController()): Promise<void> {
  const { signal } = interrupt;
  const timer = setTimeout(() => interrupt.abort(), milliseconds);
  addEventListener("online", () => interrupt.abort(), { signal });
  return new Promise((resolve) =>
    signal.addEventListener("abort", () => resolve(clearTimeout(timer))),
  );
}

/** Sends attempts in order until each is acknowledged, and follows the grade to the gradebook. */
export class Sync {
  private interrupt = new AbortController();
  private rejected = false;

  constructor(
    private readonly api: Api,
    private readonly queue: Queue,
    private readonly report: (status: Status) => void,
  ) {}

  add(submission: Submission): void {
    this.rejected = false;
    this.queue.add(submission);
    this.interrupt.abort();
  }

  /** Runs until the session ends. */
  async follow(grade: Grade): Promise<void> {
    for (let wait = FIRST_WAIT_MS; ; ) {
      if (this.queue.size > 0) {
        grade = (await this.drain()) ?? grade;
        wait = grade.state === "waiting" ? FIRST_WAIT_MS : LONGEST_POLL_MS;
      }
      this.report(this.rejected ? { state: "rejected" } : grade);
      await this.rest(wait);
      wait = Math.min(wait * 1.5, LONGEST_POLL_MS);
      if (this.queue.size === 0 && UNSETTLED.includes(grade.state)) {
        grade = await this.api.grade().catch(() => grade);
      }
    }
  }

  /** Empties the queue. If the session has ended it throws, and keeps the rest for the next. */
  async drain(): Promise<Grade | undefined> {
    let grade: Grade | undefined;
    let wait = FIRST_WAIT_MS;
    this.report({ state: "saving" });
    for (let next = this.queue.oldest; next; next = this.queue.oldest) {
      try {
        grade = await this.api.handIn(next[1]);
      } catch (error) {
        if (!(error instanceof Refusal)) {
          this.report({ state: this.queue.durable ? "offline" : "offlineUnkept" });
          await this.rest(wait);
          wait = Math.min(wait * 2, LONGEST_RETRY_MS);
          continue;
        }
        if (error.status === 401) throw error;
        this.rejected = true;
      }
      this.queue.remove(next[0]);
    }
    return grade;
  }

  private rest(milliseconds: number): Promise<void> {
    this.interrupt = new AbortController();
    return pause(milliseconds, this.interrupt);
  }
}
