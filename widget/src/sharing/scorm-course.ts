/** The LMS around a SCORM 1.2 package. */

interface ScormApi {
  LMSInitialize(empty: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
}
type Values = Map<string, string>;

export class ScormCourse {
  /** What the LMS is known to hold. */
  private held: Values = new Map();
  /** Values whose commit failed. */
  private readonly doubtful = new Set<string>();

  private constructor(
    private readonly api: ScormApi,
    /** The language of the LMS's own page. */
    readonly languageTag: string,
  ) {}

  /** The LMS puts its API in a frame above this one, or above the window that opened it. */
  static open(): ScormCourse | null {
    for (const frame of [...framesFrom(window), ...framesFrom(top?.opener)]) {
      const api = apiOf(frame);
      if (!api) continue;
      const course = new ScormCourse(api, frame.document.documentElement.lang);
      return succeeded(api.LMSInitialize("")) ? course : null;
    }
    return null;
  }

  /** False in a preview, and when a finished attempt is opened again for review. */
  get isRecording(): boolean {
    return !["browse", "review"].includes(this.get("cmi.core.lesson_mode"));
  }

  get(name: string): string {
    return String(this.api.LMSGetValue(name) ?? "");
  }

  /** Sends what has changed, and answers whether the LMS now holds it. */
  save(values: Values): boolean {
    // Moodle takes a value for sent even if its commit failed, and sends it again only once changed.
    const detour = [...values].flatMap(([name, value]): [string, string][] =>
      this.doubtful.has(name) ? [[name, otherThan(name, value)]] : [],
    );
    return this.commit(new Map(detour)) && this.commit(values);
  }

  finish(seconds: number): void {
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    const span = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
    if (this.isRecording) this.api.LMSSetValue("cmi.core.session_time", span);
    this.api.LMSFinish("");
  }

  private commit(values: Values): boolean {
    const changed = [...values].filter(([name, value]) => this.held.get(name) !== value);
    if (changed.length === 0) return true;
    // An LMS need not keep interactions, so only the score and the pupil's place must be taken.
    const refused = changed.filter(
      ([name, value]) =>
        !succeeded(this.api.LMSSetValue(name, value)) && !name.startsWith("cmi.interactions"),
    );
    const isSaved = succeeded(this.api.LMSCommit("")) && refused.length === 0;
    for (const [name, value] of changed) {
      if (isSaved) this.held.set(name, value);
      else this.held.delete(name);
      if (isSaved) this.doubtful.delete(name);
      else this.doubtful.add(name);
    }
    return isSaved;
  }
}

/** A harmless value of the right type, to pass through on the way to `value`. */
function otherThan(name: string, value: string): string {
  if (name === "cmi.suspend_data") return `${value} `;
  if (name.includes(".score.")) return String(Math.abs(Number(value) - 0.01).toFixed(2));
  const words: Record<string, string> = {
    exit: "",
    lesson_status: value === "completed" ? "incomplete" : "browsed",
    type: "performance",
    result: "unanticipated",
  };
  return words[name.split(".").at(-1)!] ?? "-";
}

function succeeded(reply: unknown): boolean {
  return String(reply) === "true";
}

function framesFrom(frame: Window | null | undefined): Window[] {
  if (!frame) return [];
  return frame.parent === frame ? [frame] : [frame, ...framesFrom(frame.parent)];
}

function apiOf(frame: Window): ScormApi | undefined {
  try {
    return (frame as { API?: ScormApi }).API;
  } catch {
    return undefined; // A frame of another origin.
  }
}
