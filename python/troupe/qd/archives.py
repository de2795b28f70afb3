"""Archives, which keep the best solutions."""

import math
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import _core
from ._parts import Lists, Part
from ._values import MOST_NUMBERS, Reals, Seed, finite, seed_of, whole

Batch = dict[str, NDArray[Any]]
Places = NDArray[np.int64]

_MOST_GENES = 10**7
_MOST_CELLS = 2**62
_MOST_MEMBERS = 10**6  # of a CVT, a front or a population


def _only_row(batch: Batch) -> dict[str, Any]:
    return {name: values[0] for name, values in batch.items()}


@dataclass(frozen=True)
class ArchiveStats:
    """How an archive stands. Each cell counts once, with its best objective less the `qd_score_offset`."""

    num_elites: int
    coverage: float  # the share of the cells that hold an elite, from 0 to 1
    qd_score: float
    norm_qd_score: float  # the same for each cell, filled or not
    obj_max: float | None  # of the present elites; None while there is none
    obj_mean: float | None


class Archive(Part):
    """What all archives offer. Elites come as a dict of arrays, with a row for each and the fields of `field_list`.

    An elite's `id` counts the solutions that were added or asked for before it. A scheduler's `ids` are a batch's.
    """

    _native: _core.Archive
    _unpickled: tuple[str, ...] = ("_native", "_lock", "_partition")
    cells: int

    def __init__(self, solution_dim: int, measure_dim: int, qd_score_offset: float, seed: Seed) -> None:
        self.solution_dim = whole("solution_dim", solution_dim, 1, _MOST_GENES)
        self.measure_dim = measure_dim
        self.objective_dim = 1
        self.qd_score_offset = float(finite("qd_score_offset", qd_score_offset))
        seed = seed_of(seed)
        self._settings = {"solution_dim": self.solution_dim, "qd_score_offset": self.qd_score_offset, "seed": seed}
        self._draws = 0  # each sample has a stream of its own, so that this count is all its state
        self._next_id = 0
        self._race: object | None = None  # the RacingScheduler whose elites it shows

    def __len__(self) -> int:
        with self._lock:
            return len(self._native)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        data = self.data()
        return (dict(zip(data, values)) for values in zip(*data.values()))

    def __repr__(self) -> str:
        return f"<troupe.qd.{type(self).__name__}: {len(self)} elites, {self.cells} cells>"

    @property
    def empty(self) -> bool:
        """Whether it has no elite."""
        return len(self) == 0

    @property
    def field_list(self) -> list[str]:
        """The names of an elite's fields."""
        raced = [] if self._race is None else ["evaluations", "confidence", "expected_objective"]
        return ["solution", "objective", "measures", "threshold", "id", *raced, "index"]

    @property
    def stats(self) -> ArchiveStats:
        """Its coverage, its QD score and the like."""
        with self._lock:
            objective = self._field("first_objective", self._everyone())
            score = self._native.qd_score(self.qd_score_offset)
            coverage = self._native.coverage()
        best, mean = (float(objective.max()), float(objective.mean())) if len(objective) else (None, None)
        return ArchiveStats(len(objective), coverage, score, score / self.cells, best, mean)

    @property
    def best_elite(self) -> dict[str, Any] | None:
        """The present elite with the highest objective, or None."""
        with self._lock:
            if self.empty:
                return None
            place = self._field("first_objective", self._everyone()).argmax()
            return _only_row(self._rows(np.array([place])))

    def data(
        self, fields: str | Sequence[str] | None = None, return_type: Literal["dict", "tuple", "pandas"] = "dict"
    ) -> Any:
        """Copies of those fields of all the elites. One name gives one array, unless a pandas frame is asked for.

        In a frame, a field of several numbers has a column for each: `solution_0`, `solution_1` and so on.
        """
        names = self.field_list if fields is None else [fields] if isinstance(fields, str) else list(fields)
        if unknown := [name for name in names if name not in self.field_list]:
            raise ValueError(f"unknown field {unknown[0]!r}; there are {', '.join(self.field_list)}")
        if return_type not in ("dict", "tuple", "pandas"):
            raise ValueError(f"return_type: expected 'dict', 'tuple' or 'pandas', got {return_type!r}")
        with self._lock:
            data = {name: self._field(name, self._everyone()) for name in names}
        if return_type == "pandas":
            import pandas

            columns: Batch = {}
            for name, array in data.items():
                columns |= {name: array} if array.ndim == 1 else {f"{name}_{i}": c for i, c in enumerate(array.T)}
            return pandas.DataFrame(columns)
        return data[fields] if isinstance(fields, str) else tuple(data.values()) if return_type == "tuple" else data

    def sample_elites(self, n: int, replace: bool = True) -> Batch:
        """So many elites, drawn evenly. It raises IndexError if there is none."""
        with self._lock:
            if self.empty:
                raise IndexError("the archive has no elite to sample")
            random = np.random.default_rng([self._settings["seed"], self._draws])
            self._draws += 1
            return self._rows(random.choice(len(self), n, replace))

    def add(
        self, solution: ArrayLike, objective: ArrayLike, measures: ArrayLike, violation: ArrayLike | None = None
    ) -> Batch:
        """Offer a batch of solutions, which is judged against the archive as it was before.

        The result has a `status` for each, which is 2 for a new cell, 1 for an improved one and 0 for a rejection, and
        a `value`, which is its objective less its cell's threshold. One with a positive `violation` is infeasible.
        """
        self._refuse_if_raced()
        genomes = finite("solution", solution, None, self.solution_dim)
        results = self._results(len(genomes), objective, measures, violation)
        with self._lock:
            status, value = self._native.add(genomes, results, self.objective_dim, self._next_id)
            self._next_id += len(genomes)
        return {"status": status, "value": value}

    def add_single(
        self, solution: ArrayLike, objective: ArrayLike, measures: ArrayLike, violation: float = 0
    ) -> dict[str, Any]:
        """The same for one solution."""
        batch = (np.asarray(one)[None] for one in (solution, objective, measures, violation))
        return _only_row(self.add(*batch))

    def _build(self) -> None:
        self._lock = threading.RLock()  # held by all that reads or changes it, since schedulers let go of Python's

    def _save(self) -> Lists:
        with self._lock:
            return self._native.save() | {"counts": np.array([self._draws, self._next_id], np.float64)}

    def _restore(self, lists: Lists) -> None:
        self._native.restore(lists)
        counts = finite("counts", lists["counts"], 2)
        self._draws, self._next_id = (whole("counts", int(count), 0, 2**53) for count in counts)
        self.data()  # which refuses elites of the wrong length

    def __reduce_ex__(self, protocol: Any) -> Any:
        return super().__reduce_ex__(protocol) if self._race is None else (getattr, (self._race, "archive"))

    def _refuse_if_raced(self) -> None:
        if self._race is not None:
            raise RuntimeError("this archive shows the elites of a RacingScheduler, and only that can change it")

    def _refuse_if_extended(self) -> None:
        """A scheduler works on what lives in C++, and would pass over such methods."""
        built_in = next(kind for kind in type(self).__mro__ if kind.__module__ == __name__)
        for name in ("add", "add_single", "index_of", "sample_elites"):
            if getattr(type(self), name, None) is not getattr(built_in, name, None):
                raise TypeError(f"a scheduler would never call {type(self).__name__}.{name}")

    def _results(self, count: int, objective: ArrayLike, measures: ArrayLike, violation: ArrayLike | None) -> Reals:
        """As C++ takes them: a row for each solution, with its objectives, its violation and its measures."""
        goals = self.objective_dim
        results = np.zeros((whole("the batch", count, 0, MOST_NUMBERS), goals + 1 + self.measure_dim))
        if goals == 1:
            results[:, 0] = finite("objective", objective, count)
        else:
            results[:, :goals] = finite("objective", objective, count, goals)
        if violation is not None:
            results[:, goals] = finite("violation", violation, count)
        results[:, goals + 1 :] = finite("measures", measures, count, self.measure_dim)
        return results

    def _everyone(self) -> Places:
        return np.arange(len(self._native))

    def _rows(self, places: Places) -> Batch:
        return {name: self._field(name, places) for name in self.field_list}

    def _field(self, name: str, places: Places) -> NDArray[Any]:
        if name == "index":
            return self._indices(places)
        if name == "objective" and self.objective_dim > 1:
            further = self._native.field("further_objectives", places, self.objective_dim - 1)
            return np.column_stack([self._field("first_objective", places), further])
        width = self.solution_dim if name == "solution" else self.measure_dim
        return self._native.field(name.removeprefix("first_"), places, width)

    def _indices(self, places: Places) -> Places:
        return self._native.field("cell", places, 1)[:, 0]


class CellArchive(Archive):
    """An archive whose cells are fixed."""

    _partition: _core.Partition

    def __init__(
        self,
        solution_dim: int,
        ranges: ArrayLike,
        learning_rate: float | None,
        threshold_min: float,
        qd_score_offset: float,
        constrained: bool,
        objective_dim: int,
        front_size: int,
        seed: Seed,
    ) -> None:
        bounds = finite("ranges", ranges, None, 2)
        super().__init__(solution_dim, len(bounds), qd_score_offset, seed)
        self.objective_dim = whole("objective_dim", objective_dim, 1, 1000)
        self.learning_rate = 1.0 if learning_rate is None else float(learning_rate)
        self.threshold_min = float(threshold_min)
        anneals = self.threshold_min != -math.inf
        if (anneals and learning_rate is None) or (not anneals and self.learning_rate != 1):
            raise ValueError("a learning_rate and a finite threshold_min go together")
        if anneals + bool(constrained) + (self.objective_dim > 1) > 1:
            raise ValueError("an archive takes only one of a learning_rate, constraints and several objectives")
        self._settings |= {
            "ranges": bounds.tolist(),
            "learning_rate": self.learning_rate,
            "threshold_min": self.threshold_min,
            "constrained": bool(constrained),
            "objective_dim": self.objective_dim,
            "front_size": whole("front_size", front_size, 1, _MOST_MEMBERS),
        }

    @property
    def lower_bounds(self) -> Reals:
        """Of each measure's range."""
        return np.array(self._settings["ranges"])[:, 0]

    @property
    def upper_bounds(self) -> Reals:
        """Of each measure's range."""
        return np.array(self._settings["ranges"])[:, 1]

    def index_of(self, measures: ArrayLike) -> Places:
        """The cell of each row of measures. One that is out of range goes to the nearest."""
        raise NotImplementedError

    def index_of_single(self, measures: ArrayLike) -> int:
        """The same for one row."""
        return int(self.index_of(np.asarray(measures)[None])[0])

    def retrieve(self, measures: ArrayLike) -> tuple[NDArray[np.bool_], Batch]:
        """Whether each row's cell is occupied, and its best elite. An empty cell has NaN, or -1 in a whole field."""
        wanted = self.index_of(measures)
        with self._lock:
            filled, firsts = np.unique(self._indices(self._everyone()), return_index=True)
            occupied = np.isin(wanted, filled)
            found = self._rows(firsts[np.searchsorted(filled, wanted[occupied])])
        data = {}
        for name, values in found.items():
            blank = np.nan if values.dtype.kind == "f" else -1
            data[name] = np.full((len(wanted), *values.shape[1:]), blank, values.dtype)
            data[name][occupied] = values
        return occupied, data

    def retrieve_single(self, measures: ArrayLike) -> tuple[bool, dict[str, Any]]:
        """The same for one row."""
        occupied, data = self.retrieve(np.asarray(measures)[None])
        return bool(occupied[0]), _only_row(data)

    def _build(self) -> None:
        super()._build()
        if self.objective_dim > 1:
            self._native = _core.pareto_archive(self._partition, self._settings["front_size"])
        elif self._settings["constrained"]:
            self._native = _core.constrained_archive(self._partition)
        elif self.threshold_min != -math.inf:
            self._native = _core.annealed_archive(self._partition, self.learning_rate, self.threshold_min)
        else:
            self._native = _core.elite_archive(self._partition)


class GridArchive(CellArchive):
    """Cuts each measure's range, a pair in `ranges`, into as many equal parts as `dims` says. Empty cells cost nothing.

    It keeps the best feasible solution of each cell, unless it is given one of these:

    - `learning_rate` and `threshold_min`: it has CMA-MAE's thresholds, so a worse solution can replace a better one.
    - `constrained=True`: each cell also keeps its least infeasible solution, and half of the parents are of those.
    - `objective_dim` above 1: each cell keeps a Pareto front of at most `front_size` solutions.

    `seed` is only for `sample_elites`.
    """

    def __init__(
        self,
        solution_dim: int,
        dims: Sequence[int],
        ranges: ArrayLike,
        *,
        learning_rate: float | None = None,
        threshold_min: float = -math.inf,
        qd_score_offset: float = 0.0,
        constrained: bool = False,
        objective_dim: int = 1,
        front_size: int = 5,
        seed: Seed = None,
    ) -> None:
        rule = (learning_rate, threshold_min, qd_score_offset, constrained, objective_dim, front_size)
        super().__init__(solution_dim, ranges, *rule, seed)
        self._settings["dims"] = counts = [whole("dims", count, 1, _MOST_CELLS) for count in dims]
        if len(counts) != self.measure_dim:
            raise ValueError(f"expected as many dims as ranges, got {len(counts)} and {self.measure_dim}")
        self.cells = whole("the number of cells", math.prod(counts), 1, _MOST_CELLS)
        self._build()

    @property
    def boundaries(self) -> list[Reals]:
        """For each measure, the edges of its parts."""
        return [np.linspace(low, high, n + 1) for low, high, n in zip(self.lower_bounds, self.upper_bounds, self.dims)]

    def index_of(self, measures: ArrayLike) -> Places:
        rows = finite("measures", measures, None, self.measure_dim)
        return self.grid_to_int_index(self._partition.cells_of(rows, self.measure_dim))

    def grid_to_int_index(self, grid_indices: ArrayLike) -> Places:
        """From rows of an index along each measure to single numbers, in row-major order."""
        return np.asarray(np.ravel_multi_index(tuple(np.asarray(grid_indices).T), self._settings["dims"]))

    def int_to_grid_index(self, int_indices: ArrayLike) -> Places:
        """The reverse of `grid_to_int_index`."""
        return np.column_stack(np.unravel_index(np.asarray(int_indices), self._settings["dims"]))

    def _indices(self, places: Places) -> Places:
        return self.grid_to_int_index(self._native.field("cell", places, self.measure_dim))

    def _build(self) -> None:
        self._partition = _core.grid(self._settings["dims"], self._settings["ranges"])
        super()._build()


class CVTArchive(CellArchive):
    """Has a cell round each centroid, however many measures there are. Each is scaled to its range for the distances.

    `centroids` is their number, which are then spread evenly by `seed`, or an array with a row for each. The other
    arguments are as for `GridArchive`.
    """

    def __init__(
        self,
        solution_dim: int,
        centroids: int | ArrayLike,
        ranges: ArrayLike,
        *,
        learning_rate: float | None = None,
        threshold_min: float = -math.inf,
        qd_score_offset: float = 0.0,
        constrained: bool = False,
        objective_dim: int = 1,
        front_size: int = 5,
        seed: Seed = None,
    ) -> None:
        rule = (learning_rate, threshold_min, qd_score_offset, constrained, objective_dim, front_size)
        super().__init__(solution_dim, ranges, *rule, seed)
        if isinstance(centroids, (int, np.integer)):
            count = whole("centroids", int(centroids), 1, _MOST_MEMBERS)
            scaled = _core.spread_centroids(self._settings["ranges"], count, self._settings["seed"])
            centroids = self.lower_bounds + scaled * (self.upper_bounds - self.lower_bounds)
        self._settings["centroids"] = finite("centroids", centroids, None, self.measure_dim).tolist()
        self.cells = len(self._settings["centroids"])
        self._build()

    def index_of(self, measures: ArrayLike) -> Places:
        return self._partition.cells_of(finite("measures", measures, None, self.measure_dim), 1)[:, 0]

    def _build(self) -> None:
        with np.errstate(all="ignore"):  # C++ refuses an empty range
            scaled = (self.centroids.reshape(-1, self.measure_dim) - self.lower_bounds) / (
                self.upper_bounds - self.lower_bounds
            )
        self._partition = _core.cvt(self._settings["ranges"], scaled)
        super()._build()


class DNSArchive(Archive):
    """The population of dominated novelty search, which needs no ranges.

    It keeps the `capacity` solutions that lie farthest from their `k_neighbors` nearest fitter ones. An elite's `index`
    is only its place in the population.
    """

    def __init__(
        self,
        solution_dim: int,
        measure_dim: int,
        capacity: int,
        k_neighbors: int = 5,
        *,
        qd_score_offset: float = 0.0,
        seed: Seed = None,
    ) -> None:
        super().__init__(solution_dim, whole("measure_dim", measure_dim, 1, _MOST_GENES), qd_score_offset, seed)
        self.cells = whole("capacity", capacity, 1, _MOST_MEMBERS)
        neighbours = whole("k_neighbors", k_neighbors, 1, _MOST_MEMBERS)
        self._settings |= {"measure_dim": self.measure_dim, "capacity": self.cells, "k_neighbors": neighbours}
        self._build()

    def _build(self) -> None:
        super()._build()
        self._native = _core.novelty_archive(self.cells, self._settings["k_neighbors"])
