/** What troupe puts in a page. docs/reports.md and docs/playtest.md say what the fields mean. */

/** In the order of drawing. */
export type Role = "floor" | "wall" | "obstacle" | "other" | "goal" | "item" | "hazard" | "enemy" | "shot" | "avatar";

/** A kind, and the x and y of its top-left corner in pixels. */
export type Figure = readonly [kind: number, x: number, y: number];
export type Tile = readonly [column: number, row: number];

export interface Scene {
  width: number;
  height: number;
  tile_size: number;
  kinds: { name: string; role: Role }[];
  figures: Figure[];
  /** Its rulers give x and y from 0, and not columns and rows from 1. */
  counts_from_0?: boolean;
}

export interface Footage {
  ticks: number;
  /** How many of the ticks `frames` holds. */
  shown: number;
  outcome: "running" | "win" | "loss";
  /** How it was lost, if it was. */
  loss: "death" | "time" | "other" | null;
  score: number;
  frames: string;
}

export interface Summary {
  mean: number;
  se: number;
  sd: number;
  min: number;
  max: number;
}
export type Stats = Record<string, Summary>;

/** A statistic as an axis of the map. */
export interface Axis {
  name: string;
  /** One for each cell that the page shows, lowest first. */
  labels: string[];
}

/** What an elite of any kind of search has. */
export interface Mapped {
  id: number;
  /** An index into the labels of each of the page's axes. */
  cells: number[];
  genome: Record<string, number>;
  fitness: number;
  /** Higher is better. */
  objective: number;
  games: number;
  /** The chance that its true means lie in its cell, if that is known. */
  confidence?: number;
  doubtful?: boolean;
  /** Equal for the elites of one Pareto front. */
  cell?: string;
  stats: Stats;
  description: string;
}

export interface Milestone {
  games: number;
  elites: number;
  coverage: number;
  qd_score: number;
  /** How many of the elites truly lie in their cell. */
  expected?: number;
}

export interface Goal {
  statistic: string;
  minimise: boolean;
  spread?: boolean;
}

/** What the page of any kind of archive has. */
export interface Archive<Item extends Mapped> {
  algorithm: string;
  seed: string;
  finished: boolean;
  games_played: number;
  /** What the fitness is, as in "ticks; fewer is fitter". */
  fitness: string;
  further_fitness: Goal[];
  /** 0 for a grid. */
  cvt_cells: number;
  /** The search's own features come first, and `own_axes` says how many they are. */
  axes: Axis[];
  own_axes: number;
  history: Milestone[];
  elites: Item[];
}

export interface Elite extends Mapped {
  command: string;
  /** By level, then tile: the mean visits a game. Empty if the page has no room. */
  heat_maps: number[][];
  replay: { level: number; footage: Footage } | null;
}

export interface TeamPage extends Archive<Elite> {
  format: "troupe-team-page";
  game: string;
  levels: { name: string; scene: Scene }[];
}

/** How many games ended in each way. */
export interface Ends {
  wins: number;
  deaths: number;
  out_of_time: number;
  other_losses: number;
}

export interface Side {
  game: string;
  level: string;
  scene: Scene;
  /** By tile: the mean visits a game, over the whole team. */
  heat_map: number[];
  /** By tester. */
  stats: Stats[];
  /** By tester. Empty in a playtest that an earlier troupe made, and so is `deaths`. */
  ends: Ends[];
  deaths: [column: number, row: number, count: number][];
}

export interface Finding {
  id: string;
  kind: string;
  subject: string;
  severity: "fail" | "warning" | "note";
  accepted: boolean;
  message: string;
  evidence: string[];
  /** The one that the message names comes first. */
  tiles: Tile[];
  /** For each of those, in how many games it happened there; or empty. */
  counts: number[];
  replay: number | null;
  baseline_replay: number | null;
}

export interface Change {
  measure: string;
  /** Null for the whole team. */
  tester: number | null;
  before: number;
  after: number;
  /** The interval of after − before. */
  low: number;
  high: number;
  weight: "noise" | "unclear" | "small" | "large";
}

export interface Solved {
  verdict: "winnable" | "unwinnable" | "unknown";
  reason: string;
  moves: number | null;
  shortest: boolean;
  difficulty: number | null;
  winner: string | null;
  replay: number | null;
  /** Of the testers' games. */
  wins: number;
  deaths: number;
}

export interface Playtest {
  format: "troupe-playtest";
  verdict: "pass" | "fail";
  seed: string;
  games: number;
  confidence: number;
  team: { name: string; agent: string; iterations: number; weights: Record<string, number> }[];
  /** Null in a playtest that an earlier troupe made. */
  solved: Solved | null;
  findings: Finding[];
  changes: Change[];
  level: Side;
  baseline: Side | null;
  replays: { side: "level" | "baseline"; player: string; footage: Footage }[];
}
