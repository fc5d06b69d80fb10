/**
 * School Naskh as a pen draws it, in the notation of `curve.ts`. These strokes are AI-generated.
 * The ruled line is y = 0 and an alef is 100 tall. Each body may start at any x.
 * See them over a font with `python -m scripts.reference_sheet`.
 */
import type { Point } from "../ink/ink";
import type { BodyName, Form } from "./letters";

/** A path, or a path and the mark that completes it. */
export type Way = string | [body: string, mark: string];

export interface Shape {
  /** The taught way first, then others that are accepted. */
  ways: Way[];
  /** Where dots, hamza or madda sit. */
  above?: Point;
  below?: Point;
  /** Its mirror image is an honest try. */
  symmetrical?: true;
  /** A form that differs too little to be told from this one, or that schools teach in its place. */
  alsoPasses?: Form;
}

type Forms = Partial<Record<Form, Shape>>;

/** Up from the line and back down the same way. */
const tooth = (x: number, top = -34, part = "tooth") =>
  `${part}: ${x + 15},0< ${x + 1},-14 ${x},${top}! ${x - 1},-14 line: ${x - 15},0<`;

const TRAY = "96,-4 54,1< 12,-5 0,-24^ 3,-40";
const BOWL = "bowl: 82,4v 40,44< 0,14^ 6,-12";

const ALEF: Forms = {
  isolated: { ways: ["0,-100 2,0"], above: [1, -126], below: [2, 26], symmetrical: true },
  final: {
    ways: ["26,0< stem: 2,-22^ 0,-100", "26,0 stem: 2,0! 0,-100", "26,0 2,0 / stem: 0,-100 2,0"],
    above: [1, -126],
    below: [4, 26],
  },
};

const TOOTH: Forms = {
  initial: {
    ways: ["tooth: 30,-40 35,-16v line: 16,0< 0,0<", "tooth: 34,-36 line: 34,0! 0,0"],
    above: [27, -62],
    below: [22, 24],
  },
  medial: {
    ways: [`52,0< ${tooth(26)} 0,0<`, "52,0< tooth: 36,-6 26,-30! line: 16,-6 0,0<"],
    above: [26, -57],
    below: [26, 24],
    symmetrical: true,
  },
};

const BEH: Forms = {
  ...TOOTH,
  isolated: {
    ways: [
      `tooth: 104,-42 109,-20v bowl: ${TRAY}`,
      "tooth: 128,-30 124,-14 bowl: 104,-3 56,1< 12,-4 0,-18^ 2,-28",
    ],
    above: [54, -44],
    below: [54, 25],
    symmetrical: true,
  },
  final: {
    ways: [`tooth: 134,0< 110,-15 108,-38! 106,-16 bowl: ${TRAY}`],
    above: [54, -44],
    below: [54, 25],
  },
};

const NOON: Forms = {
  isolated: {
    ways: ["bowl: 75,-28 82,4v 40,44< 0,14^ 6,-12"],
    above: [40, -32],
    symmetrical: true,
  },
  final: { ways: [`108,0< 83,-11 76,-30! ${BOWL}`], above: [40, -32] },
};

const YEH_BOWL = "44,44< 0,14^ 7,-14";
const YEH: Forms = {
  isolated: {
    ways: [
      `head: 92,-42 78,-50< 48,-14v 68,0 bowl: 90,16v ${YEH_BOWL}`,
      `head: 86,-46 52,-16v 70,-2 bowl: 88,16v ${YEH_BOWL}`,
    ],
    above: [22, -42],
    below: [44, 66],
  },
  final: {
    ways: [
      "124,0< head: 84,-2< 66,6v 82,14 bowl: 96,24v 48,46< 0,14^ 7,-14",
      `120,0< head: 90,-16 72,-22< 56,-6v 74,8 bowl: 90,22v ${YEH_BOWL}`,
    ],
    above: [28, -38],
    below: [46, 68],
  },
};

const HAH_HEAD = "head: 4,-36 22,-47> 52,-41 bowl: 82,-39!";
const HAH_BELLY = "38,-27 6,16v 48,54> 88,42";
const ROUND_BELLY = "8,14v 44,54> 84,8";
const HAH_LOW_HEAD = "head: 14,-32 30,-43> 60,-29 line: 88,-19!";
const HAH_EXIT = "62,-14 34,-4 0,0<";
const HAH: Forms = {
  isolated: {
    ways: [
      `${HAH_HEAD} ${HAH_BELLY}`,
      `head: 4,-42 bowl: 82,-40! ${HAH_BELLY}`,
      `head: 34,-26 8,-36^ 28,-50> 56,-44 bowl: 82,-39! ${HAH_BELLY}`,
      `head: 2,-28 16,-46> bowl: 62,-46! 28,-28 ${ROUND_BELLY}`,
    ],
    above: [40, -70],
    below: [48, 10],
  },
  initial: {
    ways: [
      `${HAH_LOW_HEAD} ${HAH_EXIT}`,
      "head: 18,-30 36,-40> 62,-22 line: 84,0! 0,0",
      "head: 30,-2 24,-22^ 42,-38> 66,-22 line: 84,0! 0,0",
    ],
    above: [42, -66],
    below: [50, 22],
  },
  medial: {
    ways: [
      `116,0< 84,-4 72,-16 / ${HAH_LOW_HEAD} ${HAH_EXIT}`,
      `116,0< 88,-5 head: 74,-23 60,-29 30,-43< 14,-32! 30,-43> 60,-29 line: 88,-19! ${HAH_EXIT}`,
      "112,0< head: 86,-2 62,-22 36,-40< 18,-30! 36,-40> 62,-22 line: 84,0! 0,0",
      "112,0 84,0 / head: 30,-2 24,-22^ 42,-38> 66,-22 line: 84,0! 0,0",
    ],
    above: [42, -66],
    below: [50, 22],
  },
  final: {
    ways: [
      `114,0< 80,-12 68,-36 / ${HAH_HEAD} ${HAH_BELLY}`,
      `114,0< 80,-12 head: 68,-39! 52,-41 22,-47< 4,-36! 22,-47> 52,-41 bowl: 82,-39! ${HAH_BELLY}`,
      "114,0< 84,-10 head: 56,-34 26,-46< 6,-36! 26,-46> bowl: 66,-28! 32,-18 6,18v 48,54> 88,42",
    ],
    above: [40, -70],
    below: [46, 14],
  },
};

const DAL: Forms = {
  isolated: {
    ways: [
      "head: 26,-54 44,-32 tail: 51,-12v 24,1< 6,-1 0,-10",
      "head: 22,-52 tail: 52,-2! 0,0",
      "head: 20,-58 tail: 42,-28v 26,-8 0,4",
    ],
    above: [22, -77],
  },
  final: {
    ways: [
      "80,0< head: 54,-14 38,-54! 48,-28 tail: 50,-14v 24,1< 6,-1 0,-10",
      "80,0< head: 54,-8 34,-50! tail: 52,-2! 0,0",
    ],
    above: [33, -77],
    symmetrical: true,
  },
};

const REH_TAIL = "tail: 47,2v 30,32 0,42";
const REH: Forms = {
  isolated: { ways: [`38,-30 ${REH_TAIL}`, "44,-20 tail: 34,18 0,42"], above: [35, -54] },
  final: {
    ways: [`74,0< 49,-10 40,-30! ${REH_TAIL}`, "74,0< tail: 48,0! 32,28 0,42"],
    above: [37, -54],
  },
};

const MIDDLE_TOOTH = "tooth: 126,0< 112,-14 111,-32! 110,-14";
const SEEN_START = `tooth: 137,-38 141,-15v ${MIDDLE_TOOTH}`;
const SEEN_ENTRY = `tooth: 166,0< 142,-14 141,-32! 140,-14 ${MIDDLE_TOOTH}`;
const LAST_TOOTH = "tooth: 96,0< 82,-14 81,-30! 80,-14 line: 66,0< 56,0<";
const TOOTH_AND_BOWL = `tooth: 96,0< 82,-10 76,-30! ${BOWL}`;
const SEEN: Forms = {
  isolated: { ways: [`${SEEN_START} ${TOOTH_AND_BOWL}`], above: [109, -57] },
  initial: { ways: [`${SEEN_START} ${LAST_TOOTH}`], above: [109, -57] },
  medial: { ways: [`${SEEN_ENTRY} ${LAST_TOOTH}`], above: [111, -57], symmetrical: true },
  final: { ways: [`${SEEN_ENTRY} ${TOOTH_AND_BOWL}`], above: [109, -57] },
};

const SAD_LOOP = "118,-31 146,-45> 169,-24v 152,-5 116,1< tooth: 94,-3";
const SAD_START = `loop: 94,-4 ${SAD_LOOP}`;
const SAD_ENTRY = `192,0< 116,1< loop: 94,-4! ${SAD_LOOP}`;
const SAD_LIFTED = `192,0< 160,-3 152,-5 / ${SAD_START}`;
const SAD_EXIT = "84,-13 81,-30! 80,-14 line: 66,0< 56,0<";
const SAD_BOWL = `83,-12 76,-30! ${BOWL}`;
const SAD: Forms = {
  isolated: { ways: [`${SAD_START} ${SAD_BOWL}`], above: [140, -68] },
  initial: { ways: [`${SAD_START} ${SAD_EXIT}`], above: [140, -68] },
  medial: { ways: [`${SAD_ENTRY} ${SAD_EXIT}`, `${SAD_LIFTED} ${SAD_EXIT}`], above: [140, -68] },
  final: { ways: [`${SAD_ENTRY} ${SAD_BOWL}`, `${SAD_LIFTED} ${SAD_BOWL}`], above: [140, -68] },
};

const TAH_LOOP = "74,-45> 97,-24v 80,-5 line: 40,0<";
const TAH_STEM = "stem: 33,-100 35,-18";
const tah = (exit: string, alsoPasses: Form): Shape => ({
  ways: [
    `loop: 22,-1 46,-31 ${TAH_LOOP} ${exit} / ${TAH_STEM}`,
    `${TAH_STEM} / loop: 22,-1 46,-31 ${TAH_LOOP} ${exit}`,
    `stem: 33,-100 loop: 34,-4! 50,-31 ${TAH_LOOP} ${exit}`,
  ],
  above: [72, -68],
  alsoPasses,
});
const joinedTah = (exit: string, alsoPasses: Form): Shape => ({
  ways: [
    `120,0< loop: 22,0! 46,-31 ${TAH_LOOP} ${exit} / ${TAH_STEM}`,
    `120,0< 80,-3 / loop: 22,-1 46,-31 ${TAH_LOOP} ${exit} / ${TAH_STEM}`,
    `120,0< stem: 34,0! 33,-100! loop: 34,-4! 50,-31 ${TAH_LOOP} ${exit}`,
  ],
  above: [72, -68],
  alsoPasses,
});
const TAH: Forms = {
  isolated: tah("2,-3", "initial"),
  initial: tah("-4,0<", "isolated"),
  medial: joinedTah("-4,0<", "final"),
  final: joinedTah("2,-3", "medial"),
};

const AIN_BELLY = "2,18v 44,54> 84,42";
const AIN: Forms = {
  isolated: {
    ways: [
      `head: 46,-58 28,-66< 4,-44v 28,-24> bowl: 62,-33! 24,-16 ${AIN_BELLY}`,
      `head: 48,-60 30,-66< 8,-46v bowl: 40,-24! 16,-10 ${AIN_BELLY}`,
      `head: 42,-60 30,-63< 14,-46v 26,-36> bowl: 48,-39! 22,-20 ${ROUND_BELLY}`,
    ],
    above: [28, -89],
  },
  initial: {
    ways: [
      "head: 62,-43 45,-50< 22,-28v 48,-7> line: 76,-13! 42,-3 0,0<",
      "head: 66,-42 50,-48< 26,-24v line: 60,0! 0,0",
    ],
    above: [46, -73],
  },
  medial: {
    ways: [
      "80,0< head: 40,-11 18,-38! 40,-45> 62,-38! line: 40,-11 0,0<",
      "80,0< head: 40,-10 20,-33^ 40,-45> 60,-33v line: 40,-10 0,0<",
    ],
    above: [40, -68],
    symmetrical: true,
  },
  final: {
    ways: [
      `84,0< head: 38,-14 14,-41! 36,-48> 58,-41! bowl: 30,-16 ${AIN_BELLY}`,
      `84,0< head: 38,-13 16,-36^ 36,-48> 56,-37v bowl: 30,-16 ${AIN_BELLY}`,
    ],
    above: [36, -71],
  },
};

const FEH_HEAD = "loop: 108,-28 90,-23< 74,-40^ 92,-60>";
const FEH_LOOP = "136,0< loop: 104,-1 78,-24^ 95,-44> 112,-25v";
const FEH: Forms = {
  isolated: { ways: [`${FEH_HEAD} bowl: 110,-30v ${TRAY}`], above: [91, -83] },
  initial: { ways: [`${FEH_HEAD} line: 110,-30v 88,0< 56,0<`], above: [91, -83] },
  medial: { ways: [`${FEH_LOOP} line: 86,-1 54,0<`], above: [95, -67], symmetrical: true },
  final: { ways: [`${FEH_LOOP} bowl: ${TRAY}`], above: [95, -67] },
};

const ROUND_HEAD = "loop: 85,-5 66,0< 48,-18^ 66,-39>";
const JOINED_ROUND_HEAD = "112,0< loop: 66,0< 48,-18^ 66,-39>";
const QAF_BOWL = "bowl: 86,-4v 40,44< 0,14^ 6,-12";
const QAF: Forms = {
  isolated: { ways: [`${ROUND_HEAD} ${QAF_BOWL}`], above: [66, -62] },
  final: { ways: [`${JOINED_ROUND_HEAD} ${QAF_BOWL}`], above: [66, -62] },
};

const WAW_TAIL = "tail: 86,-4v 66,32 32,42";
const WAW: Forms = {
  isolated: { ways: [`${ROUND_HEAD} ${WAW_TAIL}`], above: [66, -68] },
  final: { ways: [`${JOINED_ROUND_HEAD} ${WAW_TAIL}`], above: [66, -68] },
};

const KAF_SIGN = "mark: 44,-58 33,-51v 38,-47 43,-42v 30,-36";
const KAF_HAMZA = "mark: 50,-60 42,-64< 33,-53v 42,-45> 52,-48! 31,-36";
const KAF_TRAY = "bowl: 82,-20v 68,-2 38,1< 2,-3 -8,-18^ -6,-30";
const KAF_CURL = "bowl: 82,-20v 68,-2 36,1< mark: 4,-6! 34,-20 48,-34^ 34,-46^ 50,-60";
const KAF_CAP = "mark: 74,-98";
const KAF_ARM = "46,-42 62,-16v line: 36,0< 0,0<";
const KAF_ENTRY = "92,0< stem: 66,-11 46,-42";
const KAF_RISE = "108,0< stem: 83,-22^ 80,-100!";
const KAF: Forms = {
  isolated: {
    ways: [
      [`stem: 80,-100 ${KAF_TRAY}`, KAF_SIGN],
      ["stem: 80,-100 bowl: 82,0! 0,0", KAF_HAMZA],
      `stem: 80,-100 ${KAF_CURL}`,
    ],
  },
  initial: {
    ways: [
      [`stem: 18,-64 ${KAF_ARM}`, `${KAF_CAP} 18,-64`],
      `${KAF_CAP} stem: 18,-64! ${KAF_ARM}`,
      `${KAF_CAP} 18,-64 / stem: 18,-64 ${KAF_ARM}`,
      ["stem: 42,-70 44,-18v line: 26,0< 0,0<", "mark: 84,-98 42,-70"],
    ],
  },
  medial: {
    ways: [
      [`${KAF_ENTRY} 18,-64! ${KAF_ARM}`, `${KAF_CAP} 18,-64`],
      `${KAF_ENTRY} mark: 18,-64! 74,-98! stem: 18,-64! ${KAF_ARM}`,
      `92,0< 60,-8 / ${KAF_CAP} stem: 18,-64! ${KAF_ARM}`,
      [`80,0< ${tooth(34, -70, "stem")} 0,0<`, "mark: 76,-98 34,-70"],
    ],
  },
  final: {
    ways: [
      [`${KAF_RISE} ${KAF_TRAY}`, KAF_SIGN],
      ["108,0 stem: 82,0! 80,-100! bowl: 82,0! 0,0", KAF_HAMZA],
      `${KAF_RISE} ${KAF_CURL}`,
    ],
  },
};

const LAM_BOWL = "bowl: 72,6v 35,44< 0,15^ 6,-10";
const LAM: Forms = {
  isolated: { ways: [`stem: 69,-100 ${LAM_BOWL}`] },
  initial: { ways: ["stem: 30,-100 line: 32,-20v 12,0< 0,0<", "stem: 30,-100 line: 32,0! 0,0"] },
  medial: {
    ways: [
      "50,0< stem: 26,-22^ 24,-100! line: 25,-22v 0,0<",
      "50,0 25,0 / stem: 24,-100 line: 25,-22v 0,0<",
    ],
    symmetrical: true,
  },
  final: {
    ways: [`98,0< stem: 72,-24^ 69,-100! ${LAM_BOWL}`, `98,0 72,0 / stem: 69,-100 ${LAM_BOWL}`],
  },
};

const MEEM_TAIL = "2,14v 5,62";
const MEEM: Forms = {
  isolated: {
    ways: [
      `head: 24,-3 22,-14^ 39,-33> 57,-15v 38,0< tail: 16,-1< ${MEEM_TAIL}`,
      `head: 28,-22 25,-13v 41,1> 57,-15^ 39,-31< tail: 16,-14 ${MEEM_TAIL}`,
      `head: 20,-22 36,-34> 58,-8! tail: 14,-4< ${MEEM_TAIL}`,
    ],
  },
  initial: {
    ways: [
      "head: 32,-2 28,-14^ 45,-33> 63,-15v line: 42,0< 0,0<",
      "head: 35,-24 31,-14v 47,1> 63,-15^ 47,-31< line: 26,-12 0,0<",
    ],
  },
  medial: {
    ways: [
      "72,0< head: 37,1< 24,-11^ 36,-23> 48,-11v line: 33,1< 0,0<",
      "86,0< head: 64,-13 45,-32< 28,-14v 44,2> 60,-14^ 45,-32< line: 24,-12 0,0<",
      "80,0< head: 42,-2< 26,12v 40,25> 54,12^ line: 38,-2< 0,0<",
    ],
    symmetrical: true,
  },
  final: {
    ways: [
      `72,0< head: 39,1< 26,-11^ 38,-23> 50,-11v 35,1< tail: 16,1< ${MEEM_TAIL}`,
      `86,0< head: 64,-13 45,-32< 28,-14v 44,2> 60,-14^ 43,-32< tail: 16,-15 ${MEEM_TAIL}`,
      `80,0< head: 42,-2< 26,12v 40,25> 54,12^ 36,-3< tail: 14,-1 ${MEEM_TAIL}`,
    ],
  },
};

const HEH: Forms = {
  isolated: {
    ways: [
      "loop: 16,-54 36,-36 44,-18v 22,1< 0,-18^ 8,-36 22,-49",
      "loop: 24,-50 0,-20v 22,1> 44,-22^ 20,-50",
    ],
    above: [21, -76],
    symmetrical: true,
    alsoPasses: "initial",
  },
  initial: {
    ways: [
      "head: 42,-64 78,-42 94,-16v 72,1< loop: 42,-7 24,-30^ 43,-52> 59,-33v line: 38,-7 0,0<",
      "head: 44,-4 30,-28^ 54,-54> 84,-22v loop: 60,0< 46,-18^ 56,-32> 64,-20v line: 40,-3 0,0<",
    ],
  },
  medial: {
    ways: [
      "82,0< loop: 44,-2 27,-26^ 46,-56> 59,-36v loop: 38,-9 27,15v 45,39> 60,21^ line: 36,2 0,0<",
      "84,0< loop: 46,0< 28,20v 42,38> 54,20^ loop: 38,-6 30,-28^ 42,-46> 54,-28v line: 30,-3 0,0<",
      "80,0< tooth: 54,8 42,40! line: 32,8 0,0<",
      "110,0< head: 66,1< 26,-30^ 52,-56> 86,-20v loop: 66,1< 44,-18^ 54,-32> 62,-20v line: 38,-4 0,0<",
    ],
    symmetrical: true,
  },
  final: {
    ways: [
      "74,0< 48,-20 loop: 44,-62! 14,-44 0,-26v 20,-15> 46,-21",
      "74,0< 48,-20 44,-62! loop: 46,-21! 20,-15< 0,-26^ 14,-44 44,-58",
      "74,0< loop: 30,0< 4,-22^ 26,-46> 46,-22v 36,-2",
      "74,0< tooth: 52,-8 40,-28! 24,-4 0,6",
    ],
    above: [30, -84],
  },
};

const LEANING_ALEF = "stem: 6,-86 28,-52 42,-7";
const LAM_ALEF_RISE = "96,0< 70,-24^ 68,-100!";
const LAM_ALEF: Forms = {
  isolated: {
    ways: [
      `stem: 66,-100 66,-44v line: 48,-10 10,1 / ${LEANING_ALEF}`,
      "stem: 66,-100 62,-54 line: 44,-20 14,0! 40,1> 66,-2! stem: 44,-42 4,-84",
      "stem: 4,-84 line: 44,-42 66,-2! 40,1< 14,0! stem: 44,-20 62,-54 66,-100",
      `${LEANING_ALEF} / stem: 66,-100 66,-44v line: 48,-10 10,1`,
    ],
    above: [4, -114],
    below: [26, 27],
    symmetrical: true,
  },
  final: {
    ways: [
      `${LAM_ALEF_RISE} 67,-48v 48,-10 10,1 / ${LEANING_ALEF}`,
      `${LAM_ALEF_RISE} 67,-48v 48,-10 22,0! stem: 42,-7! 28,-52 6,-86`,
      `${LAM_ALEF_RISE} 62,-54 44,-20 14,0! 38,1> 60,-2! stem: 42,-42 4,-84`,
    ],
    above: [4, -114],
    below: [26, 27],
  },
};

const alone = (...ways: Way[]): Forms => ({ isolated: { ways } });
const symmetrical = (...ways: Way[]): Forms => ({ isolated: { ways, symmetrical: true } });

const DIGIT_STEM = "stem: 0,-88 11,-46 14,0";

export const BODIES: Record<BodyName, Forms> = {
  alef: ALEF,
  beh: BEH,
  hah: HAH,
  dal: DAL,
  reh: REH,
  seen: SEEN,
  sad: SAD,
  tah: TAH,
  ain: AIN,
  feh: FEH,
  qaf: QAF,
  kaf: KAF,
  lam: LAM,
  meem: MEEM,
  noon: NOON,
  heh: HEH,
  waw: WAW,
  yeh: YEH,
  lamalef: LAM_ALEF,
  hamza: alone(
    "head: 29,-27 19,-32< 5,-18v 19,-7> tail: 36,-10! 18,-4 0,4",
    "head: 29,-28 19,-32< 6,-19v tail: 25,-9! 3,4",
  ),
  zero: symmetrical("0,-36", "5,-41 10,-36v 5,-31< 0,-36^ 5,-41>"),
  one: symmetrical("0,-88 9,-48 12,0", "0,-88 1,0"),
  two: alone(
    "head: 52,-88 46,-67 28,-59< 10,-68 stem: 0,-88! 11,-46 14,0",
    "head: 52,-84 26,-80< stem: 2,-86! 11,-46 14,0",
    `${DIGIT_STEM} / head: 52,-88 46,-67 28,-59< 7,-66`,
    `${DIGIT_STEM} / head: 2,-86 10,-68 28,-59> 46,-67 52,-88`,
  ),
  three: alone(
    "tooth: 68,-88 67,-72 54,-60< 41,-72 tooth: 39,-86! 37,-71 23,-60< 8,-70 stem: 0,-88! 11,-46 14,0",
    "tooth: 58,-90 54,-66 34,-50< 12,-63 stem: 0,-88! 10,-46 13,0",
    `${DIGIT_STEM} / tooth: 68,-88 67,-72 54,-60< 41,-72 tooth: 39,-86! 37,-71 23,-60< 6,-68`,
    `${DIGIT_STEM} / tooth: 2,-84 8,-70 23,-60> 37,-71 tooth: 39,-86! 41,-72 54,-60> 67,-72 68,-88`,
  ),
  four: alone(
    "head: 36,-90 14,-79 3,-64v 14,-53 bowl: 32,-48! 12,-33 2,-14v 24,0> 50,-4",
    "head: 42,-84 26,-90< 4,-69v bowl: 32,-48! 2,-22v 26,0> 48,-8",
    "head: 38,-90 4,-66! bowl: 34,-48! 2,-8! 50,-2",
  ),
  five: symmetrical(
    "loop: 24,-78 45,-54 54,-28v 27,-3< 0,-28^ 9,-54 28,-76",
    "loop: 28,-74 0,-36v 27,-3> 54,-36^ 26,-74<",
  ),
  six: alone("head: 0,-86 22,-80> stem: 46,-85! 47,-44 55,0", "head: 0,-84 stem: 48,-84! 50,0"),
  seven: symmetrical(
    "stem: 0,-86 19,-46 stem: 31,0! 43,-46 62,-86",
    "stem: 62,-86 43,-46 stem: 31,0! 19,-46 0,-86",
  ),
  eight: symmetrical(
    "stem: 0,0 19,-40 stem: 31,-86! 43,-40 62,0",
    "stem: 62,0 43,-40 stem: 31,-86! 19,-40 0,0",
  ),
  nine: alone(
    "loop: 41,-53 20,-47< 0,-65^ 21,-88> stem: 42,-62v 45,-28 52,0",
    "loop: 39,-76 22,-88< 0,-66v 20,-48> 40,-66 stem: 40,-76! 43,-36 51,0",
  ),
};
