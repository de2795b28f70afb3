/** A level on a canvas: its sprites, and perhaps a heat map under them and marks over them. */

import type { Figure, Role, Scene, Tile } from "../data";
import { at, type Child, el } from "../ui/dom";
import { figure } from "../ui/words";
import { type Heat, heatColour } from "./heat";
import { BOARD, type Look, type Looks, OUTLINE, ROLES, SIDE } from "./looks";
import { holds, outline, tileOf } from "./tiles";

export interface Mark {
  tiles: Tile[];
  /** Written on a pin. */
  label?: string;
  /** It stands back for another mark. */
  faint?: boolean;
}

export interface Overlays {
  heat?: Heat;
  marks?: Mark[];
}

/** In pixels of the canvas, which has about twice those of its place on the page. */
const LONGER_SIDE = 1280;
const LARGEST_TILE = 96;
/** In pixels of the page. */
const SMALLEST_TILE = 20;
/** The roles up to this one make the terrain, which is most of a level and seldom changes. */
const LAST_TERRAIN = ROLES.indexOf("obstacle");
const [RULER, MARK, FAINT_MARK] = ["#98a1b3", "#ffffff", "#aab2c2"];
const RINGED = new Map<Role, string>([
  ["goal", "#4fd1a8"],
  ["avatar", MARK],
]);
const MOST_RINGED = 8;

const typeface = () => getComputedStyle(document.body).fontFamily;

export function canvas(width: number, height: number): CanvasRenderingContext2D {
  const pen = el("canvas", { width, height }).getContext("2d");
  if (!pen) throw new Error("the browser gives no canvas");
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  return pen;
}

function stamp(look: Look, size: number): HTMLCanvasElement {
  const pen = canvas(size, size);
  const shape = new Path2D(look.shape);
  pen.scale(size / SIDE, size / SIDE);
  if (look.ground) {
    pen.fillStyle = look.ground;
    pen.fillRect(0, 0, SIDE, SIDE);
  } else {
    // The dark rim keeps a sprite clear of any colour of the heat map.
    Object.assign(pen, { strokeStyle: OUTLINE, lineWidth: 2.2, lineJoin: "round" }).stroke(shape);
  }
  pen.fillStyle = look.colour;
  pen.fill(shape, "evenodd");
  return pen.canvas;
}

function same(a: readonly Figure[], b: readonly Figure[]): boolean {
  return a.length === b.length && a.every(([kind, x, y], i) => b[i]?.[0] === kind && b[i][1] === x && b[i][2] === y);
}

export class LevelView {
  readonly element: HTMLCanvasElement;
  private readonly tile: number;
  /** The size of writing, which does not shrink with the tiles. */
  private readonly letter: number;
  private readonly margin: number;
  private readonly pen: CanvasRenderingContext2D;
  private readonly backdrop: CanvasRenderingContext2D;
  private readonly marks: HTMLCanvasElement | undefined;
  private readonly kinds: { layer: number; stamp: HTMLCanvasElement }[];
  private terrain: readonly Figure[] | undefined;
  private figures: readonly Figure[] = [];

  constructor(
    private readonly scene: Scene,
    looks: Looks,
    label: string,
    private readonly overlays: Overlays = {},
  ) {
    const longer = Math.max(scene.width, scene.height);
    this.tile = Math.max(2, Math.min(LARGEST_TILE, Math.floor(LONGER_SIDE / longer)));
    this.letter = (this.tile * longer) / 40;
    this.margin = Math.round(this.letter * (longer < 100 ? 1.7 : 2.2));
    const [width, height] = [this.margin + scene.width * this.tile, this.margin + scene.height * this.tile];
    this.pen = canvas(width, height);
    this.backdrop = canvas(width, height);
    this.marks = overlays.marks && this.drawMarks(overlays.marks, canvas(width, height));
    this.kinds = scene.kinds.map(({ name, role }) => {
      const look = looks.get(name);
      if (!look) throw new Error(`${name} has no look`);
      return { layer: ROLES.indexOf(role), stamp: stamp(look, this.tile) };
    });

    this.element = this.pen.canvas;
    Object.assign(this.element, { className: "level", role: "img", ariaLabel: label });
    this.element.style.maxWidth = `min(${width}px, ${(62 * width) / height}vh)`;
    this.element.onpointermove = (event) => {
      this.element.title = this.describe(event);
    };
    this.show(scene.figures);
  }

  show(figures: readonly Figure[]): void {
    const layer = ([kind]: Figure) => at(this.kinds, kind).layer;
    const inOrder = (some: Figure[]) => [...some].sort((a, b) => layer(a) - layer(b));
    const terrain = figures.filter((each) => layer(each) <= LAST_TERRAIN);
    if (!this.terrain || !same(terrain, this.terrain)) this.drawBackdrop(inOrder(terrain));
    this.terrain = terrain;
    this.figures = figures;
    this.pen.drawImage(this.backdrop.canvas, 0, 0);
    this.drawFigures(inOrder(figures.filter((each) => layer(each) > LAST_TERRAIN)), this.pen);
    if (this.tile < this.letter / 2) this.drawRings(figures);
    if (this.marks) this.pen.drawImage(this.marks, 0, 0);
  }

  /** On a large level, the avatar and a few goals would be lost among the tiles. */
  private drawRings(figures: readonly Figure[]): void {
    const { pen, scene } = this;
    for (const [role, colour] of RINGED) {
      const ringed = figures.filter(([kind]) => at(scene.kinds, kind).role === role);
      if (ringed.length > MOST_RINGED) continue;
      Object.assign(pen, { strokeStyle: colour, lineWidth: this.letter / 7 });
      for (const [, x, y] of ringed) {
        pen.beginPath();
        pen.arc(
          this.pixel(x / scene.tile_size + 0.5),
          this.pixel(y / scene.tile_size + 0.5),
          0.7 * this.letter,
          0,
          2 * Math.PI,
        );
        pen.stroke();
      }
    }
  }

  private pixel(tiles: number): number {
    return Math.round(this.margin + tiles * this.tile);
  }

  private drawFigures(figures: Figure[], pen: CanvasRenderingContext2D): void {
    const size = this.scene.tile_size;
    for (const [kind, x, y] of figures)
      pen.drawImage(at(this.kinds, kind).stamp, this.pixel(x / size), this.pixel(y / size));
  }

  private drawBackdrop(terrain: Figure[]): void {
    const { backdrop: pen, scene } = this;
    pen.fillStyle = OUTLINE;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    pen.fillStyle = BOARD;
    pen.fillRect(this.margin, this.margin, pen.canvas.width, pen.canvas.height);
    this.drawFigures(terrain, pen);
    this.drawRulers(pen);

    const { heat } = this.overlays;
    heat?.visits.forEach((visits, index) => {
      if (visits <= 0) return;
      pen.fillStyle = heatColour(visits, heat.scale);
      pen.fillRect(this.pixel(index % scene.width), this.pixel(Math.floor(index / scene.width)), this.tile, this.tile);
    });
  }

  /** Rows and columns count from 1, as in messages and in an editor. */
  private drawRulers(pen: CanvasRenderingContext2D): void {
    const step = [1, 2, 5, 10, 20, 50].find((tiles) => tiles * this.tile >= 1.2 * this.margin) ?? 100;
    pen.fillStyle = RULER;
    pen.font = `${this.letter}px ${typeface()}`;
    for (let n = step; n <= this.scene.width; n += step) pen.fillText(String(n), this.pixel(n - 0.5), this.margin / 2);
    for (let n = step; n <= this.scene.height; n += step) pen.fillText(String(n), this.margin / 2, this.pixel(n - 0.5));
  }

  private drawMarks(marks: Mark[], pen: CanvasRenderingContext2D): HTMLCanvasElement {
    const inOrder = marks
      .map((mark) => ({ ...mark, tiles: mark.tiles.filter((tile) => holds(this.scene, tile)) }))
      .sort((a, b) => Number(b.faint ?? false) - Number(a.faint ?? false));
    pen.setTransform(this.tile, 0, 0, this.tile, this.margin, this.margin);
    pen.lineCap = "square";
    for (const { tiles, faint } of inOrder) {
      const [edges, width] = [outline(tiles), ((faint ? 0.08 : 0.22) * this.letter) / this.tile];
      pen.fillStyle = "#ffffff30";
      if (!faint) for (const [column, row] of tiles) pen.fillRect(column, row, 1, 1);
      Object.assign(pen, { strokeStyle: OUTLINE, lineWidth: 2 * width }).stroke(edges);
      Object.assign(pen, { strokeStyle: faint ? FAINT_MARK : MARK, lineWidth: width }).stroke(edges);
    }
    pen.resetTransform();
    const pins = new Map<string, number>();
    for (const { tiles, label, faint } of inOrder) {
      const tile = tiles.find((each) => !pins.has(each.join())) ?? tiles[0];
      if (!tile || label === undefined) continue;
      const others = pins.get(tile.join()) ?? 0;
      pins.set(tile.join(), others + 1);
      const [x, y] = [this.pixel(tile[0]) - this.letter / 3, this.pixel(tile[1]) - this.letter / 3];
      this.drawPin(pen, label, x + 1.6 * this.letter * others, y, faint);
    }
    return pen.canvas;
  }

  private drawPin(pen: CanvasRenderingContext2D, label: string, x: number, y: number, faint = false): void {
    const disc = new Path2D();
    disc.arc(x, y, 0.85 * this.letter, 0, 2 * Math.PI);
    Object.assign(pen, { strokeStyle: faint ? FAINT_MARK : OUTLINE, lineWidth: this.letter / 5 }).stroke(disc);
    Object.assign(pen, { fillStyle: faint ? OUTLINE : MARK }).fill(disc);
    pen.font = `bold ${1.1 * this.letter}px ${typeface()}`;
    Object.assign(pen, { fillStyle: faint ? MARK : OUTLINE }).fillText(label, x, y + this.letter / 12);
  }

  /** What is under the pointer. */
  private describe(event: PointerEvent): string {
    const { scene, element } = this;
    const tileAt = (offset: number) =>
      Math.floor(((offset * element.width) / element.clientWidth - this.margin) / this.tile);
    const [column, row] = [tileAt(event.offsetX), tileAt(event.offsetY)];
    if (!holds(scene, [column, row])) return "";
    const here = this.figures.filter((each) => {
      const tile = tileOf(scene, each);
      return tile[0] === column && tile[1] === row;
    });
    const visits = this.overlays.heat?.visits[row * scene.width + column];
    return [
      `Row ${row + 1}, column ${column + 1}`,
      ...here.map(([kind]) => at(scene.kinds, kind).name),
      ...(visits === undefined ? [] : [`${figure(visits)} visits a game`]),
    ].join(" · ");
  }
}

/** A level under its caption. */
export function captioned(caption: string, view: LevelView, ...below: HTMLElement[]): HTMLElement {
  return el("figure", {}, el("figcaption", {}, caption), view.element, ...below);
}

/** Side by side, unless that leaves too little room to follow `columns` of tiles in each. */
export function abreast(columns: number, ...pictures: Child[]): HTMLElement {
  return el("div", { class: "pair", style: `--least:max(260px,${SMALLEST_TILE * columns}px)` }, ...pictures);
}
