import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allGlyphs, DIGITS, notation, parseTypedItem, typedItems } from "../../sdk/src/core";
import { MAX_LIST_LENGTH, parseExercise, parseItemList } from "../../sdk/src/item-list";

const read = (list: string) => {
  const { items, problems } = parseItemList(list);
  expect(problems).toEqual([]);
  return items.map((item) => item.display).join(" ");
};
const hints = (list: string) => parseItemList(list).items.map((item) => item.hint);
const doubted = (list: string) => parseItemList(list).notes.some((note) => note.doubtful);

describe("the same three letters", () => {
  test.each([
    ["spaces", "  ب  ت\u00a0ث "],
    ["Latin commas", "ب, ت,ث,"],
    ["Arabic commas and a full stop", "ب، ت، ث."],
    ["semicolons", "ب;ت؛ث"],
    ["dashes", "ب - ت-ث"],
    ["lone tatweels as dashes", "ب ـ ت ـ ث"],
    ["slashes and brackets", "(ب) / [ت] / «ث»"],
    ["Windows lines, a BOM and blank rows", "\ufeffب\r\n\r\nت\r\n,,\r\nث\r\n"],
    ["direction marks", "\u200fب\u200e \u202bت\u202c ث"],
    ["quotes", '"ب","ت","ث"'],
    ["a JSON list", '["ب", "ت", "ث"]'],
    ["bullets", "• ب\n- ت\n\uf0b7\tث"],
    ["numbering", "1. ب\n2) ت\n(٣) ث"],
    ["numbering with dashes", "١- ب\n٢ - ت\n٣ـ ث"],
    ["numbering from Word", "1.\tب\n2.\tت\n3.\tث\n4.\t"],
    ["numbering on one line", "1. ب 2. ت 3.ث"],
    ["an English header", "Letter\nب\nت\nث"],
    ["an Arabic header", "الحرف\nب\nت\nث"],
    ["an Arabic header with no article", "حرف\nب\nت\nث"],
    ["a label", "الحروف: ب ت ث"],
    ["a title", "حروف الأسبوع الأول\nب\nت\nث"],
    [
      "titles above a header",
      "مدرسة النور,,\nWeek 3,,\n,,\nم,الحرف,مثال\n1,ب,باب\n2,ت,تمر\n3,ث,ثوب",
    ],
    ["Excel's separator line", "sep=;\nletter;points\nب;1\nت;1\nث;2"],
    ["row numbers with no header", "1\tب\n2\tت\n3\tث"],
    ["row numbers headed as numbers", "الرقم;الحرف\n1;ب\n2;ت\n3;ث"],
    ["a data frame's index", ",letter\n0,ب\n1,ت\n2,ث"],
    ["names beside the letters", "ب,ba\nت,ta\nث,tha"],
    ["remarks with commas and line breaks", 'letter,note\nب,"one, below\nباب"\nت,\nث,"a ""hat"""'],
    ["an unknown header", "Glyph,Sound\nب,b\nت,t\nث,th"],
    ["a repeated header", "م,الحرف\n1,ب\n2,ت\nم,الحرف\n3,ث"],
    ["a Markdown table", "| # | Letter |\n|---|---|\n| 1 | ب |\n| 2 | ت |\n| 3 | ث |"],
  ])("with %s", (_, list) => {
    expect(read(list)).toBe("ب ت ث");
    expect(doubted(list)).toBe(false);
  });
});

describe("real items are kept", () => {
  test.each([
    ["بـ ـبـ ـب ﺑ", "بـ ـبـ ـب بـ"],
    ["1\n2\n3", "١ ٢ ٣"],
    ["1, 2, 3.", "١ ٢ ٣"],
    ["1 - 2 - 3", "١ ٢ ٣"],
    ["1-2-3", "١ ٢ ٣"],
    ["1,2,3\n4,5,6", "١ ٢ ٣ ٤ ٥ ٦"],
    ["1. 7\n2. 25", "٧ ٢٥"],
    ["number,name\n1,one\n2,two", "١ ٢"],
    ["م,العدد\n1,10\n2,11", "١٠ ١١"],
    ["م\nت\nب", "م ت ب"],
    ["م,ت\nب,ث", "م ت ب ث"],
    ["كلمة باب درس", "كلمة باب درس"],
    ["باب\nكلمة\nقلم", "باب كلمة قلم"],
    ["درس قلم\nباب بيت", "درس قلم باب بيت"],
    ["ب: باب\nت: تمر", "ب باب ت تمر"],
    ["أ - أسد\nب - بطة", "أ أسد ب بطة"],
    ["الحرف,الكلمة\nب,باب\nت,تمر", "ب باب ت تمر"],
    ["letters\nب,ت\nث,ج", "ب ت ث ج"],
    ["قَلَم کتاب ب َ", "قَلَم كتاب بَ"],
  ])("%j", (list, items) => expect(read(list)).toBe(items));
});

describe("a guess is marked as doubtful", () => {
  test.each([
    ["كلمة\nباب\nقلم", "باب قلم", "header"],
    ["كلمات الدرس الأول\nباب\nقلم", "باب قلم", "title"],
    ["1 واحد\n2 اثنان", "واحد اثنان", "numbering"],
    ["أ) قلم\nب) شمس\nج) باب", "قلم شمس باب", "numbering"],
    ["1,7\n2,4\n3,9", "٧ ٤ ٩", "numbering"],
    ["الكلمة,المعنى\n,مدخل", "", "hint"],
    ["ب,5\nت,3", "ب ت", "column"],
  ])("%j", (list, items, kind) => {
    expect(read(list)).toBe(items);
    expect(parseItemList(list).notes.filter((note) => note.doubtful)).toMatchObject([{ kind }]);
  });
});

describe("words with their meanings", () => {
  const words = ["قَلَم", "درس", "باب"];
  const arabic = ["أداة للكتابة", "حصة", "مدخل البيت"];
  const english = ["pen", "a lesson", "door"];
  const lines = (shape: string, meanings: string[]) =>
    words
      .map((word, at) =>
        shape.replace("#", "١٢٣"[at]!).replace("W", word).replace("M", meanings[at]!),
      )
      .join("\n");
  const shapes = ["W: M", "W - M", "W-M", "W = M", "W (M)", "W، M", "W,M", "W;M", "W\tM"].flatMap(
    (shape) => [shape, `#- ${shape}`, `#.\t${shape.replace(/[,،;]/, ":")}`, `• ${shape}`],
  );
  const surroundings = [
    ["", ""],
    ["أدوات المدرسة\n", ""],
    ["مدرسة النور\nكلمات الدرس الأول\n\n", "\n\nتكتب كل كلمة ثلاث مرات"],
    ["الدرس الأول: أدوات المدرسة\n", "\nملاحظة: راجع مع ولي الأمر"],
  ];

  test.each(shapes)("%j gives three items with hints, whatever surrounds it", (shape) => {
    for (const meanings of [arabic, english]) {
      for (const [above, below] of surroundings) {
        const list = above + lines(shape, meanings) + below;
        expect([read(list), hints(list)], list).toEqual([words.join(" "), meanings]);
      }
    }
  });

  test.each(shapes)("%j asks about Arabic meanings, which could be items", (shape) => {
    expect([doubted(lines(shape, arabic)), doubted(lines(shape, english))]).toEqual([true, false]);
  });

  test.each([
    ["قلم: أداة للكتابة", ["أداة للكتابة"]],
    ["قلم: أداة، من خشب\nباب: مدخل، ومخرج", ["أداة، من خشب", "مدخل، ومخرج"]],
    ["قلم (pen)، باب (door)", ["pen", "door"]],
    ["قلم pen\nباب front door", ["pen", "front door"]],
    ["pen: قلم\ndoor: باب", ["pen", "door"]],
    ["قلم: أداة للكتابة\nباب\nشمس", ["أداة للكتابة", undefined, undefined]],
    ["م,الكلمة,ملاحظات,المعنى\n1,قلم,سهلة,أداة", ["أداة"]],
    ["١- يَد: hand\n٢- ب", ["hand", undefined]],
    ["يَد: عضو في الجسم\nب\nت", ["عضو في الجسم", undefined, undefined]],
    ["باب,درها\u200cی خانه\nبيت,خانه", ["درها\u200cی خانه", "خانه"]],
    ["word,note\nقلم,easy", [undefined]],
  ])("%j", (list, meanings) => expect(hints(list)).toEqual(meanings));

  test("two columns of single words between commas are kept, with a question", () => {
    const list = "قلم,أداة\nباب,مدخل";
    expect([read(list), doubted(list)]).toEqual(["قلم أداة باب مدخل", true]);
  });
});

test.each([
  ["حيوانات المزرعة\nبقرة\nخروف", "بقرة خروف"],
  ["حيوانات المزرعة\nبقرة، خروف، دجاجة", "بقرة خروف دجاجة"],
  ["مدرسة النور\nحيوانات المزرعة\nبقرة\nخروف\nمع تحيات المعلمة", "بقرة خروف"],
  ["الحيوانات\n1. بقرة\n2. خروف\nبالتوفيق", "بقرة خروف"],
  ["بقرة\nفرس النهر\nخروف", "بقرة فرس النهر خروف"],
  ["1. قلم أداة للكتابة\n2. باب", "قلم أداة للكتابة باب"],
  ["حيوانات المزرعة\nبقرة خروف", "حيوانات المزرعة بقرة خروف"],
  ["م\tالكلمة\tالمعنى", ""],
  ["م الكلمة المعنى", ""],
  ["كلمات الأسبوع\nم,الكلمة,المعنى\n", ""],
])("a line that may not be items is asked about in %j", (list, items) => {
  expect([read(list), doubted(list)]).toEqual([items, true]);
});

describe("drills and phrases", () => {
  const typed = (list: string, choices = {}) => {
    const { entries, problems } = parseItemList(list, { sentences: true, ...choices });
    expect(problems).toEqual([]);
    return typedItems(entries);
  };

  test.each([
    ["ك + ت + ا + ب\nق+ل+م", "ك+ت+ا+ب ق+ل+م"],
    ["1. ك[ت]اب\r\n2.ب * ٤\r\n3) trace:ب", "ك[ت]اب ب×4 trace:ب"],
    ["الكلمة,المعنى\nب+ا+ب,door\n«عبد الرحمن»,a name", "ب+ا+ب «عبد الرحمن»"],
    ['باب "عبد الرحمن"، “ذهب الولد، ثم عاد.”', "باب «عبد الرحمن» «ذهب الولد، ثم عاد.»"],
    ['"ذهب الولد","جاء أبي"', "«ذهب الولد» «جاء أبي»"],
    ['"الكلمة الأولى","المعنى"\n"قلم","أداة للكتابة"', "قلم"],
    ["\u200f١- ذهب الولد إلى المدرسة.\n٢- أين القلم؟\n", "«ذهب الولد إلى المدرسة.» «أين القلم؟»"],
    ["هذا بيتي.\tThis is my house.\nمن أنت؟\tWho are you?", "«هذا بيتي.» «من أنت؟»"],
    ["قال الولد: «أنا هنا».", '"قال الولد: «أنا هنا»."'],
    ["قلم: أداة للكتابة.\nباب: مدخل البيت.", "قلم باب"],
    ["1. قلم\n2. باب\nتكتب كل كلمة مرتين.", "قلم باب"],
    ["باب، قلم، بيت.", "باب قلم بيت"],
    [
      '"1","ذهب الولد، ثم عاد.","He went"\n"2","أين أبي؟","Where?"',
      "«ذهب الولد، ثم عاد.» «أين أبي؟»",
    ],
    ['"«عبد الله»","a name"\n"سعاد","a name"', "«عبد الله» سعاد"],
    ["ب×3 باب\nقلم\nبيت", "ب×3 باب قلم بيت"],
  ])("%j", (list, items) => expect(typed(list)).toBe(items));

  test.each(["«ذهب الولد»: he went", '"ذهب الولد" - he went', "«ذهب الولد»(he went)"])(
    "%j has a hint",
    (list) => expect(parseItemList(list).entries).toEqual([{ text: "ذهب الولد", hint: "he went" }]),
  );

  test("a sentence keeps its translation, and an exercise's own list guesses at none", () => {
    const { entries } = parseItemList("هذا بيتي. This is my house", { sentences: true });
    expect(entries).toEqual([{ text: "هذا بيتي.", hint: "This is my house" }]);
    expect(parseExercise({ items: "باب قلم." }).items).toHaveLength(2);
  });

  test.each([
    ["عبد الرحمن\nسعاد\n3. فرس النهر (hippo)", ["عبد الرحمن", "فرس النهر"]],
    ["عبد الرحمن، سعاد، عبد الله", ["عبد الرحمن", "عبد الله"]],
    ["ب ت ذهب الولد", ["ذهب الولد"]],
    ["ب ت ث\nباب، قلم\n«عبد الله» ك+ت\nقلم: أداة للكتابة", []],
  ])("%j may hold phrases", (list, phrases) => {
    expect(parseItemList(list).maybePhrases.map(({ text }) => text)).toEqual(phrases);
  });

  test("whatever the editor writes on one line is read back as it was", () => {
    const some = ["ب", "بَ", "ـبـ", "كلمة", "٢٥", "ب×3", "٢×2", "ل+ا", "[أَ]سَد", "كَلْ[ب]", "أين أبي؟"];
    const item = fc.tuple(
      fc.constantFrom("", "memory:"),
      fc.constantFrom(...some, "قال: «نعم» لي"),
    );
    fc.assert(
      fc.property(fc.array(item), (items) => {
        const list = typedItems(items.map((each) => parseTypedItem(each.join(""))));
        expect(typed(list, { rows: { 0: true } })).toBe(list);
      }),
      { seed: 1, numRuns: 400 },
    );
  });

  test.each(['"', "كل ", "ب+", '"ب",', "«", "ب["])("the longest list of %j is read", (unit) => {
    const list = unit.repeat(MAX_LIST_LENGTH / unit.length);
    expect(() => parseItemList(list, { sentences: true })).not.toThrow();
  });
});

test("a person's choices replace the guesses, and settle the doubts", () => {
  const list = "الأضداد والمعاني\n1. كبير - صغير\n2. طويل - قصير";
  const { items, notes } = parseItemList(list, { rows: { 0: false }, columns: { 2: "items" } });
  expect(items.map((item) => item.display)).toEqual(["كبير", "صغير", "طويل", "قصير"]);
  expect(notes).toMatchObject([{ kind: "numbering", doubtful: false }]);
});

test("an exercise takes a plain list however its lines break, and refuses a doubtful one", () => {
  expect(parseExercise({ items: "باب قلم\nبيت\nشمس" }).items).toHaveLength(4);
  expect(parseExercise({ items: "باب, قلم\nبيت, شمس" }).items).toHaveLength(4);
  expect(parseExercise({ items: "قلم (pen)" }).items).toEqual([{ text: "قلم", hint: "pen" }]);
  expect(() => parseExercise({ items: "قلم: أداة للكتابة" })).toThrow(/line 1: "أداة للكتابة"/);
});

test.each([
  ["ب\n\nت x ث", 3, "x"],
  ['letter,note\nب,"two\nlines"\nپ,', 4, "پ"],
  ["ب\n1-10", 2, "1-10"],
  ["1.5 2", 1, "1.5"],
  ["ب\nhello\nت", 2, "hello"],
  ["hello", 1, "hello"],
  ["ب المستشفياتنا", 1, "المستشفياتنا"],
])("what cannot be written in %j is named with its line", (list, line, text) => {
  expect(parseItemList(list).problems).toMatchObject([{ line, text }]);
});

test("a list past the limit is refused", () => {
  const { items, problems } = parseItemList("ب ".repeat(MAX_LIST_LENGTH));
  expect(items).toEqual([]);
  expect(problems[0]!.message).toContain(`the limit is ${MAX_LIST_LENGTH}`);
});

describe("properties", () => {
  const seeded = { seed: 6, numRuns: 400 };
  const glyphs = allGlyphs().filter((glyph) => !DIGITS.includes(glyph.text));
  const written = fc.constantFrom(...glyphs.map(notation), "باب", "قَلَم", "مدرسة", "شمس");
  const anyItem = fc.oneof(written, fc.constantFrom(...DIGITS, "٢٥", "كلمة", "درس", "الحروف"));
  const separator = fc.constantFrom(" ", ",", "، ", ";", "\t", "\n", "\r\n", "\n\n");

  test("any mixture of separators gives the same letters and words, or a question", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(written, separator)), (pairs) => {
        const list = pairs.flat().join("");
        if (!doubted(list)) expect(read(list)).toBe(pairs.map(([item]) => item).join(" "));
      }),
      seeded,
    );
  });

  test("a list on one line is read as it stands", () => {
    fc.assert(
      fc.property(fc.array(anyItem), fc.constantFrom(" ", ",", "، "), (items, between) => {
        expect(read(items.join(between))).toBe(items.join(" "));
      }),
      seeded,
    );
  });

  test("every entry becomes an item or is named in a note", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(anyItem, separator)), (pairs) => {
        const { items, notes } = parseItemList(pairs.flat().join(""));
        const noted = notes
          .filter((note) => !note.kept)
          .flatMap((note) => note.text.split(/[\s,،;]+/u).filter(Boolean));
        const accounted = [...items.map((item) => item.display), ...noted];
        expect(accounted.sort()).toEqual(pairs.map(([item]) => item).sort());
      }),
      seeded,
    );
  });

  test("a table gives its item column and nothing else", () => {
    const header = fc.constantFrom(["#", "word", "note"], ["م", "الكلمة", "المعنى"]);
    const items = fc.array(written, { minLength: 1 });
    const delimiter = fc.constantFrom(",", ";", "\t");
    fc.assert(
      fc.property(header, items, delimiter, fc.boolean(), (names, list, between, quoted) => {
        const rows = [names, ...list.map((item, index) => [`${index + 1}`, item, "شرح قصير"])];
        const cells = rows.map((row) => row.map((cell) => (quoted ? `"${cell}"` : cell)));
        expect(read(cells.map((row) => row.join(between)).join("\r\n"))).toBe(list.join(" "));
      }),
      seeded,
    );
  });

  test("no text makes it throw", () => {
    const unit = fc.oneof(
      anyItem,
      separator,
      fc.constantFrom(...'":.)-1x'),
      fc.string({ unit: "binary" }),
    );
    fc.assert(
      fc.property(fc.string({ unit }), (list) => {
        for (const { line } of parseItemList(list).problems) expect(line).toBeGreaterThan(0);
      }),
      seeded,
    );
  });
});
