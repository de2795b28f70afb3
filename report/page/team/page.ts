import type { Elite, TeamPage } from "../data";
import { looksOf } from "../level/looks";
import { el, fill } from "../ui/dom";
import { EliteMap } from "../ui/map";
import { progress } from "../ui/progress";
import { card, facts, note } from "../ui/widgets";
import { counted, figure, levelName } from "../ui/words";
import { eliteDetails } from "./elite";

const MOST_LEVELS_NAMED = 3;

function heading(page: TeamPage): HTMLElement {
  const names = page.levels.map(({ name }) => levelName(name));
  const levels = names.length > MOST_LEVELS_NAMED ? counted(names.length, "level") : names.join(", ");
  return el(
    "header",
    {},
    el("div", {}, el("p", { class: "brand" }, "troupe · team"), el("h1", {}, `${page.game}, ${levels}`)),
    facts([
      ["elites", figure(page.elites.length)],
      ["games played", figure(page.games_played)],
      ["search", page.finished ? page.algorithm : `${page.algorithm}, unfinished`],
      ["seed", page.seed],
    ]),
  );
}

const anchor = (elite: Elite) => `#elite-${elite.id}`;

/** The one that the address names, as in report.html#elite-17; otherwise the fittest of those that win most. */
function firstShown(elites: Elite[]): Elite | undefined {
  const wins = (elite: Elite) => elite.stats.wins?.mean ?? 0;
  const named = elites.find((elite) => location.hash === anchor(elite));
  return named ?? [...elites].sort((a, b) => wins(b) - wins(a) || b.objective - a.objective)[0];
}

export function teamPage(page: TeamPage): HTMLElement {
  const looks = looksOf(page.levels.map(({ scene }) => scene));
  const details = el("section", { class: "card elite", "aria-label": "The chosen elite" });
  const show = (elite: Elite) => {
    fill(details, ...eliteDetails(page, elite, looks));
  };
  const first = firstShown(page.elites);
  if (first) show(first);
  else fill(details, el("h2", {}, "No elites"), note("The search stopped before it had found one."));

  const pick = (elite: Elite) => {
    show(elite);
    history.replaceState(null, "", anchor(elite)); // so that a reload or a link comes back to it
  };
  const map = card("Ways to play", new EliteMap(page, first, pick).element);
  const search = card("The search", progress(page.history));
  const overview = el("div", { class: "overview" }, map, search);
  return el("main", {}, heading(page), el("div", { class: "team" }, overview, details));
}
