/** Which explorers go to the same places: a tree whose branches join at the distance between their paths. */

import type { Merge, SurveyPage } from "../terrain/data";
import { pathColour } from "../terrain/marks";
import { at, el, fill, onWidth, svg } from "../ui/dom";
import { roundTicks, scale } from "../ui/scale";
import { card, note } from "../ui/widgets";
import { figure } from "../ui/words";
import { type Choice, fromWhere } from "./choice";

/** In pixels. */
const [ROW, LETTER, NUMBER, AXIS, RIGHT] = [22, 6.8, 26, 22, 16];

function tree(names: string[], merges: Merge[], width: number, chosen?: number): SVGElement {
  const letters = Math.min(Math.max(...names.map((name) => name.length)), Math.floor(width / 3 / LETTER));
  const ticks = roundTicks(0, Math.max(...merges.map((merge) => merge[2])));
  const x = scale(0, at(ticks, ticks.length - 1), NUMBER + letters * LETTER + 8, width - RIGHT);
  const bottom = names.length * ROW;
  const picture = svg("svg", { class: "chart", width, height: bottom + AXIS, role: "img" });
  picture.append(svg("path", { class: "guides", d: ticks.map((tick) => `M${x(tick)} 0V${bottom}`).join("") }));
  for (const tick of ticks) {
    picture.append(
      svg("text", { class: "label", x: x(tick), y: bottom + AXIS / 2, "text-anchor": "middle" }, figure(tick)),
    );
  }

  let rows = 0;
  const leaf = (explorer: number) => {
    const [y, name] = [ROW * (rows++ + 0.5), at(names, explorer)];
    const short = name.length > letters ? `${name.slice(0, letters - 1)}…` : name;
    picture.append(
      svg("circle", { cx: 10, cy: y, r: 9, fill: pathColour(explorer) }),
      svg("text", { x: 10, y, fill: "#fff", "text-anchor": "middle" }, String(explorer + 1)),
      svg("text", { class: explorer === chosen ? "leaf chosen" : "leaf", x: NUMBER, y }, short),
    );
    return { x: x(0), y, words: name };
  };
  const branch = (cluster: number): ReturnType<typeof leaf> => {
    if (cluster < names.length) return leaf(cluster);
    const [left, right, distance] = at(merges, cluster - names.length);
    const [upper, lower] = [branch(left), branch(right)];
    const d = `M${upper.x} ${upper.y}H${x(distance)}V${lower.y}H${lower.x}`;
    picture.append(svg("path", { class: "line", d }, svg("title", {}, `${figure(distance)} units`)));
    return {
      x: x(distance),
      y: (upper.y + lower.y) / 2,
      words: `(${upper.words} joins ${lower.words} at ${figure(distance)})`,
    };
  };
  picture.setAttribute("aria-label", branch(names.length + merges.length - 1).words);
  return picture;
}

export function dendrogram(page: SurveyPage, choice: Choice): HTMLElement | null {
  if (page.merges.length === 0) return null;
  const [plot, caption] = [el("div", { class: "dendrogram" }), note()];
  const names = page.explorers.map(({ name }) => name);
  const draw = () => {
    const { spawn, explorer } = choice.now;
    const merges = spawn === undefined ? page.merges : at(page.merges_by_spawn, spawn);
    if (plot.clientWidth > 0) fill(plot, tree(names, merges, plot.clientWidth, explorer));
    caption.textContent = `From ${fromWhere(choice.now)}. The further left two branches join, the more alike are the places where they spent their time (earth mover's distance in units, single linkage).`;
  };
  onWidth(plot, draw);
  choice.follow(draw);
  return card("Who explores alike", plot, caption);
}
