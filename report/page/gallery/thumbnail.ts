/** A level at a glance: its terrain as flat colour, and its sprites large enough to find. */

import type { Role } from "../data";
import { BOARD, type Look, type Looks, ROLES, SIDE } from "../level/looks";
import { canvas } from "../level/view";
import { channels } from "../ui/colour";
import { at } from "../ui/dom";
import type { Layout } from "./data";

/** In pixels of the canvas. */
const LONGER_SIDE = 256;
/** In pixels of the canvas. What a player heads for stays in sight on the largest level. */
const SMALLEST: Partial<Record<Role, number>> = { avatar: 14, goal: 14, item: 14, enemy: 5 };
/** A kind with more figures than this is texture, and keeps to its tiles. */
const MOST_ENLARGED = 100;
/** In pixels of the canvas: on a smaller tile, an obstacle's shape is lost. */
const SMALLEST_SHAPED = 8;
/** The share of white in a wall, which at this size must stand out more than in the player. */
const WALL_LIGHT = 0.25;
const OPAQUE = 255;

/** Nothing for a sprite that is drawn by its shape. */
function flatColour({ role, colour, ground = BOARD }: Look, tile: number): number[] | undefined {
  if (role === "floor") return channels([ground, colour], 0);
  if (role === "wall") return channels([colour, "#ffffff"], WALL_LIGHT);
  return role === "obstacle" && tile < SMALLEST_SHAPED ? channels([colour, colour], 0) : undefined;
}

export function thumbnail(layout: Layout, looks: Looks): HTMLCanvasElement {
  const { width, height, tile_size: size } = layout.frame;
  const tile = Math.max(1, Math.floor(LONGER_SIDE / Math.max(width, height)));
  const kinds = layout.frame.kinds.map(({ name }) => {
    const look = looks.get(name);
    if (!look) throw new Error(`${name} has no look`);
    const flat = flatColour(look, tile);
    return { look, pixel: flat && [...flat, OPAQUE], places: [] as number[] };
  });
  layout.each((kind, x, y) => at(kinds, kind).places.push(x / size, y / size));
  kinds.sort((a, b) => ROLES.indexOf(a.look.role) - ROLES.indexOf(b.look.role));
  const eachPlace = (places: number[], visit: (column: number, row: number) => void) => {
    for (let i = 0; i < places.length; i += 2) visit(places[i] ?? 0, places[i + 1] ?? 0);
  };

  const terrain = new ImageData(width, height);
  const tiles = new Uint32Array(terrain.data.buffer);
  for (const { pixel, places } of kinds) {
    if (!pixel) continue;
    const [colour = 0] = new Uint32Array(new Uint8Array(pixel).buffer);
    eachPlace(places, (column, row) => (tiles[Math.round(row) * width + Math.round(column)] = colour));
  }
  const small = canvas(width, height);
  small.putImageData(terrain, 0, 0);

  const pen = canvas(width * tile, height * tile);
  Object.assign(pen, { fillStyle: BOARD }).fillRect(0, 0, width * tile, height * tile);
  Object.assign(pen, { imageSmoothingEnabled: false }).drawImage(small.canvas, 0, 0, width * tile, height * tile);
  for (const { look, pixel, places } of kinds) {
    if (pixel) continue;
    const side = Math.max(tile, places.length / 2 > MOST_ENLARGED ? 0 : (SMALLEST[look.role] ?? 0));
    const shape = new Path2D(look.shape);
    pen.fillStyle = look.colour;
    eachPlace(places, (column, row) => {
      pen.setTransform(side / SIDE, 0, 0, side / SIDE, (column + 0.5) * tile - side / 2, (row + 0.5) * tile - side / 2);
      if (side < SMALLEST_SHAPED) pen.fillRect(0, 0, SIDE, SIDE);
      else pen.fill(shape, "evenodd");
    });
  }
  return pen.canvas;
}

/** For a place `width` pixels wide. A browser would shrink it coarsely, and turn a maze into noise. */
export function shrunk(whole: HTMLCanvasElement, width: number): HTMLCanvasElement {
  const share = Math.min(1, (width * devicePixelRatio) / whole.width);
  const pen = canvas(Math.ceil(whole.width * share), Math.ceil(whole.height * share));
  Object.assign(pen, { imageSmoothingQuality: "high" }).drawImage(whole, 0, 0, pen.canvas.width, pen.canvas.height);
  return Object.assign(pen.canvas, { className: "thumbnail" });
}
