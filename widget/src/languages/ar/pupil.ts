import type { pupil as english } from "../en/pupil";

export const pupil: typeof english = {
  saving: "جارٍ الحفظ…",
  saved: "حُفظ عملك.",
  offline: "لا يوجد اتصال. كتابتك محفوظة هنا، وستُرسَل عند عودته.",
  offlineUnkept: "لا يوجد اتصال. أبقِ هذه الصفحة مفتوحة، وستُرسَل كتابتك عند عودته.",
  ended: "انتهت الجلسة. افتح النشاط من مقرّرك مرة أخرى.",
  rejected: "تعذّر حفظ إحدى الإجابات.",
  waiting: (grade: string) => `حُفظ عملك. درجتك (${grade}) في طريقها إلى سجلّ الدرجات.`,
  sent: (grade: string) => `وصلت درجتك (${grade}) إلى سجلّ الدرجات.`,
  refused: (grade: string) =>
    `درجتك (${grade}) محفوظة، لكن سجلّ الدرجات لم يقبلها. يستطيع معلّمك معرفة السبب.`,
  ungraded: "حُفظ عملك. ليس لهذا النشاط درجة في السجلّ.",
  trial: "هذه تجربة، ولن تُرسَل أي درجة.",
  outOf: (earned: string, points: string) => `${earned} من ${points}`,
};
