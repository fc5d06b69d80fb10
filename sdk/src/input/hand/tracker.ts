import { type Carried, Carrier } from "./carry";
import { type Crop, fromCrop, sampleCrop } from "./crop";
import { cropForHand, cropForPalm, PALM_INPUT } from "./hand-crops";
import { INDEX_TIP, type Sighting, type Vector, WRIST } from "./landmarks";
import { brightnessOf, type Picture } from "./picture";
import { palmLength, poseOf } from "./pose";

/** Runs a network on a square RGB picture, and returns its outputs in order. */
export type HandNetwork = (input: Float32Array) => Promise<Float32Array[]>;

export interface HandNetworks {
  palm: HandNetwork;
  landmarks: HandNetwork;
}

export const LANDMARK_INPUT = 224;
/** The landmark network reports depth on this scale relative to x and y. */
const DEPTH_SCALE = 0.4;
/** A logit. Lower than MediaPipe's 0, since the landmark network checks every candidate. */
const PALM_SCORE = -1;
const HAND_PRESENCE = 0.5;
/** A hand further from the crop than this, in crop sizes, is read again. Lower costs more time. */
const CROP_MISFIT = 0.15;
/** While the fingers keep their pose, the network runs this often. */
const READ_EVERY_MS = 110;
/** A hand that the network cannot read is carried for this long at most. */
const CARRY_MS = 1500;
/** In palm lengths: a carried fingertip this near to the one then read was well followed. */
const DRIFT = 0.15;
/** A curling fingertip takes its patch along, and does not leap this far from it. */
const LEAP = 0.6;
/** For this long the pen waits for its own hand, whatever others are in view. */
const WAIT_FOR_WRITER_MS = 2000;
/** In crop sizes. */
const NEAR = 0.7;
/** As a share of the picture's shorter side: the tiles in which a distant hand is sought. */
const TILE = 0.56;

function isNear(crop: Crop, other: Crop): boolean {
  return Math.hypot(crop.x - other.x, crop.y - other.y) < NEAR * other.size;
}

/** From the carried fingertip to the one that was read, in palm lengths. */
function drift(hand: Vector[], carried: Carried): number {
  const [read, followed] = [hand[INDEX_TIP]!, carried.hand[INDEX_TIP]!];
  return Math.hypot(read[0] - followed[0], read[1] - followed[1]) / palmLength(hand);
}

/** A changed pose may be read right only at the second try, so it is never left to the carrier. */
function agrees(hand: Vector[], carried: Carried): boolean {
  if (!carried.samePose) return false;
  return drift(hand, carried) < DRIFT && poseOf(hand) === poseOf(carried.hand);
}

/** In poor light the network may curl a raised finger that is plainly still there. */
function isMisread(hand: Vector[], carried: Carried): boolean {
  if (poseOf(carried.hand) !== "one" || poseOf(hand) !== "other") return false;
  return carried.sameFinger || (carried.moving && drift(hand, carried) > LEAP);
}

function misfit(used: Crop, wanted: Crop): number {
  const turned = Math.abs(Math.sin((wanted.angle - used.angle) / 2));
  const moved = Math.hypot(wanted.x - used.x, wanted.y - used.y) / used.size;
  return Math.max(moved, Math.abs(wanted.size / used.size - 1), turned);
}

/**
 * Follows one hand with MediaPipe Hands' networks, and carries it between their runs. The palm
 * detector runs only while the hand is lost, and then on the picture that lost it.
 */
export class HandTracker {
  private readonly palmInput = new Float32Array(PALM_INPUT ** 2 * 3);
  private readonly landmarkInput = new Float32Array(LANDMARK_INPUT ** 2 * 3);
  private readonly carrier = new Carrier();
  private last: { crop: Crop; time: number } | undefined;
  private tracking = false;
  /** The last reading bore the carrier out, so the next pictures may be left to it. */
  private steady = false;
  /** Another hand has been seen since the writer's was lost. */
  private hasCompany = false;
  private readAt = -Infinity;
  private believedAt = -Infinity;
  private searches = 0;

  constructor(private readonly networks: HandNetworks) {}

  /** The first runs are slow while the browser compiles; the first stroke should not wait. */
  async warmUp(): Promise<void> {
    const chroma = { u: 4, v: 5, step: 1, stride: 1 };
    const blank = { data: new Uint8Array(6), width: 2, height: 2, chroma, fullRange: false };
    for (let run = 0; run < 2; run++) {
      await this.search(blank);
      await this.read(blank, this.whereToSearch(blank));
    }
  }

  /** `time` is when the picture was captured, in ms. */
  async track(picture: Picture, time: number): Promise<Sighting> {
    const hand = await this.find(picture, time);
    if (hand) this.last = { crop: this.cropFor(hand, picture), time };
    this.tracking = hand !== null;
    const { width, height } = picture;
    return { hand, width, height, brightness: brightnessOf(picture) };
  }

  private async find(picture: Picture, time: number): Promise<Vector[] | null> {
    const moved = this.carrier.next(picture);
    const carried = time - this.believedAt < CARRY_MS ? moved : null;
    if (carried?.samePose && this.steady && time - this.readAt < READ_EVERY_MS) return carried.hand;

    this.readAt = time;
    const expected = carried ? this.cropFor(carried.hand, picture) : this.last?.crop;
    const recent = this.last && time - this.last.time < WAIT_FOR_WRITER_MS ? expected : undefined;
    const hand =
      (await this.follow(picture, this.tracking ? expected : undefined)) ??
      (await this.search(picture, recent));
    if (hand) {
      this.searches = 0;
      this.hasCompany = false;
    }
    if (carried && (hand ? isMisread(hand, carried) : carried.sameFinger || carried.moving)) {
      return carried.hand;
    }

    this.steady = hand !== null && carried !== null && agrees(hand, carried);
    this.believedAt = time;
    this.carrier.take(hand);
    return hand;
  }

  /** A palm partly below the picture is read too small, and a crop fitted to it would collapse. */
  private cropFor(hand: Vector[], picture: Picture): Crop {
    const crop = cropForHand(hand);
    if (!this.tracking || hand[WRIST]![1] < picture.height) return crop;
    return { ...crop, size: Math.max(crop.size, this.last!.crop.size) };
  }

  /** Reads the hand in a crop, and again if it was badly framed, as after a change of pose. */
  private async follow(picture: Picture, crop: Crop | undefined): Promise<Vector[] | null> {
    const hand = crop && (await this.read(picture, crop));
    if (!hand) return null;
    const fitted = this.cropFor(hand, picture);
    return misfit(crop, fitted) > CROP_MISFIT ? this.read(picture, fitted) : hand;
  }

  private async read(picture: Picture, crop: Crop): Promise<Vector[] | null> {
    sampleCrop(picture, crop, this.landmarkInput);
    const [image, presence] = await this.networks.landmarks(this.landmarkInput);
    if (!(presence![0]! >= HAND_PRESENCE)) return null;
    return Array.from({ length: 21 }, (_, landmark) => {
      const value = (axis: number) => image![3 * landmark + axis]! / LANDMARK_INPUT;
      return fromCrop(crop, [value(0) - 0.5, value(1) - 0.5, value(2) / DEPTH_SCALE]);
    });
  }

  /** A hand far from `near` is the writer's after a sudden move, unless it was there before. */
  private async search(picture: Picture, near?: Crop): Promise<Vector[] | null> {
    const searched = this.whereToSearch(picture, near);
    this.searches++;
    sampleCrop(picture, searched, this.palmInput);
    const [palms, scores] = await this.networks.palm(this.palmInput);
    const found = [...scores!.keys()]
      .filter((anchor) => scores![anchor]! >= PALM_SCORE)
      .sort((a, b) => scores![b]! - scores![a]!)
      .map((anchor) => cropForPalm(palms!, anchor, searched));
    const own = found.find((crop) => !near || isNear(crop, near));
    if (own || this.hasCompany) return this.follow(picture, own);
    const hand = await this.follow(picture, found[0]);
    this.hasCompany = hand !== null && this.carrier.wasThere(hand);
    return this.hasCompany ? null : hand;
  }

  /** The whole picture takes turns with close-ups, in which a small or distant hand shows. */
  private whereToSearch({ width, height }: Picture, near?: Crop): Crop {
    const whole = { x: width / 2, y: height / 2, size: Math.max(width, height), angle: 0 };
    if (near) return this.searches % 2 ? whole : { ...near, size: near.size * 1.6, angle: 0 };
    const shorter = Math.min(width, height);
    if (this.searches % 3 < 2) return this.searches % 3 ? whole : { ...whole, size: shorter };
    const size = TILE * shorter;
    const [columns, rows] = [Math.ceil(width / size), Math.ceil(height / size)];
    const tile = Math.floor(this.searches / 3) % (columns * rows);
    const x = (size + (2 * (width - size) * (tile % columns)) / (columns - 1)) / 2;
    const y = (size + (2 * (height - size) * Math.floor(tile / columns)) / (rows - 1)) / 2;
    return { x, y, size, angle: 0 };
  }
}
