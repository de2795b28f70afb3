"""The Python package: steps a second of its environments, and the sphere beside pyribs, if that can be imported.

    PYTHONPATH=build/python python3 benchmarks/python_package.py [--iterations N] [gym] [map-elites] [cma-mae]
"""

import argparse
import importlib
import importlib.util
import os
import time
from collections.abc import Callable
from typing import Any

# Before NumPy starts its threads, so that both libraries get one core.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", NUMBA_NUM_THREADS="1")

import numpy as np  # noqa: E402
from numpy.typing import NDArray  # noqa: E402

import troupe  # noqa: E402

Reals = NDArray[np.float64]
GENES = 100
ROUNDS = 5
TURN = 100  # iterations


def steps_a_second(play: Callable[[], int]) -> str:
    """By the clock, and for each CPU-second: the median of a few rounds."""
    rates = []
    for _ in range(ROUNDS):
        began, cpu_began = time.perf_counter(), time.process_time()
        steps = play()
        rates.append((steps / (time.perf_counter() - began), steps / (time.process_time() - cpu_began)))
    by_clock, by_cpu = np.median(rates, axis=0)
    return f"{by_clock:12,.0f} steps a second, {by_cpu:12,.0f} a CPU-second"


def time_one(game: str) -> str:
    env = troupe.gym.make(game)
    env.reset(seed=1)
    actions = np.random.default_rng(1).integers(len(env.actions), size=300_000).tolist()

    def play() -> int:
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return len(actions)

    return steps_a_second(play)


def time_vector(game: str, count: int, threads: int) -> str:
    envs = troupe.gym.make_vec(game, 0, count, threads=threads)
    envs.reset(seed=1)
    actions = np.random.default_rng(1).integers(len(envs.actions), size=(2_000_000 // count, count))

    def play() -> int:
        for row in actions:
            envs.step(row)
        return actions.size

    return steps_a_second(play)


def sphere(solutions: Reals) -> tuple[Reals, Reals]:
    """The sphere linear projection of Fontaine and others (2020)."""
    objective = 100 * (1 - np.square(solutions - 2.048).sum(axis=1) / (GENES * 7.168**2))
    clipped = np.divide(5.12, solutions, out=solutions.copy(), where=np.abs(solutions) > 5.12)
    return objective, clipped.reshape(len(solutions), 2, -1).sum(axis=2)


def scheduler_of(algorithm: str, archives: Any, emitters: Any, schedulers: Any) -> Any:
    """The same calls serve both libraries."""
    grid = {"solution_dim": GENES, "dims": [100, 100], "ranges": [(-256, 256)] * 2, "seed": 1}
    x0 = np.zeros(GENES)
    if algorithm == "MAP-Elites":
        archive = archives.GridArchive(**grid)
        return schedulers.Scheduler(
            archive, [emitters.GaussianEmitter(archive, sigma=0.5, x0=x0, batch_size=540, seed=1)]
        )
    archive = archives.GridArchive(**grid, learning_rate=0.01, threshold_min=0)
    rules = {"sigma0": 0.5, "ranker": "imp", "selection_rule": "mu", "restart_rule": "basic", "batch_size": 36}
    strategies = [emitters.EvolutionStrategyEmitter(archive, x0=x0, seed=seed, **rules) for seed in range(15)]
    return schedulers.Scheduler(archive, strategies, archives.GridArchive(**grid))


def time_searches(algorithm: str, libraries: dict[str, list[Any]], iterations: int) -> None:
    """They take turns, so that the machine's wandering speed is the same for each."""
    for count in (TURN, iterations):  # the first lets pyribs compile its code
        schedulers = {name: scheduler_of(algorithm, *modules) for name, modules in libraries.items()}
        seconds = dict.fromkeys(libraries, 0.0)
        for done in range(0, count, TURN):
            for name, scheduler in schedulers.items():
                began = time.process_time()
                for _ in range(min(TURN, count - done)):
                    scheduler.tell(*sphere(scheduler.ask()))
                seconds[name] += time.process_time() - began
    for name, scheduler in schedulers.items():
        stats = scheduler.result_archive.stats
        print(f"{algorithm:10} {name:6} {seconds[name]:6.1f} CPU s, QD score {stats.qd_score:,.0f}")
    if "pyribs" in seconds:
        print(f"{algorithm:10} takes {seconds['troupe'] / seconds['pyribs']:.2f} of pyribs's time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["gym", "map-elites", "cma-mae"])
    parser.add_argument("--iterations", type=int, default=10_000)
    options = parser.parse_args()

    if "gym" in options.parts:
        for game in troupe.builtin_games():
            print(f"{game:12}    1 alone       {time_one(game)}")
            print(f"{game:12}   64 on 1 thread {time_vector(game, 64, 1)}")
        for count, threads in [(64, 2), (1024, 1), (1024, 2)]:
            print(f"{'zelda':12} {count:4} on {threads} at most {time_vector('zelda', count, threads)}")
    libraries = {"troupe": [troupe.qd] * 3}
    if importlib.util.find_spec("ribs"):
        libraries["pyribs"] = [
            importlib.import_module(f"ribs.{part}") for part in ("archives", "emitters", "schedulers")
        ]
    for algorithm in ("MAP-Elites", "CMA-MAE"):
        if algorithm.lower() in options.parts:
            time_searches(algorithm, libraries, options.iterations)


if __name__ == "__main__":
    main()
