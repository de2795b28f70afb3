#!/usr/bin/env python3
"""What troupe adds to a game that an outside program plays. See docs/external.md."""

import json
import resource
import subprocess
from pathlib import Path

from measure import ROOT, scratch, troupe

EXAMPLE = ROOT / "examples/python_worker"
CANDIDATES = 100
GAMES = 500
COMMAND = ["python3", str(EXAMPLE / "mine.py")]


def cpu_seconds() -> float:
    """Of all the descendants that have ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def under_troupe(folder: Path, command: list[str]) -> float:
    config = json.loads((EXAMPLE / "config.json").read_text())
    config |= {"command": command, "games": GAMES, "search": {"random": CANDIDATES, "iterations": 0}}
    (folder / "config.json").write_text(json.dumps(config))
    before = cpu_seconds()
    troupe("run", folder / "config.json", "--out", folder / "out", "--overwrite", "--threads", 1)
    return cpu_seconds() - before


def alone(requests: Path) -> float:
    with requests.open() as lines:
        before = cpu_seconds()
        subprocess.run(COMMAND, stdin=lines, stdout=subprocess.DEVNULL, check=True)
        return cpu_seconds() - before


if __name__ == "__main__":
    with scratch() as folder:
        under_troupe(folder, ["sh", "-c", 'tee requests | "$@"', "sh", *COMMAND])
        microseconds = 1e6 / (CANDIDATES * GAMES)
        own = alone(folder / "requests") * microseconds
        whole = under_troupe(folder, COMMAND) * microseconds
        print(f"A game takes {own:.0f} µs of CPU from a file of requests, and {whole:.0f} µs under troupe")
        print(f"Overhead: {whole - own:.0f} µs, or {(whole - own) / own:.2f} of the example's game")
