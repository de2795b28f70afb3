"""Schedulers, which pass batches between the emitters, you and the archive."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

import numpy as np
from numpy.typing import ArrayLike

from .. import _core
from ._files import describe, describe_parts, write_checkpoint
from ._parts import Lists, Part
from ._values import Reals, finite, reals, whole
from .archives import Archive, Batch, Places
from .emitters import Emitter, OwnEmitter, native_of

HISTORY = ("evaluations", "num_elites", "coverage", "qd_score")
ASKED_TWICE = "ask() was called twice without tell(); ask(again=True) gives the same batch again"


def check_emitters(emitters: Sequence[object]) -> None:
    if len({id(emitter) for emitter in emitters}) < len(emitters):
        raise ValueError("the same emitter is listed twice; make each with a call of its own")


class Scheduler(Part):
    """Runs emitters on an archive. `ask` and `tell` must alternate.

    An emitter may also be an object of your own with the methods `ask()` and `tell(solution, objective, measures,
    add_info)`. A `result_archive` is offered every solution too. CMA-MAE needs one, since its own forgets good elites.
    """

    _active: int | None = None  # of a bandit
    _given: Reals | None  # the open batch, once the caller has it
    _first_id: int  # of the open batch
    _unpickled = ("_native", "_given")

    def __init__(
        self, archive: Archive, emitters: Sequence[Emitter | OwnEmitter], result_archive: Archive | None = None
    ) -> None:
        self.archive = archive
        self.emitters = tuple(emitters)
        self.result_archive = archive if result_archive is None else result_archive
        if result_archive is archive:
            raise ValueError("the result_archive must be another object than the archive")
        check_emitters(self.emitters)
        archive._refuse_if_extended()
        self.result_archive._refuse_if_extended()
        for dim in ("solution_dim", "objective_dim", "measure_dim"):
            if getattr(archive, dim) != getattr(self.result_archive, dim):
                raise ValueError(f"the two archives differ in their {dim}")
        self._settings = {} if self._active is None else {"num_active": self._active}
        self._build()

    def ask(self, again: bool = False) -> Reals:
        """A row for each solution to evaluate. If you repair them in place, the archive gets them as repaired.

        A batch that was left untold is given again after a checkpoint, or with `again`, as after Ctrl-C.
        """
        with self._locked():
            if self._native.waiting_count == 0:
                self._given = None
                self._first_id = max(self.archive._next_id, self.result_archive._next_id)
                self._native.ask()
            elif self._given is not None and not again:
                raise RuntimeError(ASKED_TWICE)
            for archive in self.archive, self.result_archive:
                archive._next_id = max(archive._next_id, self._first_id + self._native.waiting_count)
            self._given = self._native.waiting(self.archive.solution_dim)
            return self._given

    @property
    def ids(self) -> Places:
        """For each row of the open batch, the `id` that it will have as an elite."""
        with self._locked():
            return self._first_id + np.arange(self._native.waiting_count)

    def tell(self, objective: ArrayLike, measures: ArrayLike, violation: ArrayLike | None = None) -> None:
        """Take the results of that batch, in its order. A solution with a positive `violation` is infeasible.

        A result that is not finite raises ValueError. Nothing is then added, and the batch can be told again.
        """
        with self._locked():
            count, genes = self._native.waiting_count, self.archive.solution_dim
            if count == 0:
                raise RuntimeError("tell() was called without ask()")
            results = self.archive._results(count, objective, measures, violation)
            given = self._native.waiting(genes) if self._given is None else reals("solution", self._given, count, genes)
            self._native.tell(given, results, self.archive.objective_dim, self._first_id - self._native.evaluations)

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
        with self._locked():
            parts = describe_parts(self.archive, self.emitters)
            if self.result_archive is not self.archive:
                parts["result_archive"] = describe(self.result_archive)
            write_checkpoint(path, parts | {"scheduler": describe(self)})

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with ExitStack() as stack:
            for archive in sorted((self.archive, self.result_archive), key=id):
                archive._refuse_if_raced()
                stack.enter_context(archive._lock)
            yield

    def _build(self) -> None:
        emitters = [native_of(self, place) for place in range(len(self.emitters))]
        results = None if self.result_archive is self.archive else self.result_archive._native
        offset = self.result_archive.qd_score_offset
        with self._locked():
            self._native = _core.Scheduler(self.archive._native, emitters, results, self._active, offset)
        self._given, self._first_id = None, 0

    def _save(self) -> Lists:
        with self._locked():
            return self._native.save() | {"first_id": np.array([self._first_id], np.float64)}

    def _restore(self, lists: Lists) -> None:
        self._native.restore(lists)
        self._native.waiting(self.archive.solution_dim)  # which refuses genomes of the wrong length
        self._first_id = whole("first_id", int(finite("first_id", lists["first_id"], 1)[0]), 0, 2**53)
        least = self._native.evaluations
        if self.archive._next_id < least or (self._native.waiting_count > 0 and self._first_id < least):
            raise ValueError("its ids do not fit its evaluations")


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
