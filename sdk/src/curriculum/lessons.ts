import { DIGITS, formsOf, notation, SIGNS, typedItem } from "../core";
import { ALPHABET, syllablesOf } from "./syllables";
import {
  LETTER_WORDS,
  type Pictured,
  pairsIn,
  SENTENCES,
  VOWEL_WORDS,
  WORDS,
  WORDS_TO_JOIN,
} from "./vocabulary";

export interface Lesson {
  /** It names the lesson in the catalogues, and in what learners have stored. */
  id: string;
  group:
    | "letters"
    | "families"
    | "look-alikes"
    | "vowels"
    | "forms"
    | "joining"
    | "digits"
    | "words"
    | "sentences";
  /** As they are typed in an exercise. */
  items: string[];
  /** The one letter that it is about. */
  letter?: string;
  /** The rule that it is meant for, where it teaches harakat. */
  harakat?: "graded";
}

type Named = [id: string, items: string];

/** The alphabet in dictionary order, cut where the shape of the body changes. */
const FAMILIES: Named[] = [
  ["beh", "ا ب ت ث"],
  ["jeem", "ج ح خ"],
  ["dal", "د ذ ر ز"],
  ["seen", "س ش ص ض"],
  ["tah", "ط ظ ع غ"],
  ["feh", "ف ق ك ل"],
  ["meem", "م ن ه و ي"],
];
const SPECIAL_SIGNS: Named[] = [
  ["signs", "ء ة ى لا"],
  ["hamza", SIGNS.filter((sign) => /[أإآؤئ]/u.test(sign)).join(" ")],
];

const LOOK_ALIKES: Named[] = [
  ["dots", "ب ن ت ي ث"],
  ["teeth", "بـ نـ تـ يـ ثـ"],
  ["line", "د ر ذ ز"],
  ["bellies", "ح ع خ غ"],
  ["loops", "ـعـ ـغـ ـفـ ـقـ ـمـ"],
  ["endings", "ـه ـة ـت ـى ـي"],
];

const NUMBERS: Named[] = [
  ["0-4", DIGITS.slice(0, 5).join(" ")],
  ["5-9", DIGITS.slice(5).join(" ")],
  ["tens", "١٠ ١٢ ٢٥ ٣٧ ٤٨ ٦٩"],
];

function lessons(group: Lesson["group"], named: Named[]): Lesson[] {
  return named.map(([id, items]) => ({ id: `${group}-${id}`, group, items: items.split(" ") }));
}

function typedIn(list: Pictured): string[] {
  return pairsIn(list).map(([typed]) => typed);
}

function toJoin(text: string): string {
  return typedItem({ text, drill: "join" });
}

function picturedLessons(
  group: Lesson["group"],
  lists: Pictured[],
  drill = (text: string) => text,
): Lesson[] {
  return lists.map((list) => ({
    id: `${group}-${list[0]}`,
    group,
    items: typedIn(list).map(drill),
  }));
}

/** A letter that joins on both sides gets a lesson to itself. The others share one. */
function formLessons(): Lesson[] {
  const joiners = ALPHABET.filter((text) => formsOf(text).length > 2);
  const others = ALPHABET.filter((text) => !joiners.includes(text));
  const everyForm = (text: string) => formsOf(text).map((form) => notation({ text, form }));
  const finals = others.map((text) => notation({ text, form: "final" }));
  return [
    ...joiners.map(
      (letter): Lesson => ({
        id: `forms-${letter}`,
        group: "forms",
        letter,
        items: everyForm(letter),
      }),
    ),
    { id: "forms-non-joiners", group: "forms", items: finals },
  ];
}

const FIRST_LONG_VOWEL = 3;

/** Its name, a row of copies, its vowels, its places in words, and then from memory. */
function letterLesson(letter: string): Lesson {
  const syllables = syllablesOf(letter).map((text) => (text.length > 2 ? toJoin(text) : text));
  const [first, ...others] = typedIn(LETTER_WORDS.find(([id]) => id === letter)!);
  // A drill hides its answer, so each form is traced where it is first met.
  const traced = (typed: string) => `trace:${typed}`;
  // That goes for the hamza that an alef takes with a vowel, too.
  const plain = (typed: string) => (typed.includes(letter) ? typed : traced(typed));
  const items = [
    traced(letter),
    `${letter}×3`,
    ...syllables.map((typed, at) => (at === FIRST_LONG_VOWEL ? traced(typed) : plain(typed))),
    plain(first!),
    ...others.map(traced),
    `memory:${letter}`,
  ];
  return { id: `letters-${letter}`, group: "letters", letter, items, harakat: "graded" };
}

/** Ready-made exercises, in teaching order: each family comes after its letters. */
export const LESSONS: readonly Lesson[] = [
  ...lessons("families", FAMILIES).flatMap((family) => [...family.items.map(letterLesson), family]),
  ...lessons("families", SPECIAL_SIGNS),
  ...lessons("look-alikes", LOOK_ALIKES),
  ...picturedLessons("vowels", VOWEL_WORDS).map((each): Lesson => ({ ...each, harakat: "graded" })),
  ...formLessons(),
  ...picturedLessons("joining", WORDS_TO_JOIN, toJoin),
  ...lessons("digits", NUMBERS),
  ...picturedLessons("words", WORDS),
  ...picturedLessons("sentences", SENTENCES),
];
