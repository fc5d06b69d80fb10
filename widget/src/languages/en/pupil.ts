export const pupil = {
  saving: "Saving…",
  saved: "Your work is saved.",
  offline: "No connection. Your writing is kept here and will be sent when it returns.",
  offlineUnkept: "No connection. Keep this page open: your writing will be sent when it returns.",
  ended: "This session has ended. Open the activity again from your course.",
  rejected: "One answer could not be saved.",
  waiting: (grade: string) => `Saved. Your grade, ${grade}, is on its way to the gradebook.`,
  sent: (grade: string) => `Your grade, ${grade}, is in the gradebook.`,
  refused: (grade: string) =>
    `Your grade, ${grade}, is saved, but the gradebook has not taken it. Your teacher can see why.`,
  ungraded: "Saved. This activity has no grade in the gradebook.",
  trial: "You are trying this out. No grade is sent.",
  outOf: (earned: string, points: string) => `${earned} out of ${points}`,
};
