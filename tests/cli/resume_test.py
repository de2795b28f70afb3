"""troupe run --resume"""

import json
import re
import resource
import shutil
import signal
import subprocess
import unittest

from harness import STORED, TROUPE, CommandTest

RUN = ["run", "my.json", "--out", "out", "--engine", "interpreted"]
RESUME = [*RUN, "--resume"]
AUTO = {"budget": 1100}
PUBLISHED = {"random": 3, "iterations": 300}


class Resume(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(STORED / "team-map-elites", self.folder, dirs_exist_ok=True)
        self.base = json.loads(self.read("config.json"))
        self.change()

    def change(self, **changes):
        self.write("my.json", json.dumps(self.base | changes))

    def files(self):
        return {path.name: (path.read_bytes(), path.stat().st_mtime_ns) for path in (self.folder / "out").iterdir()}

    def games_played(self):
        return json.loads(self.read("out/archive.json"))["games_played"]

    def test_a_run_that_is_killed_again_and_again_ends_as_an_unbroken_one(self):
        for search in AUTO, PUBLISHED:
            self.change(search=search, genome="wide", level=["level.txt", "level.txt"])
            self.troupe(*RUN, "--threads", 1)
            unbroken = self.read("out/archive.json"), self.read("out/archive.csv")
            shutil.rmtree(self.folder / "out")
            for threads in 8, 2, 1:
                earlier = self.saved_bytes("out")
                process = self.launch(*RESUME, "--threads", threads)
                self.wait_for_checkpoint(process, "out", earlier)
                process.kill()
                self.assertEqual(process.wait(), -signal.SIGKILL)
                self.assertFalse((self.folder / "out/archive.json").exists())
            done = re.search(r"of which (\d+) are done", self.troupe(*RESUME, "--threads", 3).stderr)
            self.assertLess(int(done[1]), self.games_played())
            self.assertEqual((self.read("out/archive.json"), self.read("out/archive.csv")), unbroken)
            shutil.rmtree(self.folder / "out")

    def test_a_run_whose_batches_overlap_does_too(self):
        rules = self.read(self.base["game"]).decode()
        self.write("short.txt", re.sub(r"(TerminationSet.*\n)([ \t]+)", r"\1\2Timeout limit=3\n\2", rules))
        features = [{"name": "explored", "min": 0, "max": 5, "bucket": 1}]
        self.change(game="short.txt", agent={"iterations": 1}, features=features, search={"budget": 100_000})
        self.troupe(*RUN, "--threads", 1)
        unbroken = self.read("out/archive.json")
        shutil.rmtree(self.folder / "out")
        for threads, request in (3, signal.SIGKILL), (1, signal.SIGINT), (2, signal.SIGKILL):
            earlier = self.saved_bytes("out")
            process = self.launch(*RESUME, "--threads", threads)
            self.wait_for_checkpoint(process, "out", earlier)
            process.send_signal(request)
            self.assertNotEqual(process.wait(), 0)
        self.assertIn("are done", self.troupe(*RESUME).stderr)
        self.assertEqual(self.read("out/archive.json"), unbroken)

    def test_a_finished_run_is_left_alone_unless_its_budget_has_grown(self):
        self.change(search={"budget": 100})
        self.troupe(*RESUME)
        before = self.files()
        self.troupe(*RESUME)
        self.assertEqual(self.files(), before)
        self.refused(RUN, "--resume", "--overwrite")
        self.change(search={"budget": 400})
        self.assertIn("of which 100 are done", self.troupe(*RESUME).stderr)
        self.assertEqual(self.games_played(), 400)

    def test_a_table_or_an_archive_of_the_users_own_is_kept(self):
        self.troupe(*RUN)
        table = self.read("out/archive.csv")
        self.change(search=self.base["search"] | {"iterations": 30})
        self.assertTrue(self.answer(*RESUME)["csv"])
        self.assertNotEqual(self.read("out/archive.csv"), table)
        notes = self.read("out/archive.csv") + b"my notes\n"
        (self.folder / "out/archive.csv").write_bytes(notes)
        for iterations in 30, 60:
            self.change(search=self.base["search"] | {"iterations": iterations})
            self.assertIsNone(self.answer(*RESUME)["csv"])
            self.assertEqual(self.read("out/archive.csv"), notes)
        self.write("out/archive.json", "{}")
        self.refused(RESUME, "archive.json", "--overwrite")
        self.troupe(*RESUME, "--overwrite")
        self.assertNotIn(b"my notes", self.read("out/archive.csv"))

    def test_the_length_of_a_search_counts_only_the_behaviours_that_it_enables(self):
        del self.base["behaviours"]
        self.change()
        self.troupe(*RUN)
        played = self.games_played()
        self.change(search={"random": 1, "budget": played + 2})
        self.write("out/archive.json.123.tmp", "half")
        self.write("out/archive.json.mine.tmp", "notes")
        self.troupe(*RESUME)
        self.assertEqual(self.games_played(), played + 2)
        self.assertEqual([name for name in self.files() if name.endswith(".tmp")], ["archive.json.mine.tmp"])
        self.change()
        self.refused(RESUME, "shorter")

    def test_any_other_change_is_refused(self):
        self.troupe(*RUN)
        before = self.files()
        self.refused([*RESUME, "--seed", 2], "'seed'")
        for changes, cause in [
            ({"agent": {"iterations": 4}}, "'agent/iterations'"),
            ({"features": ["score"]}, "'features/"),
            ({"search": {"budget": 1000}}, "'search/"),
            ({"search": self.base["search"] | {"iterations": 1}}, "shorter"),
        ]:
            self.change(**changes)
            self.refused(RESUME, "cannot resume", cause)
        self.change()
        for name, old, new in ("level", b"c", b"."), ("game", b"scoreChange=1", b"scoreChange=2"):
            (self.folder / f"{name}.txt").write_bytes(self.read(f"{name}.txt").replace(old, new, 1))
            self.refused(RESUME, f"{name} has changed")
        self.assertEqual(self.files(), before)
        self.refused(["run", "my.json", "--resume"], "--out")

    def test_damage_is_reported_and_a_torn_end_is_not_damage(self):
        self.troupe(*RUN)
        for name in "checkpoint.json", "checkpoint.log":
            path = self.folder / "out" / name
            whole = path.read_bytes()
            for damaged in b"", whole[: len(whole) // 2], whole[:40] + b"\0" + whole[41:]:
                path.write_bytes(damaged)
                before = self.files()
                self.refused(RESUME, name, "damaged")
                self.assertEqual(self.files(), before)
            path.write_bytes(whole)
        path.write_bytes(whole + b'[{"candi')
        self.change(search=self.base["search"] | {"iterations": 3})
        self.troupe(*RESUME)
        self.troupe(*RESUME)
        self.assertEqual(self.games_played(), 12)

    def test_a_full_disk_leaves_the_last_good_checkpoint(self):
        self.troupe(*RUN)
        room = len(self.read("out/checkpoint.log")) + 100
        self.change(search=self.base["search"] | {"iterations": 20})
        full = subprocess.run(
            [TROUPE, *RESUME],
            cwd=self.folder,
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
        )
        self.assertEqual(full.returncode, 3)
        self.assertIn("checkpoint.log: cannot be written", full.stderr)
        self.assertIn("of which 10 are done", self.troupe(*RESUME).stderr)
        resumed = self.read("out/archive.json")
        self.troupe(*RUN, "--overwrite")
        self.assertEqual(self.read("out/archive.json"), resumed)


if __name__ == "__main__":
    unittest.main()
