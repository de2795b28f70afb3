#!/usr/bin/env python3
"""What the solver achieves at its default effort, on GVGAI's grid games and on puzzles. See docs/performance.md."""

import csv
import json
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean, median
from typing import Any

from experiment import STANDARD_LIMIT
from measure import GAMES, PROGRAM, SHARED, Limit, scratch, troupe

GRID_GAMES = GAMES / "gridphysics"


def solve(game: Path, level: Path, folder: Path, *options: str) -> Any:
    """A proof has been checked by `troupe replay`."""
    files: list[str | Path] = ["--game", game, "--level", level, "--engine", "interpreted"]
    done = subprocess.run([PROGRAM, "solve", *files, "--threads", "1", "--json", *options], capture_output=True)
    if done.returncode > 1:
        raise SystemExit(done.stderr.decode())
    answer = json.loads(done.stdout)
    if answer["proof"]:
        log = folder / f"{level.stem}.actions"
        log.write_text(answer["proof"])
        if troupe("replay", *files, "--actions", log).output["outcome"] != "win":
            raise SystemExit(f"The proof of {level.name} does not replay.")
    return answer


def solve_all(games: list[Path], levels: list[Path], folder: Path, *options: str) -> list[Any]:
    with ThreadPoolExecutor(2) as pool:
        jobs = [pool.submit(solve, game, level, folder, *options) for game, level in zip(games, levels)]
    return [job.result() for job in jobs]


def corpus(folder: Path, scale: float) -> None:
    levels = sorted(GRID_GAMES.glob("*_lvl?.txt"))
    games = [level.stem.rpartition("_")[0] for level in levels]
    answers = solve_all([GRID_GAMES / f"{game}.txt" for game in games], levels, folder)
    for verdict in sorted({answer["verdict"] for answer in answers}):
        seconds = [scale * answer["search"]["cpu_seconds"] for answer in answers if answer["verdict"] == verdict]
        print(f"{verdict}: {len(seconds)} levels, in a median of {median(seconds):.2f} s, at most {max(seconds):.1f} s")
    slowest = max(zip(answers, levels), key=lambda pair: float(pair[0]["search"]["cpu_seconds"]))[1]
    print("slowest:", slowest.stem)
    left = Counter(game for game, answer in zip(games, answers) if answer["verdict"] != "winnable")
    print("not won:", ", ".join(f"{game} ({count})" for game, count in left.items()))


def puzzles(folder: Path, scale: float) -> None:
    with (SHARED / "puzzles/sokoban.tsv").open() as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    levels = [folder / f"puzzle{number}.txt" for number in range(len(rows))]
    for row, level in zip(rows, levels):
        level.write_text(row["level"].replace("|", "\n"))
    truths = [int(row["fewest_moves"]) for row in rows]
    both: list[list[str]] = [[], ["--shortest"]]
    for options in both:
        answers = solve_all([GRID_GAMES / "realsokoban.txt"] * len(levels), levels, folder, *options)
        right = sum(a["verdict"] == ("winnable" if truth > 0 else "unwinnable") for a, truth in zip(answers, truths))
        fewest = [a["moves"] == truth for a, truth in zip(answers, truths) if a["shortest"]]
        hard, easy = (
            [
                a["difficulty"]
                for a, row in zip(answers, rows)
                if row["source"].startswith(kind) and "+" not in row["source"]
            ]
            for kind in ("hard", "unfiltered")
        )
        print(
            f"solve {' '.join(options)}: {right} of {len(rows)} right,",
            f"in a mean of {scale * mean(a['search']['cpu_seconds'] for a in answers):.2f} s;",
            f"{len(fewest)} proved fewest, {fewest.count(False)} of them wrongly;",
            f"hard ranks higher in {mean(one > other for one in hard for other in easy):.0%} of pairs",
        )


if __name__ == "__main__":
    with scratch() as work:
        to_standard = Limit(work).rate() / STANDARD_LIMIT
        print(f"Times are CPU-seconds here, multiplied by {to_standard:.2f} for the standard machine.")
        for part in puzzles, corpus:
            if part.__name__ in sys.argv or len(sys.argv) == 1:
                part(work, to_standard)
