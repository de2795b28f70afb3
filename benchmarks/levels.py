#!/usr/bin/env python3
"""Cells that a level search fills from one level, and how long it takes. See docs/levels.md."""

import json
import os
import statistics
from pathlib import Path
from typing import Any

from experiment import STANDARD_LIMIT
from measure import GAMES, Limit, Run, scratch, troupe

OTHER_LEVELS = {"sokoban": 4, "butterflies": 0, "labyrinth": 0, "aliens": 0, "missilecommand": 0}
SHORT_BUDGET = 500


def search(folder: Path, name: str, level: int, **changes: Any) -> Run:
    """Raises unless every proof wins."""
    game = GAMES / f"gridphysics/{name}.txt"
    config = {"kind": "levels", "game": str(game), "level": str(game.with_stem(f"{name}_lvl{level}"))}
    (folder / "config.json").write_text(json.dumps(config | changes))
    run = troupe("run", folder / "config.json", "--threads", 2, "--out", folder / name, "--overwrite")
    for elite in json.loads((folder / name / "archive.json").read_text())["elites"]:
        (folder / "level.txt").write_text(elite["level"])
        (folder / "proof.txt").write_text(elite["proof"])
        replay = troupe("replay", "--game", game, "--level", folder / "level.txt", "--actions", folder / "proof.txt")
        if replay.output["outcome"] != "win":
            raise SystemExit(f"{name}: the proof of elite {elite['id']} does not win")
    return run


if __name__ == "__main__":
    with scratch() as folder:
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        limit = Limit(folder)
        cells = []
        for seed in 1, 2, 3:
            run = search(folder, "zelda", 1, seed=seed)
            cells.append(run.output["elites"])
            scaled = run.seconds * limit.rate() / STANDARD_LIMIT
            print(f"seed {seed}: {cells[-1]} cells in {run.seconds:.0f} s, or {scaled:.0f} s on the standard machine")
        print(f"median: {statistics.median(cells)} cells")
        for name, level in OTHER_LEVELS.items():
            run = search(folder, name, level, search={"budget": SHORT_BUDGET})
            print(f"{name}, level {level}, {SHORT_BUDGET} games: {run.output['elites']} cells in {run.seconds:.0f} s")
