/** The frame of a chart of two quantities: its guides, its labels and its scales. */

import { at, svg } from "./dom";
import { scale } from "./scale";
import { figure } from "./words";

/** In pixels. */
const [TOP, UNDER, LEFT, RIGHT, TITLE] = [10, 42, 56, 24, 14];

export interface Side {
  title?: string;
  /** Rising. Those beyond `end` are left out. */
  ticks: number[];
  /** By default, the last tick. */
  end?: number;
}

export function chart(width: number, height: number, across: Side, up: Side, description: string) {
  const [left, bottom] = [LEFT + (up.title ? TITLE : 0), height - UNDER];
  const end = (side: Side) => side.end ?? at(side.ticks, side.ticks.length - 1);
  const x = scale(at(across.ticks, 0), end(across), left, width - RIGHT);
  const y = scale(at(up.ticks, 0), end(up), bottom, TOP);
  const label = (value: number, from: number, top: number, anchor: string) =>
    svg("text", { class: "label", x: from, y: top, "text-anchor": anchor }, figure(value));
  const title = (text: string | undefined, transform: string) =>
    text && svg("text", { class: "title", transform, "text-anchor": "middle" }, text);
  const picture = svg(
    "svg",
    { class: "chart", width, height, role: "img", "aria-label": description },
    svg("path", { class: "guides", d: up.ticks.map((value) => `M${left} ${y(value)}H${width - RIGHT}`).join("") }),
    ...up.ticks.map((value) => label(value, left - 6, y(value), "end")),
    ...across.ticks
      .filter((value) => value <= end(across))
      .map((value) => label(value, x(value), bottom + 13, "middle")),
    title(across.title, `translate(${(left + width - RIGHT) / 2} ${height - 9})`),
    title(up.title, `translate(9 ${(TOP + bottom) / 2}) rotate(-90)`),
  );
  return { picture, x, y };
}

/** The data of a path through those points. */
export function through(points: [x: number, y: number][]): string {
  return `M${points.map((point) => point.join(" ")).join("L")}`;
}

export function extent(values: number[]): [low: number, high: number] {
  return [values.reduce((a, b) => Math.min(a, b), Infinity), values.reduce((a, b) => Math.max(a, b), -Infinity)];
}
