#!/usr/bin/env python3
"""How time and memory grow with a level's area, its movers, the threads and the games. See docs/performance.md."""

import math
import random
import time
from pathlib import Path
from statistics import median

from measure import ALL_BEHAVIOURS, finish, peak_megabytes, scratch, start, troupe

ROUNDS = 5

# Nothing dies, so that every game has all its movers to the end. They meet walls, each other and the avatar.
GAME = """BasicGame square_size=20
    SpriteSet
        floor > Immovable
        gem > Resource
        walker > RandomNPC cons=3
    LevelMapping
        . > floor
        g > floor gem
        m > floor walker
        A > floor avatar
    InteractionSet
        avatar wall walker > stepBack
        walker wall walker > stepBack
        gem avatar > killSprite scoreChange=1
    TerminationSet
        Timeout limit=500 win=True
"""


def write_level(folder: Path, area: int, movers: int) -> Path:
    """A walled square, a tenth of whose tiles are walls and a tenth gems."""
    side = round(math.sqrt(area)) - 2
    tiles = list(("A" + "m" * movers + "wg" * (side * side // 10)).ljust(side * side, "."))
    random.Random(1).shuffle(tiles)
    rows = ["w" * side, *("".join(tiles[at : at + side]) for at in range(0, len(tiles), side)), "w" * side]
    level = folder / f"{area}-{movers}.txt"
    level.write_text("".join(f"w{row}w\n" for row in rows))
    return level


def step_costs(folder: Path, engine: str) -> None:
    game = folder / "walkers.txt"
    game.write_text(GAME)
    sizes = [(400, 10), (4000, 10), (4000, 100), (40000, 1000)]
    costs: dict[tuple[int, int], list[float]] = {size: [] for size in sizes}
    for _ in range(ROUNDS):
        for area, movers in sizes:
            files = ["--game", str(game), "--level", str(write_level(folder, area, movers))]
            how = ["--weights", ALL_BEHAVIOURS, "--threads", "1", "--engine", engine]
            effort = ["--games", str(max(1, 50 // movers)), "--iterations", "30" if movers < 1000 else "5"]
            search = troupe("play", *files, *how, *effort).output["search"]
            costs[area, movers].append(1e9 * search["cpu_seconds"] / search["steps"])
    for (area, movers), own in costs.items():
        ratio = median(cost / usual for cost, usual in zip(own, costs[sizes[0]]))
        print(f"{engine}, {area} tiles, {movers} movers: {median(own):.0f} ns a step, {ratio:.2f} times the first")


def threads() -> None:
    play = ["play", "--game", "zelda", "--level", "1", "--weights", ALL_BEHAVIOURS]
    ratios = []
    for _ in range(ROUNDS):
        began = time.perf_counter()
        for process in [start(*play, "--threads", 1, "--games", 100, "--first-game", first) for first in (0, 100)]:
            finish(process)
        apart = time.perf_counter() - began
        ratios.append(apart / troupe(*play, "--threads", 2, "--games", 200).seconds)
    print(f"two threads do {median(ratios):.0%} of what two processes do")


def memory() -> None:
    for games in (1_000, 100_000):
        peak = peak_megabytes("play", "--game", "zelda", "--level", 0, "--agent", "random", "--games", games)
        print(f"{games} short games: {peak:.1f} MB at the peak")


if __name__ == "__main__":
    with scratch() as scratch_folder:
        step_costs(scratch_folder, "compiled")
        step_costs(scratch_folder, "interpreted")
    threads()
    memory()
