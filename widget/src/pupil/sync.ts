import type { Attempt } from "../../../sdk/src/core";
import { fetchGrade, type Grade, type HandIn, handIn, hindrance, isRefusal } from "./api";
import { pause } from "./pause";
import type { Queue } from "./queue";

/** What there is to say before the grade. */
export type Notice = "saving" | "offline" | "trouble" | "ended" | "rejected" | "recounted";

export interface Listener {
  show(grade: Grade, notice: Notice | null): void;
  /** All is sent, and this is how the server counts a run. Says whether the page had it otherwise. */
  recount(run: number, history: Attempt[] | undefined): boolean;
}

const FIRST_WAIT_MS = 500;
const LONGEST_RETRY_MS = 10_000;
const LONGEST_POLL_MS = 60_000;
/** States that end soon by themselves. */
const PASSING: Grade["state"][] = ["waiting", "checking"];

/** Sends attempts in order until each is acknowledged, and follows the grade to the gradebook. */
export class Sync {
  private interrupt = new AbortController();
  /** Stays up until the pupil's next answer. */
  private notice: Notice | null = null;
  private readonly histories = new Map<number, Attempt[]>();

  constructor(
    private readonly session: string,
    private readonly queue: Queue,
    private readonly listener: Listener,
    public grade: Grade,
  ) {}

  add(attempt: HandIn): void {
    this.notice = null;
    this.queue.add(attempt);
    this.interrupt.abort();
  }

  /** Runs until the session ends. A teacher may change the grade at any time. */
  async follow(): Promise<void> {
    for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 1.5, LONGEST_POLL_MS)) {
      if (this.queue.size > 0) {
        await this.drain();
        wait = FIRST_WAIT_MS;
      }
      this.listener.show(this.grade, this.notice);
      await this.rest(PASSING.includes(this.grade.state) ? wait : LONGEST_POLL_MS);
      if (this.queue.size === 0 && !document.hidden) {
        this.grade = await fetchGrade(this.session).catch(() => this.grade);
      }
    }
  }

  /** Empties the queue. If the session has ended it throws, and keeps the rest for the next. */
  async drain(): Promise<void> {
    for (let next = this.queue.oldest; next; next = this.queue.oldest) {
      const [place, attempt] = next;
      this.listener.show(this.grade, "saving");
      await this.send(attempt);
      this.queue.remove(place);
      const { run } = attempt;
      if (this.queue.size === 0 && this.listener.recount(run, this.histories.get(run))) {
        this.notice ??= "recounted";
      }
    }
  }

  private async send(attempt: HandIn): Promise<void> {
    for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 2, LONGEST_RETRY_MS)) {
      try {
        const { grade, history } = await handIn(this.queue.token, attempt);
        this.grade = grade;
        this.histories.set(attempt.run, history);
        return;
      } catch (error) {
        if (isRefusal(error)) {
          if (error.status === 401) throw error;
          this.notice = "rejected";
          return;
        }
        this.listener.show(this.grade, hindrance(error));
        await this.rest(wait);
      }
    }
  }

  private rest(milliseconds: number): Promise<void> {
    this.interrupt = new AbortController();
    return pause(milliseconds, this.interrupt);
  }
}
