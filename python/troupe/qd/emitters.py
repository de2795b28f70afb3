"""Emitters, which propose solutions."""

import math
import weakref
from collections.abc import Collection
from typing import Any, Literal, Protocol

import numpy as np
from numpy.typing import ArrayLike

from .. import _core
from ._parts import Lists, Part
from ._values import MOST_NUMBERS, Bounds, Reals, Seed, finite, limits_of, seed_of, whole
from .archives import Archive, Batch

_MOST_FULL_GENES = 10_000  # a full covariance of so many takes 800 MB
_RANKERS = {
    "imp": _core.Ranker.improvement,
    "2imp": _core.Ranker.two_stage_improvement,
    "obj": _core.Ranker.objective,
    "rd": _core.Ranker.direction,
    "2rd": _core.Ranker.two_stage_direction,
}


class OwnEmitter(Protocol):
    """What a scheduler needs of an emitter that you write."""

    def ask(self) -> ArrayLike:
        """A row for each new solution."""

    def tell(self, solution: Reals, objective: Reals, measures: Reals, add_info: Batch) -> object:
        """Hears how they fared, once the archive has taken them. `add_info` is what `Archive.add` returns."""


class Emitter(Part):
    """What the built-in emitters share. Only a scheduler asks them, and tells them.

    `bounds` has a pair for each gene, in which None stands for no bound. Or give `lower_bounds` and `upper_bounds`.
    """

    _native: _core.Emitter

    def __init__(
        self,
        archive: Archive,
        x0: ArrayLike | None,
        initial_solutions: ArrayLike | None,
        limits: tuple[Bounds | None, ArrayLike | None, ArrayLike | None],
        batch_size: int,
        seed: Seed,
    ) -> None:
        if (x0 is None) == (initial_solutions is None):
            raise ValueError("give either x0 or initial_solutions")
        self.archive = archive
        self.solution_dim = genes = archive.solution_dim
        batch_size = whole("batch_size", batch_size, 1, MOST_NUMBERS // genes)
        lower, upper = limits_of(genes, *limits)
        self._settings = dict(lower_bounds=lower, upper_bounds=upper, batch_size=batch_size, seed=seed_of(seed))
        if initial_solutions is not None:
            self._settings["initial_solutions"] = finite("initial_solutions", initial_solutions, None, genes).tolist()
            whole("the number of initial_solutions", len(self._settings["initial_solutions"]), 1, MOST_NUMBERS)
        elif x0 is not None:
            self._settings["x0"] = finite("x0", x0, genes).tolist()

    def _breeding(self, sigma: float) -> _core.Breeding:
        settings = self._settings
        openers = np.reshape(settings.get("initial_solutions", []), (-1, self.solution_dim))
        start = settings.get("x0") or openers[0].tolist()
        is_free = np.all(self.lower_bounds == -np.inf) and np.all(self.upper_bounds == np.inf)  # and so quicker
        lower, upper = ([], []) if is_free else (settings["lower_bounds"], settings["upper_bounds"])
        return _core.Breeding(start, sigma, self.batch_size, lower, upper, openers)

    def _save(self) -> Lists:
        with self.archive._lock:
            return self._native.save()

    def _restore(self, lists: Lists) -> None:
        self._native.restore(lists)


class GaussianEmitter(Emitter):
    """Adds noise of standard deviation `sigma` to random elites, and clamps the result to the bounds.

    While the archive is empty, `x0` stands in for the elites, or `initial_solutions` are the whole batch.
    """

    def __init__(
        self,
        archive: Archive,
        *,
        sigma: float,
        x0: ArrayLike | None = None,
        initial_solutions: ArrayLike | None = None,
        bounds: Bounds | None = None,
        lower_bounds: ArrayLike | None = None,
        upper_bounds: ArrayLike | None = None,
        batch_size: int = 64,
        seed: Seed = None,
    ) -> None:
        super().__init__(archive, x0, initial_solutions, (bounds, lower_bounds, upper_bounds), batch_size, seed)
        self._settings["sigma"] = float(finite("sigma", sigma))
        self._build()

    def _build(self) -> None:
        self._native = _core.gaussian_emitter(self._breeding(self._settings["sigma"]), self._settings["seed"])


class IsoLineEmitter(Emitter):
    """As `GaussianEmitter` with `iso_sigma`, plus a step of spread `line_sigma` along the line to a second elite."""

    def __init__(
        self,
        archive: Archive,
        *,
        iso_sigma: float = 0.01,
        line_sigma: float = 0.2,
        x0: ArrayLike | None = None,
        initial_solutions: ArrayLike | None = None,
        bounds: Bounds | None = None,
        lower_bounds: ArrayLike | None = None,
        upper_bounds: ArrayLike | None = None,
        batch_size: int = 64,
        seed: Seed = None,
    ) -> None:
        super().__init__(archive, x0, initial_solutions, (bounds, lower_bounds, upper_bounds), batch_size, seed)
        self._settings["iso_sigma"] = float(finite("iso_sigma", iso_sigma))
        self._settings["line_sigma"] = float(finite("line_sigma", line_sigma))
        self._build()

    def _build(self) -> None:
        breeding = self._breeding(self._settings["iso_sigma"])
        self._native = _core.line_emitter(breeding, self._settings["line_sigma"], self._settings["seed"])


class EvolutionStrategyEmitter(Emitter):
    """Samples of CMA-ES, which starts at `x0` with the spread `sigma0`, and restarts from a random elite.

    - `ranker`: what it climbs. "imp" is the improvement of the archive, "obj" the objective, and "rd" a random
      direction in the measures. "2imp" and "2rd" first put new cells before improved ones, and those before the rest.
    - `es`: "cma_es", or "sep_cma_es", which learns only a spread for each gene, and so suits many genes.
    - `selection_rule`: the parents are as many as the archive accepted ("filter"), or the better half ("mu").
    - `restart_rule`: it restarts when it has converged ("basic"), also when the archive accepts none of a batch
      ("no_improvement"), or also every so many batches (a number).

    A sample outside the bounds is drawn at most ten times, and then clamped.
    """

    _native: _core.CmaEmitter

    def __init__(
        self,
        archive: Archive,
        *,
        x0: ArrayLike,
        sigma0: float,
        ranker: Literal["imp", "2imp", "obj", "rd", "2rd"] = "2imp",
        es: Literal["cma_es", "sep_cma_es"] = "cma_es",
        selection_rule: Literal["filter", "mu"] = "filter",
        restart_rule: Literal["basic", "no_improvement"] | int = "no_improvement",
        bounds: Bounds | None = None,
        lower_bounds: ArrayLike | None = None,
        upper_bounds: ArrayLike | None = None,
        batch_size: int | None = None,
        seed: Seed = None,
    ) -> None:
        batch = 4 + int(3 * math.log(archive.solution_dim)) if batch_size is None else batch_size
        super().__init__(archive, x0, None, (bounds, lower_bounds, upper_bounds), batch, seed)
        if es == "cma_es" and self.solution_dim > _MOST_FULL_GENES:
            raise ValueError(f"cma_es takes at most {_MOST_FULL_GENES} genes; use es='sep_cma_es'")
        self._settings |= {
            "sigma0": float(finite("sigma0", sigma0)),
            "ranker": _one_of("ranker", ranker, _RANKERS),
            "es": _one_of("es", es, ("cma_es", "sep_cma_es")),
            "selection_rule": _one_of("selection_rule", selection_rule, ("filter", "mu")),
            "restart_rule": _one_of("restart_rule", restart_rule, ("basic", "no_improvement"))
            if isinstance(restart_rule, str)
            else whole("restart_rule", restart_rule, 1, 2**53),
        }
        self._build()

    @property
    def restarts(self) -> int:
        """How often it has restarted."""
        with self.archive._lock:
            return self._native.restarts

    def _build(self) -> None:
        settings = self._settings
        restart_rule = settings["restart_rule"]
        self._native = _core.CmaEmitter(
            self._breeding(settings["sigma0"]),
            _RANKERS[settings["ranker"]],
            settings["selection_rule"] == "filter",
            restart_rule == "no_improvement",
            0 if isinstance(restart_rule, str) else restart_rule,
            settings["es"] == "sep_cma_es",
            settings["seed"],
        )


def _one_of(name: str, value: str, known: Collection[str]) -> str:
    if value not in known:
        raise ValueError(f"{name}: expected one of {', '.join(known)}, got {value!r}")
    return value


def native_of(scheduler: Any, place: int) -> _core.Emitter:
    """What a scheduler runs for one of its emitters."""
    emitter, archive = scheduler.emitters[place], scheduler.archive
    if isinstance(emitter, Emitter):
        if hasattr(emitter, "ask") or hasattr(emitter, "tell"):
            raise TypeError(
                f"{type(emitter).__name__} has an ask() or a tell(), so it must not extend a built-in emitter"
            )
        if emitter.archive is not archive:
            raise ValueError("an emitter breeds from its scheduler's archive, but was made with another")
        return emitter._native
    if not all(callable(getattr(emitter, name, None)) for name in ("ask", "tell")):
        raise TypeError(f"an emitter needs the methods ask() and tell(), but got {emitter!r}")

    owner = weakref.proxy(scheduler)  # the garbage collector could not see a cycle through C++
    name, genes = f"{type(emitter).__name__}.ask()", archive.solution_dim

    def ask() -> Reals:
        return finite(name, owner.emitters[place].ask(), None, genes)

    def tell(solution: Reals, first: Reals, further: Reals, measures: Reals, status: Any, value: Reals) -> None:
        objective = np.column_stack([first, further]) if further.size else first
        owner.emitters[place].tell(solution, objective, measures, {"status": status, "value": value})

    return _core.python_emitter(ask, tell)
