import type { Figure, Scene, Tile } from "../data";
import { at } from "../ui/dom";

/** The tile under a figure's centre. */
export function tileOf(scene: Scene, [, x, y]: Figure): Tile {
  return [Math.floor(x / scene.tile_size + 0.5), Math.floor(y / scene.tile_size + 0.5)];
}

export function holds(scene: Scene, [column, row]: Tile): boolean {
  return column >= 0 && row >= 0 && column < scene.width && row < scene.height;
}

/** By tile, the names of what stands there. */
function contents(scene: Scene): (tile: Tile) => string | undefined {
  const names = Array.from({ length: scene.width * scene.height }, (): string[] => []);
  for (const figure of scene.figures) {
    const tile = tileOf(scene, figure);
    if (holds(scene, tile)) at(names, tile[1] * scene.width + tile[0]).push(at(scene.kinds, figure[0]).name);
  }
  return (tile) =>
    holds(scene, tile)
      ? at(names, tile[1] * scene.width + tile[0])
          .sort()
          .join("\n")
      : undefined;
}

/** Those that only one of the levels has are among them. */
export function differingTiles(before: Scene, after: Scene): Tile[] {
  const [was, is] = [contents(before), contents(after)];
  const tiles: Tile[] = [];
  for (let row = 0; row < Math.max(before.height, after.height); ++row) {
    for (let column = 0; column < Math.max(before.width, after.width); ++column) {
      if (was([column, row]) !== is([column, row])) tiles.push([column, row]);
    }
  }
  return tiles;
}

/** The edges round a set of tiles, and none between them, in tiles. */
export function outline(tiles: Tile[]): Path2D {
  const inside = new Set(tiles.map((tile) => tile.join()));
  const path = new Path2D();
  const edge = (beyond: Tile, from: Tile, to: Tile) => {
    if (inside.has(beyond.join())) return;
    path.moveTo(...from);
    path.lineTo(...to);
  };
  for (const [x, y] of tiles) {
    edge([x, y - 1], [x, y], [x + 1, y]);
    edge([x, y + 1], [x, y + 1], [x + 1, y + 1]);
    edge([x - 1, y], [x, y], [x, y + 1]);
    edge([x + 1, y], [x + 1, y], [x + 1, y + 1]);
  }
  return path;
}
