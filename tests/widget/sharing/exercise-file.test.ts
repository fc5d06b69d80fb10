import { deflateSync, strToU8 } from "fflate";
import { expect, test } from "vitest";
import { checkExercise } from "../../../sdk/src/core";
import { languageFor } from "../../../widget/src/languages";
import { exerciseFile, readExerciseFile } from "../../../widget/src/sharing/exercise-file";
import { exerciseAt, linkTo } from "../../../widget/src/sharing/link";

const english = languageFor("en");
const wave = (length: number) =>
  new Blob(["RIFF....WAVE", Uint8Array.from({ length: length - 12 }, (_, index) => index)]);
const address = async (media: Blob) => URL.createObjectURL(media);
const settings = { title: "درس", mode: "memory", strictness: "strict", strokeOrder: false };

test("a file brings back its settings, hints and the largest recording byte for byte", async () => {
  const recording = wave(2 ** 20);
  const items = [{ text: "قَلَم", hint: "pen", audio: await address(recording) }, "ب"];
  const exercise = checkExercise({ ...settings, items });
  const kept: Blob[] = [];
  const keep = async (media: Blob) => String(kept.push(media));
  const file = new Blob(["\ufeff", await exerciseFile(exercise, english)]);
  const opened = await readExerciseFile(file, keep, english);
  expect(opened).toEqual({ ...exercise, items: [{ ...items[0], audio: "1" }, { text: "ب" }] });
  expect(kept[0].type).toBe("audio/wav");
  const [before, after] = await Promise.all([recording, kept[0]].map((each) => each.arrayBuffer()));
  expect(Buffer.from(after).equals(Buffer.from(before))).toBe(true);
});

const sound = { text: "ب", audio: `data:audio/wav;base64,${btoa("RIFF....WAVE")}` };
test.each([
  ["cut short", '{"items": ["ب'],
  ["over 50 MB", new Uint8Array(50 * 2 ** 20 + 1)],
  ["newer than this Mashq", JSON.stringify({ version: 2, items: ["ب"] })],
  ["Item 2.*not in the file", JSON.stringify({ items: [sound, { ...sound, audio: "/a.wav" }] })],
  ["Item 1.*damaged", JSON.stringify({ items: [{ ...sound, audio: `${sound.audio}A` }] })],
])("a bad file is refused before anything is kept: %s", async (cause, content) => {
  const keep = () => expect.unreachable();
  await expect(readExerciseFile(new Blob([content]), keep, english)).rejects.toThrow(RegExp(cause));
});

test.each([
  ["أحدث", { version: 2, items: ["ب"] }],
  ["ليس فيه عناصر", null],
  ["ليس فيه عناصر", { name: "package" }],
  ["الإعداد «.points.»", { points: 0, items: ["ب"] }],
  ["قائمة العناصر", { items: "ب 1.5" }],
  ["٢٠١", { items: Array(201).fill("ب") }],
  ["العنصر ٢ «.ت.»", { items: [sound, { text: "ت", drill: "join" }] }],
])("the Arabic editor says in Arabic what is wrong: %s", async (cause, document) => {
  const file = new Blob([JSON.stringify(document)]);
  const { message } = await readExerciseFile(file, address, languageFor("ar")).catch(
    (error) => error,
  );
  expect(message).toMatch(RegExp(cause));
  expect(message.replace("points", "")).not.toMatch(/[a-z]/);
});

test("a link carries every setting, and a cut one is known for damaged", () => {
  const items = [{ text: "قَلَم", hint: "pen" }, "ـبـ", "trace:ب×3", "ك[ت]اب", "ب+ا", "قال: «نعم»."];
  const exercise = checkExercise({
    ...settings,
    neatness: 0.3,
    look: "calm",
    language: "ar",
    items,
  });
  const { hash } = new URL(linkTo("exercise.html", exercise));
  expect(exerciseAt(hash)).toEqual(exercise);
  expect([hash.slice(0, -8), "#", "", "#%"].map(exerciseAt)).toEqual([null, null, null, null]);
});

test("a link cannot bring a picture's address", () => {
  const json = JSON.stringify({ items: [{ text: "ب", picture: "/elsewhere.png" }] });
  const hash = `#${Buffer.from(deflateSync(strToU8(json))).toString("base64url")}`;
  expect(exerciseAt(hash).items).toEqual([{ text: "ب" }]);
});
