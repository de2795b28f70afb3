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
const SMALLEST: Partial<Record<Role, number>> = { avatar: 14, goal: 14, item: 14, enemy: 6 };
/** A kind with more figures than this is texture, and keeps to its tiles. */
const MOST_ENLARGED = 100;
/** In pixels of the canvas: on a smaller tile, an obstacle's shape is lost. */
const SMALLEST_SHAPED = 8;
const OPAQUE = 255;

/** Nothing for a sprite that is drawn by its shape. */
function flatColour({ role, colour, ground }: Look, tile: number): string | undefined {
  if (role === "floor") return ground;
  return role === "wall" || (role === "obstacle" && tile < SMALLEST_SHAPED) ? colour : undefined;
}

export function thumbnail(layout: Layout, looks: Looks): HTMLCanvasElement {
  const { width, height, tile_size: size } = layout.frame;
  const tile = Math.max(1, Math.floor(LONGER_SIDE / Math.max(width, height)));
  const kinds = layout.frame.kinds.map(({ name }) => {
    const look = looks.get(name);
    if (!look) throw new Error(`${name} has no look`);
    const flat = flatColour(look, tile);
    return { look, pixel: flat && [...channels([flat, flat], 0), OPAQUE], places: [] as number[] };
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
  pen.canvas.className = "thumbnail";
  return pen.canvas;
}
