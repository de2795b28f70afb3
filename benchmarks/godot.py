#!/usr/bin/env python3
"""The Godot example's ticks a second through troupe, beside the same game with no protocol. See docs/godot.md."""

import json
import os
import subprocess
import time
from collections.abc import Callable
from statistics import median

from measure import ALL_BEHAVIOURS, ROOT, troupe

EXAMPLE = ROOT / "examples/godot"
FILE = json.loads((EXAMPLE / "game.json").read_text())
ROUNDS = 5


def bare(size: int) -> tuple[float, float]:
    frames = 4000 * size
    began = time.perf_counter()
    command = [*FILE["command"], "--script", ROOT / "benchmarks/godot_bare.gd"]
    subprocess.run(command, cwd=EXAMPLE, env=os.environ | {"FRAMES": str(frames)}, check=True, capture_output=True)
    return frames, time.perf_counter() - began


def through_troupe(agent: str) -> Callable[[int], tuple[float, float]]:
    def play(size: int) -> tuple[float, float]:
        files = ["--game", str(EXAMPLE / "game.json"), "--level", "0", "--weights", ALL_BEHAVIOURS]
        run = troupe("play", *files, "--agent", agent, "--games", size, "--threads", 1)
        steps = run.output["search"]["steps"] + size * (run.output["stats"]["ticks"]["mean"] + 1)
        return steps * FILE["hold"], run.seconds

    return play


def rate(job: Callable[[int], tuple[float, float]], size: int) -> float:
    """By the clock, on one thread. A short job's figures are taken off, so that starting does not count."""
    (few, short), (many, long) = job(1), job(size)
    return (many - few) / (long - short)


if __name__ == "__main__":
    jobs = {"rollouts, several to a message": ("sampler", 20), "one step to a message": ("one-step", 20)}
    for name, (agent, games) in jobs.items():
        pairs = [(rate(through_troupe(agent), games), rate(bare, 50)) for _ in range(ROUNDS)]
        ours, alone = (median(each) for each in zip(*pairs))
        print(f"{name}: {ours:.0f} ticks a second, against {alone:.0f}: {median(a / b for a, b in pairs):.0%}")
