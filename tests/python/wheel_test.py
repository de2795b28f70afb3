"""pip builds a wheel from a git URL, and that works in a new environment, away from the checkout."""

import json
import shutil
import subprocess
import sys
import unittest

from harness import DATA, ROOT, SMALL, CommandTest
from support import require

require("pip", "pybind11", "scikit_build_core")

SEARCH = """
import json, troupe
troupe.run(json.load(open("my.json")), "python", engine="compiled")
print(troupe.__file__, len(troupe.qd.GridArchive(1, [1], [(0, 1)])))
"""


class Wheel(CommandTest):
    def call(self, *command, cwd="."):
        done = subprocess.run(command, cwd=self.folder / cwd, env=self.environment, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout[-3000:] + done.stderr[-3000:])
        return done.stdout

    def commit_sources(self):
        """As they are now, committed or not."""
        unwanted = shutil.ignore_patterns(".git", "build", "build-*", "runs", "node_modules", "__pycache__", ".cache")
        shutil.copytree(ROOT, self.folder / "sources", ignore=unwanted)
        for command in ["init"], ["add", "."], ["-c", "user.name=test", "-c", "user.email=", "commit", "-m", "All"]:
            self.call("git", *command, cwd="sources")

    def test_it_runs_a_search_on_a_users_game_with_compiled_rules(self):
        del self.environment["PYTHONPATH"]
        self.commit_sources()
        pip = ["-m", "pip", "--no-cache-dir", "--disable-pip-version-check"]
        quickly = "--config-settings=cmake.build-type=None"  # unoptimised, which saves the tests about a minute
        url = f"git+{(self.folder / 'sources').as_uri()}"
        self.call(sys.executable, *pip, "wheel", "--no-index", "--no-deps", "--no-build-isolation", quickly, url)
        shutil.rmtree(self.folder / "sources")

        (wheel,) = self.folder.glob("troupe-*.whl")
        self.call(sys.executable, "-m", "venv", "--system-site-packages", "--without-pip", "new")  # for NumPy and pip
        python, command = self.folder / "new/bin/python", self.folder / "new/bin/troupe"
        self.call(python, *pip, "install", "--no-index", wheel)

        for name in "orchard.txt", "orchard_level.txt":
            shutil.copy(DATA / name, self.folder)
        self.write("my.json", json.dumps(SMALL | {"game": "orchard.txt", "level": "orchard_level.txt"}))
        package, elites = self.call(python, "-c", SEARCH).split()
        self.assertTrue(package.startswith(str(self.folder / "new")) and elites == "0", package)
        self.assertEqual(len(list(self.cache.glob("*.so"))), 1)
        for typing in "py.typed", "_core.pyi":
            self.assertTrue((self.folder / package).with_name(typing).exists())

        self.call(command, "run", "my.json", "--out", "installed")
        self.troupe("run", "my.json", "--out", "built", "--engine", "interpreted")
        self.assertEqual(len({self.read(f"{out}/archive.json") for out in ("python", "installed", "built")}), 1)


if __name__ == "__main__":
    unittest.main()
