import { type Carried, Carrier } from "./carry";
import { type Crop, fromCrop, sampleCrop } from "./crop";
import { type Pyramid, pyramidOf } from "./flow";
import { cropForHand, cropForPalm, PALM_INPUT } from "./hand-crops";
import { type Sighting, type Vector, WRIST } from "./landmarks";
import { brightnessOf, type Picture } from "./picture";
import { agrees, isCredible, isMisread, type Reading } from "./reading";
import { asWriter, whereToSearch } from "./search";

/** Runs a network on a square RGB picture, and returns its outputs in order. */
export type HandNetwork = (input: Float32Array) => Promise<Float32Array[]>;

export interface HandNetworks {
  palm: HandNetwork;
  landmarks: HandNetwork;
}

export const LANDMARK_INPUT = 224;
/** The landmark network reports depth on this scale relative to x and y. */
const DEPTH_SCALE = 0.4;
/** Logits. Lower than MediaPipe's 0, since the landmark network checks every candidate. */
const PALM_SCORE = { likely: -1, possible: -2.5 };
/** A `glimpse` is worth reading again in a crop fitted to it. */
const PRESENCE = { hand: 0.5, glimpse: 0.1 };
/** A hand further from the crop than this, in crop sizes, is read again. Lower costs more time. */
const CROP_MISFIT = 0.15;
/**
 * The network runs at once when a finger has plainly changed, and else this often. Dots and lifts
 * are made by a hand that lingers, so only a travelling one is left to the carrier for long.
 */
const READ_EVERY_MS = { travelling: 190, otherwise: 110 };
/** A hand that the network cannot read is carried for this long at most. */
const CARRY_MS = 1500;
/** A find whose size differs by this factor from the hand just lost is believed only if certain. */
const RESIZED = { factor: 1.7, presence: 0.95 };
/** For this long the pen waits for its own hand, whatever others are in view. */
const WAIT_FOR_WRITER_MS = 2000;
/** In crop sizes. */
const NEAR = 0.7;

function isNear(crop: Crop, other: Crop): boolean {
  return Math.hypot(crop.x - other.x, crop.y - other.y) < NEAR * other.size;
}

/** A picture with its smaller copies. */
type Scene = Picture & { pyramid: Pyramid };

function sceneOf(picture: Picture): Scene {
  return { ...picture, pyramid: pyramidOf(picture) };
}

/** The detector takes a lone fingertip, or a thing in the room, for a small hand. */
function isResized({ hand, presence }: Reading, before: Crop): boolean {
  const growth = cropForHand(hand).size / before.size;
  return presence < RESIZED.presence && Math.max(growth, 1 / growth) > RESIZED.factor;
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
  /** What the last run of the network said of the carried hand. */
  private state: "steady" | "changing" | "unread" = "changing";
  /** The carrier last saw a change that was none, as it keeps doing in a noisy picture. */
  private falseAlarm = false;
  /** Another hand has been seen since the writer's was lost. */
  private hasCompany = false;
  private readAt = -Infinity;
  private believed = { time: -Infinity, presence: 0 };
  private searches = 0;

  constructor(private readonly networks: HandNetworks) {}

  /** The first runs are slow while the browser compiles; the first stroke should not wait. */
  async warmUp(): Promise<void> {
    const chroma = { u: 4, v: 5, step: 1, stride: 1 };
    const blank = sceneOf({
      data: new Uint8Array(6),
      width: 2,
      height: 2,
      chroma,
      fullRange: false,
    });
    for (let run = 0; run < 2; run++) {
      await this.search(blank);
      await this.read(blank, whereToSearch(blank, 0));
    }
  }

  /** `time` is when the picture was captured, in ms. */
  async track(picture: Picture, time: number): Promise<Sighting> {
    const hand = await this.find(sceneOf(picture), time);
    if (hand) this.last = { crop: this.cropFor(hand, picture), time };
    this.tracking = hand !== null;
    const { width, height } = picture;
    return { hand, width, height, brightness: brightnessOf(picture) };
  }

  private async find(picture: Scene, time: number): Promise<Vector[] | null> {
    const moved = this.carrier.next(picture.pyramid);
    const carried = time - this.believed.time < CARRY_MS ? moved : null;
    if (carried && time - this.readAt < this.waitMs(carried)) return carried.hand;

    this.readAt = time;
    const expected = carried ? this.cropFor(carried.hand, picture) : this.last?.crop;
    const recent = this.last && time - this.last.time < WAIT_FOR_WRITER_MS ? expected : undefined;
    const reading =
      (await this.follow(picture, this.tracking ? expected : undefined)) ??
      (await this.search(picture, recent));
    if (reading) {
      this.searches = 0;
      this.hasCompany = false;
    }
    const steady = reading !== null && carried !== null && agrees(reading, carried);
    this.falseAlarm = (steady || !reading) && carried?.change !== "none";
    if (
      carried &&
      (reading ? isMisread(reading, carried, this.believed.presence) : isCredible(carried))
    ) {
      this.state = "unread";
      return carried.hand;
    }

    const hand = reading?.hand ?? null;
    this.state = steady ? "steady" : "changing";
    this.believed = { time, presence: reading?.presence ?? 0 };
    this.carrier.take(hand);
    return hand;
  }

  /** How long after one run of the network the next is due. */
  private waitMs({ change, moving, travelling }: Carried): number {
    // Trying an unreadable hand in every picture would starve a slow device of them.
    if (this.state === "unread" && moving) return READ_EVERY_MS.otherwise;
    if (this.state === "changing" || change === "plain") return 0;
    if (change === "slight" && !this.falseAlarm) return 0;
    const isSafe = this.state === "steady" && travelling && change === "none";
    return isSafe ? READ_EVERY_MS.travelling : READ_EVERY_MS.otherwise;
  }

  /** A palm partly below the picture is read too small, and a crop fitted to it would collapse. */
  private cropFor(hand: Vector[], picture: Picture): Crop {
    const crop = cropForHand(hand);
    if (!this.tracking || hand[WRIST]![1] < picture.height) return crop;
    return { ...crop, size: Math.max(crop.size, this.last!.crop.size) };
  }

  /** Reads the hand in a crop, and again if it was badly framed, as after a change of pose. */
  private async follow(picture: Scene, crop: Crop | undefined): Promise<Reading | null> {
    let reading = crop && (await this.read(picture, crop));
    if (!reading) return null;
    const fitted = this.cropFor(reading.hand, picture);
    const isFaint = reading.presence < PRESENCE.hand && !this.tracking;
    if (isFaint || misfit(crop!, fitted) > CROP_MISFIT) reading = await this.read(picture, fitted);
    return reading && reading.presence >= PRESENCE.hand ? reading : null;
  }

  private async read(picture: Scene, crop: Crop): Promise<Reading | null> {
    sampleCrop(picture, picture.pyramid[0]!, crop, this.landmarkInput);
    const [image, scores] = await this.networks.landmarks(this.landmarkInput);
    const presence = scores![0]!;
    if (!(presence >= PRESENCE.glimpse)) return null;
    const hand = Array.from({ length: 21 }, (_, landmark) => {
      const value = (axis: number) => image![3 * landmark + axis]! / LANDMARK_INPUT;
      return fromCrop(crop, [value(0) - 0.5, value(1) - 0.5, value(2) / DEPTH_SCALE]);
    });
    return { hand, presence };
  }

  /** A hand far from `near` is the writer's after a sudden move, unless it was there before. */
  private async search(picture: Scene, near?: Crop): Promise<Reading | null> {
    const searched = whereToSearch(picture, this.searches++, near);
    sampleCrop(picture, picture.pyramid[0]!, searched, this.palmInput);
    const [palms, scores] = await this.networks.palm(this.palmInput);
    const anchors = [...scores!.keys()]
      .filter((anchor) => scores![anchor]! >= PALM_SCORE.possible)
      .sort((a, b) => scores![b]! - scores![a]!);
    const cropAt = (anchor: number) => cropForPalm(palms!, anchor, searched);
    const found = anchors.filter((anchor) => scores![anchor]! >= PALM_SCORE.likely).map(cropAt);
    if (!near) {
      const guess = anchors.length > 0 ? asWriter(cropAt(anchors[0]!), picture) : undefined;
      return (await this.follow(picture, found[0])) ?? this.follow(picture, guess);
    }
    const own = found.find((crop) => isNear(crop, near));
    const reading = await this.follow(picture, own ?? (this.hasCompany ? undefined : found[0]));
    if (!reading || isResized(reading, near)) return null;
    if (own) return reading;
    this.hasCompany = this.carrier.wasThere(reading.hand);
    return this.hasCompany ? null : reading;
  }
}
