"""Trains a policy for Butterflies by Q-learning, and has it playtest the level beside the stock testers."""

import numpy as np
from numpy.typing import NDArray

import troupe

envs = troupe.gym.make_vec("butterflies", level=0, num_envs=64)
planes, _ = envs.reset(seed=1)
hero, prey = envs.sprites.index("avatar"), envs.sprites.index("butterfly")
height, width = planes.shape[2:]
rows, columns = np.divmod(np.arange(height * width), width)
values = np.zeros((height * width * 9, len(envs.actions)))
dice = np.random.default_rng(1)


def situations(planes: NDArray[np.uint8]) -> NDArray[np.int64]:
    """All that the policy sees is the hero's tile, and in which of nine directions the nearest butterfly is."""
    tiles = planes.reshape(*planes.shape[:2], -1)
    here = tiles[:, hero].argmax(axis=1)
    distances = np.abs(rows - rows[here, None]) + np.abs(columns - columns[here, None])
    there = np.where(tiles[:, prey], distances, height + width).argmin(axis=1)
    return np.asarray(9 * here + 3 * np.sign(rows[there] - rows[here]) + np.sign(columns[there] - columns[here]) + 4)


def choices(seen: NDArray[np.int64]) -> NDArray[np.int64]:
    guesses = dice.integers(len(envs.actions), size=len(seen))
    return np.where(dice.random(len(seen)) < 0.1, guesses, values[seen].argmax(axis=1))


before, was_over = situations(planes), np.zeros(envs.num_envs, bool)
for _tick in range(20_000):
    actions = choices(before)
    planes, rewards, terminated, truncated, _ = envs.step(actions)
    after = situations(planes)
    target = np.where(rewards > 0, 0, values[after].max(axis=1) - 1)  # the ticks until the next catch
    # The step after an episode's end only starts the next, and so teaches nothing.
    values[before, actions] += 0.1 * ~was_over * (target - values[before, actions])
    before, was_over = after, terminated | truncated


def learner(observation: NDArray[np.uint8]) -> int:
    return int(choices(situations(observation[None]))[0])


testers = {"learner": learner, "guesser": lambda _: dice.integers(len(envs.actions))}
result = troupe.playtest("butterflies", 0, testers=testers, games=10)
print(result.to_frame()[["tester", "wins", "ticks", "score"]].to_string(index=False))
