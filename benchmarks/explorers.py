#!/usr/bin/env python3
"""How long the paper's 666 episodes take, and an episode on ten times the area. See docs/performance.md."""

import json
import random
import resource
from pathlib import Path

from measure import scratch, troupe

SIDES = 350, 1107
OBJECTS_PER_AREA = 200 / 350**2
FEW, MANY = 50, 450  # random explorers, the same ones on both levels
SPAWNS = 3


def write_level(folder: Path, side: int) -> None:
    """Flat, with objects scattered at one density, and the spawns near the middle."""
    chance = random.Random(1)
    objects = [
        {"type": f"type{i % 5}", "x": chance.uniform(0, side), "z": chance.uniform(0, side), "r": 2, "h": 2 + i % 9}
        for i in range(round(OBJECTS_PER_AREA * side**2))
    ]
    spawns = [{"x": side / 2 + 40 * i, "z": side / 2} for i in range(SPAWNS)]
    (folder / "flat.raw").write_bytes(bytes(2 * 33 * 33))
    ground = {"size": [side, side], "heightmap": "flat.raw", "heights": [0, 1], "first_row": "min_z"}
    level = ground | {"spawns": spawns, "objects": objects}
    (folder / "level.json").write_text(json.dumps(level))


def cpu_seconds(folder: Path, explorers: int) -> float:
    search = {"algorithm": "map-elites", "random": explorers, "iterations": 1}
    config = {"kind": "explorers", "world": "level.json", "games": SPAWNS, "search": search}
    (folder / "config.json").write_text(json.dumps(config))
    with scratch() as out:
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        troupe("run", folder / "config.json", "--out", out, "--threads", 1)
        return resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before


def episode_seconds(side: int) -> float:
    """The difference between a long run and a short one leaves loading out."""
    with scratch() as folder:
        write_level(folder, side)
        few, many = (min(cpu_seconds(folder, explorers) for _ in range(3)) for explorers in (FEW, MANY))
    return (many - few) / ((MANY - FEW) * SPAWNS)


if __name__ == "__main__":
    with scratch() as results:
        study = troupe("study", "explorers", "--repeats", 1, "--threads", 2, "--out", results)
    print(f"666 episodes, with their path distances, on two threads: {study.seconds:.2f} s")
    small, large = map(episode_seconds, SIDES)
    print(
        f"an episode: {1e3 * small:.2f} ms, and on ten times the area {1e3 * large:.2f} ms: {large / small:.2f} times"
    )
