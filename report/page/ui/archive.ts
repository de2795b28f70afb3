/** The page of an archive of any kind: its map and its progress, beside one chosen elite. */

import type { Archive, Mapped } from "../data";
import { type Child, el, fill } from "./dom";
import { EliteMap, type Pictures } from "./map";
import { progress } from "./progress";
import { Scatters } from "./scatter";
import { unit } from "./stats";
import { card, note, pageHeader } from "./widgets";
import { capitalised, counted, figure, plusOrMinus } from "./words";

/** What one kind of search makes of the page. */
export interface Telling<Item> {
  kind: string;
  title: string;
  mapTitle: string;
  /** What it calls a game. */
  game: string;
  /** The page opens on the fittest of those that have the most of this statistic. */
  prized?: string;
  /** Why a finished search has no elites. */
  none?: string;
  pictures?: Pictures<Item> | undefined;
  underMap?: Child;
  details(elite: Item): Child[];
}

/** An elite's name and description, and the means of the search's own features and of the `also` statistics. */
export function introduction(archive: Archive<Mapped>, elite: Mapped, game: string, also: string[]): Child[] {
  const names = new Set([...archive.axes.slice(0, archive.own_axes).map((axis) => axis.name), ...also]);
  const means = [...names].map((name) => {
    const summary = elite.stats[name];
    if (!summary) return null;
    const error = elite.games > 1 && el("small", {}, " ", plusOrMinus(summary.se));
    return el("div", {}, el("dt", {}, name), el("dd", {}, figure(summary.mean) + unit(name), error));
  });
  const sureness =
    elite.confidence === undefined
      ? ""
      : ` · ${elite.doubtful ? "doubtful: " : ""}${Math.floor(100 * elite.confidence)}% sure of its cell`;
  const fitness = note(`fitness ${figure(elite.fitness)} · ${counted(elite.games, game)}${sureness}`);
  return [
    el("div", { class: "elite-name" }, el("h2", {}, `Elite ${elite.id}`), fitness),
    el("p", { class: "description" }, capitalised(elite.description)),
    el("dl", { class: "facts" }, ...means),
  ];
}

const anchor = (elite: Mapped) => `#elite-${elite.id}`;

/** The address may name one, as in report.html#elite-17. Otherwise it is the one that the page opens on. */
function addressed<Item extends Mapped>(elites: Item[], prized = ""): Item | undefined {
  const mean = (elite: Item) => elite.stats[prized]?.mean ?? 0;
  const named = elites.find((elite) => location.hash === anchor(elite));
  return named ?? [...elites].sort((a, b) => mean(b) - mean(a) || b.objective - a.objective)[0];
}

/** So that another elite is never taken for the one that a link names. */
function unknownAnchor(elites: Mapped[]): Child {
  const id = /^#elite-(\d+)$/.exec(location.hash)?.[1];
  const isUnknown = id !== undefined && !elites.some((elite) => location.hash === anchor(elite));
  return isUnknown && el("p", { class: "fault", role: "alert" }, `This page has no elite ${id}.`);
}

export function archivePage<Item extends Mapped>(archive: Archive<Item>, telling: Telling<Item>): HTMLElement {
  const expected = archive.elites.reduce(
    (sum, elite) => sum + (elite.confidence ?? NaN),
    archive.elites.length ? 0 : NaN,
  );
  const holding: [string, string][] = Number.isNaN(expected)
    ? []
    : [["expected to hold", figure(Math.round(expected))]];
  const header = pageHeader(telling.kind, telling.title, [
    ["elites", figure(archive.elites.length)],
    ...holding,
    [`${telling.game}s played`, figure(archive.games_played)],
    ["search", archive.finished ? archive.algorithm : `${archive.algorithm}, unfinished`],
    ["seed", archive.seed],
  ]);
  const details = el("section", { class: "card elite", "aria-label": "The chosen elite" });
  const first = addressed(archive.elites, telling.prized);
  const none = (archive.finished ? telling.none : undefined) ?? "The search stopped before it had found one.";
  if (first) fill(details, unknownAnchor(archive.elites), ...telling.details(first));
  else fill(details, el("h2", {}, "No elites"), note(none));

  const pick = (elite: Item) => {
    fill(details, ...telling.details(elite));
    // So that a reload or a link comes back to it. In a notebook the page has no address of its own.
    if (location.protocol !== "about:") history.replaceState(null, "", anchor(elite));
    scatters?.show(elite);
  };
  const eliteMap = new EliteMap(archive, first, pick, telling.pictures);
  const scatters: Scatters<Item> | undefined =
    first &&
    new Scatters(archive, first, (elite) => {
      eliteMap.show(elite);
      pick(elite);
    });
  addEventListener("hashchange", () => {
    const elite = addressed(archive.elites, telling.prized);
    if (!elite) return;
    eliteMap.show(elite);
    scatters?.show(elite);
    fill(details, unknownAnchor(archive.elites), ...telling.details(elite));
  });
  const map = card(telling.mapTitle, eliteMap.element, telling.underMap);
  const search = card("The search", progress(archive.history, telling.game));
  const overview = el("div", { class: "overview" }, map, ...(scatters?.cards ?? []), search);
  return el(
    "main",
    telling.pictures ? { class: "pictured" } : {},
    header,
    el("div", { class: "team" }, overview, details),
  );
}
