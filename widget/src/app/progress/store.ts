import * as v from "valibot";
import { emptyHistory, type History, parseHistory, RESULTS_KEPT } from "../../../../sdk/src/core";
import type { DeviceStorage } from "./device-storage";
import { erased, newProfile, type Profile, profileSchema, soundMembers } from "./profile";

const KEY = "mashq.progress";
/** Followed by a profile's id. A history is large, so each is kept and read by itself. */
const HISTORY_KEY = "mashq.history.";
export const VERSION = 2;

const deviceSchema = v.object({
  version: v.fallback(v.literal(VERSION), VERSION),
  language: v.fallback(v.nullable(v.string()), null),
  profiles: soundMembers(profileSchema),
});
type Device = v.InferOutput<typeof deviceSchema>;

/** Every profile on the device. Each change reads before it writes, so that tabs add up. */
export class ProgressStore {
  /** It has at least one profile. */
  device!: Device;

  constructor(private readonly storage: DeviceStorage) {
    this.reload();
  }

  get isSaving(): boolean {
    return this.storage.isSaving;
  }

  profile(id: unknown): Profile | undefined {
    return this.device.profiles.find((profile) => profile.id === id);
  }

  reload(): void {
    const stored: Record<string, unknown> = { ...(this.storage.get(KEY) as object) };
    // A later release's progress must survive a visit from this one.
    const isLater = typeof stored.version === "number" && stored.version > VERSION;
    if (isLater) this.storage.isSaving = false;
    this.device = v.parse(deviceSchema, isLater ? {} : stored);
    if (this.device.profiles.length > 0) return;
    const first = stored.version === 1 ? fromVersion1(stored) : newProfile();
    this.device.profiles = [first];
    this.storage.set(KEY, this.device);
    this.setHistory(first.id, historyFromCards(first));
  }

  /** What the report is made from. */
  history(id: string): History {
    return parseHistory(this.storage.get(HISTORY_KEY + id));
  }

  setHistory(id: string, history: History | null): void {
    this.storage.set(HISTORY_KEY + id, history);
  }

  update(change: (device: Device) => Partial<Device>): void {
    this.reload();
    this.device = { ...this.device, ...change(this.device) };
    this.storage.set(KEY, this.device);
  }

  updateProfile(id: string, change: (profile: Profile) => Partial<Profile>): void {
    this.update(({ profiles }) => ({
      profiles: profiles.map((each) => (each.id === id ? { ...each, ...change(each) } : each)),
    }));
  }

  erase(id: string): void {
    this.updateProfile(id, erased);
    this.setHistory(id, null);
  }

  remove(id: string): void {
    this.update(({ profiles }) => ({ profiles: profiles.filter((each) => each.id !== id) }));
    this.setHistory(id, null);
    this.reload();
  }
}

/** Version 1 was one child's progress, with one unfinished lesson. Two stars passed a lesson. */
function fromVersion1(stored: Record<string, unknown>): Profile {
  const { exercise, attempts } = (stored.unfinished ?? {}) as Record<string, unknown>;
  const [mode, words, ...items] = typeof exercise === "string" ? exercise.split(" ") : [];
  const places = [{ mode, words, items: items.join(" "), attempts }];
  const profile = newProfile({ ...stored, places });
  return {
    ...profile,
    passed: Object.keys(profile.stars).filter((key) => profile.stars[key]! >= 2),
  };
}

/** Version 1 kept no history. A card's box counts the right answers since the last miss. */
function historyFromCards({ cards }: Profile): History {
  const results = Object.entries(cards).map(([glyph, { box }]) => [
    glyph,
    "r".repeat(Math.min(box, RESULTS_KEPT)) || "w",
  ]);
  return { ...emptyHistory(), results: Object.fromEntries(results) };
}
