"""troupe.qd: archives, emitters, schedulers, racing and pictures."""

import gc
import unittest
import weakref
from unittest import mock

import matplotlib.pyplot as plt
import numpy as np
from support import ArrayTest, PackageTest, bowl

import troupe
from troupe import qd

UNIT = [(0, 1), (0, 1)]


def grid(**rules):
    return qd.GridArchive(solution_dim=4, dims=[10, 20], ranges=UNIT, seed=0, **rules)


def search(scheduler, iterations, evaluate=bowl):
    for _ in range(iterations):
        scheduler.tell(*evaluate(scheduler.ask()))
    return scheduler.result_archive


class Archives(ArrayTest):
    def test_a_batch_is_judged_against_the_archive_as_it_was(self):
        archive = qd.GridArchive(solution_dim=1, dims=[1], ranges=[(0, 1)], learning_rate=0.1, threshold_min=0)
        added = archive.add([[1], [2], [3]], [10, 20, -5], [[0.5]] * 3)
        self.assert_same(added, {"status": [2, 2, 0], "value": [10, 20, -5]})
        self.assertAlmostEqual(archive.best_elite["threshold"], 2.85)
        added = archive.add_single([4], 5, [0.5])
        self.assertEqual((added["status"], round(added["value"], 9)), (1, 2.15))
        self.assert_same(archive.data(["solution", "id"], "tuple"), ([[4]], [3]))

    def test_cells_statistics_and_look_ups(self):
        archive = grid(qd_score_offset=-1)
        self.assertEqual(archive.stats, qd.ArchiveStats(0, 0, 0, 0, None, None))
        self.assert_same(archive.retrieve([[0, 0]])[0], [False])
        self.assertIsNone(archive.best_elite)
        self.assertRaises(IndexError, archive.sample_elites, 1)
        self.assert_same(archive.index_of([[0.3, 0.25], [-5, 1e12], [1, 0]]), [65, 19, 180])
        self.assert_same(archive.int_to_grid_index([65]), [[3, 5]])

        archive.add(np.eye(4, dtype=np.float32)[:3].T.copy().T, [1, 5, 2], [[0.9, 0], [0.3, 0.25], [0.31, 0.26]])
        self.assertEqual(archive.stats, qd.ArchiveStats(2, 0.01, 8, 0.04, 5, 3))
        occupied, found = archive.retrieve([[0.35, 0.27], [0, 0], [1, 0]])
        self.assert_same((occupied, found["objective"], found["index"]), ([1, 0, 1], [5, np.nan, 1], [65, -1, 180]))
        self.assertEqual([elite["index"] for elite in archive], [180, 65])
        self.assertEqual(set(archive.sample_elites(50)["objective"]), {1, 5})
        frame = archive.data(return_type="pandas")
        self.assertEqual(list(frame.columns)[3:7], ["solution_3", "objective", "measures_0", "measures_1"])
        self.assert_same(frame.solution_1.to_numpy(), [0, 1])

    def test_a_cvt_scales_its_measures(self):
        archive = qd.CVTArchive(solution_dim=1, centroids=[[0, 0], [1, 100]], ranges=[(0, 1), (0, 1000)])
        self.assert_same(archive.index_of([[0.1, 100], [0.9, 0]]), [0, 1])
        spread = qd.CVTArchive(solution_dim=1, centroids=2, ranges=[(10, 14)], seed=1)
        np.testing.assert_allclose(np.sort(spread.centroids[:, 0]), [11, 13], atol=0.05)

    def test_fronts_and_novelty(self):
        fronts = grid(objective_dim=2)
        fronts.add(np.zeros((3, 4)), [[1, 3], [3, 1], [1, 1]], [[0, 0]] * 3)
        self.assert_same(fronts.data("objective"), [[3, 1], [1, 3]])
        self.assertEqual(fronts.stats.qd_score, 3)
        novel = qd.DNSArchive(solution_dim=1, measure_dim=1, capacity=2, k_neighbors=1)
        novel.add([[0], [1], [2]], [3, 2, 1], [[0], [1], [50]])
        self.assert_same(novel.data("solution"), [[0], [2]])

    def test_bad_arguments_are_named(self):
        archive = grid()
        x0 = np.zeros(4)
        for words, call in [
            (r"solution: expected the shape \(n, 4\), got \(4,\)", lambda: archive.add(x0, [1], [[0, 0]])),
            (r"objective\[1\] is nan", lambda: archive.add([x0, x0], [1, np.nan], UNIT)),
            (r"measures: expected the shape \(1, 2\)", lambda: archive.add([x0], [1], UNIT)),
            ("go together", lambda: grid(learning_rate=0.1)),
            ("go together", lambda: grid(threshold_min=0)),
            ("min < max", lambda: qd.GridArchive(1, [2], [(1, 1)])),
            ("as many dims", lambda: qd.GridArchive(1, [2], UNIT)),
            ("number of cells", lambda: qd.GridArchive(1, [2**40] * 2, UNIT)),
            ("unknown field", lambda: archive.data("fitness")),
            ("outside its bounds", lambda: qd.GaussianEmitter(archive, sigma=1, x0=x0, bounds=[(1, 2)] * 4)),
            ("each of the 4 genes", lambda: qd.GaussianEmitter(archive, sigma=1, x0=x0, bounds=(0, 1))),
            ("either x0", lambda: qd.IsoLineEmitter(archive)),
            ("ranker: expected one of", lambda: qd.EvolutionStrategyEmitter(archive, x0=x0, sigma0=1, ranker="best")),
            ("made with another", lambda: qd.Scheduler(archive, [qd.IsoLineEmitter(grid(), x0=x0)])),
            ("listed twice", lambda: qd.Scheduler(archive, [qd.IsoLineEmitter(archive, x0=x0)] * 2)),
        ]:
            self.assertRaisesRegex(ValueError, words, call)
        self.assertTrue(archive.empty)


class Searches(PackageTest, ArrayTest):
    def test_it_is_the_search_of_the_sphere_study(self):
        """The first batch needs no objective, so it shows that both call the same emitter."""
        archive = qd.GridArchive(solution_dim=100, dims=[100, 100], ranges=[(-256, 256)] * 2)
        emitter = qd.GaussianEmitter(archive, sigma=0.5, x0=np.zeros(100), batch_size=540, seed=3)
        solutions = qd.Scheduler(archive, [emitter]).ask()
        self.troupe("study", "sphere", "--algorithm", "map-elites", "--iterations", 1, "--seed", 3, "--out", "out")
        for elite in troupe.load("out").elites:
            self.assert_same(solutions[elite.id], list(elite.genome.values()))

    def test_every_emitter_fills_the_map_within_its_bounds(self):
        start = {"x0": np.full(4, 0.1), "bounds": [(0, 1), (0, 1), None, (None, 0.4)], "batch_size": 30}
        for kind, rules in [
            (qd.GaussianEmitter, {"sigma": 0.1}),
            (qd.IsoLineEmitter, {"iso_sigma": 0.05}),
            (qd.EvolutionStrategyEmitter, {"sigma0": 0.2}),
            (qd.EvolutionStrategyEmitter, {"sigma0": 0.2, "es": "sep_cma_es", "ranker": "2rd", "restart_rule": 5}),
        ]:
            archive = grid()
            scheduler = qd.Scheduler(archive, [kind(archive, **start, **rules, seed=np.random.SeedSequence(1))])
            self.assertGreater(search(scheduler, 200).stats.coverage, 0.95)
            self.assertLessEqual(archive.data("solution")[:, 3].max(), 0.4)
            self.assertGreater(archive.stats.obj_max, 9.95)
            self.assertEqual(
                [scheduler.history[name][-1] for name in ("evaluations", "qd_score")], [6000, archive.stats.qd_score]
            )
        self.assertGreaterEqual(scheduler.emitters[0].restarts, 40)

    def test_ask_and_tell_alternate_and_a_refused_batch_stays_open(self):
        archive = grid()
        scheduler = qd.Scheduler(archive, [qd.GaussianEmitter(archive, sigma=1, initial_solutions=np.eye(4)[:2])])
        self.assertRaisesRegex(RuntimeError, "without ask", scheduler.tell, [], [])
        self.assert_same(scheduler.ask(), np.eye(4)[:2])
        self.assertRaisesRegex(RuntimeError, "twice", scheduler.ask)
        self.assertRaises(ValueError, scheduler.tell, [1], [[0, 0]])
        self.assertRaises(ValueError, scheduler.tell, [1, np.inf], UNIT)
        scheduler.tell([1, 2], UNIT)
        self.assertEqual((len(archive), len(scheduler.ask())), (1, 64))

    def test_solutions_that_are_repaired_in_place_are_stored_so_under_their_ids(self):
        archive = grid()
        archive.add_single([0.5] * 4, 0, [1, 1])
        scheduler = qd.Scheduler(archive, [qd.GaussianEmitter(archive, sigma=5, x0=np.zeros(4), seed=1)])
        told = {0: [0.5] * 4}
        for _ in range(3):
            first = scheduler.ask().copy()
            solutions = scheduler.ask(again=True)
            self.assert_same(solutions, first)
            np.clip(solutions, 0, 0.9, out=solutions)
            told |= dict(zip(scheduler.ids, solutions))
            scheduler.tell(*bowl(solutions))
        self.assertEqual((len(told), scheduler.evaluations), (193, 192))
        self.assert_same(archive.data("solution"), [told[id] for id in archive.data("id")])
        scheduler.ask()[3, 1] = np.nan
        self.assertRaisesRegex(ValueError, "solution 3 of the batch", scheduler.tell, *bowl(solutions))

    def test_what_would_be_ignored_is_refused(self):
        class Picky(qd.GridArchive):
            def add(self, *_):
                pass

        archive = Picky(4, [2, 2], UNIT)
        emitter = qd.GaussianEmitter(archive, sigma=0.5, x0=np.ones(4))
        self.assertRaisesRegex(TypeError, "never call Picky.add", qd.Scheduler, archive, [emitter])
        self.assert_same((emitter.sigma, emitter.x0, archive.dims), (0.5, np.ones(4), [2, 2]))
        for name in "sigma", "batch_size", "archive":
            self.assertRaisesRegex(AttributeError, "cannot be changed", setattr, emitter, name, 1)

    def test_an_emitter_that_knows_its_scheduler_is_freed(self):
        emitter = mock.Mock(spec=["ask", "tell"])
        emitter.scheduler = qd.Scheduler(grid(), [emitter])
        watch = weakref.ref(emitter)
        del emitter
        gc.collect()
        self.assertIsNone(watch())

    def test_constraints_lead_from_nowhere_to_a_small_feasible_region(self):
        def evaluate(solutions):
            return *bowl(solutions), np.abs(solutions[:, 2:] - 3).max(axis=1) - 0.2

        for constrained in False, True:
            archive = grid(constrained=constrained)
            emitter = qd.GaussianEmitter(archive, sigma=0.2, x0=np.zeros(4), seed=1)
            search(qd.Scheduler(archive, [emitter]), 200, evaluate)
            self.assertEqual(len(archive) > 100, constrained)
        self.assertLessEqual(np.abs(archive.data("solution")[:, 2:] - 3).max(), 0.2)

    def test_a_bandit_drops_an_emitter_of_your_own_that_never_helps(self):
        class Stubborn:
            heard = []

            def ask(self):
                return np.full((5, 4), 9)

            def tell(self, solution, objective, measures, add_info):
                self.heard.append((solution[0, 0], objective[0], measures.shape, list(add_info["status"])))
                if len(self.heard) == 1:
                    raise KeyError

        archive = grid()
        pool = [Stubborn(), qd.GaussianEmitter(archive, sigma=0.1, x0=np.zeros(4), seed=1)]
        scheduler = qd.BanditScheduler(archive, pool, num_active=1)
        self.assertRaises(KeyError, search, scheduler, 1)
        search(scheduler, 60)
        self.assertEqual(Stubborn.heard[:2], [(9, -279, (5, 2), [2] * 5), (9, -279, (5, 2), [0] * 5)])
        self.assertLess(len(Stubborn.heard), 30)


class Racing(ArrayTest):
    def test_its_elites_hold_where_single_evaluations_mislead(self):
        """The genes are tiny, so that none may be rounded."""

        def noisy(solutions):
            objective, measures = bowl(solutions * 1e4)
            return objective + dice.normal(0, 0.3, len(objective)), measures + dice.normal(0, 0.15, measures.shape)

        def held(archive):
            return np.mean(archive.index_of(archive.data("solution")[:, :2] * 1e4) == archive.data("index"))

        dice, bounds = np.random.default_rng(0), [(0, 1e-4)] * 3
        plain, raced = (qd.GridArchive(solution_dim=3, dims=[5, 5], ranges=UNIT) for _ in range(2))
        emitter = qd.GaussianEmitter(plain, sigma=1e-5, x0=np.zeros(3), bounds=bounds, batch_size=50, seed=1)
        search(qd.Scheduler(plain, [emitter]), 100, noisy)
        racing = qd.RacingScheduler(raced, budget=5000, bounds=bounds, seed=1)
        while not racing.finished:
            solutions = racing.ask()
            self.assertEqual(len(set(racing.seeds)), len(solutions))
            racing.tell(*noisy(solutions))

        self.assertEqual((racing.evaluations, len(racing.ask()), len(raced)), (5000, 0, 25))
        self.assertLess(held(plain), 0.5)
        self.assertGreater(held(raced), 0.9)
        self.assertAlmostEqual(raced.data("confidence").mean(), held(raced), delta=0.1)
        truth = bowl(raced.data("solution") * 1e4)[0]
        self.assertAlmostEqual(raced.data("expected_objective").mean(), truth.mean(), delta=0.03)
        self.assertRaisesRegex(RuntimeError, "RacingScheduler", raced.add_single, np.zeros(3), 1, [0, 0])

    def test_it_survives_ctrl_c_and_names_its_solutions(self):
        racing = qd.RacingScheduler(grid(), budget=500, bounds=UNIT * 2, seed=1)
        native, told = racing._native, {}

        def interrupted(*batch):
            native.tell(*batch)
            raise KeyboardInterrupt

        racing._native = mock.Mock(ask=native.ask, tell=interrupted)
        while not racing.finished:
            solutions = racing.ask()
            told |= dict(zip(racing.ids, solutions))
            self.assertRaises(KeyboardInterrupt, racing.tell, *bowl(solutions))
        self.assertEqual(racing.history["evaluations"][-1], 500)
        self.assert_same(racing.archive.data("solution"), [told[id] for id in racing.archive.data("id")])

    def test_it_needs_bounds_and_a_new_archive(self):
        self.assertRaisesRegex(ValueError, "finite bounds", qd.RacingScheduler, grid(), budget=100)
        used = grid()
        used.add_single(np.zeros(4), 1, [0, 0])
        self.assertRaisesRegex(ValueError, "empty archive", qd.RacingScheduler, used, budget=100, bounds=UNIT * 2)


class Pictures(ArrayTest):
    def drawn(self, draw, *arguments, **options):
        self.addCleanup(plt.close, "all")
        ax = draw(*arguments, plt.subplots()[1], **options)
        ax.figure.canvas.draw()
        return ax

    def colour_at(self, ax, x, y):
        mesh = ax.collections[0]
        corners = mesh.get_coordinates()
        column, row = np.searchsorted(corners[0, :, 0], x) - 1, np.searchsorted(corners[:, 0, 1], y) - 1
        return np.ma.filled(mesh.get_array(), np.nan).reshape(len(corners) - 1, -1)[row, column]

    def test_a_cell_is_drawn_where_its_measures_are(self):
        cvt = qd.CVTArchive(solution_dim=4, centroids=[[0.1, 0.9], [0.9, 0.1]], ranges=UNIT)
        for archive, draw in [(grid(), qd.grid_archive_heatmap), (cvt, qd.cvt_archive_heatmap)]:
            archive.add_single(np.zeros(4), 7, [0.12, 0.87])
            for transposed, colours in [(False, [7, np.nan]), (True, [np.nan, 7])]:
                ax = self.drawn(draw, archive, transpose_measures=transposed, aspect="equal", cbar_kwargs={"pad": 0})
                self.assert_same([self.colour_at(ax, 0.12, 0.87), self.colour_at(ax, 0.87, 0.12)], colours)
        line = qd.GridArchive(1, [4], [(0, 4)])
        line.add_single([0], 7, [2.5])
        self.assertEqual(self.colour_at(self.drawn(qd.grid_archive_heatmap, line), 2.5, 0.5), 7)

    def test_a_curve(self):
        archive = grid()
        scheduler = qd.Scheduler(archive, [qd.GaussianEmitter(archive, sigma=0.1, x0=np.zeros(4), seed=1)])
        search(scheduler, 3)
        (curve,) = self.drawn(qd.history_plot, scheduler, field="coverage").lines
        self.assert_same(curve.get_xydata()[-1], [192, archive.stats.coverage])


if __name__ == "__main__":
    unittest.main()
