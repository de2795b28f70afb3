/** The measures of a level, as a designer would say them. */

import { figure } from "../ui/words";

type Wording = [label: string, unit: string, meaning: string];

/** A measure that is not here is shown by its name. */
const WORDINGS = new Map<string, Wording>([["ticks", ["time to win", "ticks", "how long the judge's wins take"]]]);

export function wording(name: string): { label: string; unit: string; meaning: string } {
  const [label, unit, meaning] = WORDINGS.get(name) ?? [name.replaceAll("_", " "), "", ""];
  return { label, unit, meaning };
}

/** As on an axis: "time to win (ticks)". */
export function titled(name: string): string {
  const { label, unit } = wording(name);
  return unit ? `${label} (${unit})` : label;
}

export function amount(name: string, value: number): string {
  const { unit } = wording(name);
  return figure(value) + (unit === "" || unit === "%" ? unit : ` ${unit}`);
}
