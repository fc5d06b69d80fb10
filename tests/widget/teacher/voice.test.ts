import { expect, test } from "vitest";
import { checkExercise } from "../../../sdk/src/core";
import { withVoice } from "../../../sdk/src/sharing";
import { Recordings } from "../../../widget/src/teacher/voice/recordings";
import { speechIn } from "../../../widget/src/teacher/voice/speech";

test("a recording serves what is said the same, and an item's own comes first", () => {
  const voice = { ب: "name", بَ: "ba", بَا: "baa", بُو: "buu", نور: "light", عَلَم: "flag" };
  const texts = ["ـبـ", "بَـ", "با", "بو", "بَوْ", "بِ", "نُور", "عِلْم"];
  const exercise = checkExercise({ items: [...texts, { text: "ب", audio: "own" }] });
  const heard = withVoice(exercise, voice).items.map(({ audio }) => audio ?? "-");
  expect(heard.join(" ")).toBe("name ba baa buu - - light - own");
});

/** One reading for each 20 ms: `.` is the room, and `#` is eight times as loud. */
const heard = (pattern: string, room = 0.004) =>
  speechIn(
    [...pattern].map((sign, at) => ({ at: at / 50, level: sign === "#" ? room * 8 : room })),
  );
const quiet = (seconds: number) => ".".repeat(seconds * 50);

test.each([0.004, 0.03])("a take ends after a pause in a room as loud as %f", (room) => {
  const begun = `${quiet(1)}########`;
  expect(heard(begun + quiet(0.3), room)).toEqual({ from: 1, hasEnded: false });
  expect(heard(`${begun + quiet(0.4)}######${quiet(0.4)}`, room).hasEnded).toBe(false);
  expect(heard(begun + quiet(0.7), room)).toEqual({ from: 1, hasEnded: true });
});

test("a click, a steady noise and a faint rustle are not speech", () => {
  expect(heard(`..##${quiet(2)}`)).toBeNull();
  expect(heard(quiet(2), 0.2)).toBeNull();
  expect(heard(`${quiet(1)}########${quiet(1)}`, 0.0005)).toBeNull();
});

test("takes that fail wait for the next try, and the latest of a text is the one kept", async () => {
  const stored = {};
  let isOffline = true;
  const store = {
    load: async () => ({ ...stored }),
    keep: async (text: string, sound: Blob) => {
      if (isOffline) throw new Error("offline");
      return { ...Object.assign(stored, { [text]: await sound.text() }) };
    },
  };
  const recordings = new Recordings(store, () => {});
  const take = (text: string, said: string) =>
    recordings.keep(text, Promise.resolve(new Blob([said])));
  await expect(take("ب", "first")).rejects.toThrow("offline");
  await expect(take("ت", "taa")).rejects.toThrow("offline");
  expect(recordings.hasUnsent).toBe(true);
  isOffline = false;
  await Promise.all([recordings.catchUp(), take("ب", "second")]);
  expect([recordings.stored, recordings.hasUnsent]).toEqual([{ ب: "second", ت: "taa" }, false]);
});
