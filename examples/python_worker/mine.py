"""A small game, and the loop that makes it a worker for troupe: troupe run config.json

A miner digs for gold. Deeper seams are richer and have more trolls, and only gold that is carried home counts.
"""

import json
import random
import sys
from dataclasses import dataclass

TURNS = 40
FULL_HEALTH = 10


@dataclass(frozen=True)
class Miner:
    """The genes of config.json."""

    daring: float  # the chance of going deeper, and not digging
    temper: float  # the chance of fighting a troll, and not running
    home_at_health: int


def play(miner: Miner, seed: int) -> dict[str, float]:
    dice = random.Random(seed)  # all chance comes from the seed, so that a search repeats
    health = FULL_HEALTH
    depth = gold = fights = turns = 0
    while turns < TURNS and health > miner.home_at_health:
        turns += 1
        if dice.random() < 0.1 + 0.02 * depth:
            if dice.random() < miner.temper:
                fights += 1
                health -= dice.randint(0, 3)
                gold += 5
            else:
                health -= dice.randint(0, 1)
                gold -= gold // 4
        elif dice.random() < miner.daring:
            depth += 1
        else:
            gold += dice.randint(0, 1 + depth)
    survived = int(health > 0)
    return {"depth": depth, "fights": fights, "gold": gold * survived, "turns": turns, "survived": survived}


def main() -> None:
    for line in sys.stdin:
        request = json.loads(line)
        stats = play(Miner(**request["genome"]), request["seed"])
        print(json.dumps({"id": request["id"], "stats": stats}), flush=True)


if __name__ == "__main__":
    main()
