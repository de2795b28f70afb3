/** The difficulty of each level, in the order of play. */

import { at, el, fill, onWidth, svg } from "../ui/dom";
import { roundTicks, scale } from "../ui/scale";
import { figure } from "../ui/words";
import { type CampaignLevel, isOutOfOrder } from "./data";

/** In pixels. */
const [HEIGHT, TOP, BOTTOM, LEFT, RIGHT, LETTER] = [240, 22, 210, 56, 16, 7];
const LONGEST_NAME = 12;

function chart(levels: CampaignLevel[], width: number, choose: (index: number) => void): SVGElement {
  const heights = roundTicks(0, Math.max(1, ...levels.map((level) => level.difficulty ?? 0)));
  const x = scale(-0.5, levels.length - 0.5, LEFT, width - RIGHT);
  const y = scale(0, at(heights, heights.length - 1), BOTTOM, TOP);
  const text = (words: string, left: number, top: number, kind = "label", anchor = "middle") =>
    svg("text", { class: kind, x: left, y: top, "text-anchor": anchor }, words);
  const points = levels.flatMap(({ difficulty }, index) => (difficulty === null ? [] : `${x(index)} ${y(difficulty)}`));
  const names = levels.map(({ name }) => (name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name));
  const stride = Math.ceil((LETTER * (1 + Math.max(...names.map((name) => name.length)))) / (x(1) - x(0)));

  const mark = (level: CampaignLevel, index: number) => {
    const top = y(level.difficulty ?? 0);
    const words = level.difficulty === null ? "no win is known" : `difficulty ${figure(level.difficulty)}`;
    const group = svg(
      "g",
      { class: "stop" },
      svg("title", {}, `${level.name}: ${words}${isOutOfOrder(level) ? ", far out of order" : ""}`),
      level.difficulty === null
        ? text("✕", x(index), top - 8, "flag fail")
        : svg("circle", { class: "end", cx: x(index), cy: top, r: 4.5 }),
      isOutOfOrder(level) && text("▲", x(index), top - 13, "flag warning"),
    );
    group.onclick = () => {
      choose(index);
    };
    return group;
  };
  return svg(
    "svg",
    {
      class: "chart",
      width,
      height: HEIGHT,
      role: "img",
      "aria-label": "The difficulty of each level, as in the table",
    },
    svg("path", { class: "guides", d: heights.map((value) => `M${LEFT} ${y(value)}H${width - RIGHT}`).join("") }),
    ...heights.map((value) => text(figure(value), LEFT - 6, y(value), "label", "end")),
    ...names.flatMap((name, index) => (index % stride === 0 ? text(name, x(index), BOTTOM + 15) : [])),
    points.length > 0 && svg("path", { class: "line", d: `M${points.join("L")}` }),
    ...levels.map(mark),
  );
}

export function curve(levels: CampaignLevel[], choose: (index: number) => void): HTMLElement {
  const plot = el("div", { class: "progress" });
  onWidth(plot, (width) => {
    fill(plot, chart(levels, width, choose));
  });
  return plot;
}
