"""Schedulers, which pass batches between the emitters, you and the archive."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

import numpy as np
from numpy.typing import ArrayLike

from .. import _core
from ._files import describe, write_checkpoint
from ._parts import Lists, Part
from ._values import Reals, whole
from .archives import Archive, Batch
from .emitters import Emitter, OwnEmitter, native_of

HISTORY = ("evaluations", "num_elites", "coverage", "qd_score")


def check_emitters(emitters: Sequence[object]) -> None:
    if len({id(emitter) for emitter in emitters}) < len(emitters):
        raise ValueError("the same emitter is listed twice; make each with a call of its own")


class Scheduler(Part):
    """Runs emitters on an archive. `ask` and `tell` must alternate.

    An emitter may also be an object of your own with the methods `ask()` and `tell(solution, objective, measures,
    add_info)`. A `result_archive` is offered every solution too. CMA-MAE needs one, since its own forgets good elites.
    """

    _active: int | None = None  # of a bandit
    _repeats_batch: bool  # at the next ask(), since it was saved untold

    def __init__(
        self, archive: Archive, emitters: Sequence[Emitter | OwnEmitter], result_archive: Archive | None = None
    ) -> None:
        self.archive = archive
        self.emitters = tuple(emitters)
        self.result_archive = archive if result_archive is None else result_archive
        if result_archive is archive:
            raise ValueError("the result_archive must be another object than the archive")
        check_emitters(self.emitters)
        for dim in ("solution_dim", "objective_dim", "measure_dim"):
            if getattr(archive, dim) != getattr(self.result_archive, dim):
                raise ValueError(f"the two archives differ in their {dim}")
        self._settings = {} if self._active is None else {"num_active": self._active}
        self._build()

    def ask(self) -> Reals:
        """A row for each solution to evaluate. After a checkpoint, it first gives any batch that was left untold."""
        with self._locked():
            if not self._repeats_batch:
                self._native.ask()
            self._repeats_batch = False
            return self._native.waiting(self.archive.solution_dim)

    def tell(self, objective: ArrayLike, measures: ArrayLike, violation: ArrayLike | None = None) -> None:
        """Take the results of that batch, in its order. A solution with a positive `violation` is infeasible.

        A result that is not finite raises ValueError. Nothing is then added, and the batch can be told again.
        """
        with self._locked():
            if self._native.waiting_count == 0:
                raise RuntimeError("tell() was called without ask()")
            results = self.archive._results(self._native.waiting_count, objective, measures, violation)
            self._repeats_batch = False
            self._native.tell(results, self.archive.objective_dim)

    @property
    def evaluations(self) -> int:
        """How many results it has been told."""
        with self._locked():
            return self._native.evaluations

    @property
    def history(self) -> Batch:
        """After each batch: the `evaluations`, and the `num_elites`, `coverage` and `qd_score` of the results."""
        with self._locked():
            return dict(zip(HISTORY, self._native.history()))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a checkpoint, from which `troupe.qd.load` goes on exactly as this search will.

        It holds only data, so it cannot hold an emitter of your own. Pickle the scheduler for that.
        """
        parts = {"archive": self.archive, **{f"emitter{i}": emitter for i, emitter in enumerate(self.emitters)}}
        if self.result_archive is not self.archive:
            parts["result_archive"] = self.result_archive
        with self._locked():
            write_checkpoint(path, {name: describe(part) for name, part in (parts | {"scheduler": self}).items()})

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with ExitStack() as stack:
            for archive in sorted((self.archive, self.result_archive), key=id):
                archive._refuse_if_raced()
                stack.enter_context(archive._lock)
            yield

    def _build(self) -> None:
        emitters = [native_of(emitter, self.archive) for emitter in self.emitters]
        results = None if self.result_archive is self.archive else self.result_archive._native
        offset = self.result_archive.qd_score_offset
        with self._locked():
            self._native = _core.Scheduler(self.archive._native, emitters, results, self._active, offset)
        self._repeats_batch = False

    def _save(self) -> Lists:
        with self._locked():
            return self._native.save()

    def _restore(self, lists: Lists) -> None:
        self._native.restore(lists)
        self._repeats_batch = np.size(self._native.waiting(self.archive.solution_dim)) > 0


class BanditScheduler(Scheduler):
    """Runs `num_active` emitters of the pool in each batch, and favours those whose solutions the archive accepts.

    An `EvolutionStrategyEmitter` keeps its place until it restarts.
    """

    def __init__(
        self,
        archive: Archive,
        emitter_pool: Sequence[Emitter | OwnEmitter],
        result_archive: Archive | None = None,
        *,
        num_active: int,
    ) -> None:
        self._active = whole("num_active", num_active, 1, len(emitter_pool))
        super().__init__(archive, emitter_pool, result_archive)
