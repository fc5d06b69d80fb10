/** The words that teachers put around a list, by what they announce. */
import { entriesOf, plain } from "./entries";

/** Whether a cell's first word is one of these, with or without the article. */
function opener(list: string): (cell: string) => boolean {
  const words = new Set(plain(list).split(" "));
  return (cell) => words.has(plain(entriesOf(cell)[0] ?? "").replace(/^ال/, ""));
}

export const namesItems = opener(
  "حرف حروف احرف كلمة كلمات مفردة مفردات رقم ارقام عدد اعداد عنصر عناصر نص عربية " +
    "letter letters word words item items digit digits number numbers text arabic character " +
    "characters vocabulary term isolated initial medial final",
);
export const namesMeanings = opener(
  "معنى معناها معاني ترجمة شرح تعريف تلميح meaning meanings translation definition hint english",
);
export const namesRemarks = opener(
  "ملاحظة ملاحظات ملحوظة تنبيه مجموع note notes remark remarks comment comments total",
);
export const namesOtherColumn = opener(
  "م ت تسلسل مسلسل مثال درجة نقاط شكل اسم صورة نطق درس نوع مستوى",
);
export const namesTitle = opener("قائمة درس وحدة صف اسبوع تمرين تمارين تدريب املاء واجب");

const SECTIONS = plain("الحروف الاحرف الكلمات المفردات الارقام الاعداد").split(" ");

export function isSectionTitle(text: string): boolean {
  return SECTIONS.includes(plain(text));
}
