"""Any game as a Gymnasium environment.

An observation is a uint8 array by sprite type, row and column, which is 1 where the centre of such a sprite lies on
that tile. An action is a place in the environment's `actions`, and a reward is the change of the score.
"""

import copy
import dataclasses
import threading
from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._errands import Name, follow, word_of
from .commands import Engine

__all__ = ["Env", "State", "VectorEnv", "make", "make_vec"]

Planes = NDArray[np.uint8]
Info = dict[str, Any]

ID = "troupe/Game-v0"
_MOST_ENVIRONMENTS = 1_000_000
_METADATA = {"render_modes": ["rgb_array"], "render_fps": 25}
_SEEDS = 2**31  # so many games differ


def make(
    game: Name, level: Name = 0, *, render_mode: str | None = None, engine: Engine = "auto", strict: bool = False
) -> "Env":
    """One level as an environment, with no wrappers.

    `game` is a built-in game's name or a file, and `level` a number or a file. With `engine="compiled"` it first
    compiles the rules of your own game, which later calls find in the cache.
    """
    settings: Info = {"game": game, "level": level, "render_mode": render_mode, "engine": engine, "strict": strict}
    env = Env(**settings)
    env.spec = dataclasses.replace(gymnasium.spec(ID), kwargs=settings)
    return env


def make_vec(
    game: Name,
    level: Name | Sequence[Name] = 0,
    num_envs: int = 1,
    *,
    threads: int | None = None,
    render_mode: str | None = None,
    engine: Engine = "auto",
    strict: bool = False,
) -> "VectorEnv":
    """So many environments, which step together in C++ on at most `threads` threads.

    `level` may be a list of levels of one size, which the environments take in turn. The rest is as for `make`.
    """
    return VectorEnv(game, level, num_envs, threads=threads, render_mode=render_mode, engine=engine, strict=strict)


class State:
    """A moment of an environment, with its dice. It may be restored any number of times."""

    def __init__(self, games: list[_core.Environment]) -> None:
        self._games = games

    def __deepcopy__(self, memo: object) -> "State":
        return self


def _load(game: Name, levels: Sequence[Name], render_mode: str | None, engine: str, strict: bool) -> list[_core.Level]:
    if render_mode not in (None, "rgb_array"):
        raise ValueError(f"the only render_mode is 'rgb_array', but got {render_mode!r}")
    if engine not in _core.Engine.__members__:
        raise _core.InputError(f"unknown engine {engine!r}; there are {', '.join(_core.Engine.__members__)}")
    words = [word_of(level) for level in levels]
    errand = _core.start_loading(word_of(game), words, _core.Engine.__members__[engine], strict)
    follow(errand, progress=engine == "compiled")
    return errand.levels()


def _spaces(level: _core.Level) -> tuple[gymnasium.spaces.Box, "gymnasium.spaces.Discrete[np.int64]"]:
    return gymnasium.spaces.Box(0, 1, level.shape, np.uint8), gymnasium.spaces.Discrete(len(level.actions))


def _not_running() -> gymnasium.error.ResetNeeded:
    return gymnasium.error.ResetNeeded("no game is running: call reset() first")


class Env(gymnasium.Env[Planes, Any]):
    """One level of a game. `sprites` names the planes, and `actions` the actions, of which the first is to wait.

    An episode is terminated when the rules end it, and truncated at one of troupe's limits. Its info has the `score`,
    and whether the game is `won`.
    """

    metadata = _METADATA

    def __init__(
        self, game: Name, level: Name = 0, render_mode: str | None = None, engine: Engine = "auto", strict: bool = False
    ) -> None:
        self._loading = (game, [level], render_mode, engine, strict)
        (self._level,) = _load(*self._loading)
        self._game: _core.Environment | None = None
        self.render_mode = render_mode
        self.sprites: list[str] = self._level.sprites
        self.actions: list[str] = self._level.actions
        self.observation_space, self.action_space = _spaces(self._level)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        """Start a game. `seed` is that of its dice, modulo 2³¹, and settles the seeds of the games after it too."""
        super().reset(seed=seed)
        if seed is None and self._game is not None:
            self._game.restart()
        else:
            first = int(self.np_random.integers(_SEEDS)) if seed is None else seed % _SEEDS
            self._game = _core.Environment(self._level, first, 0)
        return self._game.observe(), {"score": self._game.score, "won": False}

    def step(self, action: Any) -> tuple[Planes, float, bool, bool, Info]:
        """Play one tick."""
        game = self._game
        if game is None or game.is_over:
            raise _not_running()
        planes, reward, terminated, truncated, score, won = game.step(action)
        return planes, reward, terminated, truncated, {"score": score, "won": won}

    def render(self) -> Any:
        """The game as a uint8 array by row, column and colour, if the `render_mode` is "rgb_array"."""
        return self._started().render() if self.render_mode else None

    def clone(self) -> State:
        """The game as it is now."""
        return State([self._started().copy()])

    def restore(self, state: State) -> Planes:
        """Go back to a state of this level, and return its observation. The same actions then have the same results."""
        if len(state._games) != 1:
            raise ValueError("that is the state of several environments")
        state._games[0].require_level(self._level)
        self._game = state._games[0].copy()
        return self._game.observe()

    def action_log(self) -> str:
        """This episode so far, as `troupe replay` reads it."""
        return self._started().action_log()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Env":
        twin = object.__new__(type(self))
        natives = {id(self._level): self._level} | ({id(self._game): self._game.copy()} if self._game else {})
        memo |= natives | {id(self): twin}
        vars(twin).update(copy.deepcopy(vars(self), memo))
        return twin

    def __getstate__(self) -> Info:
        """A pickle names the game's files, and holds the actions of the episode."""
        return vars(self) | {"_level": self._level.digest, "_game": self._game and self._game.copy().past()}

    def __setstate__(self, state: Info) -> None:
        vars(self).update(state)
        (self._level,) = _load(*self._loading)
        if self._level.digest != state["_level"]:
            raise _core.InputError(f"{self._loading[0]}: the game or its level has changed since it was pickled")
        if state["_game"]:
            first_seed, number, actions = state["_game"]
            self._game = _core.Environment(self._level, first_seed, number)
            for action in actions:
                self._game.step(action)

    def _started(self) -> _core.Environment:
        if self._game is None:
            raise _not_running()
        return self._game


class VectorEnv(gymnasium.vector.VectorEnv[Planes, Any, Any]):
    """Environments that step together, each exactly as an `Env` would, on any number of threads.

    One whose episode has ended ignores its next action, and starts a new episode in that step.
    """

    metadata = _METADATA | {"autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        game: Name,
        level: Name | Sequence[Name] = 0,
        num_envs: int = 1,
        *,
        threads: int | None = None,
        render_mode: str | None = None,
        engine: Engine = "auto",
        strict: bool = False,
    ) -> None:
        if not 1 <= num_envs <= _MOST_ENVIRONMENTS:
            raise ValueError(f"expected from 1 to {_MOST_ENVIRONMENTS} environments, got {num_envs}")
        names = list(level) if isinstance(level, Sequence) and not isinstance(level, str) else [level]
        levels = _load(game, names, render_mode, engine, strict)
        self._batch = _core.Batch(levels, num_envs, _core.default_threads() if threads is None else threads)
        self._lock = threading.Lock()  # since a step lets go of the interpreter's
        self._has_started = False
        self._all = np.ones(num_envs, bool)
        self._all.flags.writeable = False
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.sprites: list[str] = levels[0].sprites
        self.actions: list[str] = levels[0].actions
        self.single_observation_space, self.single_action_space = _spaces(levels[0])
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Planes, Info]:
        """Start a game in each. They get the seeds from `seed` up, or one each from a list."""
        if options and "reset_mask" in options:
            raise ValueError("an environment starts its next episode by itself, so reset() takes no reset_mask")
        seeds: Sequence[int | None]
        if isinstance(seed, (int, np.integer)):
            super().reset(seed=int(seed))
            seeds = range(seed, seed + self.num_envs)
        else:
            seeds = [None] * self.num_envs if seed is None else seed
        if not self._has_started:
            seeds = [int(self.np_random.integers(_SEEDS)) if each is None else each for each in seeds]
        with self._lock:
            planes, _, _, _, score, won = self._batch.reset([None if each is None else each % _SEEDS for each in seeds])
        self._has_started = True
        return planes, self._info(score, won)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Planes, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Play one tick in each."""
        controls = np.asarray(actions)
        if controls.ndim != 1 or controls.dtype.kind not in "iu":
            raise ValueError(f"expected a whole number for each environment, got {controls.dtype} of {controls.shape}")
        with self._lock:
            planes, rewards, terminated, truncated, score, won = self._started().step(
                controls.astype(np.int64, copy=False)
            )
        return planes, rewards, terminated, truncated, self._info(score, won)

    def render(self) -> Any:
        """A picture of each, if the `render_mode` is "rgb_array"."""
        with self._lock:
            return tuple(map(self._started().render, range(self.num_envs))) if self.render_mode else None

    def clone(self) -> State:
        """All the games as they are now."""
        with self._lock:
            return State(self._started().members())

    def restore(self, state: State) -> Planes:
        """Go back to a state of these environments, and return its observations."""
        with self._lock:
            self._batch.restore(state._games)
        self._has_started = True
        return np.stack([game.observe() for game in state._games])

    def action_log(self, index: int) -> str:
        """That environment's episode so far, as `troupe replay` reads it."""
        with self._lock:
            return self._started().action_log(range(self.num_envs)[index])

    def _started(self) -> _core.Batch:
        if not self._has_started:
            raise _not_running()
        return self._batch

    def _info(self, score: NDArray[np.float64], won: NDArray[np.bool_]) -> Info:
        return {"score": score, "_score": self._all, "won": won, "_won": self._all}


gymnasium.register(ID, entry_point="troupe.gym:Env", vector_entry_point="troupe.gym:VectorEnv")
