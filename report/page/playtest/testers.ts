/** Each tester in a line, which unfolds into all that is known of it. */

import type { Playtest, Side } from "../data";
import { at, type Child, el } from "../ui/dom";
import { statsTable, unit } from "../ui/stats";
import { card, folded, note, weightBars } from "../ui/widgets";
import { counted, figure } from "../ui/words";
import { changeTable } from "./changes";
import { endsTable } from "./ends";

const AT_A_GLANCE = ["wins", "exploration", "kills"];

/** As in "wins 40% → 0%". */
function glance({ baseline, level }: Playtest, tester: number): string {
  const parts = AT_A_GLANCE.flatMap((name) => {
    const summaries = [baseline, level].flatMap((side) => side?.stats[tester]?.[name] ?? []);
    return summaries.length > 0 ? `${name} ${summaries.map(({ mean }) => figure(mean) + unit(name)).join(" → ")}` : [];
  });
  return parts.join(" · ");
}

function details(page: Playtest, tester: number): Child[] {
  const { agent, iterations, weights } = at(page.team, tester);
  const stats = (title: string, side: Side | null) => {
    const own = side?.stats[tester];
    return own && el("div", { class: "stack" }, el("h3", {}, title), statsTable(own, page.games));
  };
  const tables = [stats("Before", page.baseline), stats(page.baseline ? "After" : "Statistics", page.level)];
  return [
    note(agent === "mcts" ? `Tree search, ${counted(iterations, "iteration")} a move` : `Agent: ${agent}`),
    agent !== "policy" && weightBars(weights),
    page.changes.some((change) => change.tester === tester) && changeTable(page, tester),
    el("div", { class: "pair" }, ...tables),
  ];
}

export function testers(page: Playtest): HTMLElement {
  const lines = page.team.map(({ name }, tester) => {
    const large = page.changes.filter((change) => change.tester === tester && change.weight === "large").length;
    const line = el(
      "span",
      { class: "tester" },
      el("b", {}, name),
      el("span", { class: "note" }, glance(page, tester)),
      large > 0 && el("span", { class: "badge large" }, counted(large, "large change")),
    );
    return folded(line, () => details(page, tester));
  });
  return card("The testers", endsTable(page), el("div", {}, ...lines));
}
