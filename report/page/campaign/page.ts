import { playtestParts, verdictHeader } from "../playtest/page";
import { at, el, fill, set } from "../ui/dom";
import { card, note, table } from "../ui/widgets";
import { counted, figure } from "../ui/words";
import { curve } from "./curve";
import { type Campaign, type CampaignLevel, isOutOfOrder } from "./data";

const HEADINGS = ["Level", "Verdict", "Can be won", "Fewest moves", "Wins", "Deaths", "Difficulty", "Findings"];
const ANSWERS = { winnable: "yes", unwinnable: "no", unknown: "unknown" };

function cells(level: CampaignLevel) {
  const { solved } = level;
  const grave = level.findings.filter((finding) => finding.severity !== "note" && !finding.accepted);
  return [
    el("span", { class: `badge ${level.verdict}` }, level.verdict === "pass" ? "✓ Pass" : "✕ Fail"),
    solved && ANSWERS[solved.verdict],
    solved?.moves ? `${solved.shortest ? "" : "≤ "}${figure(solved.moves)}` : "–",
    solved && figure(solved.wins),
    solved && figure(solved.deaths),
    level.difficulty === null ? "–" : `${isOutOfOrder(level) ? "▲ " : ""}${figure(level.difficulty)}`,
    [...new Set(grave.map((finding) => finding.kind))].join(", "),
  ];
}

export function campaignPage({ levels, verdict }: Campaign): HTMLElement {
  const details = el("div", { class: "stack" });
  const buttons = levels.map((level) => el("button", {}, level.name));
  const show = (chosen: number) => {
    const level = at(levels, chosen);
    for (const [index, button] of buttons.entries()) set(button, { "aria-pressed": String(index === chosen) });
    fill(details, el("h2", {}, `Level ${level.name}`), ...playtestParts(level));
  };
  const choose = (chosen: number) => {
    show(chosen);
    details.scrollIntoView({ block: "start" });
  };
  for (const [index, button] of buttons.entries()) {
    button.onclick = () => {
      choose(index);
    };
  }
  const failed = levels.filter((level) => level.verdict === "fail");
  show(failed[0] ? levels.indexOf(failed[0]) : 0);

  const first = at(levels, 0);
  const all = counted(levels.length, "level");
  const title = failed.length > 0 ? `${failed.length} of ${all}` : all;
  const rows = levels.map((level, index) => [at(buttons, index), ...cells(level)]);
  return el(
    "main",
    {},
    verdictHeader(first, verdict, title, first.level.game),
    card(
      "Difficulty",
      curve(levels, choose),
      note(
        "Difficulty is the moves of the shortest known win, each counted up to four times where slips are fatal. ",
        "It has not been tried on people. ▲ marks a level that is far out of order, and ✕ one with no known win.",
      ),
    ),
    card(
      "Levels",
      table("Levels", HEADINGS, rows),
      note(`Wins and deaths are of the testers' ${counted(first.team.length * first.games, "game")} on each level.`),
    ),
    details,
  );
}
