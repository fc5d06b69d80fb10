import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { reportOf } from "../../../sdk/src/core";
import { newProfile, PICTURE_NAMES } from "../../../widget/src/app/progress/profile";
import { progressFile, restore } from "../../../widget/src/app/progress/progress-file";
import { device, first, lesson, play } from "./device";

/** What the first release put in `localStorage`, after some days of simulated practice. */
const FIRST_RELEASE = readFileSync(new URL("first-release-progress.json", import.meta.url), "utf8");

describe("storage", () => {
  test("the first release's progress becomes the first profile, whole", () => {
    const { cards, stars, unfinished, language, words, strictness, pen } =
      JSON.parse(FIRST_RELEASE);
    const { open } = device(FIRST_RELEASE);
    const migrated = open().device;
    const store = open();
    expect(store.device).toEqual(migrated);
    expect(store.device).toMatchObject({
      language,
      profiles: [{ cards, stars, words, strictness, pen }],
    });
    expect(first(store).passed).toEqual(Object.keys(stars));
    expect(lesson(store, "أَسَد فِيل جَمَل قِرْد كَلْب").history).toEqual(unfinished.attempts);
    const { letters } = reportOf(store.history(first(store).id));
    expect(letters).toMatchObject({ ب: "mastered", ج: "learning", ح: "learning" });
  });

  test("a damaged entry costs only itself", () => {
    const card = { box: 1, due: 5 };
    const damaged = { cards: { ب: card, ت: "?", x: card }, stars: { a: 2, b: 99 }, pen: 7 };
    const profiles = [null, { id: "a", ...damaged, ownWords: [{ text: "x" }, { text: "قلم" }] }];
    const { cards, stars, pen, ownWords } = first(
      device(JSON.stringify({ version: 2, profiles })).open(),
    );
    expect([cards, stars, pen, ownWords]).toEqual([
      { ب: card },
      { a: 2 },
      "fingers",
      [{ text: "قلم" }],
    ]);
  });

  test("whatever is stored, new progress is kept", () => {
    const names = fc.constantFrom("cards", "stars", "unfinished", "places", "ownWords", "language");
    const fields = fc.dictionary(names, fc.jsonValue());
    const records = fields.chain((each) =>
      fc.constantFrom({ version: 1, ...each }, { version: 2, profiles: [{ id: "a", ...each }] }),
    );
    const texts = fc.oneof(fc.string(), fc.json(), records.map(JSON.stringify));
    const property = fc.property(texts, (text) => {
      const { open } = device(text);
      play(lesson(open(), "ب"), [0, "right"]);
      expect(first(open()).cards.ب?.box).toBe(1);
    });
    fc.assert(property, { seed: 1 });
  });

  test("a later release's progress is not overwritten", () => {
    const { open, stored } = device('{"version":3}');
    const store = open();
    play(lesson(store, "ب"), [0, "right"]);
    expect([[...stored.values()], store.isSaving]).toEqual([['{"version":3}'], false]);
    expect(first(store).stars).toEqual({ "ب/copy": 3 });
  });

  test("progress adds up in memory when the storage is full", () => {
    const { open, storage } = device();
    const store = open();
    storage.setItem = () => {
      throw new Error("full");
    };
    play(lesson(store, "ب ت"), [0, "right"], [1, "right"]);
    expect([Object.keys(first(store).cards), store.isSaving]).toEqual([["ب", "ت"], false]);
  });

  test("two tabs add to each other's progress", () => {
    const { open } = device();
    const [one, other] = [lesson(open(), "ب"), lesson(open(), "ت")];
    play(one, [0, "right"]);
    play(other, [0, "right"]);
    expect(Object.keys(first(open()).cards)).toEqual(["ب", "ت"]);
  });

  test("a removed profile leaves nothing behind", () => {
    const { open, stored } = device(FIRST_RELEASE);
    const { id } = first(open());
    open().remove(id);
    expect([...stored].flat().join()).not.toContain(id);
  });
});

describe("a progress file", () => {
  test("restored twice after an erasure, it brings all back and keeps what was earned since", async () => {
    const store = device(FIRST_RELEASE).open();
    const before = first(store);
    const file = progressFile(store);
    store.erase(before.id);
    play(lesson(store, "س"), [0, "right"]);
    await restore(store, file);
    await restore(store, file);
    const { cards, places } = before;
    const stars = { ...before.stars, "س/copy": 3 };
    expect(store.device.profiles).toMatchObject([{ cards, places, stars }]);
    expect(store.history(before.id).results).toMatchObject({ ب: "rrr", س: "r" });
  });

  test("another child with the same picture is added beside this one", async () => {
    const store = device().open();
    play(lesson(store, "س"), [0, "right"]);
    const here = first(store);
    await restore(store, progressFile(device(FIRST_RELEASE).open()));
    const { stars } = JSON.parse(FIRST_RELEASE);
    expect(store.device.profiles).toMatchObject([here, { picture: "rabbit", stars }]);
  });

  const saved = () => progressFile(device(FIRST_RELEASE).open());
  test("a damaged entry is left out, and that is told", async () => {
    const damaged = new Blob([(await saved().text()).replace('"mode":"copy"', '"mode":"?"')]);
    expect(await restore(device().open(), saved())).toMatchObject({ isWhole: true });
    const profiles = [{ places: [], stars: JSON.parse(FIRST_RELEASE).stars }];
    expect(await restore(device().open(), damaged)).toMatchObject({ isWhole: false, profiles });
  });

  test.each([
    ["notProgress", saved().slice(0, 200)],
    ["notProgress", '{"items": ["ب"]}'],
    ["notProgress", '{"format": "mashq-progress", "version": 2, "profiles": [7], "histories": {}}'],
    ["newer", '{"format": "mashq-progress", "version": 3}'],
    ["tooLarge", new Uint8Array(10 * 2 ** 20 + 1)],
    ["tooMany", saved()],
  ])("a refusal changes nothing: %s", async (fault, content) => {
    const { open, stored } = device();
    const store = open();
    store.update(() => ({ profiles: PICTURE_NAMES.map((picture) => newProfile({ picture })) }));
    const before = new Map(stored);
    expect(await restore(store, new Blob([content]))).toBe(fault);
    expect(stored).toEqual(before);
  });
});
