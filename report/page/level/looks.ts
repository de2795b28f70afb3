/** How each kind of sprite looks. Its role gives a family of shapes, and kinds of one role differ in shape and colour. */

import type { Role, Scene } from "../data";
import { at, el, svg } from "../ui/dom";

/** Shapes are SVG paths in a square of this side, filled by the even-odd rule. */
export const SIDE = 24;
export const BOARD = "#171b23";
export const OUTLINE = "#0b0d12";

export interface Look {
  role: Role;
  shape: string;
  colour: string;
  /** It fills the tile, under the shape. */
  ground: string | undefined;
}
/** By the kind's name. */
export type Looks = ReadonlyMap<string, Look>;

/** Okabe and Ito's palette, for every kind of colour vision, with white and two greys. */
const [ORANGE, SKY, GREEN, YELLOW] = ["#e69f00", "#56b4e9", "#009e73", "#f0e442"];
const [BLUE, VERMILION, PURPLE] = ["#0072b2", "#d55e00", "#cc79a7"];
const [WHITE, SILVER, GREY] = ["#ffffff", "#c3c9d4", "#8b93a3"];

const disc = (radius: number, x = 12, y = 12) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0Z`;
const square = (side: number, x = 12, y = 12) => `M${x - side / 2} ${y - side / 2}h${side}v${side}h${-side}Z`;

/** Corners evenly round the centre, taking the radii in turn. */
function polygon(corners: number, ...radii: number[]): string {
  const points = Array.from({ length: corners }, (_, index) => {
    const [angle, radius] = [(2 * Math.PI * index) / corners, at(radii, index % radii.length)];
    return `${(12 + radius * Math.sin(angle)).toFixed(2)} ${(12 - radius * Math.cos(angle)).toFixed(2)}`;
  });
  return `M${points.join("L")}Z`;
}

const eyes = (y: number) => disc(1.1, 9, y) + disc(1.1, 15, y);

/** In the order of drawing. The counts of shapes and of colours share no factor, so that every pair is used. */
const FAMILIES: Record<Role, { shapes: string[]; colours: string[]; grounds?: string[] }> = {
  floor: {
    shapes: [disc(0.8), "M8 11.5h8v1H8Z", "M11.5 8h1v8h-1Z", square(6) + square(4)],
    colours: ["#39414f", "#35566b", "#55503a"],
    grounds: [BOARD, "#15283a", "#2a281c"],
  },
  wall: {
    // None is plain: without red or green, a plain grey tile would pass for one of the heat map.
    shapes: [
      "M1 1h22v10H1ZM0 13h11v10H0ZM13 13h11v10H13Z",
      square(22) + square(10),
      polygon(8, 12),
      "M1 1h10v22H1ZM13 1h10v22H13Z",
    ],
    colours: ["#4a5365", "#76808f", "#4a6a8a"],
    grounds: ["#2b313e"],
  },
  obstacle: {
    shapes: [
      square(21) + disc(1, 8, 8) + disc(1, 16, 16),
      square(20) + square(10),
      polygon(8, 11),
      square(20) + polygon(4, 7),
    ],
    colours: ["#7d6244", SILVER, ORANGE, BLUE, PURPLE],
  },
  other: {
    shapes: [square(11), disc(7) + disc(3), "M4 9h16v6H4Z", "M9 4h6v16H9Z", polygon(5, 8)],
    colours: [GREY, BLUE, SILVER, PURPLE],
  },
  goal: {
    shapes: ["M4 22V10a8 8 0 0 1 16 0v12Z" + disc(1.1, 16, 14), "M5 22V2l16 6-13 5v9Z", disc(10) + disc(6) + disc(3)],
    colours: [GREEN, WHITE, YELLOW, BLUE],
  },
  item: {
    shapes: [
      "M12 3l7 9-7 9-7-9Z",
      polygon(10, 10, 4.5),
      polygon(6, 8),
      "M12 20C-2 10 8 1 12 8c4-7 14 2 0 12Z",
      disc(5),
    ],
    colours: [YELLOW, GREEN, WHITE, SKY],
  },
  hazard: {
    shapes: [
      "M6 3l6 6 6-6 3 3-6 6 6 6-3 3-6-6-6 6-3-3 6-6-6-6Z",
      polygon(16, 11, 6),
      "M2 21L5 5l4 11 3-13 3 13 4-11 3 16Z",
      "M15 1L4 14h6l-1 9L20 10h-6Z",
    ],
    colours: [ORANGE, PURPLE, VERMILION],
  },
  enemy: {
    shapes: [
      "M12 2l11 19H1Z" + eyes(15),
      "M3 22V11a9 9 0 0 1 18 0v11l-4.5-4-4.5 4-4.5-4Z" + eyes(11),
      "M3 2l6 5h6l6-5v13l-9 7-9-7Z" + eyes(12),
      "M1 3h22L12 22Z" + eyes(8),
      polygon(12, 11.5, 7.5) + eyes(11),
    ],
    colours: [VERMILION, PURPLE, ORANGE, SILVER],
  },
  shot: { shapes: [polygon(8, 10, 3), disc(3.5), polygon(6, 9, 2.5)], colours: [WHITE, SKY, YELLOW, GREEN] },
  avatar: {
    shapes: [
      disc(10) + eyes(10) + "M7.5 14a5 5 0 0 0 9 0Z",
      disc(4.5, 12, 6) + "M3 22a9 10 0 0 1 18 0Z",
      disc(10) + polygon(10, 7, 3),
    ],
    colours: [SKY, WHITE, BLUE, GREEN],
  },
};

export const ROLES = Object.keys(FAMILIES) as Role[];

/** One look for a name in all of the scenes. */
export function looksOf(scenes: Scene[]): Looks {
  const looks = new Map<string, Look>();
  const used = new Map<Role, number>();
  for (const { name, role } of scenes.flatMap((scene) => scene.kinds)) {
    if (looks.has(name)) continue;
    const variant = used.get(role) ?? 0;
    const pick = (options: string[]) => at(options, variant % options.length);
    const { shapes, colours, grounds } = FAMILIES[role];
    looks.set(name, { role, shape: pick(shapes), colour: pick(colours), ground: grounds && pick(grounds) });
    used.set(role, variant + 1);
  }
  return looks;
}

function swatch({ shape, colour, ground }: Look): SVGElement {
  return svg(
    "svg",
    { viewBox: `-2 -2 ${SIDE + 4} ${SIDE + 4}`, "aria-hidden": "true", style: `background:${ground ?? BOARD}` },
    svg("path", { d: shape, fill: colour, "fill-rule": "evenodd" }),
  );
}

export function spriteLegend(looks: Looks): HTMLElement {
  const entries = [...looks]
    .sort(([, a], [, b]) => ROLES.indexOf(b.role) - ROLES.indexOf(a.role))
    .map(([name, look]) => el("li", { title: look.role }, swatch(look), name));
  return el("ul", { class: "sprites", "aria-label": "Sprites" }, ...entries);
}
