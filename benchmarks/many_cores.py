#!/usr/bin/env python3
"""How busy a search of a million games would keep a large machine, by a simulation. See docs/cluster.md."""

import heapq
import json
import math
import random
import resource
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from measure import ALL_BEHAVIOURS, PROGRAM, ROOT, scratch, troupe

BUDGET = 1_000_000
RECORDED_GAMES = 1000
CORES = 16, 64, 256, 1024
ZELDA = (ROOT / "games/builtin/zelda/game.txt").read_text()
LEVEL = ROOT / "games/builtin/zelda/level0.txt"


@dataclass(frozen=True)
class Engine:
    """The CPU seconds of one tick: of a game alone, and at a table, of the table and of each game at it."""

    seats: int
    alone: float
    table: float
    seated: float

    def tick(self, games: int) -> float:
        return min(games * self.alone, self.table + games * self.seated)


@dataclass(frozen=True)
class Search:
    batches: list[int]
    thinking: float  # CPU seconds between one batch and the next but one
    handling: float  # and of dealing a game, adding it up and keeping it


def jobs_of(run: Path) -> list[list[Any]]:
    return [json.loads(line) for line in (run / "checkpoint.log").read_text().splitlines()]


def run(folder: Path, **config: Any) -> list[str]:
    (folder / "config.json").write_text(
        json.dumps({"level": str(LEVEL), "features": ["exploration", "kills"]} | config)
    )
    return ["run", str(folder / "config.json"), "--out", str(folder / "run"), "--overwrite"]


def recorded_lengths(folder: Path) -> list[int]:
    """In ticks, of one game each by random genomes."""
    troupe(*run(folder, game="zelda", games=1, search={"random": RECORDED_GAMES, "iterations": 0}))
    return [1 + round(job["sums"][0][0]) for batch in jobs_of(folder / "run") for job in batch]


def measured_engine(folder: Path, seats: int) -> Engine:
    """On Zelda without death or victory, so that all the games at a table last as long."""
    endless = folder / "endless.txt"
    endless.write_text(ZELDA[: ZELDA.index("TerminationSet")] + "TerminationSet\n        Timeout limit=300\n")
    play = ["play", "--game", str(endless), "--level", str(LEVEL), "--weights", ALL_BEHAVIOURS, "--engine", "compiled"]

    def tick(games: int) -> float:
        searches = [troupe(*play, "--threads", 1, "--games", games).output["search"] for _ in range(9)]
        return float(games * min(30 * search["cpu_seconds"] / search["iterations"] for search in searches))

    seated = (tick(seats) - tick(seats // 2)) / (seats // 2)
    return Engine(seats, tick(1), tick(seats) - seats * seated, seated)


def short_search(folder: Path, agent: dict[str, Any], budget: int) -> tuple[float, float]:
    """A real search whose games are cut very short. Gives the CPU seconds of its main thread, and of the others."""
    (folder / "short.txt").write_text(ZELDA.rstrip() + "\n        Timeout limit=12\n")
    arguments = run(folder, game="short.txt", agent=agent, search={"budget": budget})
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    # With one thread the main one plays and handles the games, and the others think.
    watched = [sys.executable, ROOT / "benchmarks/cluster.py", folder / "cpu", PROGRAM, *arguments, "--threads", 1]
    subprocess.run([*map(str, watched), "--engine", "interpreted"], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    main = float((folder / "cpu").read_text())
    return (main, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime - main)


def measured_search(folder: Path) -> Search:
    # Even so short a game costs more than its handling, so its agent does not look ahead, and its time is taken off.
    games = BUDGET // 5
    whole = short_search(folder, {"type": "random"}, games)[0]
    play = ["play", "--game", str(folder / "short.txt"), "--level", str(LEVEL), "--agent", "random", "--threads", "1"]
    handling = (
        whole - troupe(*play, "--engine", "interpreted", "--games", games).output["search"]["cpu_seconds"]
    ) / games
    thinking = short_search(folder, {"iterations": 1}, BUDGET)[1]
    batches = [sum(job["games"] for job in batch) for batch in jobs_of(folder / "run")]
    return Search(batches, thinking / len(batches), handling)


def play_batch(lengths: list[int], cores: int, engine: Engine, handling: float) -> tuple[float, float]:
    """Deals as the executor does. Gives the seconds until the last result is in, and the CPU seconds of all games."""
    tables: list[list[tuple[int, int]]] = [[] for _ in range(cores)]  # by core: each game's ticks left, and its number
    ends = [0.0] * len(lengths)
    queue = [(0.0, core) for core in range(cores)]
    dealt, left, busy = 0, len(lengths), 0.0
    while queue:
        now, core = heapq.heappop(queue)
        left -= sum(ticks == 0 for ticks, _ in tables[core])
        games = [game for game in tables[core] if game[0] > 0]
        while dealt < len(lengths) and len(games) < min(engine.seats, math.ceil(left / cores)):
            games.append((lengths[dealt], dealt))
            dealt += 1
        if games:
            turn = min(games)[0]
            seconds = turn * engine.tick(len(games))
            busy += seconds
            tables[core] = [(ticks - turn, number) for ticks, number in games]
            for _, number in games:
                ends[number] = now + seconds
            heapq.heappush(queue, (now + seconds, core))
    delivered = 0.0
    for end in ends:
        delivered = max(delivered, end) + handling
    return delivered, busy


def simulate(search: Search, lengths: list[int], cores: int, engine: Engine) -> None:
    draws = random.Random(1)
    seconds = busy = ideal = 0.0
    for number, games in enumerate(search.batches):
        batch = draws.choices(lengths, k=games)
        playing, cpu = play_batch(batch, cores, engine, search.handling)
        # Only the first batch is followed by thought that nothing overlaps.
        seconds += playing + search.thinking if number == 0 else max(playing, search.thinking)
        busy += cpu
        ideal += sum(batch) * engine.tick(engine.seats) / engine.seats
    print(f"{cores:5} cores: {seconds:6.0f} s, {busy / cores / seconds:4.0%} busy, ", end="")
    print(f"{ideal / cores / seconds:4.0%} of the work that they would do with every lane always full")


def main() -> None:
    seats = 32 if "avx512bw" in Path("/proc/cpuinfo").read_text() else 16
    with scratch() as folder:
        lengths, engine, search = (recorded_lengths(folder), measured_engine(folder, seats), measured_search(folder))
    game = 1e3 * sum(lengths) / len(lengths) * engine.tick(seats) / seats
    print(f"a game takes {game:.1f} ms at a full table of {seats}, and {1e6 * search.handling:.0f} µs to handle")
    print(f"{len(search.batches)} batches, each with {search.thinking:.2f} s of thought")
    for cores in CORES:
        simulate(search, lengths, cores, engine)


if __name__ == "__main__":
    main()
