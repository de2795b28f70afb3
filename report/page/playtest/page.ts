import type { Finding, Playtest, Side } from "../data";
import { looksOf } from "../level/looks";
import { el } from "../ui/dom";
import { statsTable } from "../ui/stats";
import { card, facts, folded, note, weightBars } from "../ui/widgets";
import { counted, figure } from "../ui/words";
import { changes } from "./changes";
import { findings } from "./findings";
import { sideName, sides } from "./sides";

function tally(all: Finding[]): string {
  const open = all.filter((finding) => !finding.accepted);
  const count = (severity: Finding["severity"]) => open.filter((finding) => finding.severity === severity).length;
  const counts: [number, string][] = [
    [count("fail"), "failure"],
    [count("warning"), "warning"],
    [count("note"), "note"],
    [all.length - open.length, "accepted finding"],
  ];
  const parts = counts.filter(([number]) => number > 0).map(([number, noun]) => counted(number, noun));
  return parts.join(", ") || "no findings";
}

function verdict(page: Playtest): HTMLElement {
  const passed = page.verdict === "pass";
  const against = page.baseline ? `, against ${sideName(page.baseline)}` : "";
  return el(
    "header",
    { class: `verdict ${page.verdict}` },
    el("span", { class: "sign", "aria-hidden": "true" }, passed ? "✓" : "✕"),
    el(
      "div",
      {},
      el("p", { class: "brand" }, "troupe · playtest"),
      el("h1", {}, `${passed ? "Pass" : "Fail"}: ${tally(page.findings)}`),
      el("p", {}, sideName(page.level) + against),
    ),
    facts([
      ["testers", figure(page.team.length)],
      ["games each", figure(page.games)],
      // A larger seed lost digits when it was parsed.
      ["seed", Number.isSafeInteger(page.seed) ? String(page.seed) : "in playtest.json"],
    ]),
  );
}

function team(page: Playtest): HTMLElement {
  const testers = page.team.map(({ name, agent, iterations, weights }, index) => {
    const stats = (title: string, side: Side | null) => {
      const own = side?.stats[index];
      return own && el("div", { class: "stack" }, el("h3", {}, title), statsTable(own, page.games));
    };
    const tables = [stats("Before", page.baseline), stats(page.baseline ? "After" : "Statistics", page.level)];
    const kind = note(agent === "mcts" ? `Tree search, ${counted(iterations, "iteration")} a move` : `Agent: ${agent}`);
    return folded(name, false, kind, weightBars(weights), el("div", { class: "pair" }, ...tables));
  });
  return card("The testers", el("div", {}, ...testers));
}

export function playtestPage(page: Playtest): HTMLElement {
  const looks = looksOf([page.level, page.baseline].flatMap((side) => side?.scene ?? []));
  const rest = page.baseline
    ? [sides(page, looks), changes(page), team(page)]
    : [el("div", { class: "playtest" }, team(page), sides(page, looks))];
  return el("main", {}, verdict(page), findings(page, looks), ...rest);
}
