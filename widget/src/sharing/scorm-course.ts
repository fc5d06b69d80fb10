/** The LMS around a SCORM 1.2 package. */

interface ScormApi {
  LMSInitialize(empty: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
}
type Values = Map<string, string>;
type Entry = [name: string, value: string];

const PATIENCE_SECONDS = 20;

export class ScormCourse {
  private readonly sent: Values = new Map();
  /** The names whose values may not have arrived. */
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

  get hasUnsaved(): boolean {
    return this.doubtful.size > 0;
  }

  /** Sends what has changed at once, then finds out whether it can have arrived. */
  async save(values: Values): Promise<void> {
    for (const name of this.doubtful) if (!values.has(name)) values.set(name, this.sent.get(name)!);
    // Moodle takes a value for sent even if its commit failed, and sends it again only once changed.
    const detour = [...values].filter(([name]) => this.doubtful.has(name));
    this.commit(detour.map(([name, value]) => [name, otherThan(name, value)]));
    const changed = [...values].filter(([name, value]) => this.sent.get(name) !== value);
    if (changed.length === 0) return;
    // Moodle also answers "true" with no connection, having handed the values to `sendBeacon`.
    const hasArrived = this.commit(changed) && (await isReachable());
    for (const [name, value] of changed) {
      if (!hasArrived) this.doubtful.add(name);
      else if (this.sent.get(name) === value) this.doubtful.delete(name);
    }
  }

  finish(seconds: number): void {
    const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    const span = parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
    if (this.isRecording) this.api.LMSSetValue("cmi.core.session_time", span);
    this.api.LMSFinish("");
  }

  /** An LMS need not keep interactions, so only the score and the pupil's place must be taken. */
  private commit(entries: Entry[]): boolean {
    if (entries.length === 0) return true;
    for (const [name, value] of entries) this.sent.set(name, value);
    const refused = entries.filter(
      ([name, value]) =>
        !succeeded(this.api.LMSSetValue(name, value)) && !name.startsWith("cmi.interactions"),
    );
    return succeeded(this.api.LMSCommit("")) && refused.length === 0;
  }
}

/** The LMS serves this page, so any answer about it shows that there is a connection. */
function isReachable(): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  return fetch(location.href, { method: "HEAD", cache: "no-store", signal }).then(
    () => true,
    () => false,
  );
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
