import type { Stats } from "../data";
import { el } from "./dom";
import { table } from "./widgets";
import { figure } from "./words";

export function statsTable(stats: Stats): HTMLElement {
  const rows = Object.entries(stats).map(([name, { mean, se, sd, min, max }]) => [
    name,
    el("b", {}, figure(mean)),
    `± ${figure(se)}`,
    ...[sd, min, max].map(figure),
  ]);
  return table("Statistics", ["Statistic", "Mean", "Std. error", "SD", "Least", "Most"], rows);
}
