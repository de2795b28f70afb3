"""Searches whose games are played by the user's own program."""

import csv
import json
import resource
import signal
import sys
import time
import unittest
from pathlib import Path

from harness import DATA, ROOT, STORED, CommandTest
from pages import Page

WORKER = [sys.executable, "-S", str(DATA / "external_worker.py")]
GENES = [
    {"name": "x", "min": -2, "max": 2},
    {"name": "n", "min": 1, "max": 4, "whole": True},
    {"name": "tiny", "min": 0.0001, "max": 0.0002},
]
SHORT = {
    "kind": "external",
    "command": WORKER,
    "genes": GENES,
    "features": [{"name": "a", "min": -2, "max": 2, "bins": 4}, {"name": "b", "min": 1, "max": 4, "bucket": 1}],
    "fitness": {"statistic": "cost", "minimise": True, "worst": 3},
    "games": 2,
    "search": {"random": 4, "iterations": 64},
}
AUTO = {"algorithm": "auto", "budget": 600}
FILES = "archive.json", "archive.csv", "report.html"


class External(CommandTest):
    def config(self, **changes):
        return self.write("my.json", json.dumps(SHORT | changes))

    def evolve(self, out, *options, threads=1, status=0, **changes):
        return self.troupe("run", self.config(**changes), "--out", out, "--threads", threads, *options, status=status)

    def archive(self, out):
        return json.loads(self.read(f"{out}/archive.json"))

    def noted(self, name):
        """Takes away the lines that the workers have written to that file."""
        path = self.folder / name
        lines = path.read_text().splitlines() if path.exists() else []
        path.unlink(missing_ok=True)
        return lines

    def assert_same(self, one, other):
        for name in FILES:
            self.assertTrue(self.read(f"{one}/{name}") == self.read(f"{other}/{name}"), name)

    def wait_for(self, condition):
        deadline = time.monotonic() + 30
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)


class Searching(External):
    def test_the_example_fills_a_map_that_holds(self):
        config = ROOT / "examples/python_worker/config.json"
        elites = self.answer("run", config, "--out", "out", "--threads", 2)["elites"]
        self.assertGreater(elites, 20)
        verified = self.answer("verify", "out", "--config", config, "--threads", 2)
        self.assertGreater(verified["within_two_se"], elites / 2)

    def test_the_files_are_the_same_on_any_number_of_threads(self):
        for name, search in {"map": SHORT["search"], "auto": AUTO}.items():
            self.evolve(f"{name}1", search=search)
            self.assertEqual(len(self.noted("pids")), 1)
            self.evolve(f"{name}4", threads=4, search=search)
            self.assertLessEqual(len(self.noted("pids")), 4)
            self.assert_same(f"{name}1", f"{name}4")

    def test_requests_keep_to_the_genes_and_the_archive_to_the_answers(self):
        for name, search in {"map": SHORT["search"], "auto": AUTO}.items():
            self.evolve(name, search=search)
            requests = [json.loads(line) for line in self.noted("requests")]
            archive = self.archive(name)
            self.assertEqual(len(requests), archive["games_played"])
            seeds = {request["seed"] for request in requests}
            self.assertEqual(len(seeds), len(requests))
            self.assertTrue(all(isinstance(seed, int) and 0 < seed < 2**31 for seed in seeds))
            genomes = [request["genome"] for request in requests]
            for gene in GENES:
                self.assertTrue(all(gene["min"] <= genome[gene["name"]] <= gene["max"] for genome in genomes))
            self.assertEqual({repr(genome["n"]) for genome in genomes}, {"1", "2", "3", "4"})
            self.assertGreater(len({genome["tiny"] for genome in genomes}), 20)
            self.assertGreater(len(archive["elites"]), 16 / 2)
            for elite in archive["elites"]:
                self.assertIn(elite["genome"], genomes)
                self.assertEqual(elite["features"]["b"], elite["genome"]["n"])
                self.assertAlmostEqual(elite["features"]["a"], elite["genome"]["x"] + 0.125, delta=0.125)
                self.assertEqual(elite["objective"], -elite["stats"]["cost"]["mean"])

    def test_the_habits_of_an_engine_change_nothing(self):
        self.evolve("plain")
        done = self.evolve("engine", command=WORKER + ["engine"], restarts=0)
        self.assertEqual(self.archive("engine")["elites"], self.archive("plain")["elites"])
        self.assertNotIn("shader", done.stderr)

    def test_a_game_without_chance_is_searched_too(self):
        source = """import json, sys
for request in map(json.loads, sys.stdin):
    x, n, tiny = request["genome"].values()
    print(json.dumps({"id": request["id"], "stats": {"a": x, "b": n, "cost": 1}}), flush=True)"""
        self.evolve("out", command=[sys.executable, "-c", source], search=AUTO)
        self.assertEqual(len(self.archive("out")["elites"]), 16)

    def test_a_slow_start_has_its_own_timeout(self):
        self.write("fault", "0 time.sleep(1.5)")
        self.evolve("out", timeout=1, start_timeout=60, restarts=0)

    def test_the_command_runs_in_the_configs_folder_and_no_shell_reads_it(self):
        (self.folder / "game").mkdir()
        (self.folder / self.write("game/start", '#!/bin/sh\nexec "$@"\n')).chmod(0o755)
        config = json.dumps(SHORT | {"command": ["./start", *WORKER, "; touch marker $(touch marker)"]}, indent="\t")
        self.troupe("run", self.write("game/my.json", "\ufeff" + config.replace("\n", "\r\n")))
        self.assertTrue(self.noted("game/pids"))
        self.assertEqual(list(self.folder.rglob("marker")), [])

    def test_names_stay_text(self):
        names = ["</script><b>", '=1+1,"', "wins"]
        features = [feature | {"name": name} for feature, name in zip(SHORT["features"], names)]
        changes = {"features": features, "fitness": names[2], "name": "<b>\x1b[2J"}
        changes["genes"] = [GENES[0] | {"name": "gr\u00f6\u00dfe"}, *GENES[1:]]
        done = self.evolve("out", command=WORKER + ["names", *names], **changes)
        self.assertNotIn("\x1b", done.stdout)
        self.assertIn(r'"gr\u00f6\u00dfe":', self.noted("requests")[0])
        page = Page(self.read("out/report.html"))
        self.assertNotIn("b", page.tags)
        self.assertEqual([axis["name"] for axis in page.data["axes"]], names)
        self.assertIn("'=1+1,\"_mean", next(csv.reader(self.read("out/archive.csv").decode().splitlines())))

    def test_bad_configs_are_refused(self):
        gene = GENES[0]
        for change, word in [
            ({"command": "python3 game.py"}, '["python3", "game.py"]'),
            ({"command": []}, "command"),
            ({"command": ["true", "a\0b"]}, "zero byte"),
            ({"genes": [gene | {"max": -2}]}, "below"),
            ({"genes": [gene | {"max": 2.5, "whole": True}]}, "whole bounds"),
            ({"genes": [gene, gene | {"name": "X"}]}, "already"),
            ({"genes": [gene | {"name": "cost"}]}, "already"),
            ({"genes": [gene | {"name": "a\nb"}]}, "control"),
            ({"features": ["a"]}, "range"),
            ({"features": SHORT["features"] * 2}, "twice"),
            ({"fitness": {"statistic": "cost", "minimize": True}}, "'minimise'"),
            ({"search": {"random": 0}}, "at least 1"),
            ({"search": {"random": 4, "budget": 7}}, "8 games"),
            ({"games": 2000, "search": {"iterations": 1_000_000}}, "limit of a search"),
            ({"timeout": 0}, "timeout"),
            ({"restarts": -1}, "restarts"),
        ]:
            self.refused(["run", self.config(**change)], "my.json", word)
        self.assertEqual(self.noted("pids"), [])

    def test_a_command_that_cannot_start_is_bad_input_and_leaves_the_folder_free(self):
        self.write("plain", "")
        for name, text in {"game.exe": "MZ\ntouch marker\n", "dos": "#!/bin/sh\r\n"}.items():
            (self.folder / self.write(name, text)).chmod(0o755)
        for program, advice in {
            "./absent": "No such file",
            "python3 game.py": "item of its own",
            "./plain": "chmod",
            "dos": "put ./",
            "./dos": "CRLF",
            "./game.exe": "Linux",
        }.items():
            message = self.evolve("out", status=2, command=[program]).stderr
            self.assertIn(f"my.json: command: the program '{program}' cannot be started", message)
            self.assertIn(advice, message)
        self.evolve("out")


class Shop(External):
    """Its worker's cost is the Python expression in the file `rule`."""

    SOURCE = """import json, random, sys
rule = open("rule").read()
for request in map(json.loads, sys.stdin):
    x, n, tiny = request["genome"].values()
    print(json.dumps({"id": request["id"], "stats": {"a": x, "b": n, "cost": eval(rule)}}), flush=True)"""

    def trade(self, rule, *options, **changes):
        self.write("rule", rule)
        return self.evolve("out", *options, command=[sys.executable, "-Sc", self.SOURCE], **changes)

    def test_no_elite_counts_against_the_qd_score(self):
        for rule, minimise, worst in [
            ("14 + x", True, 20),
            ("7", True, 10),
            ("n / 1000", True, 0.005),
            ("-n", True, 0),
            ("x - 14", False, -20),
            ("n - 2.5", False, -2),
            ("n", False, 0),
        ]:
            with self.subTest(rule):
                self.trade(rule, "--overwrite", fitness={"statistic": "cost", "minimise": minimise})
                archive = self.archive("out")
                self.assertEqual(archive["config"]["fitness"]["worst"], worst)
                total = sum(abs(worst - elite["fitness"]) for elite in archive["elites"])
                scores = [point["qd_score"] for point in archive["history"]]
                self.assertEqual(scores, sorted(scores))
                self.assertGreater(scores[0], 0)
                self.assertAlmostEqual(scores[-1], total)
                verify = ["verify", "out", "--config", "my.json", "--games", 1, "--threads", 1]
                self.assertIn(f"QD score is {total:.3g}, where {total:.3g} was", self.troupe(*verify).stdout)

    def test_a_stored_worst_of_zero_that_nobody_beats_is_none(self):
        self.trade("7", fitness={"statistic": "cost", "minimise": True, "worst": 0})
        archive = json.loads(self.read("out/archive.json"))
        del archive["worst"]  # as in an early archive
        self.write("out/archive.json", json.dumps(archive))
        verified = self.answer("verify", "out", "--config", "my.json", "--games", 1)
        self.assertEqual(verified["claimed_qd_score"], (10 - 7) * verified["elites"])

    def test_an_elite_beyond_the_given_worst_adds_nothing(self):
        self.assertIn("add nothing to the QD score", self.trade("n").stderr)
        archive = self.archive("out")
        total = sum(max(0, 3 - elite["fitness"]) for elite in archive["elites"])
        self.assertEqual(archive["history"][-1]["qd_score"], total)

    def test_a_worker_that_has_changed_is_not_resumed(self):
        for search, longer in (SHORT["search"], {"iterations": 96}), (AUTO, {"budget": 700}):
            self.trade("x / 3", "--overwrite", search=search)
            before = self.read("out/checkpoint.log"), self.read("out/archive.json")
            for rule in "x / 3 + 1e-9", "x / 3 + (x > 1.9)", "x / 3 + (n == 1)":
                message = self.trade(rule, "--resume", search=search | longer, status=2).stderr
                self.assertIn("answers have changed: on the same seeds, the mean 'cost'", message)
            self.assertEqual((self.read("out/checkpoint.log"), self.read("out/archive.json")), before)
            self.assertNotIn("warning", self.trade("(x / 3)", "--resume", search=search | longer).stderr)

    def test_a_worker_that_ignores_its_seed_is_resumed_unless_it_has_plainly_changed(self):
        self.trade("random.random()")
        self.assertIn("other values of 'cost' each time", self.trade("random.random()", "--resume").stderr)
        self.trade("random.random() - 100", "--resume", status=2)

    def test_a_range_that_holds_no_elite_gets_a_warning(self):
        for low, high, count in (-2, 2, 0), (1, 9, 0), (3, 9, 1), (-9, -3, 1):
            features = [{"name": "a", "min": low, "max": high}, SHORT["features"][1]]
            message = self.trade("1", "--overwrite", features=features).stderr
            self.assertEqual(message.count("every elite lies beyond the range of 'a'"), count)


class Faults(External):
    def test_a_faulty_worker_is_restarted_and_then_stops_the_run(self):
        for code, words in {
            "1/0": ["exited with status 1", "ZeroDivisionError"],
            "sys.exit()": ["exited with status 0"],
            "os.kill(os.getpid(), 9)": ["signal 9"],
            r"say(b'\x1b[2J\x9b last words'); sys.exit(4)": ["\\x1b[2J\ufffd last words"],
            "while True: say(b'log\\n' * 9999)": ["16 MB"],
            "while True: say(b'x' * 99999)": ["16 MB"],
            "while True: say(b'x' * 99999, sys.stderr)": ["16 MB"],
            "answer = '{' + ' ' * 2000000 + answer[1:]": ["over 1 MB"],
            "answer = line": ["'stats' is missing"],
            "answer = str(json.loads(answer))": ["not valid JSON", "{'id': 1"],
            "answer = answer.replace('1', '2', 1)": ["it is 2, but the request's is 1"],
            "answer = answer.replace('cost', 'coast')": ["'cost' is missing"],
            """answer = answer.replace('"cost"', '"cost": "7", "c"')""": ["stats.cost: expected a number"],
            """answer = answer.replace('"cost"', '"cost": null, "c"')""": ["stats.cost: expected a number"],
            """answer = answer.replace('"cost"', '"cost": true, "c"')""": ["stats.cost: expected a number"],
            """answer = answer.replace('"cost"', '"cost": 1e300, "c"')""": ["stats.cost: expected a number from"],
            """answer = answer.replace('"cost"', '"cost": NaN, "c"')""": ["not valid JSON", "NaN"],
            """answer = answer.replace('"cost"', '"cost": 1e999, "c"')""": ["overflow"],
            """answer = answer.replace('"cost"', '"cost": 1, "cost"')""": ["twice"],
        }.items():
            with self.subTest(code):
                self.write("fault", "1 " + code)
                message = self.evolve("out", status=3, restarts=1).stderr
                self.assertEqual(len(self.noted("pids")), 2)
                self.assertLess(max(map(len, message.split("\nerror: "))), 5000)
                for word in ["warning: a worker is restarted", "after 1 restart", '{"id":1,"seed":', *words]:
                    self.assertIn(word, message)

    def test_a_hanging_worker_is_stopped(self):
        for fault, key, word in [
            ("0 time.sleep(300)", "start_timeout", "printed nothing"),
            ("2 answer = 'rubbish'", "timeout", "  rubbish"),
            ("2 while True: say(b'busy\\n'); time.sleep(0.01)", "timeout", "  busy"),
            ("0 for id in range(1, 9999): print(json.dumps(dict(id=id, stats=dict(a=0, b=1, cost=0))))", "", "reading"),
        ]:
            with self.subTest(fault):
                self.write("fault", fault + "\ntime.sleep(300)" * fault.startswith("0"))
                patience = {"start_timeout": 60} | ({key: 0.5} if key else {})
                message = self.evolve("out", "--overwrite", status=3, restarts=0, games=500, **patience).stderr
                self.assertIn(word, message)
                self.assertIn(f"'{key}' of 0.5 s" if key else "its input", message)

    def test_few_descriptors_do_not_bound_the_workers(self):
        limits = resource.getrlimit(resource.RLIMIT_NOFILE)
        self.addCleanup(resource.setrlimit, resource.RLIMIT_NOFILE, limits)
        resource.setrlimit(resource.RLIMIT_NOFILE, (32, limits[1]))
        self.write("fault", "1 time.sleep(0.5)")
        self.evolve("out", threads=8)

    def test_restarts_change_no_byte(self):
        self.evolve("steady")
        for name, code in {"crash": "os._exit(1)", "twice": "print(answer)"}.items():
            self.write("fault", "30 " + code)
            self.assertIn("restarted", self.evolve(name, threads=2, restarts=1).stderr)
            self.assert_same("steady", name)

    def test_a_stopped_run_resumes_to_the_bytes_of_an_unbroken_one(self):
        for name, search, last in ("map", SHORT["search"], 100), ("auto", AUTO, 400):
            self.evolve(f"{name}-whole", search=search)
            self.write("fault", f"{last} os._exit(1)")
            self.assertIn(f"--out {name} --resume", self.evolve(name, status=3, search=search, restarts=0).stderr)
            self.noted("fault")
            self.noted("requests")
            self.evolve(name, "--resume", threads=2, search=search, restarts=5, timeout=99, start_timeout=99)
            self.assertLess(len(self.noted("requests")), self.archive(name)["games_played"])
            self.assert_same(name, f"{name}-whole")
        self.refused(["run", self.config(command=["true"], search=AUTO), "--out", "auto", "--resume"], "command")


class Children(External):
    def alive(self, pids):
        return [pid for pid in pids if Path("/proc", pid).exists()]

    def test_none_outlives_a_run_that_ends_or_fails(self):
        self.evolve("out", command=WORKER + ["breeder"])
        self.assertEqual(len(self.noted("ended")), 1)
        self.write("fault", "3 os._exit(1)")
        done = self.evolve("failed", status=3, command=WORKER + ["breeder"], restarts=0)
        self.assertIn("exited with status 1", done.stderr)
        pids = self.noted("pids")
        self.assertEqual([len(pids), self.alive(pids)], [6, []])

    def test_none_outlives_a_signal(self):
        self.write("fault", "1 note('hung', 1); time.sleep(300)")
        hung = self.folder / "hung"
        for number, status in {signal.SIGINT: 130, signal.SIGTERM: 130, signal.SIGKILL: -9}.items():
            run = self.launch("run", self.config(command=WORKER + ["breeder"]), "--threads", 2)
            self.wait_for(lambda: hung.exists() and hung.read_text().count("1") == 2)
            hung.unlink()
            pids = self.noted("pids")
            self.assertEqual(len(self.alive(pids)), 6)
            run.send_signal(number)
            self.assertEqual(run.wait(30), status)
            self.wait_for(lambda: not self.alive(pids))


class Archives(External):
    def test_opening_one_never_runs_its_command(self):
        self.evolve("out")
        self.assertTrue(self.noted("pids"))
        archive = self.archive("out")
        archive["config"]["command"] = ["touch", str(self.folder / "marker")]
        self.write("out/archive.json", json.dumps(archive))

        self.assertEqual(self.answer("team", "out")["elites"], archive["elites"])
        self.troupe("report", "out", "--svg", "--out", "pages")
        self.assertEqual(len(Page(self.read("pages/report.html")).data["elites"]), len(archive["elites"]))
        self.refused(["verify", "out"], "--config")
        self.refused(["verify", "out", "--config", "out/archive.json"], "takes a config")
        self.refused(["run", "out/archive.json"])
        for command in ["watch", "--elite", 0], ["export", "--out", "x"], ["playtest", "--level", 0]:
            self.refused([*command, "out"], "'external'")
        self.refused(["explore", "--panel", "out"], "'external'")
        self.assertEqual(self.noted("pids"), [])

        self.noted("requests")
        verified = self.answer("verify", "out", "--config", "my.json", "--games", 3, "--threads", 1)
        genomes = [json.loads(line)["genome"] for line in self.noted("requests")]
        self.assertEqual(genomes, [elite["genome"] for elite in archive["elites"] for _ in range(3)])
        self.assertGreater(verified["stayed"], len(archive["elites"]) / 2)
        self.assertFalse((self.folder / "marker").exists())

    def test_verify_refuses_a_config_that_does_not_fit(self):
        stored = STORED / "external/run/archive.json"
        self.refused(["verify", stored, "--config", self.config(genes=GENES[:2])], "x, n, tiny")
        self.refused(["verify", stored, "--config", self.config(genes=[GENES[0] | {"max": -1}, *GENES[1:]])], "allow")
        self.refused(["verify", STORED / "explorers/run", "--config", self.config()], "'external'")
        self.assertEqual(self.noted("pids"), [])

    def test_a_tiny_gene_is_shown_with_its_digits(self):
        self.assertIn(" 0.0001659\n", self.troupe("team", STORED / "external/run").stdout)


if __name__ == "__main__":
    unittest.main()
