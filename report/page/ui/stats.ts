import type { Stats } from "../data";
import { el } from "./dom";
import { table } from "./widgets";
import { figure, plusOrMinus } from "./words";

/** For a reader without the manual. A statistic that is not here is shown by its name alone. */
const MEANINGS = new Map([
  ["ticks", "length of a game"],
  ["wins", "% of games"],
  ["explored", "tiles stood on"],
  ["exploration", "% of reachable tiles"],
  ["discovery", "sprite types seen"],
  ["unique_interactions", "types touched, plus types hit"],
  ["curiosity", "interactions in new places"],
  ["collisions", "by the avatar"],
  ["hits", "by its weapons"],
  ["interactions", "collisions and hits"],
  ["kills", "hits on enemies"],
  ["items", "items touched"],
  ["coverage", "% of regions entered"],
  ["inspection", "% of objects visited"],
  ["novelty", "of the types that it saw"],
  ["novelty_spread", "SD over the regions entered"],
  ["t90", "seconds to 90% of its regions"],
  ["mean_coverage", "%, averaged over time"],
  ["seen", "% of objects"],
  ["height", "mean along its path"],
  ["light", "mean along its path"],
  ["distance", "units walked"],
]);

/** The statistics of a user's own program mean what the user likes, whatever their names. */
export function forgetMeanings(): void {
  MEANINGS.clear();
}

export function unit(statistic: string): string {
  return MEANINGS.get(statistic)?.startsWith("%") ? "%" : "";
}

export function withUnit(statistic: string): string {
  return unit(statistic) ? `${statistic} (${unit(statistic)})` : statistic;
}

/** One game shows no spread, which is not to say that there is none. */
export function statsTable(stats: Stats, games: number): HTMLElement {
  const rows = Object.entries(stats).map(([name, { mean, se, sd, min, max }]) => {
    const meaning = MEANINGS.get(name) ?? (MEANINGS.size > 0 && name.startsWith("last_") ? "tick" : "");
    return [
      el("span", { title: meaning }, name, el("span", { class: "meaning" }, meaning)),
      el("b", {}, figure(mean)),
      ...(games > 1 ? [plusOrMinus(se), ...[sd, min, max].map(figure)] : []),
    ];
  });
  return table(
    "Statistics",
    ["Statistic", ...(games > 1 ? ["Mean", "Std. error", "SD", "Least", "Most"] : ["Value"])],
    rows,
  );
}
