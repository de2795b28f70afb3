"""The game of the stored external search. Its answers must never change."""

import json
import random
import sys

for line in sys.stdin:
    request = json.loads(line)
    x, n, tiny = request["genome"].values()
    dice = random.Random(request["seed"])
    stats = {"a": x + dice.random() / 4, "b": n, "cost": tiny * 1e4 + dice.random()}
    print(json.dumps({"id": request["id"], "stats": stats}), flush=True)
