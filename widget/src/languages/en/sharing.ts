export const sharing = {
  heading: "Share or print",
  close: "Close",
  working: "Getting it ready…",
  saved: "Your browser is saving {name}.",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "It is selected. Copy it from your browser's menu.",
  scorm: {
    heading: "Graded, in Moodle or Canvas",
    about: "Upload this SCORM 1.2 package to your course. You need no administrator.",
    trust:
      "Its score comes from the pupil's browser, and it keeps no handwriting. " +
      "Mashq's LTI tool is the one that judges each answer again and keeps the ink.",
    action: "Download the SCORM package",
    failed: "{name} could not be downloaded. Check the connection, then try again.",
  },
  link: {
    heading: "A link for practice",
    about: "Anyone with the link can do the exercise. No result is sent to you.",
    address: "Link",
    snippet: "HTML for your own page",
    qr: "QR code of the link",
    saveQr: "Save the QR code",
    noVoice: "It has the built-in voice, and not your recordings.",
    hasMedia: "A link cannot carry recordings or pictures. Share the package or the file.",
    tooLong: "This exercise is too long for a link. Share the package or the file.",
    noQr: "This exercise is too long for a QR code.",
    local: "This address works only on this computer. To share it, open Mashq from a web host.",
    damaged: "This link is cut short or damaged. Ask for it again.",
  },
  worksheet: {
    heading: "Worksheet",
    about: "Ruled sheets with a model, dotted copies to trace and empty lines.",
    action: "Open the worksheet",
    print: "Print",
    paper: "Paper",
    drills: {
      join: "Join the letters",
      missing: "Fill the box, then write the word",
      row: "Start at each dot",
    },
    papers: { a4: "A4", letter: "Letter" },
    name: "Name",
    date: "Date",
    scan: "Scan to practise on a screen",
  },
  file: {
    heading: "A file for another teacher",
    about: "It opens in any Mashq editor, with its recordings and pictures.",
    action: "Save as a file",
    lostMedia:
      "Item {item}: its recording or picture could not be fetched. Try again, or add it anew.",
    faults: {
      tooLarge: "The exercise is over {limit} MB. Use fewer or shorter recordings.",
      notJson: "This is not an exercise file, or it is cut short or damaged.",
      newer: "This exercise is newer than this Mashq can read.",
      noItems: "This is not an exercise file, or it has no items.",
      tooMany: "This exercise has {count} items; the limit is {limit}.",
      list: "This exercise cannot be opened. {cause}",
      setting: "The setting “{name}” cannot be used. {cause}",
      item: "Item {item}, “{text}”, cannot be used. {cause}",
      notMedia:
        "Item {item}: its recording or picture is damaged, or is not WAV, MP3, JPEG or PNG.",
      mediaTooLarge: "Item {item}: a recording or picture can be {limit} MB at most.",
      mediaElsewhere: "Item {item}: its recording or picture is not in the file.",
    },
  },
  player: {
    noLms: "No course was found around this page, so the score is not being saved.",
    unsaved:
      "The course did not save your last answer. Check the connection, and keep this page open.",
    notCounted:
      "The course opened this for looking only, so the score is not being saved. Start a new attempt there.",
  },
};
