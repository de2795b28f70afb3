import { MAGMA, rampLegend, shade } from "../ui/colour";
import { figure } from "../ui/words";

/** Visits by tile, and the number that gets the brightest colour. */
export interface Heat {
  visits: number[];
  most: number;
}

export function mostVisits(...maps: number[][]): number {
  return maps.flat().reduce((most, visits) => Math.max(most, visits), 0);
}

/** Logarithmic, because an agent that waits visits one tile hundreds of times. */
export function heatColour(visits: number, most: number): string {
  return shade(MAGMA, Math.log1p(visits) / Math.log1p(most));
}

export function heatLegend(most: number): HTMLElement {
  const middle = Math.expm1(Math.log1p(most) / 2);
  return rampLegend(MAGMA, "Visits a game; bare tiles had none", ["> 0", figure(middle), figure(most)]);
}
