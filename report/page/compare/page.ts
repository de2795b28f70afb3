/** The page of `troupe compare`: verified curves with bands over the seeds, and which config ends higher. */

import { chart, extent, through } from "../ui/chart";
import { at, el, fill, onWidth, svg } from "../ui/dom";
import { roundTicks } from "../ui/scale";
import { card, note, pageHeader, table } from "../ui/widgets";
import { figure } from "../ui/words";

interface Band {
  median: number;
  low: number;
  high: number;
}
type Measure = "qd_score" | "coverage";
type Point = { games: number } & Record<Measure, Band>;

export interface ComparisonPage {
  format: "troupe-comparison-page";
  method: string;
  caveat: string;
  groups: { label: string; curve: Point[]; runs: unknown[] }[];
  tests: ({ first: number; second: number } & Record<Measure, { superiority: number; p: number }>)[];
}

const MEASURES = [
  { key: "qd_score", name: "Verified QD score", times: 1 },
  { key: "coverage", name: "Verified coverage (%)", times: 100 },
] as const;
/** Okabe and Ito's colours, which stay apart with any colour vision. Each line also ends in its number. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#8a8a8a"];
/** In pixels. */
const HEIGHT = 300;

const colourOf = (group: number) => at(COLOURS, group % COLOURS.length);

function curves({ groups }: ComparisonPage, { key, name, times }: (typeof MEASURES)[number], width: number) {
  const all = groups.flatMap((group) => group.curve);
  const [, games] = extent(all.map((point) => point.games));
  const [, highest] = extent(all.map((point) => times * point[key].high));
  const across = { title: "games played", ticks: roundTicks(0, games), end: games };
  const { picture, x, y } = chart(width, HEIGHT, across, { ticks: roundTicks(0, highest, 0) }, `${name} against games`);
  for (const [index, { label, curve }] of groups.entries()) {
    const colour = colourOf(index);
    const edge = (part: keyof Band) =>
      curve.map((point): [number, number] => [x(point.games), y(times * point[key][part])]);
    const [right, top] = at(edge("median"), curve.length - 1);
    const band = through([...edge("low"), ...edge("high").reverse()]);
    picture.append(
      svg("path", { class: "band", d: `${band}Z`, fill: colour, stroke: colour }),
      svg("path", { class: "line", d: through(edge("median")), style: `stroke:${colour}` }, svg("title", {}, label)),
      ...edge("median").map(([cx, cy]) => svg("circle", { cx, cy, r: 3, fill: colour })),
      svg("text", { class: "title", x: right + 7, y: top }, String(index + 1)),
    );
  }
  return picture;
}

function groupsTable({ groups }: ComparisonPage): HTMLElement {
  const rows = groups.map(({ label, curve, runs }, index) => {
    const end = at(curve, curve.length - 1);
    const figures = MEASURES.flatMap(({ key, times }) => [
      el("b", {}, figure(times * end[key].median)),
      `${figure(times * end[key].low)}–${figure(times * end[key].high)}`,
    ]);
    const swatch = el("span", { "aria-hidden": "true", style: `color:${colourOf(index)}` }, "● ");
    return [el("span", {}, swatch, `${index + 1}. ${label}`), figure(runs.length), figure(end.games), ...figures];
  });
  return table("Configs", ["Config", "Seeds", "Games", ...MEASURES.flatMap(({ name }) => [name, "Range"])], rows);
}

function testsTable({ tests }: ComparisonPage): HTMLElement {
  const rows = tests.map((test) => [
    `${test.first + 1} and ${test.second + 1}`,
    ...MEASURES.flatMap(({ key }) => {
      const { superiority, p } = test[key];
      const [leader, share] = superiority > 0.5 ? [test.first, superiority] : [test.second, 1 - superiority];
      return [superiority === 0.5 ? "neither" : `${leader + 1}, in ${figure(100 * share)}%`, p.toPrecision(2)];
    }),
  ]);
  return table("Rank tests", ["Configs", "Higher QD score", "p", "More cells", "p"], rows);
}

export function comparisonPage(page: ComparisonPage): HTMLElement {
  const plots = MEASURES.map((measure) => {
    const plot = el("div", { class: "progress" });
    onWidth(plot, (width) => {
      fill(plot, curves(page, measure, width));
    });
    return card(measure.name, plot);
  });
  const runs = page.groups.reduce((sum, group) => sum + group.runs.length, 0);
  const bands = "A line is the median over the seeds, and its band runs from the lowest to the highest.";
  const tests =
    "A share is of all the pairs of a run from each side. The test is Mann and Whitney's, with Holm's correction.";
  return el(
    "main",
    {},
    pageHeader("comparison", "Which config searches best", [
      ["configs", figure(page.groups.length)],
      ["runs", figure(runs)],
    ]),
    card("At the end", groupsTable(page), note(page.method, " ", bands)),
    el("div", { class: "pair", style: "--least:380px" }, ...plots),
    page.tests.length > 0 && card("Which ends higher", testsTable(page), note(tests, " ", page.caveat)),
  );
}
