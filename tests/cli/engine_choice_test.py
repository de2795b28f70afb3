"""Which engine runs, and how a game is compiled and cached."""

import json
import os
import re
import shutil
import signal
import stat
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from harness import DATA, PLAY, TROUPE, CommandTest

COINS = (DATA / "coins.txt").read_text()
FILES = ["--game", "coins.txt", "--level", "room.txt"]
SMALL_JOB = ["play", *FILES, "--games", 2, "--json"]
LARGE_JOB = ["play", *FILES, "--games", 200, "--json"]
ENDLESS_JOB = ["play", *FILES, "--games", 10**6, "--iterations", 2000, "--threads", 1]
COMPILED = [*SMALL_JOB, "--engine", "compiled"]

# Stands in for the compiler, and writes down what it is asked. Only the first library is really compiled.
# It passes for Clang, which is asked once for a game and not twice.
COMPILER = """
case "$*" in *-dM*) echo "#define __clang__ 1"; cat macros; exec {real} "$@";; esac
for word; do
    case $word in *.cpp) cp "$word" source.cpp;; esac
    library=$word
done
echo "$*" >> calls
. ./hook
[ -e "{kept}" ] || {{ {real} "$@" && cp "$library" "{kept}"; }}
cp "{kept}" "$library"
"""
WATCHED_GCC = """
find . -name '*.gcda' >> calls
echo "$*" >> calls
exec g++ "$@"
"""


class EngineChoice(CommandTest):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.compiler = COMPILER.format(real=os.environ.get("CXX") or "c++", kept=Path(scratch.name) / "coins.so")

    def setUp(self):
        super().setUp()
        self.write("coins.txt", COINS)
        self.write("room.txt", "wwwwww\nwA.ccw\nwwwwww\n")
        for name in "calls", "hook", "macros":
            self.write(name, "")
        self.environment["CXX"] = "sh " + self.write("compiler.sh", self.compiler)

    def compilations(self):
        return len(self.read("calls").splitlines())

    def interrupt_when(self, holds):
        """Returns what an endless job says, if it is stopped once something holds."""
        process = self.launch(*ENDLESS_JOB)
        while not holds():
            self.assertIsNone(process.poll())
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        return process.communicate()[1]

    def test_the_default_compiles_meanwhile_when_it_pays_and_then_uses_the_cache(self):
        small = self.troupe(*SMALL_JOB)
        self.assertIn("engine: interpreted, and compiled meanwhile", small.stderr)
        self.assertEqual(self.compilations(), 0)
        self.interrupt_when(lambda: list(self.cache.glob("*.so")))
        cached = self.troupe(*SMALL_JOB)
        self.assertIn("engine: compiled, from the cache", cached.stderr)
        self.assertEqual(self.compilations(), 1)
        self.assertEqual(json.loads(cached.stdout)["stats"], json.loads(small.stdout)["stats"])
        self.assertEqual(stat.S_IMODE(self.cache.stat().st_mode), 0o700)

    def test_a_small_game_is_tuned_to_a_profile_and_plays_the_same(self):
        self.environment["CXX"] = "sh " + self.write("gcc.sh", WATCHED_GCC)
        compiled = json.loads(self.troupe(*COMPILED).stdout)
        self.assertRegex(self.read("calls").decode(), "-fprofile-arcs.*\n.*gcda\n.*-fbranch-probabilities")
        self.assertEqual(len(os.listdir(self.cache)), 1)
        self.assertIn("from the cache", self.troupe(*SMALL_JOB).stderr)
        interpreted = json.loads(self.troupe(*SMALL_JOB, "--engine", "interpreted").stdout)
        self.assertEqual(compiled["stats"], interpreted["stats"])

    def test_a_cache_on_a_mount_that_runs_no_code_serves(self):
        mounted = ["unshare", "--map-root-user", "--mount", "sh", "-ec"]
        mount = "mkdir -p cache; mount -t tmpfs -o noexec none cache; "
        if subprocess.run([*mounted, mount], cwd=self.folder, capture_output=True).returncode != 0:
            self.skipTest("this user may not make a mount of their own")
        self.environment["CXX"] = "sh " + self.write("gcc.sh", WATCHED_GCC)
        twice = [*mounted, mount + '"$0" "$@" --engine compiled; "$0" "$@"', TROUPE, *map(str, SMALL_JOB)]
        done = subprocess.run(twice, cwd=self.folder, env=self.environment, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertIn("engine: compiled, from the cache", done.stderr)

    def test_interpreted_and_built_in_games_need_neither_compiler_nor_cache(self):
        self.environment["CXX"] = "./absent"
        self.troupe(*LARGE_JOB, "--engine", "interpreted")
        self.assertIn("engine: compiled, built in", self.troupe(*PLAY, "--games", 1).stderr)
        self.assertFalse(self.cache.parent.exists())

    def assert_cannot_compile(self, reason, said=None):
        self.assertRegex(said or self.troupe(*LARGE_JOB).stderr, f"engine: .*, as .* cannot be compiled: .*{reason}")
        refusal = self.troupe(*COMPILED, status=3)
        self.assertRegex(refusal.stderr, f"cannot compile the game: .*{reason}")
        self.assertEqual(refusal.stdout, "")

    def test_without_a_compiler(self):
        self.environment |= {"CXX": "", "PATH": str(self.folder)}
        self.assert_cannot_compile(re.escape("'c++' cannot be run"))

    def test_with_a_compiler_that_fails(self):
        self.write("hook", "echo out of luck >&2; exit 1")
        said = self.interrupt_when(lambda: self.compilations() and not os.listdir(self.cache))
        self.assert_cannot_compile("out of luck", said)
        self.assertEqual(os.listdir(self.cache), [])

    def test_with_a_compiler_that_makes_no_library(self):
        self.write("hook", 'echo text > "$library"; exit')
        self.assert_cannot_compile(r"\.so", self.interrupt_when(lambda: list(self.cache.glob("*.so"))))

    def test_without_a_usable_cache(self):
        self.write("cache", "a file")
        self.assert_cannot_compile("cache")

    def test_the_cache_is_in_the_home_folder_unless_an_absolute_path_says_otherwise(self):
        self.environment |= {"XDG_CACHE_HOME": "relative", "HOME": str(self.folder / "home")}
        self.troupe(*COMPILED)
        self.assertEqual(len(list(self.folder.glob("home/.cache/troupe/*.so"))), 1)
        self.assertFalse((self.folder / "relative").exists())

    def test_the_key_holds_the_rules_the_compiler_and_the_cpu_but_no_level(self):
        self.troupe(*COMPILED)
        self.write("room.txt", "wwww\nwAcw\nw.cw\nwwww\n")
        self.troupe(*COMPILED)
        self.assertEqual(self.compilations(), 1)
        self.write("macros", "#define __ANOTHER_CPU__ 1\n")
        self.troupe(*COMPILED)
        self.assertEqual(self.compilations(), 2)
        self.environment["CXX"] += " -g0"
        self.troupe(*COMPILED)
        self.assertEqual(self.compilations(), 3)
        self.write("coins.txt", COINS.replace("scoreChange=1", "scoreChange=2"))
        self.assertIn("engine: interpreted", self.troupe(*SMALL_JOB).stderr)

    def test_no_text_of_a_game_reaches_the_compiler(self):
        self.troupe(*COMPILED)
        source = self.read("source.cpp")
        shutil.rmtree(self.cache)
        renamed = self.write("quince $(x).txt", "# quince\n" + COINS.replace("coin", "quince"))
        self.troupe(*[renamed if word == "coins.txt" else word for word in COMPILED])
        self.assertEqual(self.compilations(), 2)
        self.assertEqual(self.read("source.cpp"), source)
        self.assertNotIn(b"quince", self.read("calls"))

    def test_a_damaged_entry_is_rebuilt(self):
        stats = json.loads(self.troupe(*COMPILED).stdout)["stats"]
        (entry,) = self.cache.iterdir()
        whole = entry.read_bytes()
        for count, damaged in enumerate([whole[: len(whole) // 2], b"", whole[:4096] + bytes(4096) + whole[8192:]], 2):
            entry.write_bytes(damaged)
            self.assertEqual(json.loads(self.troupe(*COMPILED).stdout)["stats"], stats)
            self.assertEqual(self.compilations(), count)
            self.assertEqual(entry.read_bytes(), whole)

    def test_two_runs_fill_the_cache_at_once(self):
        stats = json.loads(self.troupe(*COMPILED).stdout)["stats"]
        shutil.rmtree(self.cache)
        self.write("hook", 'until [ "$(wc -l < calls)" -ge 3 ]; do sleep 0.01; done')  # each waits for the other
        for process in [self.launch(*COMPILED) for _ in range(2)]:
            self.assertEqual(json.loads(process.communicate()[0])["stats"], stats)
            self.assertEqual(process.returncode, 0)
        self.assertEqual(len(os.listdir(self.cache)), 1)
        self.assertIn("from the cache", self.troupe(*SMALL_JOB).stderr)

    def test_of_jobs_that_want_a_game_at_once_only_one_compiles_it(self):
        other = self.launch(*ENDLESS_JOB)
        self.write("hook", "sleep 2")
        self.interrupt_when(lambda: list(self.cache.glob("*.so")))
        other.send_signal(signal.SIGINT)
        other.communicate()
        self.assertEqual(self.compilations(), 1)

    def test_a_search_that_changes_engine_on_its_way_plays_the_same_games(self):
        self.troupe(*COMPILED)  # so that the compiler has its answer ready
        shutil.rmtree(self.cache)
        run = ["run", self.config(game="coins.txt", level="room.txt", games=40, search={"iterations": 10**6})]
        logs = []
        for out, engine in ("switched", "auto"), ("plain", "interpreted"):
            process = self.launch(*run, "--out", out, "--engine", engine)
            while not list(self.cache.glob("*.so")) or self.saved_bytes(out) < sum(map(len, logs)):
                self.assertIsNone(process.poll())
                time.sleep(0.02)
            for _ in range(2):
                self.wait_for_checkpoint(process, out, self.saved_bytes(out))
            process.send_signal(signal.SIGINT)
            process.communicate()
            logs.append(self.read(f"{out}/checkpoint.log"))
        self.assertTrue(logs[1].startswith(logs[0]))

    def test_an_interruption_stops_the_compiler_and_leaves_nothing(self):
        os.mkfifo(self.folder / "alive")
        self.write("hook", 'echo half > "$library"; sleep 3600 > alive')
        config = self.config(game="coins.txt", level="room.txt", games=1000, search={"iterations": 10**5})
        for request, engine in (signal.SIGINT, "auto"), (signal.SIGTERM, "auto"), (signal.SIGINT, "compiled"):
            shutil.rmtree(self.folder / "runs", ignore_errors=True)
            process = self.launch("run", config, "--engine", engine)
            with open(self.folder / "alive") as alive:  # it opens once the compiler works, and ends when that does
                process.send_signal(request)
                self.assertEqual(process.wait(), 130)
                self.assertEqual(os.listdir(self.cache), [])
                self.assertEqual(alive.read(), "")
        self.assertEqual(list(self.folder.glob("runs/*")), [])


if __name__ == "__main__":
    unittest.main()
