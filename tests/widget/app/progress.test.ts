import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MODES } from "../../../sdk/src/core";
import { LESSONS } from "../../../sdk/src/curriculum";
import { lessonAfter, suggestedMode } from "../../../widget/src/app/course";
import { ProgressStore } from "../../../widget/src/app/progress";
import { afterAnswer, dueItems, today } from "../../../widget/src/app/repetition";
import { addressOf, routeAt } from "../../../widget/src/app/route";
import { Session } from "../../../widget/src/app/session";

function device(text: string | null = null) {
  const storage = {
    text,
    getItem: () => storage.text,
    setItem(_: string, value: string) {
      storage.text = value;
    },
  };
  return { storage, open: () => new ProgressStore(() => storage) };
}

function play(session: Session, ...turns: [item: number, outcome: string, part?: number][]) {
  for (const [item, outcome, part = null] of turns) session.record({ item, part, outcome });
}

describe("storage", () => {
  test("the first release's progress opens", () => {
    const saved = {
      version: 1,
      cards: { ـبـ: { box: 2, due: 20820 } },
      stars: { "families-beh/trace": 3 },
      unfinished: {
        exercise: "copy letters ب ت",
        attempts: [{ item: 0, part: null, outcome: "right" }],
      },
      language: "ar",
      words: "joined",
      strictness: "strict",
      pen: "pinch",
    };
    expect(device(JSON.stringify(saved)).open().current).toEqual(saved);
  });

  test("a damaged entry costs only itself", () => {
    const card = { box: 1, due: 5 };
    const saved = {
      version: 1,
      cards: { ب: card, ت: "?", x: card },
      stars: { a: 2, b: 99 },
      pen: 7,
    };
    const { cards, stars, pen } = device(JSON.stringify(saved)).open().current;
    expect({ cards, stars, pen }).toEqual({ cards: { ب: card }, stars: { a: 2 }, pen: "fingers" });
  });

  test("whatever is stored, new progress is kept", () => {
    const fields = fc.dictionary(
      fc.constantFrom("cards", "stars", "unfinished", "language"),
      fc.jsonValue(),
    );
    const property = fc.property(
      fc.oneof(fc.string(), fc.json(), fields.map(JSON.stringify)),
      (text) => {
        const { open } = device(text);
        play(new Session(open(), ["ب"], "copy"), [0, "right"]);
        expect(open().current.cards.ب?.box).toBe(1);
      },
    );
    fc.assert(property, { seed: 1 });
  });

  test("a later release's progress is not overwritten", () => {
    const { open, storage } = device('{"version":2}');
    const store = open();
    store.update(() => ({ stars: { a: 1 } }));
    expect([storage.text, store.saving, store.current.stars]).toEqual([
      '{"version":2}',
      false,
      { a: 1 },
    ]);
  });

  test("progress adds up in memory when the storage is full", () => {
    const { open, storage } = device();
    storage.setItem = () => {
      throw new Error("full");
    };
    const store = open();
    play(new Session(store, ["ب", "ت"], "copy"), [0, "right"], [1, "right"]);
    expect([Object.keys(store.current.cards), store.saving]).toEqual([["ب", "ت"], false]);
  });

  test("two tabs add to each other's progress", () => {
    const { open } = device();
    const [first, second] = [open(), open()];
    play(new Session(first, ["ب"], "copy"), [0, "right"]);
    play(new Session(second, ["ت"], "copy"), [0, "right"]);
    expect(Object.keys(open().current.cards)).toEqual(["ب", "ت"]);
  });
});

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
  const [first, second] = LESSONS;

  test("a letter that needed a second try stays weak, and unreadable ink is no miss", () => {
    const store = device().open();
    play(
      new Session(store, ["ب", "ت"], "copy"),
      [0, "wrong"],
      [0, "right"],
      [1, "unreadable"],
      [1, "right"],
    );
    expect(dueItems(store.current.cards, today())).toEqual(["ب"]);
  });

  test("a letter missed within a word comes back in that form", () => {
    const store = device().open();
    play(new Session(store, ["قَمَر"], "copy"), [0, "right", 0], [0, "wrong", 1], [0, "skipped", 1]);
    expect(dueItems(store.current.cards, today())).toEqual(["ـمـ"]);
  });

  test("only the same exercise is resumed, and only until it ends", () => {
    const { open } = device();
    const visit = (mode = "copy") => new Session(open(), ["ب", "ت"], mode);
    play(visit(), [0, "right"]);
    expect([visit().history.length, visit("trace").history.length]).toEqual([1, 0]);
    play(visit(), [1, "right"]);
    expect(visit().history).toEqual([]);
  });

  test("a worse run takes no stars away", () => {
    const store = device().open();
    const session = new Session(store, ["ب"], "copy", first);
    play(session, [0, "right"]);
    session.restart();
    play(session, [0, "skipped"]);
    expect(store.current.stars).toEqual({ "families-beh/copy": 3 });
  });

  test("tracing leads to copying, and copying to the next family", () => {
    const traced = { "families-beh/trace": 2 };
    expect(suggestedMode({}, first)).toBe("trace");
    expect([lessonAfter(traced, first), suggestedMode(traced, first)]).toEqual([first, "copy"]);
    expect(lessonAfter({ "families-beh/copy": 2 }, first)).toBe(second);
  });
});

test("every lesson is found at its address, and a wrong address is the welcome", () => {
  for (const lesson of LESSONS) {
    const route = { screen: "lesson", lesson, mode: MODES[1] };
    expect(routeAt(new URL(addressOf(route), "https://school.example").hash)).toEqual(route);
  }
  expect(routeAt("#/lesson/%E0/trace")).toEqual({ screen: "welcome" });
});
