/** Each elite as a dot, for what one grid cannot show: more than two features, a CVT, or several fitnesses. */

import type { Archive, Goal, Mapped } from "../data";
import { chart, extent } from "./chart";
import { shade, VIRIDIS } from "./colour";
import { el, fill, onWidth, svg } from "./dom";
import { roundTicks } from "./scale";
import { withUnit } from "./stats";
import { card, note } from "./widgets";

interface Quantity {
  name: string;
  of: (elite: Mapped) => number;
}
type Pair = [across: Quantity, up: Quantity];

/** With more, only neighbours in the list are paired. */
const MOST_FULLY_PAIRED = 5;
/** In pixels. */
const [HEIGHT, DOT] = [230, 4];

function quantity({ statistic, spread }: Pick<Goal, "statistic" | "spread">): Quantity {
  return {
    name: spread ? `SD of ${statistic}` : withUnit(statistic),
    of: (elite) => elite.stats[statistic]?.[spread ? "sd" : "mean"] ?? 0,
  };
}

function pairsOf(all: Quantity[]): Pair[] {
  const reach = all.length > MOST_FULLY_PAIRED ? 1 : all.length;
  return all.flatMap((across, index) => all.slice(index + 1, index + 1 + reach).map((up): Pair => [across, up]));
}

export class Scatters<Item extends Mapped> {
  /** None if the grid shows all. */
  readonly cards: HTMLElement[] = [];
  private readonly redraws: (() => void)[] = [];
  private readonly objectives: [number, number];

  constructor(
    archive: Archive<Item>,
    private picked: Item,
    private readonly onPick: (elite: Item) => void,
  ) {
    this.objectives = extent(archive.elites.map((elite) => elite.objective));
    const features = archive.axes.slice(0, archive.own_axes).map(({ name }) => quantity({ statistic: name }));
    if (features.length > 2 || (archive.cvt_cells > 0 && features.length > 1)) {
      const cells = archive.cvt_cells > 0 ? `The search used a CVT of ${archive.cvt_cells} cells. ` : "";
      const help = `Each dot is an elite, the brighter the fitter; a hollow one is doubtful. ${cells}Click one to find it in every view.`;
      this.add("Every pair of features", pairsOf(features), () => archive.elites, help);
    }
    if (archive.further_fitness.length > 0) {
      const first = { name: archive.fitness, of: (elite: Mapped) => elite.fitness };
      const front = () => archive.elites.filter((elite) => elite.cell === this.picked.cell);
      const help = "None of these elites of the chosen cell beats another in every fitness. Click one to choose it.";
      this.add("The cell's Pareto front", pairsOf([first, ...archive.further_fitness.map(quantity)]), front, help);
    }
  }

  show(elite: Item): void {
    this.picked = elite;
    for (const redraw of this.redraws) redraw();
  }

  private add(title: string, pairs: Pair[], elites: () => Item[], help: string): void {
    const plots = pairs.map((pair) => {
      const plot = el("div", { class: "scatter" });
      const redraw = () => {
        fill(plot, this.draw(pair, elites(), plot.clientWidth));
      };
      this.redraws.push(redraw);
      onWidth(plot, redraw);
      return plot;
    });
    this.cards.push(card(title, el("div", { class: "pair" }, ...plots), note(help)));
  }

  private draw([across, up]: Pair, elites: Item[], width: number): SVGElement {
    const side = ({ name, of }: Quantity) => ({ title: name, ticks: roundTicks(...extent(elites.map(of)), 0) });
    const { picture, x, y } = chart(width, HEIGHT, side(across), side(up), `${up.name} against ${across.name}`);
    const [low, high] = this.objectives;
    const place = (elite: Item) => ({ cx: x(across.of(elite)), cy: y(up.of(elite)) });
    for (const elite of [...elites].sort((a, b) => a.objective - b.objective)) {
      const colour = shade(VIRIDIS, high > low ? (elite.objective - low) / (high - low) : 1);
      const paint = { stroke: colour, fill: elite.doubtful ? "transparent" : colour };
      const name = svg("title", {}, `Elite ${elite.id}: ${elite.description}`);
      const dot = picture.appendChild(svg("circle", { class: "spot", r: DOT, ...place(elite), ...paint }, name));
      dot.onclick = () => {
        this.onPick(elite);
      };
    }
    picture.append(svg("circle", { class: "chosen", r: 2 * DOT, ...place(this.picked) }));
    return picture;
  }
}
