import { at, el } from "./dom";

/** Even steps of a sequential scale. Lightness rises all the way, so it reads with any colour vision. */
export type Ramp = readonly string[];

/** Viridis and the brighter part of magma, by Nathaniel Smith, Stéfan van der Walt and Eric Firing (CC0). */
export const VIRIDIS: Ramp = ["#440154", "#414487", "#2a788e", "#22a884", "#7ad151", "#fde725"];
export const MAGMA: Ramp = ["#3b0f70", "#8c2981", "#de4968", "#fe9f6d", "#fcfdbf"];

/** `share` runs from 0 to 1. */
export function channels(ramp: Ramp, share: number): number[] {
  const place = Math.max(0, Math.min(1, share || 0)) * (ramp.length - 1);
  const step = Math.min(Math.floor(place), ramp.length - 2);
  return [1, 3, 5].map((digit) => {
    const channel = (index: number) => parseInt(at(ramp, index).slice(digit, digit + 2), 16);
    return Math.round(channel(step) + (channel(step + 1) - channel(step)) * (place - step));
  });
}

export function shade(ramp: Ramp, share: number): string {
  return `rgb(${channels(ramp, share).join()})`;
}

/** The labels are spread evenly along the scale. */
export function rampLegend(ramp: Ramp, title: string, labels: string[]): HTMLElement {
  const colours = labels.length > 1 ? `linear-gradient(to right,${ramp.join()})` : shade(ramp, 1);
  return el(
    "div",
    { class: "ramp" },
    el("div", { class: "ramp-colours", style: `background:${colours}` }),
    el("div", { class: "ramp-labels" }, ...labels.map((label) => el("span", {}, label))),
    el("div", {}, title),
  );
}
