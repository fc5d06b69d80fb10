import { createStore, get, update } from "idb-keyval";

interface Kept {
  tab: number;
  json: string;
  /** By the address that the draft gives it, which died with its page. */
  media: [address: string, content: Blob][];
}

const KEY = "drafts";
/** Each tab keeps its own, so that two do not write over each other. */
const TABS_KEPT = 5;

/** The editor's work, kept on the device so that it outlasts a reload or a closed tab. */
export class DeviceDraft<Draft extends object> {
  /** True while the latest change is not yet stored, or cannot be. */
  isUnsaved = false;
  private readonly store = createStore("mashq-editor", KEY);
  private readonly media = new Map<string, Blob>();
  private readonly tab: number = history.state?.tab ?? Date.now();
  private latest?: Draft;

  addressOf(content: Blob): string {
    const address = URL.createObjectURL(content);
    this.media.set(address, content);
    return address;
  }

  /** This tab's draft, or else the latest. */
  async open(empty: Draft): Promise<Draft> {
    history.replaceState({ tab: this.tab }, "");
    const all = (await this.orNothing(() => get<Kept[]>(KEY, this.store))) ?? [];
    const kept = all.find(({ tab }) => tab === this.tab) ?? all.at(-1);
    if (!kept) return empty;
    let { json } = kept;
    for (const [address, content] of kept.media)
      json = json.replaceAll(address, this.addressOf(content));
    return { ...empty, ...JSON.parse(json) };
  }

  async save(draft: Draft): Promise<void> {
    const { tab } = this;
    const json = JSON.stringify(draft);
    const media = [...this.media].filter(([address]) => json.includes(address));
    const withThis = (all: Kept[] = []) =>
      [...all.filter((other) => other.tab !== tab), { tab, json, media }].slice(-TABS_KEPT);
    this.latest = draft;
    this.isUnsaved = true;
    await this.orNothing(async () => {
      await update(KEY, withThis, this.store);
      if (this.latest === draft) this.isUnsaved = false;
    });
  }

  /** Some private windows have no IndexedDB. The editor works there, and asks before it closes. */
  private async orNothing<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await use();
    } catch {
      return undefined;
    }
  }
}
