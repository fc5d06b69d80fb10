/**
 * School Naskh as a pen draws it, in the notation of `curve.ts`. These strokes are model-drawn.
 * The ruled line is y = 0 and an alef is 100 tall. Each body may start at any x.
 * See them over a font with `python -m scripts.reference_sheet`.
 */
import type { Form } from "../alphabet";
import type { Point } from "../ink";

/** A path, or a path and the mark that completes it. */
export type Way = string | [body: string, mark: string];

export interface Body {
  /** The taught way first, then others that are accepted. */
  ways: Way[];
  /** Where dots, hamza or madda sit. */
  above?: Point;
  below?: Point;
}

type Forms = Partial<Record<Form, Body>>;

/** Up from the line and back down the same way. */
const tooth = (x: number, top = -34) =>
  `${x + 15},0< ${x + 1},-14 ${x},${top}! ${x - 1},-14 ${x - 15},0<`;

const TRAY = "96,-4 54,1< 12,-5 0,-24^ 3,-40";
const BOWL = "82,4v 40,44< 0,14^ 6,-12";

const ALEF: Forms = {
  isolated: { ways: ["0,-100 2,0"], above: [1, -126], below: [2, 26] },
  final: {
    ways: ["26,0< 2,-22^ 0,-100", "26,0 2,0! 0,-100", "26,0 2,0 / 0,-100 2,0"],
    above: [1, -126],
    below: [4, 26],
  },
};

const TOOTH: Forms = {
  initial: {
    ways: ["30,-40 35,-16v 16,0< 0,0<", "34,-36 34,0! 0,0"],
    above: [27, -62],
    below: [22, 24],
  },
  medial: {
    ways: [`52,0< ${tooth(26)} 0,0<`, "52,0< 36,-6 26,-30! 16,-6 0,0<"],
    above: [26, -57],
    below: [26, 24],
  },
};

const BEH: Forms = {
  ...TOOTH,
  isolated: { ways: [`104,-42 109,-20v ${TRAY}`], above: [54, -44], below: [54, 25] },
  final: {
    ways: [`134,0< 110,-15 108,-38! 106,-16 ${TRAY}`],
    above: [54, -44],
    below: [54, 25],
  },
};

const NOON: Forms = {
  ...TOOTH,
  isolated: { ways: [`75,-28 ${BOWL}`], above: [40, -32] },
  final: { ways: [`108,0< 83,-11 76,-30! ${BOWL}`], above: [40, -32] },
};

const YEH_BOWL = "44,44< 0,14^ 7,-14";
const YEH: Forms = {
  ...TOOTH,
  isolated: {
    ways: [
      `92,-42 78,-50< 48,-14v 68,0 90,16v ${YEH_BOWL}`,
      `86,-46 52,-16v 70,-2 88,16v ${YEH_BOWL}`,
    ],
    above: [22, -42],
    below: [44, 66],
  },
  final: {
    ways: [
      `124,0< 84,-2< 66,6v 82,14 96,24v 48,46< 0,14^ 7,-14`,
      `120,0< 90,-16 72,-22< 56,-6v 74,8 90,22v ${YEH_BOWL}`,
    ],
    above: [28, -38],
    below: [46, 68],
  },
};

const JEEM_HEAD = "4,-36 22,-47> 52,-41 82,-39!";
const JEEM_BELLY = "38,-27 6,16v 48,54> 88,42";
const JEEM_LOW_HEAD = "14,-32 30,-43> 60,-29 88,-19!";
const JEEM_EXIT = "62,-14 34,-4 0,0<";
const JEEM: Forms = {
  isolated: {
    ways: [
      `${JEEM_HEAD} ${JEEM_BELLY}`,
      `4,-42 82,-40! ${JEEM_BELLY}`,
      `34,-26 8,-36^ 28,-50> 56,-44 82,-39! ${JEEM_BELLY}`,
    ],
    above: [40, -70],
    below: [48, 10],
  },
  initial: {
    ways: [
      `${JEEM_LOW_HEAD} ${JEEM_EXIT}`,
      "18,-30 36,-40> 62,-22 84,0! 0,0",
      "30,-2 24,-22^ 42,-38> 66,-22 84,0! 0,0",
    ],
    above: [42, -66],
    below: [50, 22],
  },
  medial: {
    ways: [
      `116,0< 88,-5 74,-23 60,-29 30,-43< 14,-32! 30,-43> 60,-29 88,-19! ${JEEM_EXIT}`,
      `116,0< 84,-4 72,-16 / ${JEEM_LOW_HEAD} ${JEEM_EXIT}`,
      "112,0< 86,-2 62,-22 36,-40< 18,-30! 36,-40> 62,-22 84,0! 0,0",
      "112,0 84,0 / 30,-2 24,-22^ 42,-38> 66,-22 84,0! 0,0",
    ],
    above: [42, -66],
    below: [50, 22],
  },
  final: {
    ways: [
      `114,0< 80,-12 68,-39! 52,-41 22,-47< 4,-36! 22,-47> 52,-41 82,-39! ${JEEM_BELLY}`,
      `114,0< 80,-12 68,-36 / ${JEEM_HEAD} ${JEEM_BELLY}`,
      `114,0< 84,-10 56,-34 26,-46< 6,-36! 26,-46> 66,-28! 32,-18 6,18v 48,54> 88,42`,
    ],
    above: [40, -70],
    below: [46, 14],
  },
};

const DAL: Forms = {
  isolated: {
    ways: ["26,-54 44,-32 51,-12v 24,1< 6,-1 0,-10", "22,-52 52,-2! 0,0"],
    above: [22, -77],
  },
  final: {
    ways: [
      "80,0< 54,-14 38,-54! 48,-28 50,-14v 24,1< 6,-1 0,-10",
      "80,0< 54,-8 34,-50! 52,-2! 0,0",
    ],
    above: [33, -77],
  },
};

const REH_TAIL = "47,2v 30,32 0,42";
const REH: Forms = {
  isolated: { ways: [`38,-30 ${REH_TAIL}`, "44,-20 34,18 0,42"], above: [35, -54] },
  final: {
    ways: [`74,0< 49,-10 40,-30! ${REH_TAIL}`, "74,0< 48,0! 32,28 0,42"],
    above: [37, -54],
  },
};

const SEEN_START = "137,-38 141,-15v 126,0< 112,-14 111,-32! 110,-14 96,0<";
const SEEN_ENTRY = "166,0< 142,-14 141,-32! 140,-14 126,0< 112,-14 111,-32! 110,-14 96,0<";
const LAST_TOOTH = "82,-14 81,-30! 80,-14 66,0< 56,0<";
const TOOTH_AND_BOWL = `82,-10 76,-30! ${BOWL}`;
const SEEN: Forms = {
  isolated: { ways: [`${SEEN_START} ${TOOTH_AND_BOWL}`], above: [109, -57] },
  initial: { ways: [`${SEEN_START} ${LAST_TOOTH}`], above: [109, -57] },
  medial: { ways: [`${SEEN_ENTRY} ${LAST_TOOTH}`], above: [111, -57] },
  final: { ways: [`${SEEN_ENTRY} ${TOOTH_AND_BOWL}`], above: [109, -57] },
};

const SAD_LOOP = "118,-31 146,-45> 169,-24v 152,-5 116,1<";
const SAD_START = `94,-4 ${SAD_LOOP} 94,-3`;
const SAD_ENTRY = `192,0< 116,1< 94,-4! ${SAD_LOOP} 94,-3`;
const SAD_LIFTED = `192,0< 160,-3 152,-5 / ${SAD_START}`;
const SAD_EXIT = "84,-13 81,-30! 80,-14 66,0< 56,0<";
const SAD_BOWL = `83,-12 76,-30! ${BOWL}`;
const SAD: Forms = {
  isolated: { ways: [`${SAD_START} ${SAD_BOWL}`], above: [140, -68] },
  initial: { ways: [`${SAD_START} ${SAD_EXIT}`], above: [140, -68] },
  medial: { ways: [`${SAD_ENTRY} ${SAD_EXIT}`, `${SAD_LIFTED} ${SAD_EXIT}`], above: [140, -68] },
  final: { ways: [`${SAD_ENTRY} ${SAD_BOWL}`, `${SAD_LIFTED} ${SAD_BOWL}`], above: [140, -68] },
};

const TAH_LOOP = "46,-31 74,-45> 97,-24v 80,-5 40,0<";
const TAH_STEM = "33,-100 35,-18";
const tah = (exit: string): Body => ({
  ways: [
    `22,-1 ${TAH_LOOP} ${exit} / ${TAH_STEM}`,
    `${TAH_STEM} / 22,-1 ${TAH_LOOP} ${exit}`,
    `33,-100 34,-4! 50,-31 74,-45> 97,-24v 80,-5 40,0< ${exit}`,
  ],
  above: [72, -68],
});
const joinedTah = (exit: string): Body => ({
  ways: [
    `120,0< 22,0! ${TAH_LOOP} ${exit} / ${TAH_STEM}`,
    `120,0< 80,-3 / 22,-1 ${TAH_LOOP} ${exit} / ${TAH_STEM}`,
    `120,0< 34,0! 33,-100! 34,-4! 50,-31 74,-45> 97,-24v 80,-5 40,0< ${exit}`,
  ],
  above: [72, -68],
});
const TAH: Forms = {
  isolated: tah("2,-3"),
  initial: tah("-4,0<"),
  medial: joinedTah("-4,0<"),
  final: joinedTah("2,-3"),
};

const AIN_BELLY = "2,18v 44,54> 84,42";
const AIN: Forms = {
  isolated: {
    ways: [
      `46,-58 28,-66< 4,-44v 28,-24> 62,-33! 24,-16 ${AIN_BELLY}`,
      `48,-60 30,-66< 8,-46v 40,-24! 16,-10 ${AIN_BELLY}`,
    ],
    above: [28, -89],
  },
  initial: {
    ways: ["62,-43 45,-50< 22,-28v 48,-7> 76,-13! 42,-3 0,0<", "66,-42 50,-48< 26,-24v 60,0! 0,0"],
    above: [46, -73],
  },
  medial: {
    ways: [
      "80,0< 40,-11 18,-38! 40,-45> 62,-38! 40,-11 0,0<",
      "80,0< 40,-10 20,-33^ 40,-45> 60,-33v 40,-10 0,0<",
    ],
    above: [40, -68],
  },
  final: {
    ways: [
      `84,0< 38,-14 14,-41! 36,-48> 58,-41! 30,-16 ${AIN_BELLY}`,
      `84,0< 38,-13 16,-36^ 36,-48> 56,-37v 30,-16 ${AIN_BELLY}`,
    ],
    above: [36, -71],
  },
};

const FEH_HEAD = "108,-28 90,-23< 74,-40^ 92,-60> 110,-30v";
const FEH_LOOP = "136,0< 104,-1 78,-24^ 95,-44> 112,-25v";
const FEH: Forms = {
  isolated: { ways: [`${FEH_HEAD} ${TRAY}`], above: [91, -83] },
  initial: { ways: [`${FEH_HEAD} 88,0< 56,0<`], above: [91, -83] },
  medial: { ways: [`${FEH_LOOP} 86,-1 54,0<`], above: [95, -67] },
  final: { ways: [`${FEH_LOOP} ${TRAY}`], above: [95, -67] },
};

const ROUND_HEAD = "66,0< 48,-18^ 66,-39> 86,-4v";
const QAF: Forms = {
  ...FEH,
  isolated: { ways: [`85,-5 ${ROUND_HEAD} 40,44< 0,14^ 6,-12`], above: [66, -62] },
  final: { ways: [`112,0< ${ROUND_HEAD} 40,44< 0,14^ 6,-12`], above: [66, -62] },
};

const WAW: Forms = {
  isolated: { ways: [`85,-5 ${ROUND_HEAD} 66,32 32,42`], above: [66, -68] },
  final: { ways: [`112,0< ${ROUND_HEAD} 66,32 32,42`], above: [66, -68] },
};

const KAF_SIGN = "48,-68 29,-56v 38,-49 47,-41v 26,-29";
const KAF_HAMZA = "50,-60 42,-64< 33,-53v 42,-45> 52,-48! 31,-36";
const KAF_TRAY = "68,-2 38,1< 2,-3 -8,-18^ -6,-30";
const KAF_CAP = "74,-98 18,-64";
const KAF_ARM = "46,-42 62,-16v 36,0< 0,0<";
const KAF_ENTRY = "92,0< 66,-11 46,-42 18,-64!";
const KAF: Forms = {
  isolated: {
    ways: [
      [`80,-100 82,-20v ${KAF_TRAY}`, KAF_SIGN],
      ["80,-100 82,0! 0,0", KAF_HAMZA],
      "80,-100 82,-20v 68,-2 36,1< 4,-6! 34,-20 48,-34^ 34,-46^ 50,-60",
    ],
  },
  initial: {
    ways: [
      [`18,-64 ${KAF_ARM}`, KAF_CAP],
      `${KAF_CAP}! ${KAF_ARM}`,
      ["42,-70 44,-18v 26,0< 0,0<", "84,-98 42,-70"],
    ],
  },
  medial: {
    ways: [
      [`${KAF_ENTRY} ${KAF_ARM}`, KAF_CAP],
      `${KAF_ENTRY} 74,-98! 18,-64! ${KAF_ARM}`,
      `92,0< 60,-8 / ${KAF_CAP}! ${KAF_ARM}`,
      [`80,0< ${tooth(34, -70)} 0,0<`, "76,-98 34,-70"],
    ],
  },
  final: {
    ways: [
      [`108,0< 83,-22^ 80,-100! 82,-20v ${KAF_TRAY}`, KAF_SIGN],
      ["108,0 82,0! 80,-100! 82,0! 0,0", KAF_HAMZA],
      "108,0< 83,-22^ 80,-100! 82,-20v 68,-2 36,1< 4,-6! 34,-20 48,-34^ 34,-46^ 50,-60",
    ],
  },
};

const LAM_BOWL = "72,6v 35,44< 0,15^ 6,-10";
const LAM: Forms = {
  isolated: { ways: [`69,-100 ${LAM_BOWL}`] },
  initial: { ways: ["30,-100 32,-20v 12,0< 0,0<", "30,-100 32,0! 0,0"] },
  medial: {
    ways: ["50,0< 26,-22^ 24,-100! 25,-22v 0,0<", "50,0 25,0 / 24,-100 25,-22v 0,0<"],
  },
  final: {
    ways: [`98,0< 72,-24^ 69,-100! ${LAM_BOWL}`, `98,0 72,0 / 69,-100 ${LAM_BOWL}`],
  },
};

const MEEM_TAIL = "2,14v 5,62";
const MEEM: Forms = {
  isolated: {
    ways: [
      `24,-3 22,-14^ 39,-33> 57,-15v 38,0< 16,-1< ${MEEM_TAIL}`,
      `28,-22 25,-13v 41,1> 57,-15^ 39,-31< 16,-14 ${MEEM_TAIL}`,
      `20,-22 36,-34> 58,-8! 14,-4< ${MEEM_TAIL}`,
    ],
  },
  initial: {
    ways: [
      "32,-2 28,-14^ 45,-33> 63,-15v 42,0< 0,0<",
      "35,-24 31,-14v 47,1> 63,-15^ 47,-31< 26,-12 0,0<",
    ],
  },
  medial: {
    ways: [
      "86,0< 64,-13 45,-32< 28,-14v 44,2> 60,-14^ 45,-32< 24,-12 0,0<",
      "80,0< 42,1< 25,-14^ 40,-30> 55,-14v 38,1< 0,0<",
      "80,0< 42,-2< 26,12v 40,25> 54,12^ 38,-2< 0,0<",
    ],
  },
  final: {
    ways: [
      `86,0< 64,-13 45,-32< 28,-14v 44,2> 60,-14^ 43,-32< 16,-15 ${MEEM_TAIL}`,
      `80,0< 40,1< 23,-14^ 38,-30> 54,-14v 36,1< 16,0< ${MEEM_TAIL}`,
      `80,0< 42,-2< 26,12v 40,25> 54,12^ 36,-3< 14,-1 ${MEEM_TAIL}`,
    ],
  },
};

const HEH: Forms = {
  isolated: {
    ways: ["16,-54 36,-36 44,-18v 22,1< 0,-18^ 8,-36 22,-49", "24,-50 0,-20v 22,1> 44,-22^ 20,-50"],
    above: [21, -76],
  },
  initial: {
    ways: [
      "42,-64 78,-42 94,-16v 72,1< 42,-7 24,-30^ 43,-52> 59,-33v 38,-7 0,0<",
      "44,-4 30,-28^ 54,-54> 84,-22v 60,0< 46,-18^ 56,-32> 64,-20v 40,-3 0,0<",
    ],
  },
  medial: {
    ways: [
      "82,0< 44,-2 27,-26^ 46,-56> 59,-36v 38,-9 27,15v 45,39> 60,21^ 36,2 0,0<",
      "84,0< 46,0< 28,20v 42,38> 54,20^ 38,-6 30,-28^ 42,-46> 54,-28v 30,-3 0,0<",
      "80,0< 54,8 42,40! 32,8 0,0<",
      "110,0< 66,1< 26,-30^ 52,-56> 86,-20v 66,1< 44,-18^ 54,-32> 62,-20v 38,-4 0,0<",
    ],
  },
  final: {
    ways: [
      "74,0< 48,-20 44,-62! 14,-44 0,-26v 20,-15> 46,-21",
      "74,0< 48,-20 44,-62! 46,-21! 20,-15< 0,-26^ 14,-44 44,-58",
      "74,0< 30,0< 4,-22^ 26,-46> 46,-22v 36,-2",
      "74,0< 52,-8 40,-28! 24,-4 0,6",
    ],
    above: [30, -84],
  },
};

const LAM_ALEF: Forms = {
  isolated: {
    ways: [
      "66,-100 62,-54 44,-20 14,0! 40,1> 66,-2! 44,-42 4,-84",
      "66,-100 66,-44v 48,-10 10,1 / 6,-86 28,-52 42,-7",
      "4,-84 44,-42 66,-2! 40,1< 14,0! 44,-20 62,-54 66,-100",
      "6,-86 28,-52 42,-7 / 66,-100 66,-44v 48,-10 10,1",
    ],
    above: [4, -114],
    below: [26, 27],
  },
  final: {
    ways: [
      "96,0< 70,-24^ 68,-100! 67,-48v 48,-10 10,1 / 6,-86 28,-52 42,-7",
      "96,0< 70,-24^ 68,-100! 67,-48v 48,-10 22,0! 42,-7! 28,-52 6,-86",
      "96,0< 70,-24^ 68,-100! 62,-54 44,-20 14,0! 38,1> 60,-2! 42,-42 4,-84",
    ],
    above: [4, -114],
    below: [26, 27],
  },
};

const alone = (...ways: Way[]): Forms => ({ isolated: { ways } });

/** Each key lists the characters that share the body. */
export const BODIES: Record<string, Forms> = {
  "ا أ إ آ": ALEF,
  "ب ت ث": BEH,
  "ج ح خ": JEEM,
  "د ذ": DAL,
  "ر ز": REH,
  "س ش": SEEN,
  "ص ض": SAD,
  "ط ظ": TAH,
  "ع غ": AIN,
  ف: FEH,
  ق: QAF,
  ك: KAF,
  ل: LAM,
  م: MEEM,
  ن: NOON,
  "ه ة": HEH,
  "و ؤ": WAW,
  "ي ى ئ": YEH,
  "لا لأ لإ لآ": LAM_ALEF,
  ء: alone("42,-38 28,-45< 7,-25v 28,-9> 52,-14! 26,-6 0,6", "42,-40 28,-45< 8,-27v 36,-12! 4,6"),
  "٠": alone("0,-36", "5,-41 10,-36v 5,-31< 0,-36^ 5,-41>"),
  "١": alone("0,-88 9,-48 12,0", "0,-88 1,0"),
  "٢": alone(
    "52,-88 46,-67 28,-59< 10,-68 0,-88! 11,-46 14,0",
    "52,-84 26,-80< 2,-86! 11,-46 14,0",
    "0,-88 11,-46 14,0 / 52,-88 46,-67 28,-59< 7,-66",
    "0,-88 11,-46 14,0 / 2,-86 10,-68 28,-59> 46,-67 52,-88",
  ),
  "٣": alone(
    "68,-88 67,-72 54,-60< 41,-72 39,-86! 37,-71 23,-60< 8,-70 0,-88! 11,-46 14,0",
    "58,-90 54,-66 34,-50< 12,-63 0,-88! 10,-46 13,0",
    "0,-88 11,-46 14,0 / 68,-88 67,-72 54,-60< 41,-72 39,-86! 37,-71 23,-60< 6,-68",
    "0,-88 11,-46 14,0 / 2,-84 8,-70 23,-60> 37,-71 39,-86! 41,-72 54,-60> 67,-72 68,-88",
  ),
  "٤": alone(
    "36,-90 14,-79 3,-64v 14,-53 32,-48! 12,-33 2,-14v 24,0> 50,-4",
    "42,-84 26,-90< 4,-69v 32,-48! 2,-22v 26,0> 48,-8",
    "38,-90 4,-66! 34,-48! 2,-8! 50,-2",
  ),
  "٥": alone(
    "24,-78 45,-54 54,-28v 27,-3< 0,-28^ 9,-54 28,-76",
    "28,-74 0,-36v 27,-3> 54,-36^ 26,-74<",
  ),
  "٦": alone("0,-86 22,-80> 46,-85! 47,-44 55,0", "0,-84 48,-84! 50,0"),
  "٧": alone("0,-86 19,-46 31,0! 43,-46 62,-86", "62,-86 43,-46 31,0! 19,-46 0,-86"),
  "٨": alone("0,0 19,-40 31,-86! 43,-40 62,0", "62,0 43,-40 31,-86! 19,-40 0,0"),
  "٩": alone(
    "41,-53 20,-47< 0,-65^ 21,-88> 42,-62v 45,-28 52,0",
    "39,-76 22,-88< 0,-66v 20,-48> 40,-66 40,-76! 43,-36 51,0",
  ),
};

/** Marks are drawn around (0, 0). */
export const HAMZA = "8,-9 1,-13< -9,-3v 1,5> 12,2! -11,12";
export const MADDA = "-22,6 -11,-2> 9,2> 22,-5";
