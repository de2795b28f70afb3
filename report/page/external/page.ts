/** The page of a search whose games the user's own program played. */

import type { Archive, Mapped } from "../data";
import { archivePage, introduction } from "../ui/archive";
import { forgetMeanings, statsTable } from "../ui/stats";
import { part, table } from "../ui/widgets";
import { counted } from "../ui/words";

export interface ExternalPage extends Archive<Mapped> {
  format: "troupe-external-page";
  name: string;
  fitness_statistic: string;
  genes: { name: string; min: number; max: number }[];
}

const GENES_DESCRIBED = 4;

export function externalPage(data: ExternalPage): HTMLElement {
  forgetMeanings();
  // Genes keep all their digits, to be typed into the game.
  const described = ({ genome }: Mapped) => {
    const first = data.genes.slice(0, GENES_DESCRIBED).map(({ name }) => `${name} ${String(genome[name])}`);
    return `with ${first.join(", ")}${data.genes.length > first.length ? ", …" : ""}`;
  };
  const page = { ...data, elites: data.elites.map((elite) => ({ ...elite, description: described(elite) })) };
  const details = (elite: Mapped) => {
    const rows = page.genes.map(({ name, min, max }) => [name, elite.genome[name], min, max].map(String));
    return [
      ...introduction(page, elite, "game", [page.fitness_statistic]),
      part("Genome", table("Genes", ["Gene", "Value", "From", "To"], rows)),
      part(`Statistics over ${counted(elite.games, "game")}`, statsTable(elite.stats, elite.games)),
    ];
  };
  return archivePage(page, { kind: "external", title: page.name, mapTitle: "The map", game: "game", details });
}
