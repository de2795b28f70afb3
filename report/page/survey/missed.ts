/** Objects that nobody found, and ground that nobody can reach. */

import { CUT_OFF, SEEN, type Terrain, type Thing, UNSEEN, UNWALKABLE } from "../terrain/data";
import { objectCount, withFate } from "../terrain/legend";
import { FATES, swatch, typeMark } from "../terrain/marks";
import { coordinate, FOOTINGS, percent, total } from "../terrain/words";
import { at, el } from "../ui/dom";
import { card, facts, folded, note, table } from "../ui/widgets";
import { capitalised, counted, figure } from "../ui/words";
import type { Choice } from "./choice";

const MOST_LISTED = 200;

function byType({ types }: Terrain): HTMLElement {
  const rows = types.map(({ name, fates }, type) => [
    el("span", { class: "typed" }, swatch(typeMark(type)), name),
    ...[total(fates), at(fates, SEEN), at(fates, UNSEEN)].map((count) => (count > 0 ? figure(count) : "·")),
  ]);
  return table("Objects by type", ["Type", "Objects", "Only seen", "Never seen"], rows);
}

function listed(terrain: Terrain, fate: number, choice: Choice): HTMLElement | null {
  const count = withFate(terrain, fate);
  if (count === 0) return null;
  const title = `${capitalised(at(FATES, fate).name)}: ${counted(count, "object")}`;
  const row = (thing: Thing) => {
    const [type, x, z, r, h] = thing;
    const button = el("button", { class: "link", title: "Show it on the level" }, at(terrain.types, type).name);
    button.onclick = () => {
      choice.change({ layer: "Missed objects", thing });
    };
    return [button, coordinate(terrain.origin[0] + x), coordinate(terrain.origin[1] + z), figure(r), figure(h)];
  };
  return folded(title, () => {
    const things = terrain.objects.filter((thing) => thing[5] === fate).slice(0, MOST_LISTED);
    return [
      table(title, ["Object", "x", "z", "Radius", "Height"], things.map(row)),
      things.length < count && note(`These are the ${figure(things.length)} largest. The survey's JSON has them all.`),
    ];
  });
}

export function missed(terrain: Terrain, choice: Choice): HTMLElement {
  const { cells } = terrain.relief;
  const ground = [UNWALKABLE, CUT_OFF].map((footing): [string, string] => [
    `ground ${at(FOOTINGS, footing)}`,
    percent(at(cells, footing), total(cells)),
  ]);
  if (terrain.types.length === 0) return card("What nobody found", facts(ground), note("The level has no objects."));
  const all = objectCount(terrain.types);
  const objects = [UNSEEN, SEEN].map((fate): [string, string] => [
    at(FATES, fate).name,
    `${figure(withFate(terrain, fate))} of ${figure(all)}`,
  ]);
  const lists = el("div", { class: "missed" }, listed(terrain, UNSEEN, choice), listed(terrain, SEEN, choice));
  return card("What nobody found", facts(objects), byType(terrain), lists, facts(ground));
}
