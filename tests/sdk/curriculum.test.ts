import { expect, test } from "vitest";
import {
  allGlyphs,
  aroundHole,
  checkExercise,
  isPhrase,
  LETTERS,
  notation,
  partsOf,
  spell,
  typedItem,
} from "../../sdk/src/core";
import { ALPHABET, LESSONS, mediaOf, spokenItemFor, WORD_PICTURES } from "../../sdk/src/curriculum";

const entriesOf = ({ items }) => checkExercise({ items }).items;
const lessonsIn = (...groups: string[]) => LESSONS.filter(({ group }) => groups.includes(group));

test("each lesson has an id of its own, and its items are typed as the editor prints them", () => {
  expect(new Set(LESSONS.map(({ id }) => id)).size).toBe(LESSONS.length);
  for (const lesson of LESSONS) expect(entriesOf(lesson).map(typedItem)).toEqual(lesson.items);
});

test("they teach every form of every letter", () => {
  const wanted = allGlyphs().filter(({ text }) => LETTERS.includes(text));
  const taught = lessonsIn("families", "forms").flatMap(({ items }) => items);
  expect(taught).toEqual(expect.arrayContaining(wanted.map(notation)));
});

test("each of the 28 letters is found at the start, in the middle and at the end of a word", () => {
  expect(lessonsIn("letters").map(({ letter }) => letter)).toEqual(LETTERS.slice(0, 28));
  for (const lesson of lessonsIn("letters")) {
    const words = entriesOf(lesson).filter(({ drill }) => drill === "missing");
    const holes = words.map(aroundHole);
    const letters = holes.map(({ letter }) => letter.text.normalize("NFD")[0]);
    expect(letters).toEqual(Array(3).fill(lesson.letter));
    expect(holes.map(({ before, after }) => [before !== "", after !== ""])).toEqual([
      [false, true],
      [true, true],
      [true, false],
    ]);
  }
});

test("every word and sentence has a picture, and every syllable, word and sentence a clip", () => {
  const entries = LESSONS.filter(({ group }) => group !== "digits").flatMap(entriesOf);
  const texts = entries.flatMap((entry) =>
    isPhrase(entry.text) ? [entry.text, ...partsOf(entry).map((word) => word.display)] : entry.text,
  );
  const notNamed = texts.filter((text) => spell(text.replaceAll("ـ", "")).length > 1);
  expect(notNamed.length).toBeGreaterThan(ALPHABET.length * 9);
  expect(notNamed.map(spokenItemFor)).toEqual(notNamed);
  const pictured = lessonsIn("words", "vowels", "joining", "sentences").flatMap(entriesOf);
  expect(pictured.filter(({ text }) => !WORD_PICTURES[text])).toEqual([]);
});

test.each([
  ["شمس", "شَمْس"],
  ["با", "بَا"],
  ["ـبُـ", "بُ"],
  ["قلم", "قَلَم"],
  ["قلمٌ", "قَلَمٌ"],
  ["ب", undefined],
  ["لا", undefined],
  ["جُمَل", undefined],
  ["جميل", undefined],
])("%s is said by the clip %s, and never as another word", (typed, spoken) => {
  expect(spokenItemFor(typed)).toBe(spoken);
});

test("a drill brings the word's picture, and a plain item or one with its own does not", () => {
  const pictures = (entry) => mediaOf(entry).filter((file) => file.endsWith(".svg"));
  expect(pictures({ text: "أَسَد", drill: "join" })).toEqual(["pictures/1f981.svg"]);
  expect(pictures({ text: "أَسَد", drill: "join", picture: "own.png" })).toEqual([]);
  expect(pictures({ text: "أَسَد" })).toEqual([]);
});
