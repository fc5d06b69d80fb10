import { type Remote, releaseProxy, wrap } from "comlink";
import { parseRules } from "../core/exercise/exercise";
import { type Ink, parseInk } from "../core/ink/ink";
import { type ReadingSet, taskForItem, tasksForSet } from "../core/judge";
import type { Task } from "../core/readers/network";
import { type Item, parseItem } from "../core/script/item";
import type { Reading, Rules, Verdict } from "../core/verdict/verdict";
import type { JudgeWorker } from "../workers/judge-worker";
import { judgeFiles } from "./model-files";
import { spawnWorker } from "./spawn-worker";

export interface JudgeOptions {
  /** The address of a folder written by `mashq convert`, to read characters with. */
  model?: string;
}

/** One Worker and its loaded models, shared by the judges that use the same model. */
class JudgeThread {
  static readonly running = new Map<string, JudgeThread>();
  readonly users = new Set<Judge>();
  private readonly worker = spawnWorker(new URL("./judge-worker.js", import.meta.url));
  private readonly remote = wrap<JudgeWorker>(this.worker);
  private readonly loads = new Map<Task, Promise<void>>();
  private readonly waiting = new Set<(error: Error) => void>();
  private hasModel = false;

  constructor(private readonly model: string) {
    JudgeThread.running.set(model, this);
    this.worker.onerror = () => this.stop(new Error("The handwriting reader could not be loaded."));
  }

  ask<Answer>(
    tasks: Task[],
    question: (remote: Remote<JudgeWorker>) => Promise<Answer>,
  ): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      Promise.all(tasks.map((task) => this.load(task)))
        .then(() => question(this.remote))
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  stop(reason: Error): void {
    if (JudgeThread.running.get(this.model) !== this) return;
    JudgeThread.running.delete(this.model);
    // Until it is released, Comlink keeps the Worker, and all that it refers to, from collection.
    this.remote[releaseProxy]();
    this.worker.terminate();
    this.worker.onerror = null;
    for (const reject of this.waiting) reject(reason);
    this.waiting.clear();
  }

  private load(task: Task): Promise<void> {
    const load =
      this.loads.get(task) ??
      this.remote.load(task, judgeFiles(this.model)).then(
        () => {
          this.hasModel = true;
        },
        (error) => {
          // The next question starts afresh, but a model that works offline is not given up.
          this.loads.delete(task);
          if (!this.hasModel) this.stop(error);
          throw error;
        },
      );
    this.loads.set(task, load);
    return load;
  }
}

/** Reads and grades ink in a Worker. Each model is downloaded when it is first needed. */
export class Judge {
  private readonly model: string;

  constructor({ model = "" }: JudgeOptions = {}) {
    this.model = model;
  }

  /** Loads a model ahead of its first use. */
  async prepare(task: Task = "characters"): Promise<void> {
    await this.worker().ask([task], async () => {});
  }

  async recognize(ink: Ink, set: ReadingSet = "letters"): Promise<Reading> {
    const checked = parseInk(ink);
    return this.worker().ask(tasksForSet(set), (remote) => remote.recognize(checked, set));
  }

  async grade(expected: string | Item, ink: Ink, rules: Partial<Rules> = {}): Promise<Verdict> {
    const item = typeof expected === "object" ? expected : parseItem(expected);
    const question = [item, parseInk(ink), parseRules(rules)] as const;
    return this.worker().ask([taskForItem(item)], (remote) => remote.grade(...question));
  }

  /** Lets the Worker go once no other judge uses it. A later call starts it again. */
  close(): void {
    const worker = JudgeThread.running.get(this.model);
    if (worker?.users.delete(this) && worker.users.size === 0) {
      worker.stop(new DOMException("The judge was closed.", "AbortError"));
    }
  }

  private worker(): JudgeThread {
    const worker = JudgeThread.running.get(this.model) ?? new JudgeThread(this.model);
    worker.users.add(this);
    return worker;
  }
}
