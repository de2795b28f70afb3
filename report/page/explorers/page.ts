import { pathColour } from "../terrain/marks";
import type { ExplorersPage, Rover } from "../terrain/data";
import { heightLegend, terrainLegend } from "../terrain/legend";
import { TerrainView } from "../terrain/view";
import { explained, motives } from "../terrain/words";
import { archivePage, introduction } from "../ui/archive";
import { statsTable } from "../ui/stats";
import { note, part, weightBars } from "../ui/widgets";
import { counted } from "../ui/words";

function caption({ terrain }: ExplorersPage, { paths }: Rover): string {
  if (paths.length === 0) return "The page holds no path of this elite.";
  const spawns = paths.length < terrain.spawns.length ? `the first ${counted(paths.length, "spawn")}` : "each spawn";
  return `A fresh episode from ${spawns}, whose number stands where the path ends. One episode can be far from the means.`;
}

export function explorersPage(data: ExplorersPage): HTMLElement {
  const page = { ...data, elites: data.elites.map((elite) => ({ ...elite, description: motives(elite.genome) })) };
  const view = new TerrainView(page.terrain); // one for all elites, so that it keeps its zoom
  const details = (elite: Rover) => {
    const tracks = elite.paths.map((path, spawn) => ({ path, colour: pathColour(spawn), label: String(spawn + 1) }));
    view.show({ tracks, description: `the paths of elite ${elite.id}` });
    const legends = [terrainLegend(page.terrain), heightLegend(page.terrain)];
    return [
      ...introduction(page, elite, "episode", ["coverage", "inspection", "novelty"]),
      part("Where it goes", view.element, ...legends, note(caption(page, elite))),
      part("Weights", weightBars(explained(elite.genome))),
      part(`Statistics over ${counted(elite.games, "episode")}`, statsTable(elite.stats, elite.games)),
    ];
  };
  const words = { kind: "explorers", title: page.terrain.name, mapTitle: "Ways to explore", game: "episode" };
  return archivePage(page, { ...words, prized: "coverage", details });
}
