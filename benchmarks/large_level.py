#!/usr/bin/env python3
"""The memory and the checkpoint of a search on the largest level. See docs/search.md."""

import json

from measure import peak_megabytes, scratch

SIDE = 990
THREADS = 2
TEAM: dict[str, object] = {
    "game": "starhunt",
    "level": "open.txt",
    "agent": {"iterations": 3},
    "features": ["explored", "last_new_tile"],
}
SEARCHES: dict[str, dict[str, object]] = {
    "auto": {"search": {"budget": 1000}},
    "map-elites": {"games": 1, "search": {"random": 100, "budget": 1000}},
}


def open_level() -> str:
    """The star is so far from the start that nearly every game lasts to the last tick."""
    rows = [["."] * SIDE for _ in range(SIDE)]
    rows[SIDE // 2][SIDE // 2] = "A"
    rows[0][0] = "*"
    return "".join("".join(row) + "\n" for row in rows)


if __name__ == "__main__":
    with scratch() as folder:
        (folder / "open.txt").write_text(open_level())
        for name, search in SEARCHES.items():
            (folder / "config.json").write_text(json.dumps(TEAM | search))
            out = folder / name
            memory = peak_megabytes("run", folder / "config.json", "--out", out, "--threads", THREADS)
            log, archive = ((out / file).stat().st_size / 2**20 for file in ("checkpoint.log", "archive.json"))
            elites = len((out / "archive.csv").read_text().splitlines()) - 1
            print(f"{name}: {memory:.0f} MB of memory, checkpoint {log:.0f} MB, {elites} elites in {archive:.0f} MB")
