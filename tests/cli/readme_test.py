"""The commands of the README, in their order, as a newcomer types them in a checkout.

A command's comment says if it "exits with" another status than 0. One that takes "minutes" is interrupted.
"""

import json
import os
import re
import shutil
import signal
import subprocess
import unittest

from harness import ROOT, TROUPE, CommandTest, set_manifest_aside

README = (ROOT / "README.md").read_text()
PROSE = re.sub(r"^```.*?^```", "", README, flags=re.MULTILINE | re.DOTALL)
COMMANDS = re.findall(r"^    (\S.*)", PROSE, re.MULTILINE)
# What runs this test has done these already.
ALREADY_BUILT = "install_packages() { :; }; configure() { :; }; build() { :; }; ctest() { echo 'would test'; }\n"


class Readme(CommandTest):
    def check_out(self):
        for name in "run.sh", "test.sh":
            shutil.copy(ROOT / name, self.folder)
        for name in "examples", "experiments/configs", "scripts":
            shutil.copytree(ROOT / name, self.folder / name, ignore=shutil.ignore_patterns("build*"))
        self.write("scripts/setup.sh", (ROOT / "scripts/setup.sh").read_text() + ALREADY_BUILT)
        (self.folder / "build").symlink_to(TROUPE.parent)
        set_manifest_aside(self.addCleanup)
        self.environment["HOME"] = str(self.folder / "home")

    def run_line(self, line):
        before = set(self.folder.glob("runs/*"))
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "stdin": subprocess.DEVNULL}
        with subprocess.Popen(["bash", "-c", line], cwd=self.folder, env=self.environment, **pipes) as process:
            self.addCleanup(process.kill)
            comment = line.partition(" # ")[2]
            is_long = "minute" in comment
            if is_long:
                self.assertTrue(any(progress.endswith(" left\n") for progress in process.stderr))
                process.send_signal(signal.SIGINT)
            output, errors = process.communicate()
        status = re.search(r"exits with (\d+)", comment)
        self.assertEqual(process.returncode, 130 if is_long else int(status[1]) if status else 0, errors)
        self.assertTrue(output)
        if " solve " in line:
            self.assertIn("\n".join(output.splitlines()[:2]), README)
        if is_long:
            (out,) = set(self.folder.glob("runs/*")) - before
            self.assertFalse(json.loads((out / "archive.json").read_text())["finished"])
            self.assertEqual(json.loads((out / "checkpoint.json").read_text())["format"], "troupe-checkpoint")

    def test_commands(self):
        self.assertNotRegex(README, r"```(sh|bash|console)", "only indented commands are run")
        self.assertGreater(len(COMMANDS), 10)
        self.check_out()
        for line in COMMANDS:
            with self.subTest(line):
                self.run_line(line)
        for path in re.findall(r"`(runs/[^`]+)`", README):
            self.assertTrue((self.folder / path).exists(), path)
        self.assertTrue(os.access(self.folder / "home/.local/bin/troupe", os.X_OK))

    def test_the_config_is_the_example(self):
        (shown,) = re.findall(r"^```json\n(.*?)^```", README, re.MULTILINE | re.DOTALL)
        self.assertEqual(shown, (ROOT / "examples/vgdl/team.json").read_text())


if __name__ == "__main__":
    unittest.main()
