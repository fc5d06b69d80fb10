export const report = {
  /** This language's own name. */
  language: "English",
  languages: "Language of the report",
  print: "Print",
  heading: "Arabic handwriting report",
  unnamed: "My writing",
  open: "My report",
  close: "Close",
  loading: "Loading…",
  unavailable: "The report could not be loaded. Close this and try again.",

  letters: "Letters",
  masteries: {
    mastered: "Mastered",
    learning: "Learning",
    "needs-help": "Needs help",
    untried: "Not tried yet",
  },
  practise: "To practise next:",
  rule: "A letter is mastered when it was written right the last three times, without tracing or help.",

  neatness: "Neatness over time",
  noNeatness: "Neatness appears after the first right answers.",

  confusions: "Letters mixed up most",
  writtenAs: "written as",
  times: "{count, plural, one {once} other {# times}}",
  noConfusions: "None so far.",

  advice: "What would help most",
  noAdvice: "No tips so far.",
  tips: {
    shaky: "Write each stroke in one calm movement.",
    slant: "Keep the letters upright.",
    proportion: "Compare the size of each part with the model.",
    overdrawn: "Write each line once, without going over it.",
    broken: "Keep the pen down until the letter's body is finished.",
    "open-loop": "Close the loops.",
    "dots-far": "Put the dots close to their letter.",
    "off-line": "Let the letters rest on the line.",
    size: "Match the size of the letters to the lines.",
    direction: "Begin each stroke where the model begins it.",
    order: "Write the letter's body first, then its dots.",
  },

  samples: "First and latest writing",
  noSamples: "There is no writing to show yet.",
  first: "First, {day}",
  latest: "Latest, {day}",
  wrong: "(with a mistake)",
  traced: "(traced)",
};
