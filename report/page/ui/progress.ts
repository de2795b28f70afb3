/** How a search went, as a line over the games played. */

import type { Milestone } from "../data";
import { at, el, fill, onWidth, svg } from "./dom";
import { roundTicks, scale } from "./scale";
import { chooser, note } from "./widgets";
import { counted, figure } from "./words";

const MEASURES: { name: string; of: (point: Milestone) => number }[] = [
  { name: "elites", of: (point) => point.elites },
  { name: "% of cells", of: (point) => 100 * point.coverage },
  { name: "QD score", of: (point) => point.qd_score },
];
/** In pixels. */
const [HEIGHT, TOP, BOTTOM, LEFT, RIGHT] = [180, 10, 138, 56, 24];

function lineChart(
  history: Milestone[],
  { name, of }: (typeof MEASURES)[number],
  width: number,
  game: string,
): SVGElement {
  const last = at(history, history.length - 1);
  const extreme = (pick: (a: number, b: number) => number) => history.reduce((most, point) => pick(most, of(point)), 0);
  const heights = roundTicks(extreme(Math.min), extreme(Math.max));
  const x = scale(0, last.games, LEFT, width - RIGHT);
  const y = scale(at(heights, 0), at(heights, heights.length - 1), BOTTOM, TOP);
  const line = `M${x(0)} ${y(0)}` + history.map((point) => `L${x(point.games)} ${y(of(point))}`).join("");
  const summary = `${name}: ${figure(of(last))} after ${counted(last.games, game)}`;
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
    svg("text", { class: "title", x: x(last.games / 2), y: HEIGHT - 9, "text-anchor": "middle" }, `${game}s played`),
    svg("path", { class: "area", d: `${line}V${y(0)}Z` }),
    svg("path", { class: "line", d: line }),
    svg("circle", { class: "end", cx: x(last.games), cy: y(of(last)), r: 3.5 }, svg("title", {}, summary)),
  );
}

/** `game` is what this kind of search calls one. */
export function progress(history: Milestone[], game: string): HTMLElement {
  if (history.length === 0) return note("The archive holds no record of its search.");
  const plot = el("div", { class: "progress" });
  let measure = at(MEASURES, 0);
  const draw = () => {
    fill(plot, lineChart(history, measure, plot.clientWidth, game));
  };
  onWidth(plot, draw);
  const names = MEASURES.map(({ name }) => name);
  const choice = chooser("Show", names, 0, (index) => {
    measure = at(MEASURES, index);
    draw();
  });
  return el("div", { class: "stack" }, el("div", { class: "controls" }, choice), plot);
}
