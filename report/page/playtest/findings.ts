/** The list of findings, beside the level that they are marked on. */

import type { Finding, Playtest } from "../data";
import { type Looks, spriteLegend } from "../level/looks";
import { Player, type Reel } from "../level/player";
import { at, el, fill, set } from "../ui/dom";
import { card, note } from "../ui/widgets";

const SEVERITIES = { fail: "✕ Failure", warning: "▲ Warning", note: "● Note" };

function entry(finding: Finding, number: number) {
  const button = el(
    "button",
    { "aria-pressed": "false" },
    el("span", { class: "pin" }, String(number)),
    el("span", { class: "message" }, finding.message),
  );
  const tags = el(
    "p",
    { class: "tags" },
    el("span", { class: `badge ${finding.accepted ? "" : finding.severity}` }, SEVERITIES[finding.severity]),
    finding.accepted && el("span", { class: "badge pass" }, "✓ Accepted"),
    el("code", { title: "Its name in a file of accepted findings" }, finding.id),
  );
  const evidence = el("ul", { class: "evidence" }, ...finding.evidence.map((sentence) => el("li", {}, sentence)));
  return { button, item: el("li", { class: "finding" }, button, tags, evidence) };
}

/** The baseline comes first, if it has a game to show. The level is always there, to bear the marks. */
function reels(page: Playtest, chosen: Finding | undefined): Reel[] {
  const replays = [chosen?.baseline_replay, chosen?.replay].flatMap((index) =>
    typeof index === "number" ? [at(page.replays, index)] : [],
  );
  const [before, after] = ["baseline", "level"].map((side) => replays.find((replay) => replay.side === side));
  const marks = page.findings.map((finding, index) => ({
    tiles: finding.tiles,
    label: String(index + 1),
    faint: finding !== chosen,
  }));
  const name = page.baseline ? "After" : "The level";
  const caption = after ? `${name}, played by ${after.player}` : name;
  const level = { caption, scene: page.level.scene, footage: after?.footage, marks };
  if (!before || !page.baseline) return [level];
  return [
    { caption: `Before, played by ${before.player}`, scene: page.baseline.scene, footage: before.footage },
    level,
  ];
}

export function findings(page: Playtest, looks: Looks): HTMLElement {
  const title = el("h2", {}, "On the level");
  const screen = el("div", {});
  const stage = el(
    "section",
    { class: "card stage", "aria-label": "On the level" },
    title,
    screen,
    spriteLegend(looks),
  );
  const entries = page.findings.map((finding, index) => entry(finding, index + 1));
  const choose = (chosen: number) => {
    const finding = page.findings[chosen];
    for (const [index, { button }] of entries.entries()) set(button, { "aria-pressed": String(index === chosen) });
    if (finding) title.textContent = `Finding ${chosen + 1} on the level`;
    fill(screen, new Player(reels(page, finding), looks).element);
  };
  for (const [index, { button, item }] of entries.entries()) {
    item.onclick = (event) => {
      const selecting = getSelection()?.isCollapsed === false && !button.contains(event.target as Node);
      if (selecting) return;
      choose(index);
      stage.scrollIntoView({ block: "nearest" });
    };
    button.onkeydown = (event) => {
      const next = entries[index + ({ ArrowDown: 1, ArrowUp: -1 }[event.key] ?? NaN)];
      if (!next) return;
      event.preventDefault();
      next.button.focus();
      choose(entries.indexOf(next));
    };
  }
  choose(0);

  const list = el("ol", { class: "findings" }, ...entries.map(({ item }) => item));
  const listed = card("Findings", entries.length > 0 ? list : note("The team found nothing to report."));
  return el("div", { class: "playtest" }, listed, stage);
}
