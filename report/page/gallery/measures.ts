import { el } from "../ui/dom";
import { table } from "../ui/widgets";
import { capitalised, figure } from "../ui/words";
import type { Level } from "./data";
import { amount, wording } from "./words";

/** Where `value` lies between the least and the most of the gallery. */
function standing(value: number, all: number[]): HTMLElement {
  const [least, most] = [all.reduce((a, b) => Math.min(a, b)), all.reduce((a, b) => Math.max(a, b))];
  if (least === most) return el("span", { class: "note" }, "the same in all");
  const dot = el("span", { class: "dot", style: `left:${(100 * (value - least)) / (most - least)}%` });
  const end = (limit: number) => el("span", { class: "note" }, figure(limit));
  return el("span", { class: "standing" }, end(least), el("span", { class: "rail" }, dot), end(most));
}

/** Each row also has the name that commands take. */
export function measuresTable(level: Level, levels: Level[]): HTMLElement {
  const rows = [...level.measures].map(([name, value]) => {
    const { label, meaning } = wording(name);
    const all = levels.map(({ measures }) => measures.get(name) ?? value);
    return [
      el("span", { class: "measure" }, capitalised(label), " ", el("code", {}, name), el("small", {}, meaning)),
      el("b", {}, amount(name, value)),
      standing(value, all),
    ];
  });
  return table("Measures", ["Measure", "This level", "In the gallery"], rows);
}
