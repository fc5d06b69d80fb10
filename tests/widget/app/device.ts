import { expectedAt, parseTypedItem, splitTypedItems, typedItem } from "../../../sdk/src/core";
import { DeviceStorage } from "../../../widget/src/app/progress/device-storage";
import { ProgressStore } from "../../../widget/src/app/progress/store";
import { Session } from "../../../widget/src/app/session";

/** A browser's storage, and a way to open another tab on it. */
export function device(progress?: string) {
  const stored = new Map(progress === undefined ? [] : [["mashq.progress", progress]]);
  const storage = {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
    removeItem: (key: string) => stored.delete(key),
  };
  return { stored, storage, open: () => new ProgressStore(new DeviceStorage(() => storage)) };
}

export const first = (store: ProgressStore) => store.device.profiles[0];

export function lesson(store: ProgressStore, items: string, mode = "copy"): Session {
  const texts = splitTypedItems(items).map(parseTypedItem).map(typedItem);
  return new Session(store, first(store), { id: items, group: "words", items: texts }, mode);
}

type Turn = [item: number, outcome: string, more?: object];

export function play(session: Session, ...turns: Turn[]) {
  for (const [item, outcome, { part = null, neatness = 1, issues } = {}] of turns) {
    const correct = outcome === "right";
    const usual = correct ? [] : [{ code: outcome === "wrong" ? "mirrored" : "unreadable" }];
    const measured = correct ? neatness : null;
    const expected = outcome !== "skipped" && expectedAt(session.exercise, { item, part }).text;
    const verdict = expected
      ? { expected, correct, neatness: measured, issues: issues ?? usual }
      : null;
    session.record({ item, part, outcome, neatness: measured, verdict, ink: null });
  }
}
