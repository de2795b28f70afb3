"""troupe.run, load, verify, solve and playtest do what the commands do."""

import contextlib
import html
import inspect
import io
import json
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from harness import DATA, ROOT, SMALL, STORED
from support import PackageTest

import troupe

GAME, LEVEL, WALLED = DATA / "orchard.txt", DATA / "orchard_level.txt", DATA / "orchard_walled.txt"
LONG = SMALL | {"search": {"algorithm": "map-elites", "random": 2, "iterations": 400}}
ENDLESS = SMALL | {"search": {"algorithm": "map-elites", "random": 2, "iterations": 1_000_000}}
QUIET = {"progress": False}


class Run(PackageTest):
    def test_a_config_gives_the_same_bytes_as_on_the_command_line(self):
        summary = self.answer("run", self.config(), "--out", "cli", "--seed", 7)
        with_numpy = SMALL | {"games": np.int64(3), "features": np.array(SMALL["features"])}
        for out, config in [("dict", with_numpy), ("text", "my.json"), ("-path", Path("my.json"))]:
            result = troupe.run(config, out=out, seed=7, threads=1, **QUIET)
            for name in "archive.json", "archive.csv", "report.html":
                self.assertEqual(self.read(f"{out}/{name}"), self.read(f"cli/{name}"))
            self.assertEqual(len(result.elites), summary["elites"])
            self.assertEqual(result.path, self.folder / out / "archive.json")
        self.assertEqual(troupe.run(SMALL, **QUIET).path, self.folder / "runs/config-1/archive.json")

    def test_two_searches_run_at_once(self):
        both_playing = threading.Barrier(2, timeout=300)

        def search(seed):
            meetings = [both_playing.wait]
            troupe.run(LONG, f"both{seed}", seed=seed, progress=lambda *_: meetings and meetings.pop()())

        with ThreadPoolExecutor() as pool:
            list(pool.map(search, [1, 2]))
        for seed in 1, 2:
            self.troupe("run", self.config(**LONG), "--out", seed, "--seed", seed)
            self.assertEqual(self.read(f"both{seed}/archive.json"), self.read(f"{seed}/archive.json"))

    def test_ctrl_c_keeps_the_work(self):
        def press(done, total):
            if done > 30 and not pressed:
                pressed.append(total)
                threading.Thread(target=os.kill, args=(os.getpid(), signal.SIGINT)).start()

        pressed = []
        with self.assertRaises(KeyboardInterrupt) as caught:
            troupe.run(ENDLESS, "out", progress=press)
        kept = caught.exception.result
        self.assertIn("resume=True", str(caught.exception))
        self.assertFalse(kept.finished)
        self.assertGreater(kept.games_played, 20)
        self.assertEqual(troupe.load("out").elites, kept.elites)

        def press_later(done, _):
            if done > kept.games_played + 30:
                raise KeyboardInterrupt

        with self.assertRaises(KeyboardInterrupt) as caught:
            troupe.run(ENDLESS, "out", resume=True, progress=press_later)
        self.assertGreater(caught.exception.result.games_played, kept.games_played)
        self.assertRaisesRegex(troupe.InputError, "cannot resume", troupe.run, ENDLESS, "out", resume=True, seed=2)

    def test_an_event_stops_every_long_call_while_other_threads_run(self):
        team = troupe.run(SMALL, "team", **QUIET)
        for call in [
            lambda **given: troupe.run(ENDLESS, "out", **given),
            lambda **given: troupe.verify(team, games=1_000_000, **given),
            lambda **given: troupe.solve("digdug", 0, shortest=True, effort=10**12, **given),
            lambda **given: troupe.playtest("zelda", 0, games=10_000, **given),
        ]:
            stop = threading.Event()
            threading.Timer(0.3, stop.set).start()
            with self.assertRaises(troupe.Interrupted):
                call(stop=stop, **QUIET)

    def test_progress_is_shown_unless_it_is_refused(self):
        class Screen(io.StringIO):
            def isatty(self):
                return True

            def write(self, text):
                if text.rstrip().endswith(" left"):
                    stop.set()
                return super().write(text)

        stop = threading.Event()
        with contextlib.redirect_stderr(Screen()) as screen, self.assertRaises(troupe.Interrupted):
            troupe.run(ENDLESS, "shown", stop=stop)
        self.assertRegex(screen.getvalue(), r"engine: compiled, built in\n(.|\n)*\r\d+ of \d+ games \(0%\), about ")
        with contextlib.redirect_stderr(Screen()) as screen:
            troupe.run(SMALL, "quiet", **QUIET)
        self.assertEqual(screen.getvalue(), "")

    def test_python_may_exit_while_daemon_threads_work(self):
        script = f"""
import threading, numpy, troupe
playing = threading.Event()
def breed():
    archive = troupe.qd.GridArchive(500, [9], [(0, 1)])
    scheduler = troupe.qd.Scheduler(archive, [troupe.qd.GaussianEmitter(archive, sigma=1, x0=[0] * 500)])
    while True:
        scheduler.tell(numpy.zeros(64), scheduler.ask()[:, :1])
def search():
    troupe.run({ENDLESS!r}, "out", progress=lambda done, _: done > 30 and playing.set())
for work in breed, search:
    threading.Thread(target=work, daemon=True).start()
playing.wait()
"""
        done = subprocess.run([sys.executable, "-B", "-W", "ignore", "-c", script], capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        self.assertGreater(troupe.load("out").games_played, 20)

    def test_the_working_folder_may_change_meanwhile(self):
        Path("elsewhere").mkdir()
        team = troupe.run(LONG, "out", progress=lambda *_: os.chdir(self.folder / "elsewhere"))
        self.assertEqual((team.path, team.finished), (self.folder / "out/archive.json", True))

    def test_a_fault_in_the_progress_function_stops_the_search(self):
        with self.assertRaises(ZeroDivisionError):
            troupe.run(ENDLESS, "out", progress=lambda done, total: done / 0)
        self.assertFalse(troupe.load("out").finished)


class Answers(PackageTest):
    def test_solve(self):
        for level, status in [(LEVEL, 0), (WALLED, 1)]:
            ours = troupe.solve(GAME, level, shortest=True, seed=3, **QUIET)
            command = ["solve", "--game", GAME, "--level", level, "--shortest", "--seed", 3, "--json"]
            theirs = json.loads(self.troupe(*command, status=status).stdout)
            theirs["search"]["cpu_seconds"] = ours.search.cpu_seconds
            self.assertEqual(ours.fields, theirs)
            self.assertEqual(
                (ours.verdict, ours["moves"], bool(ours)), (theirs["verdict"], theirs["moves"], not status)
            )
            self.assertEqual(list(ours.to_frame().verdict), [theirs["verdict"]])

    def test_verify(self):
        team = troupe.run(SMALL, "out", **QUIET)
        ours = troupe.verify(team, games=4, **QUIET)
        self.assertEqual(ours.fields, self.answer("verify", "out", "--games", 4))
        self.assertRaises(TypeError, bool, ours)
        frame = ours.to_frame()
        self.assertEqual(frame.stayed.sum(), ours.stayed)
        self.assertEqual(list(frame.claimed_kills), [elite.features.kills for elite in team.elites])

    def test_playtest(self):
        ours = troupe.playtest(GAME, WALLED, baseline_level=LEVEL, games=2, **QUIET)
        self.assertEqual([path.name for path in self.folder.iterdir() if path.name != "cache"], [])
        options = ["--game", GAME, "--level", WALLED, "--baseline-level", LEVEL, "--games", 2]
        self.troupe("playtest", *options, "--out", "cli", status=1)
        self.assertEqual(ours.fields, json.loads(self.read("cli/playtest.json")))
        self.assertEqual(ours.page().encode(), self.read("cli/report.html"))
        self.assertFalse(ours)
        self.assertIn("unwinnable", list(ours.to_frame("findings").kind))
        self.assertEqual(list(ours.to_frame().tester), [tester.name for tester in ours.team])

    def test_a_campaign_and_a_sweep(self):
        Path("levels").mkdir()
        self.write("levels/a.txt", LEVEL.read_text())
        self.write("levels/b.txt", WALLED.read_text())
        campaign = troupe.playtest(GAME, levels="levels", games=2, out="out", **QUIET)
        self.assertEqual(list(campaign.to_frame().solved), ["winnable", "unwinnable"])
        self.assertIn(("b", "unwinnable"), set(campaign.to_frame("findings")[["name", "kind"]].itertuples(index=False)))
        self.assertEqual(troupe.load("out").fields, campaign.fields)
        sweep = troupe.load(STORED.parent / "balance-v1").to_frame()
        self.assertEqual(list(sweep["Timeout.limit"]), [2, 20, 40])

    def test_each_function_has_the_options_of_its_command(self):
        left_out = {"help", "json", "seeds", "set"}  # a loop and a dict do for the last two
        for name in "run", "verify", "solve", "playtest":
            options = re.findall(r"^  --([a-z-]+)", self.troupe(name, "--help").stdout, re.MULTILINE)
            arguments = inspect.signature(getattr(troupe, name)).parameters
            self.assertEqual({option.replace("-", "_") for option in options} - left_out - set(arguments), set())
        self.assertEqual(self.troupe("--version").stdout, f"troupe {troupe.__version__}\n")


class Results(PackageTest):
    def test_an_archives_frame_has_real_names(self):
        team = troupe.run(SMALL, "out", **QUIET)
        row, elite = team.to_frame().iloc[-1], team.elites[-1]
        ours = [row.id, row.kills, row.killer, row.wins, row.ticks_se, row.cell]
        theirs = [elite.id, elite.features.kills, elite.genome.killer, elite.stats.wins.mean, elite.stats.ticks.se]
        self.assertEqual(ours, [*theirs, tuple(elite.cell)])
        self.assertEqual(list(team.to_frame("history").games)[-1], team.games_played)
        self.assertEqual(pickle.loads(pickle.dumps(team)).elites, team.elites)
        with self.assertRaisesRegex(AttributeError, "no field 'elitse', only .*elites"):
            team.elitse

    def test_a_search_without_elites_has_the_same_columns(self):
        for genome in "paper", "wide":
            team = troupe.run(SMALL | {"genome": genome}, genome, **QUIET)
            self.write("bare.json", json.dumps(team.fields | {"elites": []}))
            self.assertEqual(list(troupe.load("bare.json").to_frame()), list(team.to_frame()))

    def test_a_result_is_never_taken_for_a_later_one_in_its_folder(self):
        first, loaded = troupe.run(SMALL, "out", **QUIET), troupe.load("out")
        troupe.run(SMALL, "out", seed=2, overwrite=True, **QUIET)
        for call in loaded.page, lambda: troupe.verify(first), lambda: troupe.playtest("zelda", 0, team=first):
            self.assertRaisesRegex(troupe.InputError, "has been changed or removed", call)

    def test_every_stored_result_opens_with_a_frame_and_a_page(self):
        files = [path for name in ("archive", "playtest", "survey") for path in STORED.rglob(f"{name}.json")]
        self.assertGreater(len(files), 10)
        for file in files:
            with self.subTest(str(file.relative_to(STORED))):
                result = troupe.load(file.parent)
                self.assertEqual(result.fields, json.loads(file.read_text()))
                frame = result.to_frame()
                self.assertTrue(len(frame) > 0 and frame.columns.is_unique)
                self.assertRegex(result.page(), "<html|<svg")
        self.assertGreater(len(troupe.load(STORED / "authors/result.json").to_frame()), 0)

    def test_a_notebook_gets_the_page_and_no_markup_of_the_users(self):
        self.run_oddly_named()
        result = troupe.load("out")
        (page,) = re.fullmatch(
            r'<iframe [^<>]*sandbox="allow-scripts" [^<>]*srcdoc="([^"<>]*)"></iframe>', result._repr_html_()
        ).groups()
        self.troupe("report", "out")
        self.assertEqual(html.unescape(page), result.page())
        self.assertEqual(result.page().encode(), self.read("out/report.html"))

        self.write("game.txt", GAME.read_text().replace("apple", "<i&apple"))
        shown = troupe.solve("game.txt", WALLED, **QUIET)._repr_html_()
        self.assertIn("&lt;i&amp;apple", shown)
        self.assertNotIn("<i", shown)


class BadInput(PackageTest):
    def assert_refused_alike(self, call, *words):
        message = self.troupe(*words, status=2).stderr.rpartition("error: ")[2].strip()
        with self.assertRaises(troupe.InputError) as caught:
            call()
        self.assertEqual(str(caught.exception), message)
        self.assertIsInstance(caught.exception, ValueError)

    def test_the_message_is_the_command_lines(self):
        self.write("config", json.dumps(SMALL | {"featurs": []}))
        self.assert_refused_alike(lambda: troupe.run(SMALL | {"featurs": []}), "run", "config")
        self.assert_refused_alike(lambda: troupe.run("--resume"), "run", "--", "--resume")
        self.assert_refused_alike(lambda: troupe.load("config"), "report", "config")
        self.assert_refused_alike(lambda: troupe.verify("none"), "verify", "none")
        for game, level, seed in [
            ("zeldaa", 0, 1),
            ("zelda", 9, 1),
            ("zelda", "", 1),
            ("zelda", 0, -1),
            ("zelda", 0, 1.5),
        ]:
            words = ["--game", game, "--level", level, "--seed", seed]
            self.assert_refused_alike(lambda: troupe.solve(game, level, seed=seed), "solve", *words)
            self.assert_refused_alike(lambda: troupe.playtest(game, level, seed=seed), "playtest", *words)

    def test_what_only_python_can_get_wrong(self):
        for call in [
            lambda: troupe.run(SMALL | {"games": float("nan")}),
            lambda: troupe.run(SMALL | {"games": object()}),
            lambda: troupe.run(SMALL | {"game": "x" * 2_000_000}),
            lambda: troupe.solve("zelda\0", 0),
            lambda: troupe.solve("zelda", 0, seed=False),
            lambda: troupe.solve(os.fsdecode(b"\xff"), 0),
            lambda: troupe.playtest("zelda", 0, annotate=True),
        ]:
            self.assertRaises(troupe.InputError, call)
        self.assertRaises(TypeError, troupe.solve, "zelda", 0, without=["key"])
        self.assertTrue(troupe.solve(b"zelda", 0, effort=1e6, **QUIET))

    def test_earlier_results_are_not_replaced_unasked(self):
        troupe.run(SMALL, "out", **QUIET)
        self.assertRaisesRegex(troupe.InputError, "--overwrite", troupe.run, SMALL, "out", seed=2, **QUIET)
        self.assertEqual(troupe.run(SMALL, "out", seed=2, overwrite=True, **QUIET).config.seed, 2)

    def test_a_warning_names_the_callers_line(self):
        level = self.write("level.txt", (ROOT / "examples/vgdl/level.txt").read_text().replace(".", "?", 1))
        with self.assertWarnsRegex(troupe.TroupeWarning, r"level.txt.*\?") as caught:
            troupe.solve(ROOT / "examples/vgdl/game.txt", level, **QUIET)
        self.assertEqual(caught.filename, __file__)


if __name__ == "__main__":
    unittest.main()
