/** The level and its baseline side by side. */

import type { Playtest, Side } from "../data";
import { heatLegend, heatScale } from "../level/heat";
import type { Looks } from "../level/looks";
import { differingTiles } from "../level/tiles";
import { abreast, captioned, LevelView, type Overlays } from "../level/view";
import { el } from "../ui/dom";
import { card, note } from "../ui/widgets";
import { counted, levelName } from "../ui/words";

export function sideName(side: Side): string {
  return `${side.game}, ${levelName(side.level)}`;
}

export function sides({ level, baseline }: Playtest, looks: Looks): HTMLElement {
  const scale = heatScale(level.heat_map, baseline?.heat_map ?? []);
  const picture = (caption: string, side: Side, overlays: Overlays) =>
    captioned(caption, new LevelView(side.scene, looks, caption, overlays));
  const heatMap = (caption: string, side: Side) => picture(caption, side, { heat: { visits: side.heat_map, scale } });
  const pair = (...pictures: HTMLElement[]) => el("div", { class: "pair" }, ...pictures);
  if (!baseline) return card("Where the team goes", heatMap(sideName(level), level), heatLegend(scale));

  const tiles = differingTiles(baseline.scene, level.scene);
  const marks = [{ tiles }];
  const edits = el(
    "div",
    { class: "stack edits" },
    el("h3", {}, "What was edited"),
    tiles.length > 0 && pair(picture("Before", baseline, { marks }), picture("After", level, { marks })),
    note(tiles.length > 0 ? `Outlined: ${counted(tiles.length, "tile")} with a difference.` : "No tile differs."),
  );
  const visits = el(
    "div",
    { class: "stack" },
    el("h3", {}, "Where the team goes"),
    pair(heatMap("Before", baseline), heatMap("After", level)),
    heatLegend(scale),
  );
  return card(
    "Before and after",
    tiles.length > 0 ? abreast(2 * level.scene.width, edits, visits) : el("div", { class: "stack" }, edits, visits),
  );
}
