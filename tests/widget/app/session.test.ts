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

test("tracing leads to copying, and copying to the next family", () => {
  const [beh, jeem] = LESSONS.filter(({ group }) => group === "families");
  const traced = newProfile({ passed: ["families-beh/trace"] });
  const copied = newProfile({ passed: ["families-beh/copy"] });
  expect(modeToOpen(newProfile(), beh)).toBe("trace");
  expect([lessonAfter(traced, beh), modeToOpen(traced, beh)]).toEqual([beh, "copy"]);
  expect([lessonAfter(copied, beh), lessonToOpen(copied)]).toEqual([jeem, jeem]);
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
