#!/usr/bin/env python3
"""Cells that evolved explorers hold on fresh seeds, against the paper's 36. See docs/explorers-search.md."""

import json
import sys
from pathlib import Path
from typing import Any

from measure import scratch, troupe

WORLDS = ["dunes", "three-hills", "craters", "highland", "thicket", "waste"]
FRESH_GAMES = 30


def cells(folder: Path, world: str, changes: dict[str, Any]) -> tuple[int, float]:
    """After the replay; and the search's seconds."""
    config = folder / "config.json"
    config.write_text(json.dumps({"kind": "explorers", "world": world} | changes))
    seconds = troupe("run", config, "--out", folder / "out", "--overwrite").seconds
    return troupe("verify", folder / "out", "--games", FRESH_GAMES, "--seed", 2).output["cells"], seconds


if __name__ == "__main__":
    with scratch() as folder:
        for world in sys.argv[1:] or WORLDS:
            # The 36 are binned once, by as many games as the replay has, so none is lost to an earlier map.
            cells(folder, world, {"games": FRESH_GAMES, "search": {"iterations": 0}})
            fixed = len(json.loads((folder / "out/archive.json").read_text())["elites"])
            evolved, seconds = cells(folder, world, {})
            print(f"{world}: the 36 fill {fixed} cells; evolved, {evolved} on fresh seeds, in {seconds:.1f} s")
