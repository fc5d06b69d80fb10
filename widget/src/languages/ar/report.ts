import type { report as english } from "../en/report";

export const report: typeof english = {
  language: "العربية",
  languages: "لغة التقرير",
  print: "اطبع",
  heading: "تقرير الكتابة العربية",
  unnamed: "كتابتي",
  open: "تقريري",
  close: "إغلاق",
  loading: "جارٍ التحميل…",
  unavailable: "تعذّر تحميل التقرير. نغلق هذه النافذة ونحاول مرة أخرى.",

  letters: "الحروف",
  masteries: {
    mastered: "مُتقَن",
    learning: "قيد التعلّم",
    "needs-help": "يلزمه تدريب",
    untried: "لا محاولات بعد",
  },
  practise: "للتدريب القادم:",
  rule: "يُعدّ الحرف مُتقَنًا إذا كُتب صحيحًا في آخر ثلاث مرات، بلا تتبّع ولا مساعدة.",

  neatness: "جمال الخط مع الوقت",
  noNeatness: "يظهر جمال الخط بعد أولى الإجابات الصحيحة.",

  confusions: "أكثر الحروف التباسًا",
  writtenAs: "كُتب",
  times: "{count, plural, one {مرة} two {مرتان} few {# مرات} other {# مرة}}",
  noConfusions: "لا شيء حتى الآن.",

  advice: "ليكون الخط أجمل",
  noAdvice: "لا نصائح حتى الآن.",
  tips: {
    shaky: "نكتب كل خط بحركة واحدة هادئة.",
    slant: "نكتب الحروف معتدلة بلا ميل.",
    proportion: "نقارن حجم كل جزء بالنموذج.",
    overdrawn: "نكتب الخط مرة واحدة ولا نعيد فوقه.",
    broken: "لا نرفع القلم حتى يتم جسم الحرف.",
    "open-loop": "نغلق الحلقات.",
    "dots-far": "نضع النقاط قريبة من حرفها.",
    "off-line": "نجعل الحروف تستقر على السطر.",
    size: "نجعل حجم الحروف مناسبًا للسطور.",
    direction: "نبدأ كل خط من حيث يبدأ النموذج.",
    order: "نكتب جسم الحرف أولًا ثم نقاطه.",
  },

  samples: "أول كتابة وأحدث كتابة",
  noSamples: "لا كتابات للعرض بعد.",
  first: "الأولى، {day}",
  latest: "الأحدث، {day}",
  wrong: "(فيها خطأ)",
  traced: "(تتبّع)",
};
