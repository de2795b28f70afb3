"""Any game as a Gymnasium environment.

An observation is a uint8 array by sprite type, row and column, which is 1 where the centre of such a sprite lies on
that tile. An action is a place in the environment's `actions`, and a reward is the change of the score.
"""

import copy
import dataclasses
import operator
import threading
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

import gymnasium
import numpy as np
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _core
from ._errands import Name, follow, hear_warnings, word_of
from .commands import Engine

__all__ = ["Env", "State", "VectorEnv", "make", "make_vec"]

Planes = NDArray[np.uint8]
Info = dict[str, Any]
_Games = TypeVar("_Games", _core.Environment, _core.Batch)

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


class _Levels:
    """An environment's levels. They are loaded when they are wanted, so a pickle or a closed one holds only names."""

    def __init__(self, game: Name, names: Sequence[Name], render_mode: str | None, engine: str, strict: bool) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f"the only render_mode is 'rgb_array', but got {render_mode!r}")
        if engine not in _core.Engine.__members__:
            raise _core.InputError(f"unknown engine {engine!r}; there are {', '.join(_core.Engine.__members__)}")
        self._request = (word_of(game), [word_of(name) for name in names], engine, strict)
        self._digests: list[str] = []
        self._loaded: list[_core.Level] = []
        self._speaker: _core.Errand | None = None  # to which an outside game's warnings go

    def load(self) -> list[_core.Level]:
        if not self._loaded:
            game, names, engine, strict = self._request
            errand = _core.start_loading(game, names, _core.Engine.__members__[engine], strict)
            follow(errand, progress=engine == "compiled")
            loaded = errand.take_levels()
            digests = [level.digest for level in loaded]
            if self._digests not in ([], digests):
                raise _core.InputError(
                    f"{game.decode(errors='replace')}: it or its level has changed since it was used"
                )
            self._loaded, self._digests, self._speaker = loaded, digests, errand if loaded[0].is_outside else None
        return self._loaded

    def warn(self) -> None:
        if self._speaker is not None:
            hear_warnings(self._speaker)

    def close(self) -> None:
        self._loaded, self._speaker = [], None

    def __getstate__(self) -> Info:
        return vars(self) | {"_loaded": [], "_speaker": None}

    def __deepcopy__(self, memo: object) -> "_Levels":
        twin = copy.copy(self)
        twin._loaded, twin._speaker = self._loaded, self._speaker
        return twin


class State:
    """A moment of an environment, with its dice. It may be restored any number of times.

    A pickle of it, or of an environment, holds the names of the game's files and the actions of the episode.
    """

    def __init__(self, levels: _Levels, games: list[_core.Environment]) -> None:
        self._levels, self._games = levels, games

    def __deepcopy__(self, memo: object) -> "State":
        return self

    def __getstate__(self) -> tuple[_Levels, list[tuple[int, int, list[int]]]]:
        return self._levels, [game.past() for game in self._games]

    def __setstate__(self, state: tuple[_Levels, list[tuple[int, int, list[int]]]]) -> None:
        self._levels, self._games = state[0], []
        levels = self._levels.load()
        for place, (first_seed, number, actions) in enumerate(state[1]):
            self._games.append(_core.Environment(levels[place % len(levels)], first_seed, number))
            for action in actions:
                self._games[-1].step(action)


class _Holder(Generic[_Games]):
    """What both environments do with their games. A pickle or a deep copy goes through `clone` and `restore`."""

    _games: _Games | None = None  # what lives in C++; None while there is no episode
    _levels: _Levels
    _lock: threading.RLock  # since a step may let go of the interpreter's
    clone: Callable[[], State]
    restore: Callable[[State], Planes]

    def __getstate__(self) -> tuple[Info, State | None]:
        return vars(self) | {"_games": None, "_lock": None}, None if self._games is None else self.clone()

    def __setstate__(self, state: tuple[Info, State | None]) -> None:
        vars(self).update(state[0], _lock=threading.RLock())
        if state[1] is not None:
            self.restore(state[1])

    def _started(self) -> _Games:
        if self._games is None:
            raise _not_running()
        return self._games

    def _let_go(self) -> None:
        with self._lock:
            self._games = None
            self._levels.close()


def _spaces(level: _core.Level) -> tuple[gymnasium.spaces.Box, "gymnasium.spaces.Discrete[np.int64]"]:
    return gymnasium.spaces.Box(0, 1, level.shape, np.uint8), gymnasium.spaces.Discrete(len(level.actions))


def _not_running() -> gymnasium.error.ResetNeeded:
    return gymnasium.error.ResetNeeded("no game is running: call reset() first")


def _game_seed(seed: int) -> int:
    if operator.index(seed) < 0:
        raise ValueError(f"a seed must not be negative, but is {seed}")
    return int(seed) % _SEEDS


class Env(_Holder[_core.Environment], gymnasium.Env[Planes, Any]):
    """One level of a game. `sprites` names the planes, and `actions` the actions, of which the first is to wait.

    An episode is terminated when the rules end it, and truncated at one of troupe's limits. Its info has the `score`,
    and whether the game is `won`.
    """

    metadata = _METADATA

    def __init__(
        self, game: Name, level: Name = 0, render_mode: str | None = None, engine: Engine = "auto", strict: bool = False
    ) -> None:
        self._levels = _Levels(game, [level], render_mode, engine, strict)
        self._lock = threading.RLock()
        (loaded,) = self._levels.load()
        self.render_mode = render_mode
        self.sprites: list[str] = loaded.sprites
        self.actions: list[str] = loaded.actions
        self.observation_space, self.action_space = _spaces(loaded)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        """Start a game. `seed` is that of its dice, modulo 2³¹, and settles the seeds of the games after it too."""
        super().reset(seed=seed)
        with self._lock:
            if seed is None and self._games is not None:
                self._games.restart()
            else:
                first = int(self.np_random.integers(_SEEDS)) if seed is None else _game_seed(seed)
                self._games = _core.Environment(self._levels.load()[0], first, 0)
            self._levels.warn()
            return self._games.observe(), {"score": self._games.score, "won": False}

    def step(self, action: Any) -> tuple[Planes, float, bool, bool, Info]:
        """Play one tick."""
        with self._lock:
            game = self._games
            if game is None or game.is_over:
                raise _not_running()
            planes, reward, terminated, truncated, score, won = game.step(action)
        self._levels.warn()
        return planes, reward, terminated, truncated, {"score": score, "won": won}

    def render(self) -> Any:
        """The game as a uint8 array by row, column and colour, if the `render_mode` is "rgb_array"."""
        with self._lock:
            return self._started().render() if self.render_mode else None

    def clone(self) -> State:
        """The game as it is now."""
        with self._lock:
            return State(self._levels, [self._started().copy()])

    def restore(self, state: State) -> Planes:
        """Go back to a state of this level, and return its observation. The same actions then have the same results."""
        if len(state._games) != 1:
            raise ValueError("that is the state of several environments")
        with self._lock:
            state._games[0].require_level(self._levels.load()[0])
            self._games = state._games[0].copy()
            return self._games.observe()

    def action_log(self) -> str:
        """This episode so far, as `troupe replay` reads it."""
        with self._lock:
            return self._started().action_log()

    def close(self) -> None:
        """End the episode, and an outside game's processes unless a state of it is still held."""
        self._let_go()


class VectorEnv(_Holder[_core.Batch], gymnasium.vector.VectorEnv[Planes, Any, Any]):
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
        is_list = isinstance(level, (Sequence, np.ndarray)) and not isinstance(level, (str, bytes))
        names: Any = level if is_list else [level]
        if not 1 <= len(names) <= num_envs <= _MOST_ENVIRONMENTS:
            given = f"got {len(names)} levels and num_envs={num_envs}"
            raise ValueError(f"expected a level, and from one environment for each to {_MOST_ENVIRONMENTS}; {given}")
        self._levels = _Levels(game, names, render_mode, engine, strict)
        self._threads = threads
        self._lock = threading.RLock()
        self._all = np.ones(num_envs, bool)
        self._all.flags.writeable = False
        self.num_envs = num_envs
        self._new_batch()  # which refuses levels that differ in size
        first = self._levels.load()[0]
        self.render_mode = render_mode
        self.sprites: list[str] = first.sprites
        self.actions: list[str] = first.actions
        self.single_observation_space, self.single_action_space = _spaces(first)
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
            seeds = range(int(seed), int(seed) + self.num_envs)
        else:
            seeds = [None] * self.num_envs if seed is None else seed
        with self._lock:
            if self._games is None:
                seeds = [int(self.np_random.integers(_SEEDS)) if each is None else each for each in seeds]
            batch = self._games or self._new_batch()
            planes, _, _, _, score, won = batch.reset([None if each is None else _game_seed(each) for each in seeds])
            self._games = batch
        return planes, self._info(score, won)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Planes, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Play one tick in each."""
        controls = np.asarray(actions)
        if controls.ndim != 1 or controls.dtype.kind not in "iu":
            raise ValueError(f"expected a whole number for each environment, got {controls.dtype} of {controls.shape}")
        with self._lock:
            planes, rewards, terminated, truncated, score, won = self._started().step(controls.astype(np.int64))
        return planes, rewards, terminated, truncated, self._info(score, won)

    def render(self) -> Any:
        """A picture of each, if the `render_mode` is "rgb_array"."""
        with self._lock:
            return tuple(map(self._started().render, range(self.num_envs))) if self.render_mode else None

    def clone(self) -> State:
        """All the games as they are now."""
        with self._lock:
            return State(self._levels, self._started().members())

    def restore(self, state: State) -> Planes:
        """Go back to a state of these environments, and return its observations."""
        with self._lock:
            batch = self._games or self._new_batch()
            batch.restore(state._games)
            self._games = batch
        return np.stack([game.observe() for game in state._games])

    def action_log(self, index: int) -> str:
        """That environment's episode so far, as `troupe replay` reads it."""
        with self._lock:
            return self._started().action_log(range(self.num_envs)[index])

    def close_extras(self, **kwargs: Any) -> None:
        """As `Env.close`."""
        self._let_go()

    def _new_batch(self) -> _core.Batch:
        threads = _core.default_threads() if self._threads is None else self._threads
        return _core.Batch(self._levels.load(), self.num_envs, threads)

    def _info(self, score: NDArray[np.float64], won: NDArray[np.bool_]) -> Info:
        self._levels.warn()
        return {"score": score, "_score": self._all, "won": won, "_won": self._all}


gymnasium.register(ID, entry_point="troupe.gym:Env", vector_entry_point="troupe.gym:VectorEnv")
