type Backing = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** JSON in one of the browser's stores, or in memory alone once that cannot be written. */
export class DeviceStorage {
  isSaving = true;
  private readonly unsaved = new Map<string, unknown>();

  /** `backing` is a function because merely naming `localStorage` can throw. */
  constructor(private readonly backing: () => Backing) {}

  /** Null for what is absent or damaged. */
  get(key: string): unknown {
    if (this.unsaved.has(key)) return this.unsaved.get(key);
    try {
      return JSON.parse(this.backing().getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** Null removes it. */
  set(key: string, value: unknown): void {
    try {
      if (this.isSaving && value === null) this.backing().removeItem(key);
      else if (this.isSaving) this.backing().setItem(key, JSON.stringify(value));
    } catch {
      this.isSaving = false;
    }
    if (!this.isSaving) this.unsaved.set(key, value);
  }
}
