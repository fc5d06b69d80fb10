import type { Voice } from "../../../../sdk/src/sharing";

/** Where a teacher's voice is kept. Each call gives all of it, or an error that is fit to show. */
export interface VoiceStore {
  load(): Promise<Voice>;
  /** Null removes the recording. */
  keep(text: string, sound: Blob | null): Promise<Voice>;
}

/** The teacher's voice, and the takes that have yet to reach its store. */
export class Recordings {
  stored: Voice = {};
  private readonly unsent = new Map<string, Blob | null>();
  private preparing = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: VoiceStore,
    private readonly onChange: () => void,
  ) {}

  get hasUnsent(): boolean {
    return this.unsent.size + this.preparing > 0;
  }

  /** The latest take, or its address once it is stored. */
  of(text: string): Blob | string | undefined {
    return this.unsent.has(text) ? (this.unsent.get(text) ?? undefined) : this.stored[text];
  }

  async keep(text: string, sound: Promise<Blob> | null): Promise<void> {
    this.preparing++;
    try {
      this.unsent.set(text, await sound);
    } finally {
      this.preparing--;
      this.onChange();
    }
    await this.inTurn(() => this.send());
  }

  /** Sends what has failed before, and learns of what was recorded elsewhere. */
  catchUp(): Promise<void> {
    return this.inTurn(async () => {
      await this.send();
      this.stored = await this.store.load();
    });
  }

  private async send(): Promise<void> {
    for (const [text, sound] of this.unsent) {
      this.stored = await this.store.keep(text, sound);
      if (this.unsent.get(text) === sound) this.unsent.delete(text);
    }
  }

  /** So that a slow first take cannot replace the second. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const turn = this.queue.then(work).finally(this.onChange);
    this.queue = turn.catch(() => {});
    return turn;
  }
}
