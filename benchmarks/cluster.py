#!/usr/bin/env python3
"""What a search gains from ranks, and what it costs the rank that searches. See docs/cluster.md."""

import json
import os
import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from measure import PROGRAM, ROOT, Word, finish, scratch, start

ROUNDS = 5
PAPER = json.loads((ROOT / "experiments/configs/zelda-paper.json").read_text())
MPIRUN = "mpirun --allow-run-as-root --oversubscribe --bind-to none --mca oob_tcp_if_include lo --mca btl self,vader"


@dataclass(frozen=True)
class Spent:
    games: int
    seconds: float
    cpu: float  # of all the processes
    searching_cpu: float = 0  # of the thread that searches and deals, which plays no games


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def watch_main_thread(record: str, *command: str) -> None:
    """Stands between mpirun and rank 0, whose main thread's time can be read only until it has been reaped."""
    child = subprocess.Popen(command)
    os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)
    fields = Path(f"/proc/{child.pid}/task/{child.pid}/stat").read_text().rpartition(")")[2].split()
    Path(record).write_text(str((int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")))
    sys.exit(child.wait())


def search(folder: Path, **changes: Any) -> list[Word]:
    (folder / "search.json").write_text(json.dumps(PAPER | changes))
    return ["run", folder / "search.json", "--threads", 1, "--overwrite"]


def on_ranks(ranks: int, folder: Path, arguments: list[Word], watched: bool = False) -> Spent:
    rank: list[Word] = [PROGRAM, *arguments, "--out", folder / "ranks", "--json"]
    watcher: list[Word] = [sys.executable, __file__, folder / "cpu"] if watched else []
    command = [*MPIRUN.split(), "-n", 1, *watcher, *rank, ":", "-n", ranks - 1, *rank]
    began, cpu = time.perf_counter(), cpu_of_children()
    output = finish(subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.PIPE))
    searching = float((folder / "cpu").read_text()) if watched else 0
    return Spent(output["games_played"], time.perf_counter() - began, cpu_of_children() - cpu, searching)


def twice_apart(folder: Path, arguments: list[Word]) -> Spent:
    began, cpu = time.perf_counter(), cpu_of_children()
    outputs = [finish(process) for process in [start(*arguments, "--out", folder / name) for name in "ab"]]
    return Spent(sum(each["games_played"] for each in outputs), time.perf_counter() - began, cpu_of_children() - cpu)


def two_ranks(folder: Path) -> float:
    """Each separate process does the very search that the ranks share. Returns the CPU seconds of a game."""
    arguments = search(folder, search={"algorithm": "map-elites", "random": 0, "iterations": 4})
    rounds = [(on_ranks(2, folder, arguments), twice_apart(folder, arguments)) for _ in range(ROUNDS)]
    by_clock = [(ours.games / ours.seconds) / (apart.games / apart.seconds) for ours, apart in rounds]
    by_cpu = median((ours.games / ours.cpu) / (apart.games / apart.cpu) for ours, apart in rounds)
    seconds = median(ours.seconds for ours, _ in rounds)
    print(f"two ranks do {median(by_clock):.0%} of what two processes do, in a run of {seconds:.1f} s with MPI's start")
    print(f"that is the median of {ROUNDS} rounds, which gave from {min(by_clock):.0%} to {max(by_clock):.0%}")
    print(f"a CPU-second of theirs does {by_cpu:.0%} of what one of a lone process does")
    return median(apart.cpu / apart.games for _, apart in rounds)


def searching_rank(folder: Path, game_cpu: float) -> None:
    """Of eight ranks, so that most games travel. They are cut short, which changes nothing in what is sent."""
    ranks = 8
    least = {"algorithm": "map-elites", "random": 0, "iterations": 0}
    bare = on_ranks(ranks, folder, search(folder, agent={"iterations": 1}, games=1, search=least), watched=True)
    print(f"a game of the paper's Zelda search takes {1e3 * game_cpu:.0f} ms of CPU")
    for algorithm, budget in ("map-elites", 3000), ("auto", 5120):
        arguments = search(folder, agent={"iterations": 2}, search={"algorithm": algorithm, "budget": budget})
        spent = on_ranks(ranks, folder, arguments, watched=True)
        cost = (spent.searching_cpu - bare.searching_cpu) / spent.games
        print(f"{algorithm}: a game costs the searching thread {1e6 * cost:.0f} µs, 1 in {game_cpu / cost:.0f} of that")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        watch_main_thread(*sys.argv[1:])
    with scratch() as scratch_folder:
        searching_rank(scratch_folder, two_ranks(scratch_folder))
