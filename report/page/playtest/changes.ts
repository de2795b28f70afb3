/** What changed against the baseline, with intervals. */

import type { Change, Playtest } from "../data";
import { el } from "../ui/dom";
import { withUnit } from "../ui/stats";
import { card, note, span, table } from "../ui/widgets";
import { figure, signed } from "../ui/words";

const WEIGHTS = { noise: "within noise", unclear: "unclear", small: "small", large: "large" };

/** How far from zero a measure's intervals go: the team and every tester share that scale. */
function reach(changes: Change[], measure: string): number {
  return changes
    .filter((change) => change.measure === measure)
    .reduce((most, { before, low, high }) => Math.max(most, ...[before, low, high].map(Math.abs)), 0);
}

export function changeTable(page: Playtest, tester: number | null): HTMLElement {
  const own = page.changes.filter((change) => change.tester === tester);
  const rows = own.map(({ measure, before, after, low, high, weight }) => {
    const unit = reach(page.changes, measure) || 1;
    const interval = span(low / unit, high / unit, (after - before) / unit);
    interval.classList.add("interval", weight);
    return [
      withUnit(measure),
      el("b", {}, signed(after - before)),
      el("span", { class: `badge ${weight}` }, WEIGHTS[weight]),
      figure(before),
      figure(after),
      `${signed(low)} to ${signed(high)}`,
      interval,
    ];
  });
  return table("Changes", ["Measure", "Change", "Size", "Before", "After", "Interval", "Less · more"], rows);
}

export function changes(page: Playtest): HTMLElement {
  const sure = `All the intervals hold at once with ${figure(100 * page.confidence)}% confidence.`;
  return card(
    "What changed for the whole team",
    note(`The same testers played both sides on the same seeds. ${sure}`),
    changeTable(page, null),
  );
}
