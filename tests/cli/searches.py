"""A noisy outside program whose truth is known, and each way to search it."""

import inspect
import sys


def truth_of(genome):
    return {
        "across": genome["x"] ** 2,
        "up": (genome["y"] - 10 + genome["z"] / 100) / 11,
        "gain": 2 + genome["z"] / 100,
    }


KNOWN_WORKER = f"""
import json, random, sys
{inspect.getsource(truth_of)}
noise = float(sys.argv[1])
for line in sys.stdin:
    request = json.loads(line)
    dice = random.Random(request["seed"])
    stats = {{name: dice.gauss(value, noise) for name, value in truth_of(request["genome"]).items()}}
    print(json.dumps({{"id": request["id"], "stats": stats}}), flush=True)
"""
KNOWN = {
    "kind": "external",
    "command": [sys.executable, "worker.py", "0.1"],
    "genes": [
        {"name": "x", "min": 0, "max": 1},
        {"name": "y", "min": 10, "max": 20, "whole": True},
        {"name": "z", "min": 0, "max": 100},
    ],
    "features": [{"name": "across", "min": 0, "max": 1}, {"name": "up", "min": 0, "max": 1}],
    "fitness": "gain",
    "games": 5,
}
EMITTERS = ["gaussian", "line", {"type": "cma", "ranker": "direction"}, "mutation", "weight", "frontier", "model"]


def by(algorithm, **settings):
    return {"search": {"algorithm": algorithm, "budget": 600} | settings}


SEARCHES = {name: by(name) for name in ("auto", "line", "cma-me", "cma-mae", "bandit", "pioneer", "constrained")} | {
    "dns": by("dns", population=12) | {"features": ["across", "up"]},
    "mome": by("mome") | {"fitness": ["gain", {"statistic": "gain", "minimise": True, "spread": True}]},
    "cvt": by("auto") | {"archive": {"type": "cvt", "cells": 12}},
    "raced": by("bandit", sampling="racing"),
    "pool": by("bandit", emitters=EMITTERS, active=3, batch=12),
}
