#!/usr/bin/env python3
"""How long a default playtest takes, and how often it fails a harmless edit. See docs/performance.md."""

import random
import subprocess
import time
from pathlib import Path

from experiment import STANDARD_LIMIT
from measure import GAMES, PROGRAM, Limit, scratch

GAME = GAMES / "paper/zelda.txt"
LEVEL = GAMES / "paper/zelda_lvl1.txt"
SEEDS = range(1, 21)


def passes(level: Path, seed: int, out: Path) -> bool:
    files: list[str | Path] = ["--game", GAME, "--level", level, "--baseline-level", LEVEL, "--out", out]
    done = subprocess.run([PROGRAM, "playtest", *files, "--seed", str(seed), "--threads", "2"], capture_output=True)
    if done.returncode > 1:
        raise SystemExit(done.stderr.decode())
    return done.returncode == 0


def with_a_corner_filled(seed: int) -> str:
    """A wall goes on a floor tile in the corner of a room, where it blocks no way."""
    rows = [list(row) for row in LEVEL.read_text().splitlines()]
    corners = [
        (x, y)
        for y in range(1, len(rows) - 1)
        for x in range(1, len(rows[y]) - 1)
        for dx in (-1, 1)
        for dy in (-1, 1)
        if rows[y][x - dx] == rows[y - dy][x] == "w"
        and rows[y][x] == rows[y][x + dx] == rows[y + dy][x] == rows[y + dy][x + dx] == "."
    ]
    x, y = random.Random(seed).choice(corners)
    rows[y][x] = "w"
    return "\n".join(map("".join, rows))


if __name__ == "__main__":
    with scratch() as folder:
        rate = Limit(folder).rate()
        began = time.perf_counter()
        passes(LEVEL, 1, folder / "out")
        seconds = time.perf_counter() - began
        print(f"a playtest: {seconds:.1f} s, or {seconds * rate / STANDARD_LIMIT:.1f} s on the standard machine")

        passed = 0
        for seed in SEEDS:
            (folder / "edited.txt").write_text(with_a_corner_filled(seed))
            passed += passes(folder / "edited.txt", seed, folder / "out")
        print(f"one harmless tile changed: {passed} of {len(SEEDS)} seeds pass")
