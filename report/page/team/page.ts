import type { TeamPage } from "../data";
import { looksOf } from "../level/looks";
import { archivePage } from "../ui/archive";
import { counted, levelName } from "../ui/words";
import { eliteDetails } from "./elite";

const MOST_LEVELS_NAMED = 3;

export function teamPage(page: TeamPage): HTMLElement {
  const names = page.levels.map(({ name }) => levelName(name));
  const levels = names.length > MOST_LEVELS_NAMED ? counted(names.length, "level") : names.join(", ");
  const looks = looksOf(page.levels.map(({ scene }) => scene));
  return archivePage(page, {
    kind: "team",
    title: `${page.game}, ${levels}`,
    mapTitle: "Ways to play",
    game: "game",
    prized: "wins",
    details: (elite) => eliteDetails(page, elite, looks),
  });
}
