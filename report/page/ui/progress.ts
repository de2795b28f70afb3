/** How a search went, as a line over the games played. */

import type { Milestone } from "../data";
import { chart, extent, through } from "./chart";
import { at, el, fill, onWidth, svg } from "./dom";
import { roundTicks } from "./scale";
import { chooser, note } from "./widgets";
import { counted, figure } from "./words";

interface Measure {
  name: string;
  of: (point: Milestone) => number;
  /** What luck makes it seem, as a dashed line. */
  claimed?: (point: Milestone) => number;
}

const MEASURES: Measure[] = [
  { name: "elites", of: (point) => point.elites },
  { name: "% of cells", of: (point) => 100 * point.coverage },
  { name: "QD score", of: (point) => point.qd_score },
];
const HOLDING: Measure = {
  name: "elites expected to hold",
  of: (point) => point.expected ?? 0,
  claimed: (point) => point.elites,
};
/** In pixels. */
const HEIGHT = 180;

function lineChart(history: Milestone[], { name, of, claimed }: Measure, width: number, game: string): SVGElement {
  const last = at(history, history.length - 1);
  const summary = `${name}: ${figure(of(last))} after ${counted(last.games, game)}`;
  const across = { title: `${game}s played`, ticks: roundTicks(0, last.games), end: last.games };
  const up = { ticks: roundTicks(...extent([0, ...history.map(claimed ?? of)])) };
  const { picture, x, y } = chart(width, HEIGHT, across, up, summary);
  const line = (value: Measure["of"]) =>
    through([[x(0), y(0)], ...history.map((point): [number, number] => [x(point.games), y(value(point))])]);
  picture.append(
    svg("path", { class: "area", d: `${line(of)}V${y(0)}Z` }),
    svg("path", { class: "line", d: line(of) }),
    svg("circle", { class: "end", cx: x(last.games), cy: y(of(last)), r: 3.5 }, svg("title", {}, summary)),
  );
  if (claimed) picture.append(svg("path", { class: "line claimed", d: line(claimed) }));
  return picture;
}

/** `game` is what this kind of search calls one. */
export function progress(history: Milestone[], game: string): HTMLElement {
  if (history.length === 0) return note("The archive holds no record of its search.");
  const plot = el("div", { class: "progress" });
  const measures = history.some((point) => point.expected !== undefined) ? [HOLDING, ...MEASURES] : MEASURES;
  let measure = at(measures, 0);
  const draw = () => {
    fill(
      plot,
      lineChart(history, measure, plot.clientWidth, game),
      measure.claimed && note("The dashed line counts all the elites."),
    );
  };
  onWidth(plot, draw);
  const names = measures.map(({ name }) => name);
  const choice = chooser("Show", names, 0, (index) => {
    measure = at(measures, index);
    draw();
  });
  return el("div", { class: "stack" }, el("div", { class: "controls" }, choice), plot);
}
