"""What a config can ask of any kind of search: algorithms, archives, fitnesses and statistics of its own."""

import csv
import json
import re
import shutil
import sys
import unittest
import zlib

from harness import DATA, SMALL, CommandTest
from searches import KNOWN, KNOWN_WORKER, SEARCHES, truth_of

ORCHARD = SMALL | {"game": str(DATA / "orchard.txt"), "level": str(DATA / "orchard_level.txt")}
EXPLORERS = {"kind": "explorers", "world": "waste", "explorer": {"seconds": 5}}
PARAMETERS = {"kind": "levels", "generator": "starhunt", "games": 1}
TILES = {"kind": "levels", "game": "zelda", "level": 0, "judge": {"iterations": 5, "games": 1}, "repair": True}


class Searching(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("worker.py", KNOWN_WORKER)

    def search(self, config, *options, out="out"):
        self.write("my.json", json.dumps(config))
        self.troupe("run", "my.json", "--out", out, "--engine", "interpreted", *(options or ["--overwrite"]))
        return json.loads(self.read(f"{out}/archive.json"))

    def means(self, archive, name):
        return [elite["stats"][name]["mean"] for elite in archive["elites"]]


class Algorithms(Searching):
    def cut_checkpoint(self, batches):
        """Leaves in out/ what a kill after that many batches would."""
        lines = self.read("out/checkpoint.log").splitlines(keepends=True)
        self.assertGreater(len(lines), batches)
        log = b"".join(lines[:batches])
        head = json.loads(self.read("out/checkpoint.json")) | {"log_bytes": len(log), "log_crc32": zlib.crc32(log)}
        self.write("out/checkpoint.json", json.dumps(head))
        for name in "archive.json", "archive.csv", "report.html":
            (self.folder / "out" / name).unlink()

    def test_each_gives_the_same_bytes_on_any_threads_after_a_break_and_from_its_own_archive(self):
        for name, changes in SEARCHES.items():
            with self.subTest(name):
                archive = self.search(KNOWN | changes, "--threads", 1, "--overwrite")
                whole = self.read("out/archive.json")
                self.assertGreaterEqual(len(archive["elites"]), 4)
                self.cut_checkpoint(4)
                self.search(KNOWN | changes, "--threads", 3, "--resume")
                self.assertTrue(self.read("out/archive.json") == whole)
                self.search(archive["config"], out="again")
                self.assertTrue(self.read("again/archive.json") == whole)
                for elite in archive["elites"]:
                    self.assertIn(elite["genome"]["y"], range(10, 21))
                replayed = self.answer("verify", "out", "--games", 5, "--config", "my.json")
                self.assertEqual(replayed["claimed_qd_score"], archive["qd_score"])
                self.assertEqual(len(self.answer("team", "out")["elites"]), len(archive["elites"]))
                self.troupe("team", "out", "--axes", "gain,across")
                self.troupe("report", "out", "--svg", "--overwrite")

    def test_each_can_be_extended(self):
        for name, changes in SEARCHES.items():
            with self.subTest(name):
                self.search(KNOWN | changes, "--overwrite", "--set", "search.budget=210")
                self.assertEqual(self.search(KNOWN | changes, "--resume")["games_played"], 600)

    def test_every_kind_with_real_genes_takes_them(self):
        for kind, budget in (ORCHARD, 96), (EXPLORERS, 400), (PARAMETERS, 24):
            for algorithm in "cma-mae", "dns":
                with self.subTest(kind=kind.get("kind"), algorithm=algorithm):
                    archive = self.search(kind | {"search": {"algorithm": algorithm, "budget": budget, "batch": 8}})
                    self.assertEqual(archive["config"]["search"]["algorithm"], algorithm)
                    self.assertEqual(self.answer("verify", "out", "--games", 4)["elites"], len(archive["elites"]))
                    self.assertTrue(archive["elites"])
        tiles = TILES | {"search": {"algorithm": "cma-me"}}
        self.refused(["run", self.write("my.json", json.dumps(tiles))], "search: 'cma-me' varies real numbers")

    def test_a_batch_too_small_for_its_emitters_is_refused(self):
        config = self.config(search={"algorithm": "cma-me", "batch": 3, "active": 2})
        self.refused(["run", config], "search.batch: its emitters cannot share 3, as CMA-ES needs")

    def test_an_elite_of_a_cvt_is_in_the_cell_of_the_nearest_centroid(self):
        archive = self.search(KNOWN | SEARCHES["cvt"])
        self.assertEqual(len(archive["centroids"]), 12)
        for elite in archive["elites"]:
            place = list(elite["features"].values())
            distances = [sum((a - b) ** 2 for a, b in zip(place, centroid)) for centroid in archive["centroids"]]
            self.assertEqual(elite["cell"], [distances.index(min(distances))])

    def test_no_elite_of_a_pareto_front_beats_another_in_everything(self):
        elites = self.search(KNOWN | SEARCHES["mome"])["elites"]
        pairs = [(a, b) for a in elites for b in elites if a["cell"] == b["cell"] and a["fitness"] > b["fitness"]]
        self.assertTrue(pairs)
        for fitter, other in pairs:
            self.assertGreater(fitter["stats"]["gain"]["sd"], other["stats"]["gain"]["sd"])


class Honesty(Searching):
    def test_what_is_expected_is_near_the_truth_and_the_doubtful_are_marked(self):
        fine = [{"name": name, "min": 0, "max": 1, "bins": 10} for name in ("across", "up")]
        for search in {"budget": 3000}, {"algorithm": "map-elites", "budget": 3000}:
            with self.subTest(search):
                archive = self.search(KNOWN | {"features": fine, "search": search})
                best, held = {}, 0
                for elite in archive["elites"]:
                    truth = truth_of(elite["genome"])
                    cell = tuple(min(9, int(10 * truth[name])) for name in ("across", "up"))
                    best[cell] = max(best.get(cell, 0), truth["gain"] - archive["worst"])
                    held += list(cell) == elite["cell"]
                self.assertAlmostEqual(archive["expected"], held, delta=0.12 * len(archive["elites"]))
                self.assertAlmostEqual(archive["qd_score"], sum(best.values()), delta=0.1 * sum(best.values()))
                self.assertEqual(archive["history"][-1]["qd_score"], archive["qd_score"])
                doubtful = [elite["id"] for elite in archive["elites"] if elite["confidence"] < 0.7]
                marked = re.findall(r" (\d+)\?", self.troupe("team", "out").stdout)
                self.assertEqual(sorted(map(int, marked)), sorted(doubtful))
        self.assertTrue(doubtful)

    def test_chosen_cells_follow_the_noise_and_the_budget(self):
        def bins(noise, budget):
            command = [sys.executable, "worker.py", str(noise)]
            archive = self.search(KNOWN | {"command": command, "search": {"budget": budget}})
            self.assertGreater(archive["expected"], 0.75 * len(archive["elites"]))
            return archive["config"]["features"][0]["bins"]

        self.assertLess(bins(0.4, 1500), bins(0.1, 1500))
        self.assertLess(bins(0.4, 1500), bins(0.4, 8000))

    def test_single_games_give_no_confidence(self):
        archive = self.search(KNOWN | {"games": 1, "search": {"algorithm": "line", "budget": 50}})
        self.assertEqual({elite["confidence"] for elite in archive["elites"]}, {None})
        self.assertIsNone(self.answer("verify", "out", "--games", 1, "--config", "my.json")["expected"])


class OwnStatistics(Searching):
    def test_a_team_counts_by_sprite_and_by_family(self):
        define = {"picked": "touched.Apple + touched.pear", "fruit": "touched.fruit", "cut": "hit.weed + hit.wasp"}
        fitness = {"statistic": "picked", "minimise": True}
        archive = self.search(ORCHARD | {"define": define, "features": ["cut", "ticks"], "fitness": fitness})
        self.assertEqual(self.means(archive, "picked"), self.means(archive, "fruit"))
        self.assertEqual(self.means(archive, "cut"), self.means(archive, "hits"))
        self.assertEqual([-elite["objective"] for elite in archive["elites"]], self.means(archive, "picked"))
        self.assertGreater(min(max(self.means(archive, name)) for name in define), 0)
        self.assertIn("cut", self.answer("verify", "out", "--games", 2)["replays"][0]["features"])
        self.troupe("watch", "out", "--json")
        self.troupe("playtest", "out", "--level", ORCHARD["level"], "--games", 1)

    def test_an_unknown_sprite_is_refused_with_its_place(self):
        config = self.write("my.json", json.dumps(ORCHARD | {"define": {"x": "1 + hit.wisp"}}))
        self.refused(["run", config], "my.json: define.x: at character 5 ", "did you mean 'wasp'?")

    def test_every_other_kind_has_them(self):
        search = {"search": {"random": 4, "iterations": 2}}
        for kind, name in (KNOWN, "up"), (EXPLORERS, "distance"), (PARAMETERS, "tour"), (TILES, "density"):
            with self.subTest(kind["kind"]):
                archive = self.search(kind | search | {"define": {"twice": f"2 * {name}"}, "fitness": "twice"})
                self.assertEqual([e["fitness"] for e in archive["elites"]], [2 * x for x in self.means(archive, name)])
                config = ["--config", "my.json"] if kind is KNOWN else []
                stats = self.answer("verify", "out", "--games", 4, *config)["replays"][0]["stats"]
                self.assertEqual(stats["twice"]["mean"], 2 * stats[name]["mean"])

    def test_the_table_has_named_columns_and_an_earlier_one_without_them_is_replaced(self):
        elites = self.search(ORCHARD)["elites"]
        table = self.read("out/archive.csv").decode()
        for elite, row in zip(elites, csv.DictReader(table.splitlines()), strict=True):
            named = elite["genome"] | elite["features"] | {"confidence": elite["confidence"]}
            self.assertEqual({name: float(row[name]) for name in named}, named)
        columns = table.split(",").index("index") + 1
        self.write("out/archive.csv", "".join(",".join(row[:columns]) + "\n" for row in csv.reader(table.splitlines())))
        self.search(ORCHARD, "--resume")
        self.assertEqual(self.read("out/archive.csv").decode(), table)


class Comparing(Searching):
    def setUp(self):
        super().setUp()
        self.write("my.json", json.dumps(KNOWN | {"search": {"budget": 600}}))

    def test_seeds_and_settings_give_what_single_runs_of_that_config_do(self):
        runs = self.answer("run", "my.json", "--seeds", "2..3", "--set", "search.algorithm=line", "--out", "both")[
            "runs"
        ]
        self.assertEqual([run["archive"] for run in runs], [f"both/seed-{seed}/archive.json" for seed in (2, 3)])
        self.search(KNOWN | {"search": {"budget": 600, "algorithm": "line"}, "seed": 3})
        self.assertTrue(self.read("out/archive.json") == self.read("both/seed-3/archive.json"))
        self.refused(["run", "my.json", "--seeds", "1..2", "--out", "both"], "seed-2", "--resume")
        self.assertIn(
            "compare both", self.troupe("run", "my.json", "--seeds", "1..3", "--out", "both", "--resume").stdout
        )

    def test_runs_are_grouped_by_config_and_verified(self):
        self.troupe("run", "my.json", "--seeds", "1..4", "--out", "auto")
        idle = ["--set", "search.algorithm=line", "--set", "search.sigma=0.001"]
        self.troupe("run", "my.json", "--seeds", "1..4", "--out", "idle", *idle)
        replay = ["--games", 10, "--config", "my.json"]
        found = self.answer("compare", "auto", "idle", *replay, "--out", "pages")
        self.assertEqual([group["label"] for group in found["groups"]], ["auto", "line"])
        self.assertEqual(found["tests"][0]["coverage"], {"superiority": 1, "p": 2 / 70})

        group = found["groups"][0]
        scores = sorted(run["qd_score"] for run in group["runs"])
        self.assertEqual(
            (group["curve"][-1]["qd_score"]["low"], group["curve"][-1]["qd_score"]["high"]), (scores[0], scores[3])
        )
        self.assertEqual([point["games"] // 150 for point in group["curve"]], [1, 2, 3, 4])
        verified = self.answer("verify", "auto/seed-1", *replay)
        self.assertEqual(group["runs"][0]["cells"], verified["cells"])
        self.assertAlmostEqual(group["runs"][0]["qd_score"], verified["corrected_qd_score"])
        self.assertIn("1 in 100%", self.troupe("compare", "auto", "idle", *replay, "--out", "pages").stdout)

    def test_what_cannot_be_compared_is_refused(self):
        self.troupe("run", "my.json", "--out", "first")
        shutil.copytree(self.folder / "first", self.folder / "copy")
        self.refused(["compare", "first", "copy", "--config", "my.json"], "would count twice")
        self.refused(["compare", "first"], "--config")
        self.refused(["compare", "cache"], "cache")
        self.troupe("run", "my.json", "--out", "first/noisier", "--set", 'command[2]="0.2"')
        self.refused(["compare", "first", "--config", "my.json"], "noisier/archive.json: its command is not that of")
        for name, formula in ("k", "up"), ("K", "across"):
            changes = [f'define={{"{name}": "{formula}", "y2": "2 * {name}"}}', "fitness=y2"]
            self.troupe("run", "my.json", "--out", formula, "--set", changes[0], "--set", changes[1])
        self.refused(["compare", "up", "across", "--config", "my.json"], "in another way")
        self.troupe("run", self.config(), "--out", "team")
        self.refused(["compare", "team", "first"], "another kind of search")
        self.write("team/comparison.html", "my notes")
        self.refused(["compare", "team", "--out", "team"], "comparison.html")


if __name__ == "__main__":
    unittest.main()
