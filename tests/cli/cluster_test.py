"""mpirun -n N troupe run, with every rank on this machine. OwnProgram and WithoutMpi test other programs."""

import json
import os
import shutil
import signal
import subprocess
import sys
import unittest

from harness import DATA, ROOT, SMALL, TROUPE, CommandTest
from searches import KNOWN, KNOWN_WORKER, SEARCHES

# It needs no ssh, no network but loopback, and no right to read another process's memory.
MPIRUN = """mpirun --allow-run-as-root --oversubscribe --bind-to none --mca plm isolated --mca oob_tcp_if_include lo
--mca btl self,vader --mca btl_vader_single_copy_mechanism none""".split()
NOTING_PID = ["sh", "-c", 'echo $$ > "pid-$OMPI_COMM_WORLD_RANK" && exec "$@"', "sh"]
PATIENCE = 300
RUN = ["run", "my.json", "--out", "out"]
INTERPRETED = ["--engine", "interpreted"]
ORCHARD = {"game": "orchard.txt", "level": "orchard_level.txt"}
AUTHORS = """experimentId=try
gameName=ZELDA
level=1
agentName=OSLA
nGameRuns=4
perfomanceCriteria=SLOW
featureX=EXPLORATION_PERCENTAGE
featureY=KILLS
nRandomInitialisations=1
nAlgorithmIterations=2
"""
LEVEL = "wwwwwwwwwww\nwA..w...k.w\nw...w.....w\nw.s....ww.w\nw...w..s.Dw\nwwwwwwwwwww\n"
KINDS = {
    "team": SMALL | ORCHARD | {"genome": "wide", "search": {"budget": 40}, "define": {"cut": "hit.weed"}},
    "native": SMALL | {"game": "starhunt", "agent": {"type": "one-step"}, "search": {"random": 0, "iterations": 1}},
    "explorers": {
        "kind": "explorers",
        "world": "terrain/level.json",
        "explorer": {"seconds": 10},
        "search": {"algorithm": "auto", "budget": 60},
    },
    "tiles": {
        "kind": "levels",
        "game": "zelda",
        "level": "level.txt",
        "judge": {"iterations": 8, "games": 3},
        "locks": {"mask": "mask.txt"},
        "search": {"budget": 45},
    },
    "parameters": {"kind": "levels", "generator": "starhunt", "games": 1, "search": {"budget": 6}},
}
# It leaves a file with the number of its rank, and other files make it slow or break it.
WORKER = """
import json, os, random, sys, time
rank = os.environ.get("OMPI_COMM_WORLD_RANK", "alone")
open("rank-" + rank, "w").close()
for line in sys.stdin:
    if os.path.exists("broken-" + rank):
        sys.exit("no licence here")
    if os.path.exists("slow"):
        time.sleep(0.03)
    request = json.loads(line)
    x = request["genome"]["x"]
    stats = {"place": x, "luck": x + random.Random(request["seed"]).random()}
    print(json.dumps({"id": request["id"], "stats": stats}), flush=True)
""".lstrip()
EXTERNAL = {
    "kind": "external",
    "command": [sys.executable, "worker.py"],
    "genes": [{"name": "x", "min": 0, "max": 1}],
    "features": [{"name": "place", "min": 0, "max": 1, "bins": 10}],
    "fitness": {"statistic": "luck"},
    "games": 1,
    "search": {"algorithm": "map-elites", "random": 8, "iterations": 32},
}


class MpiTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.environment["ASAN_OPTIONS"] = "detect_leaks=0"  # Open MPI does not free all that it takes

    def start_ranks(self, *words):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        process = subprocess.Popen([*MPIRUN, *map(str, words)], cwd=self.folder, env=self.environment, **pipes)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.terminate)
        return process

    def mpirun(self, *words, status=0):
        process = self.start_ranks(*words)
        output = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, status, output[1])
        return subprocess.CompletedProcess(process.args, status, *output)

    def refused_once(self, words, cause, status=2):
        done = self.mpirun(*words, status=status)
        self.assertEqual((done.stdout, done.stderr.count("error: ")), ("", 1), done.stderr)
        self.assertIn(cause, done.stderr)
        return done.stderr

    def assert_same_files(self, first, second, names=("archive.json", "archive.csv", "report.html")):
        for name in names:
            self.assertTrue(self.read(f"{first}/{name}") == self.read(f"{second}/{name}"), name)

    def use_worker(self, **changes):
        self.write("worker.py", WORKER)
        self.write("my.json", json.dumps(EXTERNAL | changes))


class Together(MpiTest):
    def test_three_ranks_write_what_one_process_does_though_only_the_first_has_the_files(self):
        for name in ORCHARD.values():
            shutil.copy(DATA / name, self.folder)
        shutil.copytree(ROOT / "tests/games/import/sample", self.folder / "terrain")
        self.write("level.txt", LEVEL)
        self.write("mask.txt", "...........\n" * 3 + "....xxxx...\n" + "...........\n" * 2)
        elsewhere = self.folder / "elsewhere"
        elsewhere.mkdir()
        texts = {kind: json.dumps(config) for kind, config in KINDS.items()} | {"authors": AUTHORS}
        for kind, text in texts.items():
            with self.subTest(kind):
                run = [
                    "run",
                    self.write("my.txt" if kind == "authors" else "my.json", text),
                    "--seed",
                    5,
                    *INTERPRETED,
                    "--out",
                ]
                self.troupe(*run, f"{kind}-alone")
                first = ["-n", 1, TROUPE, *run, kind, "--threads", 1, "--json"]
                done = self.mpirun(*first, ":", "-n", 2, "-wdir", elsewhere, TROUPE, *run, kind, "--threads", 2)
                self.assert_same_files(f"{kind}-alone", kind)
                self.assertGreater(json.loads(done.stdout)["elites"], 0)
                self.assertEqual(done.stderr.count("Evolving"), 1)
                self.assertIn("3 ranks, with 5 threads", done.stderr)
        self.assertEqual(list(elsewhere.iterdir()), [])

    def test_every_algorithm_gives_what_one_process_does_seed_after_seed(self):
        self.write("worker.py", KNOWN_WORKER)
        for name, changes in SEARCHES.items():
            with self.subTest(name):
                self.write("my.json", json.dumps(KNOWN | changes))
                self.troupe("run", "my.json", "--seed", 2, "--out", f"{name}-alone")
                self.mpirun("-n", 2, TROUPE, "run", "my.json", "--seeds", "1..2", "--out", name)
                self.assert_same_files(f"{name}-alone", f"{name}/seed-2")

    def test_every_rank_runs_an_outside_program_and_they_share_the_cores(self):
        self.use_worker()
        self.troupe("run", "my.json", "--out", "alone")
        done = self.mpirun("-n", 3, TROUPE, *RUN)
        self.assert_same_files("alone", "out")
        self.assertEqual(len(list(self.folder.glob("rank-[012]"))), 3)
        self.assertIn(f"3 ranks, with {max(3, len(os.sched_getaffinity(0)))} threads", done.stderr)

    def test_a_failure_on_another_rank_is_told_as_one_process_tells_it(self):
        self.use_worker()
        self.write("broken-alone", "")
        self.write("broken-2", "")
        alone = self.launch(*RUN, "--threads", 1)
        message = alone.communicate()[1].partition("error: ")[2]
        self.assertIn("no licence here", message)
        said = self.refused_once(["-n", 3, TROUPE, *RUN, "--overwrite"], message.splitlines()[0], alone.returncode)
        self.assertIn("That was rank 2 on ", said)

    def test_a_rank_that_cannot_set_up_is_named(self):
        run = [TROUPE, "run", self.config(game=str(DATA / "orchard.txt"), level=str(DATA / "orchard_level.txt"))]
        words = ["-n", 1, *run, *INTERPRETED, ":", "-n", 1, "env", "CXX=missing", *run, "--engine", "compiled"]
        self.assertRegex(self.refused_once(words, "cannot compile", status=3), "error: rank 1 on ")

    def test_bad_input_is_refused_once(self):
        self.config(gmaes=3)
        self.refused_once(["-n", 3, TROUPE, *RUN], "'gmaes'")
        self.refused_once(["-n", 3, TROUPE, *RUN, "--sed", 1], "'--sed'")
        self.refused_once(["-n", 3, TROUPE, "study", "sphere", "--out", "out"], "only 'run'")
        self.config()
        first = ["-n", 1, TROUPE, *RUN, ":", "-n", 1, TROUPE]
        self.refused_once([*first, *RUN, "--seed", 2], "the same command")
        self.refused_once([*first, *RUN, "--threads", 0], "rank 1: --threads")
        self.assertFalse((self.folder / "out").exists())

    def test_processes_that_mpi_has_not_joined_do_not_each_search(self):
        self.config()
        self.refused_once(["-n", 1, "env", "OMPI_COMM_WORLD_SIZE=4", TROUPE, *RUN], "joined only 1")

    def test_one_rank_is_a_plain_process_and_the_version_is_printed_once(self):
        check = ["check", "--game", "zelda"]
        self.assertEqual(self.mpirun("-n", 1, TROUPE, *check).stdout, self.troupe(*check).stdout)
        self.assertEqual(self.mpirun("-n", 2, TROUPE, "--version").stdout, self.troupe("--version").stdout)


class Broken(MpiTest):
    def break_off(self, rank, how):
        """Resumes, and once more is saved, signals that rank, or else mpirun. Returns the status and the messages."""
        earlier = self.saved_bytes("out")
        process = self.start_ranks("-n", 3, *NOTING_PID, TROUPE, *RUN, "--resume", "--threads", 1)
        self.wait_for_checkpoint(process, "out", earlier)
        os.kill(process.pid if rank is None else int(self.read(f"pid-{rank}")), how)
        messages = process.communicate(timeout=PATIENCE)[1]
        self.assertNotEqual(process.returncode, 0, messages)
        return process.returncode, messages

    def test_after_kills_and_interruptions_a_resumed_run_ends_as_an_unbroken_one(self):
        self.use_worker(search=EXTERNAL["search"] | {"iterations": 3000})
        self.troupe("run", "my.json", "--out", "unbroken")
        self.write("slow", "")
        self.break_off(2, signal.SIGKILL)
        self.break_off(0, signal.SIGKILL)
        self.break_off(None, signal.SIGINT)
        for rank in 0, 1:
            for name in "archive.json", "archive.csv":
                (self.folder / "out" / name).unlink(missing_ok=True)
            status, messages = self.break_off(rank, signal.SIGTERM)
            self.assertEqual((status, messages.count("keeping what is done")), (130, 1), messages)
            self.assertFalse(json.loads(self.read("out/archive.json"))["finished"])
        (self.folder / "slow").unlink()
        self.assertIn("are done", self.mpirun("-n", 2, TROUPE, *RUN, "--resume").stderr)
        self.assert_same_files("unbroken", "out")


class OwnProgram(MpiTest):
    def test_its_game_is_played_on_every_rank(self):
        shutil.copytree(ROOT / "examples/own_game", self.folder, dirs_exist_ok=True)
        self.write("my.json", json.dumps(json.loads(self.read("config.json")) | {"search": {"budget": 60}}))
        self.troupe("run", "my.json", "--out", "alone")
        self.assertIn("3 ranks", self.mpirun("-n", 3, TROUPE, *RUN).stderr)
        self.assert_same_files("alone", "out")


class WithoutMpi(MpiTest):
    def test_several_ranks_are_each_refused(self):
        self.config()
        plain = self.environment
        for ranks, rank in [
            ("OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_RANK"),
            ("PMI_SIZE", "PMI_RANK"),
            ("SLURM_STEP_NUM_TASKS", "SLURM_PROCID"),
        ]:
            for number in "0", "2":
                self.environment = plain | {ranks: "3", rank: number, "PMIX_RANK": number}
                self.refused(RUN, "without MPI", "-DTROUPE_MPI=ON")
        self.assertFalse((self.folder / "out").exists())

    @unittest.skipUnless(shutil.which("mpirun"), "there is no mpirun")
    def test_mpirun_passes_the_refusal_on(self):
        self.config()
        self.assertIn("without MPI", self.mpirun("-n", 3, TROUPE, *RUN, status=2).stderr)

    def test_a_slurm_job_and_each_task_of_a_plain_srun_run_alone(self):
        self.config()
        self.environment |= {"SLURM_JOB_ID": "7", "SLURM_NTASKS": "8", "SLURM_NPROCS": "8", "SLURM_PROCID": "0"}
        self.troupe(*RUN)
        self.environment |= {"SLURM_STEP_NUM_TASKS": "8", "SLURM_PROCID": "3"}
        self.troupe(*RUN, "--overwrite", "--seed", 3)
        self.assertEqual(json.loads(self.read("out/archive.json"))["config"]["seed"], 3)


if __name__ == "__main__":
    unittest.main()
