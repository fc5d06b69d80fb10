import { type Crop, fromCrop, sampleCrop } from "./crop";
import { cropForHand, cropForPalm, PALM_INPUT } from "./hand-crops";
import type { Sighting, Vector } from "./landmarks";
import { brightnessOf, type Picture } from "./picture";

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

function misfit(used: Crop, wanted: Crop): number {
  const turned = Math.abs(Math.sin((wanted.angle - used.angle) / 2));
  const moved = Math.hypot(wanted.x - used.x, wanted.y - used.y) / used.size;
  return Math.max(moved, Math.abs(wanted.size / used.size - 1), turned);
}

/**
 * Follows one hand with MediaPipe Hands' networks. The palm detector runs only while the hand is
 * lost, and then on the picture that lost it, so that a sudden move costs no frame.
 */
export class HandTracker {
  private readonly palmInput = new Float32Array(PALM_INPUT ** 2 * 3);
  private readonly landmarkInput = new Float32Array(LANDMARK_INPUT ** 2 * 3);
  private crop: Crop | undefined;
  private lastSeen: Crop | undefined;
  private misses = 0;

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

  async track(picture: Picture): Promise<Sighting> {
    const hand = (await this.follow(picture, this.crop)) ?? (await this.search(picture));
    this.crop = hand ? cropForHand(hand) : undefined;
    this.lastSeen = this.crop ?? this.lastSeen;
    this.misses = hand ? 0 : this.misses + 1;
    const { width, height } = picture;
    return { hand, width, height, brightness: brightnessOf(picture) };
  }

  /** Reads the hand in a crop, and again if it was badly framed, as after a change of pose. */
  private async follow(picture: Picture, crop: Crop | undefined): Promise<Vector[] | null> {
    const hand = crop && (await this.read(picture, crop));
    if (!hand) return null;
    const fitted = cropForHand(hand);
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

  private async search(picture: Picture): Promise<Vector[] | null> {
    const searched = this.whereToSearch(picture);
    sampleCrop(picture, searched, this.palmInput);
    const [palms, scores] = await this.networks.palm(this.palmInput);
    const best = Math.max(...scores!);
    if (best < PALM_SCORE) return null;
    return this.follow(picture, cropForPalm(palms!, scores!.indexOf(best), searched));
  }

  /** The whole picture takes turns with a close-up, in which a small or distant hand shows better. */
  private whereToSearch({ width, height }: Picture): Crop {
    const whole = { x: width / 2, y: height / 2, size: Math.max(width, height), angle: 0 };
    if (this.misses % 2 === 1) return whole;
    if (!this.lastSeen || this.misses > 8) return { ...whole, size: Math.min(width, height) };
    return { ...this.lastSeen, size: this.lastSeen.size * 1.6, angle: 0 };
  }
}
