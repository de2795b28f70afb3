#!/usr/bin/env python3
"""Whether the sets that a default level search exports go from easy to hard, and how long it takes.

See docs/levels.md. The arguments may name starting levels and seeds, as in: levels.py sokoban 2 3
"""

import json
import resource
import statistics
import sys
from pathlib import Path

from measure import GAMES, SHARED, Word, scratch, troupe

CAMPAIGN = SHARED / "campaign"
STARTS: dict[str, tuple[Word, Word]] = {
    "campaign-02": (CAMPAIGN / "game.txt", CAMPAIGN / "levels/02.txt"),
    "campaign-10": (CAMPAIGN / "game.txt", CAMPAIGN / "levels/10.txt"),
    "sokoban": (GAMES / "gridphysics/sokoban.txt", GAMES / "gridphysics/sokoban_lvl0.txt"),
    "zelda": ("zelda", 0),
}
LEVELS_IN_A_SET = 10


def cpu_seconds() -> float:
    """Of the commands that have ended."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def rank_correlation(moves: list[int]) -> float:
    """Spearman's, with their order. Equal numbers share their mean rank."""
    ranks = [sum(other < own for other in moves) + (moves.count(own) - 1) / 2 for own in moves]
    return statistics.correlation(ranks, range(len(moves)))


def measure(folder: Path, name: str, seed: int) -> None:
    """Raises unless every proof wins. The fewest moves are found anew, with the solver's whole effort."""
    game, level = STARTS[name]
    config = {"kind": "levels", "game": str(game), "level": str(level), "seed": seed}
    (folder / "config.json").write_text(json.dumps(config))
    before = cpu_seconds()
    run = troupe("run", folder / "config.json", "--threads", 2, "--out", folder / "run", "--overwrite")
    seconds = cpu_seconds() - before

    exported = troupe("export", folder / "run", "--pick", LEVELS_IN_A_SET, "--out", folder / "set", "--overwrite")
    stored, solved = [], []
    for each in exported.output["levels"]:
        files = ["--game", game, "--level", each["level"]]
        replay = troupe("replay", *files, "--actions", each["proof"]).output
        if replay["outcome"] != "win":
            raise SystemExit(f"{name}: the proof of elite {each['id']} does not win")
        stored.append(replay["ticks_played"])
        solved.append(troupe("solve", *files, "--shortest").output)
    fewest = [min(own, solution["moves"]) for own, solution in zip(stored, solved, strict=True)]
    print(f"{name}, seed {seed}: {run.output['elites']} cells in {seconds:.0f} CPU-seconds")
    print(f"  moves as stored: {stored}; fewest known: {fewest}")
    print(
        f"  {sum(each['shortest'] for each in solved)} proved fewest; rank correlation {rank_correlation(fewest):.2f}"
    )


if __name__ == "__main__":
    seeds = [int(word) for word in sys.argv[1:] if word.isdigit()] or [1, 2]
    with scratch() as folder:
        for name in [word for word in sys.argv[1:] if not word.isdigit()] or STARTS:
            for seed in seeds:
                measure(folder, name, seed)
