import type { Attempt, Exercise, Ink } from "../../../sdk/src/core";

/** Where the pupil's grade stands. `score` runs from 0 to 1. */
export type Grade =
  | { state: "new" | "saved" | "trial" }
  | { state: "waiting" | "sent" | "refused" | "ungraded"; score: number };

export interface Edition {
  version: number;
  exercise: Exercise;
}

export interface Work {
  queue: string;
  language: string;
  run: number;
  history: Attempt[];
  /** What this run uses, and what the next one will. */
  current: Edition;
  newest: Edition;
  grade: Grade;
}

export interface Submission extends Attempt {
  /** Lets the server count it once, however often it is sent. */
  key: string;
  run: number;
  version: number;
  ink: Ink | null;
}

/** The tool's own no. Any other failure is the network's or a proxy's, and may pass. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const TIMEOUT_MS = 15_000;
const FINAL_STATUSES = [400, 401, 403, 404];

export class Api {
  constructor(private readonly session: string) {}

  work(): Promise<Work> {
    return this.call("work");
  }

  grade(): Promise<Grade> {
    return this.call("grade");
  }

  handIn(submission: Submission): Promise<Grade> {
    return this.call("attempts", JSON.stringify(submission));
  }

  private async call<Reply>(path: string, body?: string): Promise<Reply> {
    const response = await fetch(`/api/${path}`, {
      method: body ? "POST" : "GET",
      body,
      headers: { Authorization: `Bearer ${this.session}`, "Content-Type": "application/json" },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    // A proxy says this in a page of its own, and would say it for ever.
    if (response.status === 413) throw new Refusal(413, response.statusText);
    const reply = await response.json();
    if (response.ok) return reply;
    if (!FINAL_STATUSES.includes(response.status)) throw new Error(reply.error);
    throw new Refusal(response.status, reply.error);
  }
}
