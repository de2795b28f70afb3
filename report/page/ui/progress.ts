/** How a search went, as a line over the games played. */

import type { TeamPage } from "../data";
import { at, el, fill, onWidth, svg } from "./dom";
import { chooser, note } from "./widgets";
import { counted, figure } from "./words";

type Point = TeamPage["history"][number];

const MEASURES: { name: string; of: (point: Point) => number }[] = [
  { name: "elites", of: (point) => point.elites },
  { name: "% of cells", of: (point) => 100 * point.coverage },
  { name: "QD score", of: (point) => point.qd_score },
];
/** In pixels. */
const [HEIGHT, TOP, BOTTOM, LEFT, RIGHT] = [180, 10, 138, 56, 24];

/** A few round whole numbers that span the range. */
function roundTicks(low: number, high: number): number[] {
  const rough = Math.max(1, (high - low) / 4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(2, Math.ceil(high / step) - first + 1) }, (_, index) => (first + index) * step);
}

function scale(low: number, high: number, from: number, to: number) {
  return (value: number) => from + ((value - low) / (high - low || 1)) * (to - from);
}

function lineChart(history: Point[], { name, of }: (typeof MEASURES)[number], width: number): SVGElement {
  const last = at(history, history.length - 1);
  const extreme = (pick: (a: number, b: number) => number) => history.reduce((most, point) => pick(most, of(point)), 0);
  const heights = roundTicks(extreme(Math.min), extreme(Math.max));
  const x = scale(0, last.games, LEFT, width - RIGHT);
  const y = scale(at(heights, 0), at(heights, heights.length - 1), BOTTOM, TOP);
  const line = `M${x(0)} ${y(0)}` + history.map((point) => `L${x(point.games)} ${y(of(point))}`).join("");
  const summary = `${name}: ${figure(of(last))} after ${counted(last.games, "game")}`;
  const label = (value: number, left: number, top: number, anchor: string) =>
    svg("text", { class: "label", x: left, y: top, "text-anchor": anchor }, figure(value));
  return svg(
    "svg",
    { class: "chart", width, height: HEIGHT, role: "img", "aria-label": summary },
    svg("path", { class: "guides", d: heights.map((value) => `M${LEFT} ${y(value)}H${width - RIGHT}`).join("") }),
    ...heights.map((value) => label(value, LEFT - 6, y(value), "end")),
    ...roundTicks(0, last.games)
      .filter((games) => games <= last.games)
      .map((games) => label(games, x(games), BOTTOM + 13, "middle")),
    svg("text", { class: "title", x: x(last.games / 2), y: HEIGHT - 9, "text-anchor": "middle" }, "games played"),
    svg("path", { class: "area", d: `${line}V${y(0)}Z` }),
    svg("path", { class: "line", d: line }),
    svg("circle", { class: "end", cx: x(last.games), cy: y(of(last)), r: 3.5 }, svg("title", {}, summary)),
  );
}

export function progress(history: Point[]): HTMLElement {
  if (history.length === 0) return note("The archive holds no record of its search.");
  const plot = el("div", { class: "progress" });
  let measure = at(MEASURES, 0);
  const draw = () => {
    fill(plot, lineChart(history, measure, plot.clientWidth));
  };
  onWidth(plot, draw);
  const names = MEASURES.map(({ name }) => name);
  const choice = chooser("Show", names, 0, (index) => {
    measure = at(MEASURES, index);
    draw();
  });
  return el("div", { class: "stack" }, el("div", { class: "controls" }, choice), plot);
}
