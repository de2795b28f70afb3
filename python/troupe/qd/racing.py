"""A search whose evaluations are noisy."""

import os
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _core
from ._files import Described, describe, describe_parts, write_checkpoint
from ._parts import Lists, Part, is_built_in
from ._values import Bounds, Reals, Seed, finite, limits_of, seed_of, whole
from .archives import Batch, CellArchive, Places
from .emitters import Emitter, native_of
from .schedulers import ASKED_TWICE, HISTORY, check_emitters

Tickets = NDArray[np.uint64]  # a row for each evaluation: its candidate, its number among that one's, and its seed

_MOST_EVALUATIONS = 10**9


class RacingScheduler(Part):
    """Spends a `budget` of noisy evaluations where they tell most, so that luck alone makes no elite.

    `ask` gives a row for each evaluation, so a solution may come several times, and again in later batches. Evaluate
    each row afresh, and `tell` the results. Go on until it is `finished`.

    `archive` must be a new `GridArchive` or `CVTArchive` with one objective and no learning rate. From now on it shows
    this search's elites. Their `objective` and `measures` are means, and they have three more fields: their number of
    `evaluations`, the `confidence` that their true measures lie in their cell, and the `expected_objective`, which is
    free of the luck of selection.

    Every gene needs finite bounds, within which the first solutions are drawn. Without `emitters`, a Gaussian process
    proposes the later ones, which suits a few genes.
    """

    def __init__(
        self,
        archive: CellArchive,
        emitters: Sequence[Emitter] = (),
        *,
        budget: int,
        bounds: Bounds | None = None,
        lower_bounds: ArrayLike | None = None,
        upper_bounds: ArrayLike | None = None,
        seed: Seed = None,
    ) -> None:
        if not isinstance(archive, CellArchive) or archive.objective_dim > 1 or np.isfinite(archive.threshold_min):
            raise ValueError("racing needs a GridArchive or a CVTArchive with one objective and no learning rate")
        archive._refuse_if_raced()
        if not archive.empty:
            raise ValueError("racing needs an empty archive")
        if not all(map(is_built_in, [archive, *emitters])):
            raise TypeError("racing takes only the built-in archives and emitters")
        check_emitters(emitters)
        self.archive = self.result_archive = archive
        self.emitters = tuple(emitters)
        self.budget = whole("budget", budget, 1, _MOST_EVALUATIONS)
        lower, upper = limits_of(archive.solution_dim, bounds, lower_bounds, upper_bounds)
        if not np.isfinite([lower, upper]).all():
            raise ValueError("a RacingScheduler needs finite bounds of its own for each gene: give it bounds=")
        for emitter in emitters:
            if np.any(emitter.lower_bounds < lower) or np.any(emitter.upper_bounds > upper):
                raise ValueError("an emitter's bounds must lie within those of the search")
        self._settings = dict(budget=self.budget, lower_bounds=lower, upper_bounds=upper, seed=seed_of(seed))

        # The search is a function of its parts as they are now and of what it is told, so those are its checkpoint.
        self._first_parts = describe_parts(archive, emitters)
        self._told: list[tuple[Reals, Tickets, Reals]] = []
        self._untold: tuple[Reals, Tickets] | None = None
        self._given: Reals | None = None  # the caller's copy of that batch
        self._history: list[tuple[int, int, float, float]] = []

        natives = [native_of(self, place) for place in range(len(emitters))]
        self._native = _core.Racing(archive._partition, natives, lower, upper, self.budget, self._settings["seed"])
        with archive._lock:
            archive._native = self._native.results()
            archive._race = self

    @property
    def evaluations(self) -> int:
        """How many results it has been told."""
        return sum(len(genomes) for genomes, _, _ in self._told)

    @property
    def finished(self) -> bool:
        """Whether the budget is spent. `ask` then gives no rows."""
        return self.evaluations >= self.budget

    @property
    def seeds(self) -> Tickets:
        """A seed for each row of the last `ask`. Draw its noise from that, and the search repeats exactly."""
        return self._tickets()[:, 2].copy()

    @property
    def ids(self) -> Places:
        """For each of those rows, the `id` of its solution, which is the same whenever that is evaluated."""
        return self._tickets()[:, 0].astype(np.int64)

    @property
    def history(self) -> Batch:
        """As for `Scheduler`."""
        return {name: np.array([point[i] for point in self._history]) for i, name in enumerate(HISTORY)}

    def ask(self, again: bool = False) -> Reals:
        """A row for each evaluation. They must not be changed. `again` is as for `Scheduler`."""
        with self.archive._lock:
            if self._untold is None:
                self._given = None
                batch = self._native.ask(self.archive.solution_dim)
                if len(batch[0]) == 0:
                    return batch[0]
                self._untold = batch
            elif self._given is not None and not again:
                raise RuntimeError(ASKED_TWICE)
            self._given = self._untold[0].copy()
            return self._given

    def tell(self, objective: ArrayLike, measures: ArrayLike, violation: ArrayLike | None = None) -> None:
        """As for `Scheduler`. A solution is infeasible while the mean of its violations is positive."""
        with self.archive._lock:
            if self._untold is None:
                raise RuntimeError("tell() was called without ask()")
            genomes, tickets = self._untold
            if self._given is not None and not np.array_equal(self._given, genomes):
                raise ValueError("the solutions were changed in place, but a race cannot take repaired ones")
            self._take(genomes, tickets, self.archive._results(len(genomes), objective, measures, violation))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a checkpoint, from which `troupe.qd.load` goes on exactly as this search will."""
        write_checkpoint(path, self._described())

    def __reduce__(self) -> tuple[Any, ...]:
        from .checkpoints import assemble  # which imports this module

        return assemble, (self._described(),)

    def _described(self) -> dict[str, Described]:
        with self.archive._lock:
            return self._first_parts | {"scheduler": describe(self)}

    def _tickets(self) -> Tickets:
        return np.empty((0, 3), np.uint64) if self._untold is None else self._untold[1]

    def _take(self, genomes: Reals, tickets: Tickets, results: Reals) -> None:
        # It is noted first, since Ctrl-C is heard only once C++ has taken it.
        untold, self._untold, self._told = self._untold, None, [*self._told, (genomes, tickets, results)]
        try:
            self._native.tell(genomes, tickets, results)
        except ValueError:
            self._untold, self._told = untold, self._told[:-1]
            raise
        finally:
            if len(self._history) < len(self._told):
                stats = self.archive.stats
                self._history.append((self.evaluations, stats.num_elites, stats.coverage, stats.qd_score))

    def _save(self) -> Lists:
        lists = {"counts": np.array([len(self._told), self._untold is not None, self.archive._draws], np.float64)}
        for i, (genomes, tickets, results) in enumerate(self._told):
            lists |= {f"{i}/genomes": genomes, f"{i}/games": tickets[:, :2].astype(np.float64), f"{i}/results": results}
        return lists

    def _restore(self, lists: Lists) -> None:
        batches, has_untold, draws = finite("counts", lists["counts"], 3)
        self.archive._draws = whole("counts", int(draws), 0, 2**53)
        for i in range(int(batches)):
            genomes = finite(f"{i}/genomes", lists[f"{i}/genomes"], None, self.archive.solution_dim)
            games = finite(f"{i}/games", lists[f"{i}/games"], len(genomes), 2).clip(0, _MOST_EVALUATIONS)
            results = finite(f"{i}/results", lists[f"{i}/results"], len(genomes), 2 + self.archive.measure_dim)
            self._take(genomes, games.astype(np.uint64), results)
        if has_untold:
            self.ask()
            self._given = None
