import { DIGITS, formsOf, notation, SIGNS } from "../core";

export interface Lesson {
  id: string;
  group: "families" | "look-alikes" | "forms" | "digits" | "words";
  title: { ar: string; en: string };
  /** As they are typed in an exercise. */
  items: string[];
}

type Named = [id: string, ar: string, en: string, items: string];

/** The alphabet in dictionary order, cut where the shape of the body changes. */
const FAMILIES: Named[] = [
  ["beh", "الألف وأسرة الباء", "Alef and the baa family", "ا ب ت ث"],
  ["jeem", "أسرة الجيم", "The jeem family", "ج ح خ"],
  ["dal", "أسرتا الدال والراء", "The daal and raa families", "د ذ ر ز"],
  ["seen", "أسرتا السين والصاد", "The seen and saad families", "س ش ص ض"],
  ["tah", "أسرتا الطاء والعين", "The taa and ayn families", "ط ظ ع غ"],
  ["feh", "من الفاء إلى اللام", "Faa to laam", "ف ق ك ل"],
  ["meem", "من الميم إلى الياء", "Meem to yaa", "م ن ه و ي"],
];
const SPECIAL_SIGNS: Named[] = [
  ["signs", "حروف خاصة", "Special letters", "ء ة ى لا"],
  [
    "hamza",
    "الهمزة والمدّة",
    "Hamza and madda",
    SIGNS.filter((sign) => /[أإآؤئ]/u.test(sign)).join(" "),
  ],
];

const LOOK_ALIKES: Named[] = [
  ["dots", "أين النقاط؟", "Where do the dots go?", "ب ن ت ي ث"],
  ["teeth", "سنّ واحدة ونقاط مختلفة", "One tooth, different dots", "بـ نـ تـ يـ ثـ"],
  ["line", "على السطر أم تحته؟", "On the line or below it?", "د ر ذ ز"],
  ["bellies", "الحاء أم العين؟", "Haa or ayn?", "ح ع خ غ"],
  ["loops", "العين أم الفاء أم الميم؟", "Ayn, faa or meem?", "ـعـ ـغـ ـفـ ـقـ ـمـ"],
  ["endings", "نهايات الكلمات", "Word endings", "ـه ـة ـت ـى ـي"],
];

const NUMBERS: Named[] = [
  ["0-4", "من ٠ إلى ٤", "0 to 4", DIGITS.slice(0, 5).join(" ")],
  ["5-9", "من ٥ إلى ٩", "5 to 9", DIGITS.slice(5).join(" ")],
  ["tens", "أعداد من رقمين", "Two-digit numbers", "١٠ ١٢ ٢٥ ٣٧ ٤٨ ٦٩"],
];

/** Children's first words, each followed by its picture. */
const WORDS: Named[] = [
  ["first", "كلماتي الأولى", "First words", "أَب 👨 أُمّ 👩 يَد ✋ دُبّ 🐻 بَاب 🚪"],
  ["animals", "الحيوانات", "Animals", "أَسَد 🦁 فِيل 🐘 جَمَل 🐪 قِرْد 🐒 كَلْب 🐶"],
  ["farm", "في المزرعة", "On the farm", "بَطَّة 🦆 دِيك 🐓 أَرْنَب 🐰 حِصَان 🐴 خَرُوف 🐑"],
  ["food", "الطعام", "Food", "مَوْز 🍌 عِنَب 🍇 خُبْز 🍞 جَزَر 🥕 ذُرَة 🌽"],
  ["nature", "الطبيعة", "Nature", "شَمْس ☀️ قَمَر 🌕 هِلَال 🌙 مَطَر 🌧️ ثَلْج ❄️ مَاء 💧 زَهْرَة 🌸"],
  ["things", "أشيائي", "My things", "بَيْت 🏠 قَلَم ✏️ كُرَة ⚽ ظَرْف ✉️ كِتَاب 📖"],
  ["body", "جسمي", "My body", "فَم 👄 عَيْن 👁️ أُذُن 👂 أَنْف 👃 قَدَم 🦶"],
  ["travel", "هيّا نسافر", "On the move", "قِطَار 🚂 سَيَّارَة 🚗 سَفِينَة 🚢 طَائِرَة ✈️ دَرَّاجَة 🚲"],
  ["sea", "البحر والبَرّ", "Sea and land", "حُوت 🐳 سَمَكَة 🐟 ضِفْدَع 🐸 غَزَال 🦌 نَحْلَة 🐝"],
];
const WORD_AND_PICTURE = /(\S+) (\S+)/gu;

/** An emoji for each word of the word lessons, by the word as the lesson types it. */
export const WORD_PICTURES: Readonly<Record<string, string>> = Object.fromEntries(
  WORDS.flatMap(([, , , pairs]) =>
    [...pairs.matchAll(WORD_AND_PICTURE)].map((pair) => pair.slice(1)),
  ),
);

function lessons(group: Lesson["group"], named: Named[]): Lesson[] {
  return named.map(([id, ar, en, items]) => ({
    id: `${group}-${id}`,
    group,
    title: { ar, en },
    items: items.split(" ").filter((item) => !/\p{Extended_Pictographic}/u.test(item)),
  }));
}

/** A letter that joins on both sides gets a lesson to itself. The others share one. */
function formLessons(): Named[] {
  const letters = FAMILIES.flatMap(([, , , items]) => items.split(" "));
  const joiners = letters.filter((text) => formsOf(text).length > 2);
  const others = letters.filter((text) => !joiners.includes(text));
  const everyForm = (text: string) => formsOf(text).map((form) => notation({ text, form }));
  const finals = others.map((text) => notation({ text, form: "final" }));
  return [
    ...joiners.map(
      (text): Named => [text, `أشكال ${text}`, `Forms of ${text}`, everyForm(text).join(" ")],
    ),
    ["non-joiners", "حروف لا تتصل بما بعدها", "Letters that never join the next", finals.join(" ")],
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
