#!/usr/bin/env python3
"""Cells that a default level search fills from one Zelda level, and how long it takes. See docs/levels.md."""

import json
import os
import statistics

from experiment import STANDARD_LIMIT
from measure import GAMES, Limit, scratch, troupe

if __name__ == "__main__":
    with scratch() as folder:
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        game, level = GAMES / "paper/zelda.txt", GAMES / "paper/zelda_lvl1.txt"
        config = folder / "config.json"
        config.write_text(json.dumps({"kind": "levels", "game": str(game), "level": str(level)}))
        limit = Limit(folder)
        cells = []
        for seed in 1, 2, 3:
            run = troupe("run", config, "--seed", seed, "--threads", 2, "--out", folder / str(seed))
            cells.append(run.output["elites"])
            scaled = run.seconds * limit.rate() / STANDARD_LIMIT
            print(f"seed {seed}: {cells[-1]} cells in {run.seconds:.0f} s, or {scaled:.0f} s on the standard machine")
        print(f"median: {statistics.median(cells)} cells")
