#!/usr/bin/env python3
"""The paper's whole Zelda experiment on two threads, from an empty cache. See docs/performance.md."""

import json
import os
import shutil
import time
from statistics import median

from measure import GAMES, ROOT, Limit, peak_megabytes, scratch, troupe

# Times are also given for a machine on which the limit does this many iterations a second.
STANDARD_LIMIT = 2.7e6

if __name__ == "__main__":
    with scratch() as folder:
        os.environ["XDG_CACHE_HOME"] = str(folder / "cache")
        limit = Limit(folder)
        files = {"game": str(GAMES / "paper/zelda.txt"), "level": str(GAMES / "paper/zelda_lvl1.txt")}
        config = folder / "config.json"
        config.write_text(json.dumps(json.loads((ROOT / "experiments/configs/zelda-paper.json").read_text()) | files))

        rates = [limit.rate() for _ in range(3)]
        began = time.perf_counter()
        peak = peak_megabytes("run", config, "--threads", 2, "--out", folder / "team")
        whole = time.perf_counter() - began
        shutil.rmtree(folder / "cache")
        play = ["play", "--game", files["game"], "--level", files["level"], "--engine", "compiled"]
        first, *cached = (troupe(*play, "--agent", "random", "--games", 1).seconds for _ in range(6))
        rate = median(rates + [limit.rate() for _ in range(3)])

        archive = json.loads((folder / "team/archive.json").read_text())
        print(f"the limit: {rate:.0f} iterations a second")
        for name, seconds in {"first start": first, "cached start": median(cached), "experiment": whole}.items():
            print(f"{name}: {seconds:.3f} s, or {seconds * rate / STANDARD_LIMIT:.3f} s on the standard machine")
        print(f"{archive['games_played']} games, {len(archive['elites'])} elites, {peak:.1f} MB at the peak")
