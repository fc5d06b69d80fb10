import { DIGITS, formsOf, notation, SIGNS } from "../core";

export interface Lesson {
  /** It names the lesson in the catalogues, and in what learners have stored. */
  id: string;
  group: "families" | "look-alikes" | "forms" | "digits" | "words";
  /** As they are typed in an exercise. */
  items: string[];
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

/** Children's first words, each followed by its picture. */
const WORDS: Named[] = [
  ["first", "أَب 👨 أُمّ 👩 يَد ✋ دُبّ 🐻 بَاب 🚪"],
  ["animals", "أَسَد 🦁 فِيل 🐘 جَمَل 🐪 قِرْد 🐒 كَلْب 🐶"],
  ["farm", "بَطَّة 🦆 دِيك 🐓 أَرْنَب 🐰 حِصَان 🐴 خَرُوف 🐑"],
  ["food", "مَوْز 🍌 عِنَب 🍇 خُبْز 🍞 جَزَر 🥕 ذُرَة 🌽"],
  ["nature", "شَمْس ☀️ قَمَر 🌕 هِلَال 🌙 مَطَر 🌧️ ثَلْج ❄️ مَاء 💧 زَهْرَة 🌸"],
  ["things", "بَيْت 🏠 قَلَم ✏️ كُرَة ⚽ ظَرْف ✉️ كِتَاب 📖"],
  ["body", "فَم 👄 عَيْن 👁️ أُذُن 👂 أَنْف 👃 قَدَم 🦶"],
  ["travel", "قِطَار 🚂 سَيَّارَة 🚗 سَفِينَة 🚢 طَائِرَة ✈️ دَرَّاجَة 🚲"],
  ["sea", "حُوت 🐳 سَمَكَة 🐟 ضِفْدَع 🐸 غَزَال 🦌 نَحْلَة 🐝"],
];
const WORD_AND_PICTURE = /(\S+) (\S+)/gu;

/** An emoji for each word of the word lessons, by the word as the lesson types it. */
export const WORD_PICTURES: Readonly<Record<string, string>> = Object.fromEntries(
  WORDS.flatMap(([, pairs]) => [...pairs.matchAll(WORD_AND_PICTURE)].map((pair) => pair.slice(1))),
);

function lessons(group: Lesson["group"], named: Named[]): Lesson[] {
  return named.map(([id, items]) => ({
    id: `${group}-${id}`,
    group,
    items: items.split(" ").filter((item) => !/\p{Extended_Pictographic}/u.test(item)),
  }));
}

/** A letter that joins on both sides gets a lesson to itself. The others share one. */
function formLessons(): Named[] {
  const letters = FAMILIES.flatMap(([, items]) => items.split(" "));
  const joiners = letters.filter((text) => formsOf(text).length > 2);
  const others = letters.filter((text) => !joiners.includes(text));
  const everyForm = (text: string) => formsOf(text).map((form) => notation({ text, form }));
  const finals = others.map((text) => notation({ text, form: "final" }));
  return [
    ...joiners.map((text): Named => [text, everyForm(text).join(" ")]),
    ["non-joiners", finals.join(" ")],
  ];
}

/** Ready-made exercises, in teaching order within each group. */
export const LESSONS: readonly Lesson[] = [
  ...lessons("families", [...FAMILIES, ...SPECIAL_SIGNS]),
  ...lessons("look-alikes", LOOK_ALIKES),
  ...lessons("forms", formLessons()),
  ...lessons("digits", NUMBERS),
  ...lessons("words", WORDS),
];
