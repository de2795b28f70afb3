#!/usr/bin/env python3
"""Search iterations a CPU-second, beside the hand-written limit and the authors' Java. See docs/performance.md."""

import argparse
import csv
import re
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean, median

from measure import ALL_BEHAVIOURS, GAMES, Limit, scratch, troupe

# The games of a timing: enough that a table is seldom short of them.
GAMES_A_TIMING = 200


@dataclass(frozen=True)
class Case:
    game: Path
    level: Path
    weights: str = ALL_BEHAVIOURS
    java: float | None = None  # its iterations for a million of the limit's


@dataclass(frozen=True)
class Speed:
    share: float  # of the limit
    over_java: float | None


def paper_cases() -> list[Case]:
    def case(name: str, level: int, weights: str, java: float) -> Case:
        return Case(GAMES / f"paper/{name}.txt", GAMES / f"paper/{name}_lvl{level}.txt", weights, java)

    return [
        case("zelda", 1, ALL_BEHAVIOURS, 500),
        case("butterflies", 0, "winner=0.1,explorer=0.45,curious=0.67", 925),
        case("digdug", 0, ALL_BEHAVIOURS, 485),
        case("sheriff", 0, "winner=0.52,explorer=0.13,curious=0.68,killer=0.64", 500),
    ]


def disguised(case: Case, folder: Path) -> Case:
    """The game as a user might have written it: other names for its sprites, and one rule more."""
    text = case.game.read_text()
    sprites = text[text.index("SpriteSet") : min(text.index("LevelMapping"), text.index("InteractionSet"))]
    for name in set(re.findall(r"(\w+)\s*>", sprites)) - {"avatar", "wall"}:
        text = re.sub(rf"(?<![\w/]){name}\b", f"my{name}", text)
    text = re.sub(r"(InteractionSet.*\n\s*?)([ \t]+)", r"\1\2avatar EOS > stepBack\n\2", text, count=1)
    game = folder / f"my-{case.game.name}"
    game.write_text(text)
    return Case(game, case.level, case.weights, case.java)


def grid_cases() -> list[Case]:
    with open(Path(__file__).with_name("java.csv"), newline="") as file:
        java = {row["game"]: 1e6 * float(row["java"]) / float(row["limit"]) for row in csv.DictReader(file)}
    levels = sorted(GAMES.glob("gridphysics/*_lvl0.txt"))
    games = [level.with_name(level.name.replace("_lvl0", "")) for level in levels]
    return [Case(game, level, java=java.get(game.stem)) for game, level in zip(games, levels)]


def measure(case: Case, limit: Limit, options: argparse.Namespace) -> Speed:
    """Prints a row. Its figures are medians over rounds, in each of which the limit is timed too."""
    play = ["play", "--game", str(case.game), "--level", str(case.level), "--weights", case.weights, "--threads", "1"]
    first = troupe(*play, "--engine", options.engine, "--games", 1)  # it leaves the kernel in the cache
    start_up = first.seconds - first.output["search"]["cpu_seconds"]
    if options.engine == "interpreted":
        play += ["--engine", "interpreted"]

    rates, shares = [], []
    for _ in range(options.rounds):
        before = limit.rate()
        search = troupe(*play, "--games", options.games).output["search"]
        rates.append(search["iterations"] / search["cpu_seconds"])
        shares.append(2 * rates[-1] / (before + limit.rate()))
    share = median(shares)
    speed = Speed(share, case.java and 1e6 * share / case.java)
    over_java = f"{speed.over_java:.0f}" if speed.over_java else ""
    print(f"{case.game.stem:20} {median(rates):12.0f} {share:8.1%} {over_java:>8} {start_up:9.2f}", flush=True)
    return speed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help="paper, disguised, sample or grid (default: all)")
    parser.add_argument("--engine", choices=["compiled", "interpreted"], default="compiled")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--games", type=int, default=GAMES_A_TIMING, help="in a timing")
    options = parser.parse_args()

    with scratch() as folder:
        limit = Limit(folder)
        sets = {
            "paper": paper_cases(),
            "disguised": [disguised(case, folder) for case in paper_cases()],
            "sample": [case for case in grid_cases() if case.java],
            "grid": grid_cases(),
        }
        if unknown := set(options.sets) - set(sets):
            parser.error(f"no set is named {', '.join(unknown)}")
        in_lanes = Limit(folder, "zelda_lanes", GAMES_A_TIMING)
        print(f"the hand-written Zelda in lanes: {in_lanes.rate() / limit.rate():.0%} of the limit\n")
        for name in options.sets or sets:
            print(f"{name:20} {'iterations/s':>12} {'of limit':>8} {'x Java':>8} {'start, s':>9}")
            speeds = [measure(case, limit, options) for case in sets[name]]
            ratios = [speed.over_java for speed in speeds if speed.over_java]
            summary = f"geometric mean {geometric_mean(ratios):.0f}, median {median(ratios):.0f}"
            print(f"median {median(speed.share for speed in speeds):.1%} of the limit; times the Java: ", end="")
            print(f"{summary}, least {min(ratios):.0f}\n")


if __name__ == "__main__":
    main()
