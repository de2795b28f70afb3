/** What changed against the baseline, with intervals. */

import type { Change, Playtest } from "../data";
import { el } from "../ui/dom";
import { card, folded, note, span, table } from "../ui/widgets";
import { counted, figure, signed } from "../ui/words";

const WEIGHTS = { noise: "within noise", unclear: "unclear", small: "small", large: "large" };

/** By measure, how far from zero its intervals go: the team and every tester share that scale. */
function reaches(changes: Change[]): Map<string, number> {
  const reach = new Map<string, number>();
  for (const { measure, before, low, high } of changes) {
    reach.set(measure, Math.max(reach.get(measure) ?? 0, ...[before, low, high].map(Math.abs)));
  }
  return reach;
}

function changeTable(label: string, changes: Change[], reach: Map<string, number>): HTMLElement {
  const rows = changes.map(({ measure, before, after, low, high, weight }) => {
    const unit = reach.get(measure) || 1;
    const interval = span(low / unit, high / unit, (after - before) / unit);
    interval.classList.add("interval", weight);
    return [
      measure,
      figure(before),
      figure(after),
      el("b", {}, signed(after - before)),
      el("span", { class: `badge ${weight}` }, WEIGHTS[weight]),
      `${signed(low)} to ${signed(high)}`,
      interval,
    ];
  });
  return table(label, ["Measure", "Before", "After", "Change", "Size", "Interval", "Less · more"], rows);
}

export function changes(page: Playtest): HTMLElement {
  const reach = reaches(page.changes);
  const of = (tester: number | null) => page.changes.filter((change) => change.tester === tester);
  const testers = page.team.map(({ name }, index) => {
    const own = of(index);
    const large = own.filter((change) => change.weight === "large").length;
    const badge = large > 0 && el("span", { class: "badge large" }, counted(large, "large change"));
    return own.length > 0 && folded(el("span", {}, name, " ", badge), false, changeTable(name, own, reach));
  });
  const sure = `All the intervals hold at once with ${figure(100 * page.confidence)}% confidence.`;
  return card(
    "What changed",
    note(`The same testers played both sides on the same seeds. ${sure}`),
    el("h3", {}, "The whole team"),
    changeTable("The whole team", of(null), reach),
    el("h3", {}, "Each tester"),
    el("div", {}, ...testers),
  );
}
