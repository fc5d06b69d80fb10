import { describe, expect, test } from "vitest";
import { LESSONS } from "../../../sdk/src/curriculum";
import { lessonAfter, lessonToOpen, modeToOpen } from "../../../widget/src/app/course";
import { newProfile, starTotal } from "../../../widget/src/app/progress/profile";
import { afterAnswer, dueItems, today } from "../../../widget/src/app/progress/repetition";
import { addressOf, routeAt } from "../../../widget/src/app/route";
import { Session } from "../../../widget/src/app/session";
import { device, first, lesson, play } from "./device";

const due = (store) => dueItems(first(store).cards, today());

describe("repetition", () => {
  test("the waits grow, and a miss brings a letter back at once", () => {
    let card = afterAnswer(undefined, "written", 0);
    const days = [card.due];
    for (let round = 0; round < 5; round++) {
      card = afterAnswer(card, "written", card.due);
      days.push(card.due);
    }
    expect(days).toEqual([1, 4, 11, 27, 62, 97]);
    expect(afterAnswer(card, "missed", 70)).toEqual({ box: 0, due: 70 });
  });

  test("neither cramming nor tracing moves a letter on", () => {
    const card = { box: 1, due: 10 };
    expect(afterAnswer(card, "written", 9)).toEqual(card);
    expect(afterAnswer(card, "traced", 10)).toEqual(card);
  });

  test("the weakest due letters come first", () => {
    const cards = { ب: { box: 2, due: 1 }, ت: { box: 0, due: 9 }, ث: { box: 1, due: 10 } };
    expect(dueItems(cards, 9)).toEqual(["ت", "ب"]);
  });

  test("a day ends at the learner's midnight", () => {
    expect(today(new Date(2027, 2, 28, 23, 59))).toBe(today(new Date(2027, 2, 28, 0, 1)));
    expect(today(new Date(2027, 2, 29, 0, 1))).toBe(today(new Date(2027, 2, 28, 23, 59)) + 1);
  });
});

describe("a session", () => {
  test("a letter that needed a second try is due, and unreadable ink is no miss", () => {
    const store = device().open();
    play(lesson(store, "ب ت"), [0, "wrong"], [0, "right"], [1, "unreadable"], [1, "right"]);
    expect(due(store)).toEqual(["ب"]);
  });

  test("a letter missed within a word comes back in that form", () => {
    const store = device().open();
    play(lesson(store, "قَمَر"), [0, "right", { part: 0 }], [0, "skipped", { part: 1 }]);
    expect(due(store)).toEqual(["ـمـ"]);
  });

  test("a joined word blames only the letter at fault", () => {
    const store = device().open();
    store.updateProfile(first(store).id, () => ({ words: "joined" }));
    const issues = [{ code: "spelling", index: 1, expected: "م", written: "ع" }];
    play(lesson(store, "قمر"), [0, "wrong", { issues }]);
    expect(Object.keys(first(store).cards)).toEqual(["ـمـ"]);
  });

  test("a failed try at making it neater is no miss", () => {
    const store = device().open();
    play(lesson(store, "ب ت"), [0, "right"], [0, "wrong"]);
    expect([due(store), store.history(first(store).id).results]).toEqual([[], { ب: "r" }]);
  });

  test("a lesson is resumed in its own mode, and only until it ends", () => {
    const { open } = device();
    play(lesson(open(), "ب ت"), [0, "right"]);
    expect(["copy", "trace"].map((mode) => lesson(open(), "ب ت", mode).history.length)).toEqual([
      1, 0,
    ]);
    play(lesson(open(), "ب ت"), [1, "right"]);
    expect(lesson(open(), "ب ت").history).toEqual([]);
  });

  test("a worse run takes no stars away", () => {
    const store = device().open();
    const session = lesson(store, "ب");
    play(session, [0, "right"]);
    session.restart();
    play(session, [0, "skipped"]);
    expect([first(store).stars, first(store).passed]).toEqual([{ "ب/copy": 3 }, ["ب/copy"]]);
  });

  test("practising one review again earns its stars once", () => {
    const store = device().open();
    play(lesson(store, "ب ت"), [0, "wrong"]);
    const review = new Session(store, first(store));
    play(review, [0, "right"]);
    review.restart();
    play(review, [0, "right"]);
    expect(starTotal(first(store))).toBe(3);
  });

  test("a lesson left open in a sleeping tab cannot undo an erasure", () => {
    const { open } = device();
    const session = lesson(open(), "ب ت");
    play(session, [0, "right"]);
    open().erase(first(open()).id);
    play(session, [1, "right"]);
    expect(first(open())).toMatchObject({ stars: {}, places: [], passed: [], writtenAt: 0 });
  });
});

describe("the path", () => {
  const byId = (id: string) => LESSONS.find((each) => each.id === id);
  const [alef, baa, family, jeem] = ["letters-ا", "letters-ب", "families-beh", "letters-ج"].map(
    byId,
  );

  test("it begins with alef, and a family follows its letters, to be written from memory", () => {
    const passed = [..."ابتث"].map((letter) => `letters-${letter}/copy`);
    const [begun, ready] = [passed.slice(0, 1), passed].map((some) => newProfile({ passed: some }));
    expect([lessonToOpen(newProfile()), modeToOpen(newProfile(), alef)]).toEqual([alef, "copy"]);
    expect([lessonAfter(begun, alef), modeToOpen(begun, family)]).toEqual([baa, "trace"]);
    expect([lessonToOpen(ready), modeToOpen(ready, family)]).toEqual([family, "memory"]);
  });

  test("tracing a family leads to copying it, and copying to the next family's letters", () => {
    const traced = newProfile({ passed: ["families-beh/trace"] });
    const copied = newProfile({ passed: ["families-beh/copy"] });
    expect([lessonAfter(traced, family), modeToOpen(traced, family)]).toEqual([family, "copy"]);
    expect([lessonAfter(copied, family), lessonToOpen(copied)]).toEqual([jeem, jeem]);
    expect(lessonAfter(copied, alef)).toBe(alef);
  });

  test("a letter's lesson grades its vowels and pictures its words", () => {
    const store = device().open();
    const { harakat, items } = new Session(store, first(store), baa).exercise;
    expect([harakat, items.filter(({ picture }) => picture).length]).toEqual(["graded", 3]);
  });
});

describe("drills and sentences", () => {
  const results = (store) => store.history(first(store).id).results;

  test("an item that is traced by its own mode proves nothing", () => {
    const store = device().open();
    play(lesson(store, "trace:ب ت"), [0, "right"], [1, "right"]);
    expect(results(store)).toEqual({ ب: "", ت: "r" });
  });

  test("a missing letter comes back in the form of its hole, and a row's as itself", () => {
    const store = device().open();
    play(lesson(store, "جَ[بَ]ل ت×2"), [0, "skipped"], [1, "wrong", { part: 0 }]);
    expect(due(store)).toEqual(["ـبـ", "ت"]);
  });

  test("a wrong vowel does not send its letter to the review", () => {
    const store = device().open();
    const issues = [{ code: "harakah-missing", index: 0 }];
    play(lesson(store, "بَ بُ+و"), [0, "wrong", { issues }], [1, "wrong", { issues }]);
    expect(due(store)).toEqual([]);
  });

  test("each word of a sentence counts for its letters, and for its share of the pass", () => {
    const store = device().open();
    const words = [0, 1].map((part) => [0, "right", { part }]);
    play(lesson(store, "«هو في بيت.»"), ...words, [0, "skipped", { part: 2 }]);
    expect(Object.keys(results(store))).toEqual(["هـ", "ـو", "فـ", "ـي"]);
    expect(first(store).passed).toHaveLength(1);
  });

  test("the Joined switch leaves a half-written sentence alone", () => {
    const store = device().open();
    play(lesson(store, "«هو في»"), [0, "right", { part: 0 }]);
    store.updateProfile(first(store).id, () => ({ words: "joined" }));
    expect(lesson(store, "«هو في»").history).toHaveLength(1);
  });
});

test("every lesson is found at its address, and a wrong address is the welcome", () => {
  for (const lesson of LESSONS) {
    const route = { screen: "lesson", lesson, mode: "copy" };
    const { hash } = new URL(addressOf(route), "https://school.example");
    expect(routeAt(hash, LESSONS)).toEqual(route);
  }
  expect(routeAt("#/lesson/%E0/trace", LESSONS)).toEqual({ screen: "welcome" });
  expect(routeAt("#/board/digits", LESSONS)).toEqual({ screen: "board" });
});

test("stars follow neatness, and an untidy child who is right still passes", () => {
  const store = device().open();
  play(lesson(store, "ب"), [0, "right", { neatness: 0.1 }]);
  expect(first(store)).toMatchObject({ stars: { "ب/copy": 1 }, passed: ["ب/copy"] });
});

test("making the last letter neater earns its stars", () => {
  const store = device().open();
  play(lesson(store, "ب"), [0, "right", { neatness: 0.1 }], [0, "right", { neatness: 1 }]);
  expect(first(store).stars).toEqual({ "ب/copy": 3 });
});
