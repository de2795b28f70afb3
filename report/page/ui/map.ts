/** The map of an archive, whatever its elites are: two axes to choose, a colour, and one elite picked. */

import type { Archive, Axis, Mapped } from "../data";
import { rampLegend, shade, VIRIDIS } from "./colour";
import { at, el, fill, onWidth, set, svg } from "./dom";
import { drawGrid, type Grid, PICTURE_BAND } from "./grid";
import { withUnit } from "./stats";
import { chooser, note } from "./widgets";
import { figure, typeset } from "./words";

/** The elites that fall on one cell of the axes shown, the fittest first. */
interface Place<Item> {
  column: number;
  row: number;
  elites: Item[];
}

/** What the cells are coloured by: the higher `rank`, the brighter. */
interface Colouring {
  name: string;
  title: string;
  rank(elite: Mapped): number;
  value(elite: Mapped): number;
}

/** For elites that can be seen: each cell shows its fittest, over a band of its colour. */
export interface Pictures<Item> {
  /** Height over width. */
  shape: number;
  of(elite: Item, width: number): HTMLElement | undefined;
  /** Whether something is wrong with it. */
  flagged(elite: Item): boolean;
}

const STEPS: Record<string, [across: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** In pixels: a smaller cell has no room to say how many elites share it. */
const SMALLEST_COUNTED = 15;
/** In pixels: the ring stands outside its cell, so that a small one keeps its colour. */
const RING_GAP = 2;
/** In pixels. */
const [BAND, FLAG] = [PICTURE_BAND / 2, 7];

function pictured<Item>(pictures: Pictures<Item>, elites: Item[], box: ReturnType<Grid["box"]>, colour: string) {
  const { x, y, width } = box;
  const height = Math.max(1, box.height - BAND);
  const corner = { x: x + width - 2, y: y + height - FLAG, "text-anchor": "end" };
  const flagged = elites.some((elite) => pictures.flagged(elite));
  return [
    svg("rect", { ...box, rx: 2, fill: colour }),
    svg("rect", { class: "mount", x, y, width, height }),
    svg("foreignObject", { x, y, width, height }, pictures.of(at(elites, 0), width)),
    elites.length > 1 && svg("text", { class: "tally", ...corner }, `+${elites.length - 1}`),
    flagged && svg("circle", { class: "flag", cx: x + FLAG + 1, cy: y + FLAG + 1, r: FLAG }),
    flagged && svg("text", { x: x + FLAG + 1, y: y + FLAG + 1, "text-anchor": "middle" }, "!"),
  ];
}

function colourings(fitness: string, elites: Mapped[]): Colouring[] {
  const statistics = Object.keys(elites[0]?.stats ?? {}).map((name) => {
    const mean = (elite: Mapped) => elite.stats[name]?.mean ?? 0;
    return { name, title: `Mean ${name}`, rank: mean, value: mean };
  });
  const title = `Fitness: ${fitness}`;
  const chance = (elite: Mapped) => elite.confidence ?? 0;
  const confidence = { name: "confidence", title: "Chance that it lies in its cell", rank: chance, value: chance };
  return [
    { name: "fitness", title, rank: (elite) => elite.objective, value: (elite) => elite.fitness },
    ...statistics,
    ...(elites[0]?.confidence === undefined ? [] : [confidence]),
  ];
}

/** Sideways it keeps to the row while it can, and up or down it takes the next row: so every place can be reached. */
function neighbour<Item>(places: Place<Item>[], from: Place<Item>, [across, up]: [number, number]) {
  const rowsAway = (place: Place<Item>) => Math.abs(place.row - from.row);
  const columnsAway = (place: Place<Item>) => Math.abs(place.column - from.column);
  return places
    .filter((place) => (place.column - from.column) * across + (place.row - from.row) * up > 0)
    .sort((a, b) => rowsAway(a) - rowsAway(b) || columnsAway(a) - columnsAway(b))[0];
}

export class EliteMap<Item extends Mapped> {
  readonly element: HTMLElement;
  private readonly plot = el("div", { class: "map", role: "listbox", tabindex: 0, "aria-label": "Map of elites" });
  private readonly legend = el("div", {});
  private readonly sharers = el("div", { class: "sharers" });
  private readonly ring = svg("g", { class: "ring", "aria-hidden": "true" }, svg("rect", {}), svg("rect", {}));
  private across = 0;
  private up: number | undefined;
  private colouring: Colouring;
  private places: Place<Item>[] = [];
  private grid: Grid | undefined;

  constructor(
    private readonly archive: Archive<Item>,
    private picked: Item | undefined,
    private readonly onPick: (elite: Item) => void,
    private readonly pictures?: Pictures<Item>,
  ) {
    const colours = colourings(archive.fitness, archive.elites);
    const names = archive.axes.map((axis) => axis.name);
    this.colouring = at(colours, 0);
    this.up = archive.own_axes > 1 ? 1 : undefined;

    const control = (label: string, options: string[], chosen: number, change: (index: number) => void) =>
      chooser(label, options, chosen, (index) => {
        change(index);
        this.draw();
      });
    const controls = el(
      "div",
      { class: "controls" },
      control("Across", names, 0, (index) => (this.across = index)),
      control("Up", ["nothing", ...names], (this.up ?? -1) + 1, (index) => (this.up = index ? index - 1 : undefined)),
      control(
        "Colour",
        colours.map(({ name }) => name),
        0,
        (index) => (this.colouring = at(colours, index)),
      ),
    );
    const doubt = archive.elites.some((elite) => elite.doubtful) ? " A ? marks an elite whose cell is in doubt." : "";
    const help = picked && note(`Click a cell, or move with the arrow keys.${doubt}`);
    this.element = el("div", { class: "stack" }, controls, this.plot, this.legend, this.sharers, help);
    this.plot.onkeydown = (event) => {
      this.press(event);
    };
    this.plot.onfocus = () => {
      // A click focuses it too, and must not move the cell from under the pointer.
      if (this.plot.matches(":focus-visible"))
        requestAnimationFrame(() => {
          this.reveal();
        });
    };
    onWidth(this.plot, () => {
      this.draw();
    });
  }

  /** Marks an elite that was chosen elsewhere. */
  show(elite: Item): void {
    this.picked = elite;
    this.mark();
  }

  /** The focus stays on the map as a whole, so the browser does not follow the ring by itself. */
  private reveal(): void {
    this.ring.scrollIntoView({ block: "nearest" });
  }

  private axis(index: number): Axis {
    const { name, labels } = at(this.archive.axes, index);
    return { name: withUnit(name), labels: labels.map(typeset) };
  }

  private gather(): Place<Item>[] {
    const places = new Map<string, Place<Item>>();
    for (const elite of [...this.archive.elites].sort((a, b) => b.objective - a.objective)) {
      const [column, row] = [at(elite.cells, this.across), this.up === undefined ? 0 : at(elite.cells, this.up)];
      const place = places.get(`${column} ${row}`) ?? { column, row, elites: [] };
      places.set(`${column} ${row}`, place);
      place.elites.push(elite);
    }
    return [...places.values()];
  }

  private draw(): void {
    const up = this.up === undefined ? undefined : this.axis(this.up);
    const grid = drawGrid(this.axis(this.across), up, this.plot.clientWidth, this.pictures?.shape);
    this.grid = grid;
    this.places = this.gather();
    fill(this.plot, grid.picture);
    if (this.places.length === 0) return;

    const colouring = this.colouring;
    const ranked = this.places
      .map((place) => at(place.elites, 0))
      .sort((a, b) => colouring.rank(a) - colouring.rank(b));
    const ends = [at(ranked, 0), at(ranked, ranked.length - 1)] as const;
    const [low, high] = [colouring.rank(ends[0]), colouring.rank(ends[1])];
    for (const place of this.places) {
      const share = high > low ? (colouring.rank(at(place.elites, 0)) - low) / (high - low) : 1;
      grid.picture.append(this.cell(place, grid, share));
    }
    grid.picture.append(this.ring);
    const labels = ends.slice(high > low ? 0 : 1).map((elite) => figure(colouring.value(elite)));
    fill(this.legend, rampLegend(VIRIDIS, colouring.title, labels));
    this.mark();
  }

  private cell(place: Place<Item>, grid: Grid, share: number): SVGElement {
    const box = grid.box(place.column, place.row);
    const count = place.elites.length;
    const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2, "text-anchor": "middle" };
    const words = (count > 1 ? String(count) : "") + (at(place.elites, 0).doubtful ? "?" : "");
    const counted = words !== "" && Math.min(box.width, box.height) >= SMALLEST_COUNTED;
    const colour = shade(VIRIDIS, share);
    const contents = this.pictures
      ? pictured(this.pictures, place.elites, box, colour)
      : [
          svg("rect", { ...box, rx: 2, fill: colour }),
          counted && svg("text", { ...middle, fill: share > 0.5 ? "#000" : "#fff" }, words),
        ];
    const cell = svg(
      "g",
      { id: `cell-${place.column}-${place.row}`, role: "option", "aria-selected": "false" },
      svg("title", {}, this.describe(place)),
      ...contents,
    );
    cell.onclick = () => {
      this.pick(at(place.elites, 0));
    };
    return cell;
  }

  private describe(place: Place<Item>): string {
    const elite = at(place.elites, 0);
    const where = [this.across, ...(this.up === undefined ? [] : [this.up])].map((index) => {
      const axis = at(this.archive.axes, index);
      return `${axis.name} ${typeset(at(axis.labels, at(elite.cells, index)))}`;
    });
    const others = place.elites.length > 1 ? `, and ${place.elites.length - 1} more` : "";
    const colour = `${this.colouring.name} ${figure(this.colouring.value(elite))}`;
    return `Elite ${elite.id}${others}: ${elite.description}\n${where.join(", ")}; ${colour}`;
  }

  private current(): Place<Item> | undefined {
    return this.places.find((place) => this.picked && place.elites.includes(this.picked));
  }

  /** Rings the picked elite's cell, and offers the others that share it. */
  private mark(): void {
    const place = this.current();
    if (!place || !this.grid || !this.picked) return;
    const id = `cell-${place.column}-${place.row}`;
    const { x, y, width, height } = this.grid.box(place.column, place.row);
    const around = { x: x - RING_GAP, y: y - RING_GAP, width: width + 2 * RING_GAP, height: height + 2 * RING_GAP };
    for (const rect of this.ring.children) set(rect, { ...around, rx: 3 });
    this.plot.querySelector("[aria-selected=true]")?.setAttribute("aria-selected", "false");
    this.plot.querySelector(`#${id}`)?.setAttribute("aria-selected", "true");
    set(this.plot, { "aria-activedescendant": id });

    const { elites } = place;
    const names = elites.map((elite) => `Elite ${elite.id}: ${elite.description}`);
    const others = chooser(`${elites.length} elites share this cell`, names, elites.indexOf(this.picked), (index) => {
      this.onPick((this.picked = at(elites, index)));
    });
    fill(this.sharers, elites.length > 1 && others);
  }

  private pick(elite: Item): void {
    this.show(elite);
    this.onPick(elite);
  }

  private press(event: KeyboardEvent): void {
    const [step, from] = [STEPS[event.key], this.current()];
    if (!step || !from || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const to = neighbour(this.places, from, step);
    if (to) this.pick(at(to.elites, 0));
    this.reveal();
  }
}
