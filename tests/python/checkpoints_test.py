"""A search of troupe.qd goes on from a checkpoint exactly as it would have."""

import contextlib
import copy
import json
import os
import pickle
import random
import unittest

import numpy as np
from harness import STORED
from support import ArrayTest, PackageTest, bowl

import troupe
from troupe import qd

CELLS = {"solution_dim": 5, "ranges": [(0, 1), (0, 1)], "seed": 0}
START = {"x0": np.zeros(5), "bounds": [(-2, 2)] * 5, "batch_size": 12}
SAMPLES = STORED.parent / "qd-v1"


def emitters(archive):
    return [
        qd.GaussianEmitter(archive, sigma=0.1, seed=1, **START),
        qd.IsoLineEmitter(archive, seed=2, **START),
        qd.EvolutionStrategyEmitter(archive, sigma0=0.3, ranker="imp", restart_rule="basic", seed=3, **START),
        qd.EvolutionStrategyEmitter(
            archive, sigma0=0.3, ranker="2rd", es="sep_cma_es", restart_rule=4, seed=4, **START
        ),
    ]


def grid(**rules):
    return qd.GridArchive(dims=[6, 6], **CELLS, **rules)


def plain(archive, *results):
    return qd.Scheduler(archive, emitters(archive), *results)


SEARCHES = {
    "cma-mae": lambda: plain(grid(learning_rate=0.1, threshold_min=0), grid()),
    "cvt": lambda: plain(qd.CVTArchive(centroids=np.random.default_rng(0).random((9, 2)), **CELLS)),
    "constrained": lambda: plain(grid(constrained=True)),
    "fronts": lambda: plain(grid(objective_dim=2, front_size=3)),
    "novelty": lambda: plain(qd.DNSArchive(solution_dim=5, measure_dim=2, capacity=20, seed=0)),
    "bandit": lambda: qd.BanditScheduler(archive := grid(), emitters(archive), num_active=2),
    "racing": lambda: qd.RacingScheduler(grid(), budget=600, bounds=START["bounds"], seed=1),
    "raced-emitters": lambda: qd.RacingScheduler(
        archive := grid(), emitters(archive), budget=1200, bounds=START["bounds"], seed=1
    ),
}


def tell(scheduler, solutions):
    objective, measures = bowl(solutions)
    if isinstance(scheduler, qd.RacingScheduler):
        objective = objective + scheduler.seeds % 100 / 100
    if scheduler.archive.objective_dim == 2:
        objective = np.column_stack([objective, solutions[:, 3]])
    scheduler.tell(objective, measures, violation=-solutions[:, 4])


def advance(scheduler, batches):
    """All that can be seen of them."""
    asked = []
    while len(asked) < batches and not getattr(scheduler, "finished", False):
        asked.append(scheduler.ask())
        tell(scheduler, asked[-1])
    archive = scheduler.archive
    return asked, archive.data(), scheduler.result_archive.data(), scheduler.history, archive.sample_elites(5)


class Walker:
    def __init__(self, archive):
        self.archive, self.step = archive, 0

    def ask(self):
        return self.archive.sample_elites(2)["solution"] + self.step if self.step else np.ones((1, 5))

    def tell(self, *_):
        self.step += 0.01


class Checkpoints(PackageTest, ArrayTest):
    def test_every_kind_of_search_goes_on_exactly_even_from_between_ask_and_tell(self):
        for name, make in SEARCHES.items():
            for is_midway in False, True:
                with self.subTest(name, is_midway=is_midway):
                    whole, scheduler = make(), make()
                    self.assert_same(advance(scheduler, 5), advance(whole, 5))
                    if is_midway:
                        scheduler.ask()
                    scheduler.save("search.npz")
                    archive, pickled = pickle.loads(pickle.dumps((scheduler.archive, scheduler)))
                    self.assertIs(archive, pickled.archive)
                    future = advance(whole, 10)
                    for resumed in qd.load("search.npz"), pickled, copy.deepcopy(scheduler):
                        self.assert_same(advance(resumed, 10), future)

    def test_an_emitter_of_your_own_is_pickled_and_never_saved_in_part(self):
        archive = grid()
        scheduler = qd.Scheduler(archive, [Walker(archive)])
        advance(scheduler, 3)
        self.assertRaisesRegex(TypeError, "your Walker; use pickle", scheduler.save, "search.npz")
        self.assertEqual(list(self.folder.iterdir()), [])
        self.assert_same(advance(pickle.loads(pickle.dumps(scheduler)), 5), advance(scheduler, 5))

    def test_stored_checkpoints_open_whole_and_go_on(self):
        expected = json.loads((SAMPLES / "elites.json").read_text())
        self.assertEqual(set(expected), set(SEARCHES))
        for name, objectives in expected.items():
            scheduler = qd.load(SAMPLES / f"{name}.npz")
            self.assertEqual(scheduler.result_archive.data("objective").tolist(), objectives)
            before = scheduler.evaluations
            advance(scheduler, 2)
            self.assertGreater(scheduler.evaluations, before)

    def test_other_files_are_neither_replaced_nor_misread(self):
        scheduler = SEARCHES["cvt"]()
        scheduler.save("whole.npz")
        (self.folder / "cut.npz").write_bytes(self.read("whole.npz")[:-40])
        np.savez("other.npz", header=np.zeros(3))
        (self.folder / "pickled").write_bytes(pickle.dumps(scheduler))
        for name in "cut.npz", "other.npz", "pickled", self.write("empty", ""), ".":
            self.assertRaisesRegex(troupe.InputError, f"^{name}: it cannot be read as a checkpoint", qd.load, name)
            self.assertRaisesRegex(troupe.InputError, "in the way", scheduler.save, name)
        self.assertRaisesRegex(troupe.InputError, "No such file", qd.load, "missing.npz")
        self.assertRaises(FileNotFoundError, scheduler.save, "no/folder.npz")

    def test_a_checkpoint_with_a_list_changed_is_refused_or_runs(self):
        """TROUPE_MORE_GAMES tries so many times as many."""
        dice, refused = random.Random(1), 0
        files = [dict(np.load(path)) for path in sorted(SAMPLES.glob("*.npz"))]
        attempts = 200 * int(os.environ.get("TROUPE_MORE_GAMES", 1))
        for _ in range(attempts):
            lists = dict(dice.choice(files))
            name = dice.choice(sorted(set(lists) - {"header"}))
            changed = lists.pop(name).copy()
            if changed.size and dice.random() < 0.7:
                changed.flat[dice.randrange(changed.size)] = dice.choice([-1, 0, 1, 2, 7, 0.5, 2**52, 1e308, np.nan])
            else:
                changed = np.resize(changed, dice.choice([0, 1, changed.size + 1, changed.size // 2]))
            np.savez("changed.npz", **lists, **{name: changed})
            try:
                scheduler = qd.load("changed.npz")
            except troupe.InputError:
                refused += 1
                continue
            with contextlib.suppress(ValueError, IndexError), np.errstate(all="ignore"):
                advance(scheduler, 2)
        self.assertTrue(attempts / 5 < refused < attempts, refused)


if __name__ == "__main__":
    unittest.main()
