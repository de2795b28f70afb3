#!/usr/bin/env python3
"""How often the planner wins GVGAI's games, beside the entrants of its competition. See docs/performance.md.

planner.py [tuned | unseen | GAME...]
"""

import csv
import sys
from concurrent.futures import ThreadPoolExecutor
from statistics import mean

from experiment import STANDARD_LIMIT
from measure import GAMES, SHARED, Limit, scratch, troupe

LEVELS = range(5)
ENTRANTS = ["sampleMCTS", "MaastCTS2", "best"]


def play(game: str) -> tuple[float, float]:
    """The share of wins and the mean CPU-seconds, in one game on each level."""
    wins, seconds = [], []
    for level in LEVELS:
        files = GAMES / f"gridphysics/{game}.txt", GAMES / f"gridphysics/{game}_lvl{level}.txt"
        played = troupe("play", "--game", files[0], "--level", files[1], "--agent", "planner", "--games", 1).output
        wins.append(played["stats"]["wins"]["mean"] / 100)
        seconds.append(played["search"]["cpu_seconds"])
    return mean(wins), mean(seconds)


if __name__ == "__main__":
    with (SHARED / "players/win_rates.csv").open() as table:
        rates = {row["game"]: row for row in csv.DictReader(table)}
    # The planner's constants were chosen on every second game.
    parts = {"tuned": list(rates)[::2], "unseen": list(rates)[1::2], "all": list(rates)}
    games = [game for name in sys.argv[1:] or ["all"] for game in parts.get(name, [name])]
    with scratch() as folder:
        scale = Limit(folder).rate() / STANDARD_LIMIT
    print(f"Times are CPU-seconds here, multiplied by {scale:.2f} for the standard machine.")

    results = {}
    with ThreadPoolExecutor(2) as pool:
        for game, (won, seconds) in zip(games, pool.map(play, games)):
            results[game] = won, scale * seconds
            print(f"{game:20} {won:4.0%} {scale * seconds:5.2f} s   best entrant {float(rates[game]['best']):4.0%}")
    for name, part in parts.items():
        if results.keys() >= set(part):
            won, seconds = (mean(results[game][column] for game in part) for column in (0, 1))
            others = ", ".join(f"{who} {mean(float(rates[game][who]) for game in part):.1%}" for who in ENTRANTS)
            print(f"{name}, {len(part)} games: {won:.1%} won, in {seconds:.2f} s a game; {others}")
