/** Paints the ground: tinted by height, lit from the top left, with contours, and hatched where nobody can go. */

import { inflate } from "../footage";
import { channels, type Ramp } from "../ui/colour";
import { roundStep } from "../ui/scale";
import type { Camera } from "./camera";
import { CUT_OFF, type Relief, UNWALKABLE } from "./data";

/** Quiet, so that whatever is drawn on it stands out. Higher is lighter. */
export const TINTS: Ramp = ["#cddbcb", "#e3e7d0", "#f3ead6", "#fffdf8"];
/** The two hatches slant different ways, so their colours need not be told apart. The legend's are in terrain.css. */
const HATCHES = new Map([
  [UNWALKABLE, { colour: [52, 56, 66], slant: 1 }],
  [CUT_OFF, { colour: [213, 94, 0], slant: -1 }],
]);
/** In pixels. */
const [HATCH_PERIOD, HATCH_WIDTH] = [7, 2];
const MOST_CONTOURS = 16;
const TOP = 65535;

export const contourStep = ({ low, high }: Relief) => roundStep(Math.max(high - low, 1) / MOST_CONTOURS);

export class Ground {
  private readonly brightness: Float32Array;
  private readonly tints = Array.from({ length: 256 }, (_, index) => channels(TINTS, index / 255));

  static async of(relief: Relief): Promise<Ground> {
    const steps = new DataView(await inflate(relief.heights));
    let level = 0;
    const heights = Float32Array.from({ length: relief.columns * relief.rows }, (_, index) => {
      level = (level + steps.getUint16(2 * index, true)) % (TOP + 1);
      return (level / TOP) * (relief.high - relief.low);
    });
    return new Ground(relief, heights, new Uint8Array(await inflate(relief.footing)));
  }

  /** `rises` are above the lowest ground. */
  private constructor(
    private readonly relief: Relief,
    private readonly rises: Float32Array,
    private readonly footing: Uint8Array,
  ) {
    const { columns, step } = relief;
    this.brightness = rises.map((_, index) => {
      const [x, z] = [((index % columns) + 0.5) * step, (Math.floor(index / columns) + 0.5) * step];
      const rise = (right: number, down: number) => this.sample(rises, x + right, z + down);
      const towardsLight = (rise(step, 0) - rise(-step, 0) + rise(0, step) - rise(0, -step)) / (2 * step);
      return 0.96 + Math.tanh(1.2 * towardsLight) * (towardsLight > 0 ? 0.09 : 0.3);
    });
  }

  height(x: number, z: number): number {
    return this.relief.low + this.sample(this.rises, x, z);
  }

  footingAt(x: number, z: number): number {
    const { columns, rows, step } = this.relief;
    const index = (place: number, count: number) => Math.max(0, Math.min(count - 1, Math.floor(place / step)));
    return this.footing[index(z, rows) * columns + index(x, columns)] ?? UNWALKABLE;
  }

  /** With `density` of the image's pixels to one of the camera's. */
  paint(camera: Camera, density: number): ImageData {
    const image = new ImageData(Math.round(camera.width * density), Math.round(camera.height * density));
    const { low, high } = this.relief;
    const [left, top] = camera.toLevel(0.5 / density, 0.5 / density);
    const [unit, interval] = [1 / (camera.scale * density), contourStep(this.relief)];
    const above = new Float32Array(image.width);
    for (let row = 0, byte = 0; row < image.height; row++) {
      for (let column = 0, before = 0; column < image.width; column++, byte += 4) {
        const [x, z] = [left + column * unit, top + row * unit];
        const rise = this.sample(this.rises, x, z);
        // A contour fades with its distance in pixels, which the slope gives.
        const band = (low + rise) / interval;
        const slope = row && column ? Math.hypot(band - before, band - (above[column] ?? 0)) : 0;
        const contour = slope > 0 ? Math.max(0, 1 - Math.abs(band - Math.round(band)) / slope / density) : 0;
        above[column] = before = band;

        const light = this.sample(this.brightness, x, z) * (1 - 0.16 * contour);
        const tint = this.tints[high > low ? Math.round((255 * rise) / (high - low)) : 128];
        const hatch = HATCHES.get(this.footingAt(x, z));
        const along = hatch ? ((column + image.height + hatch.slant * row) / density) % HATCH_PERIOD : 0;
        const cover = hatch ? (along < HATCH_WIDTH ? 0.8 : 0.3) : 0;
        for (let channel = 0; channel < 3; channel++) {
          image.data[byte + channel] =
            (tint?.[channel] ?? 0) * light * (1 - cover) + (hatch?.colour[channel] ?? 0) * cover;
        }
        image.data[byte + 3] = 255;
      }
    }
    return image;
  }

  /** Bilinear, between the centres of the samples. */
  private sample(grid: Float32Array, x: number, z: number): number {
    const { columns, rows, step } = this.relief;
    const across = Math.max(0, Math.min(columns - 1, x / step - 0.5));
    const down = Math.max(0, Math.min(rows - 1, z / step - 0.5));
    const index = Math.floor(down) * columns + Math.floor(across);
    const near = mix(grid[index], grid[index + 1], across % 1);
    return mix(near, mix(grid[index + columns], grid[index + columns + 1], across % 1), down % 1);
  }
}

/** What lies beyond a grid's edge always has a share of 0. */
function mix(from = 0, to = 0, share = 0): number {
  return from + (to - from) * share;
}
