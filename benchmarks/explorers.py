#!/usr/bin/env python3
"""How long the paper's 666 episodes take, and an episode on larger levels. See docs/performance.md."""

import json
import random
import resource
from pathlib import Path

from measure import scratch, troupe

SIDES = 350, 1107, 3500  # each ten times the area of the last
OBJECTS_PER_AREA = 200 / 350**2
FEW, MANY = 20, 320  # random explorers, the same ones on every level
SPAWNS = 3
ROUNDS = 3
# The slow explorers walk at most 90 units, so they never see the edge of even the smallest level.
SPEEDS = {"roaming freely": 5, "out of sight of the edge": 0.5}


def write_level(folder: Path, side: int) -> None:
    """The middle of one flat, evenly scattered level, with the spawns at its centre."""
    chance = random.Random(1)
    reach = max(SIDES) / 2
    objects = []
    for i in range(round(OBJECTS_PER_AREA * (2 * reach) ** 2)):
        x, z = chance.uniform(-reach, reach), chance.uniform(-reach, reach)
        if max(abs(x), abs(z)) < side / 2:
            objects.append({"type": f"type{i % 5}", "x": x, "z": z, "r": 2, "h": 2 + i % 9})
    (folder / "flat.raw").write_bytes(bytes(2 * 33 * 33))
    ground = {"size": [side] * 2, "origin": [-side / 2] * 2, "heightmap": "flat.raw", "heights": [0, 1]}
    level = ground | {"first_row": "min_z", "spawns": [[2 * i, 0] for i in range(SPAWNS)], "objects": objects}
    (folder / "level.json").write_text(json.dumps(level))


def cpu_seconds(folder: Path, speed: float, explorers: int) -> float:
    search = {"algorithm": "map-elites", "random": explorers, "iterations": 1}
    config = {"kind": "explorers", "world": "level.json", "explorer": {"speed": speed}, "games": SPAWNS}
    (folder / "config.json").write_text(json.dumps(config | {"search": search}))
    with scratch() as out:
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        troupe("run", folder / "config.json", "--out", out, "--threads", 1)
        return resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before


def episode_seconds(side: int, speed: float) -> float:
    """The difference between a long run and a short one leaves loading out."""
    with scratch() as folder:
        write_level(folder, side)
        few, many = (min(cpu_seconds(folder, speed, explorers) for _ in range(ROUNDS)) for explorers in (FEW, MANY))
    return (many - few) / ((MANY - FEW) * SPAWNS)


if __name__ == "__main__":
    with scratch() as results:
        study = troupe("study", "explorers", "--repeats", 1, "--threads", 2, "--out", results)
    print(f"666 episodes, with their path distances, on two threads: {study.seconds:.2f} s")
    for name, speed in SPEEDS.items():
        small, large, vast = (episode_seconds(side, speed) for side in SIDES)
        print(
            f"an episode, {name}: {1e3 * small:.2f} ms; on 10 times the area, {large / small:.2f} times that; "
            f"on 10 times that area again, {vast / large:.2f} times more",
            flush=True,
        )
