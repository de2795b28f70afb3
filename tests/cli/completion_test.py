"""Completion, by pressing keys in a real bash."""

import os
import pty
import re
import select
import shlex
import subprocess
import unittest

from harness import TROUPE, CommandTest

# Ctrl-T shows the line as it stands and clears it, so that nothing typed is ever run.
START = r"""
PS1=
bind 'set bell-style none'
bind -x '"\C-t": printf "<<%s>>\n" "$READLINE_LINE"; READLINE_LINE='
source ./completion.bash
echo '<<ready>>'
"""
ALL = "\x1b*"  # readline's key for inserting every completion


class Completion(CommandTest):
    def start_bash(self, program=TROUPE):
        self.write("completion.bash", subprocess.check_output([program, "completion", "bash"], text=True))
        self.terminal, other_end = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        shell = subprocess.Popen(
            ["bash", "--noprofile", "--rcfile", self.write("start.bash", START), "-i"],
            cwd=self.folder,
            env={"PATH": os.environ["PATH"], "HOME": str(self.folder), "TERM": "dumb", "INPUTRC": "/dev/null"},
            start_new_session=True,
            **dict.fromkeys(("stdin", "stdout", "stderr"), other_end),
        )
        os.close(other_end)
        self.addCleanup(shell.wait)
        self.addCleanup(shell.kill)
        self.assertEqual(self.shown(), "ready")

    def shown(self):
        screen = ""
        while not (line := re.search(r"<<(.*)>>", screen)):
            self.assertTrue(select.select([self.terminal], [], [], 60)[0], screen)
            screen += os.read(self.terminal, 65536).decode()
        return line[1]

    def typed(self, keys):
        os.write(self.terminal, keys.encode() + b"\x14")
        return self.shown()

    def offers(self, line):
        return set(shlex.split(self.typed(line + ALL))[len(line.split(" ")) - 1 :])

    def assert_matches_help(self, *command):
        text = self.troupe(*command, "--help").stdout
        line = " ".join(("troupe", *command, ""))
        self.assertEqual(self.offers(line + "--"), set(re.findall(r"^  (?:-h,)?(--[\w-]+)", text, re.MULTILINE)), line)
        listed = re.search(r"^(?:Commands|Subcommands):\n((?:  .*\n)+)", text, re.MULTILINE)
        names = re.findall(r"^  (\S+)", listed[1], re.MULTILINE) if listed else []
        if names:
            self.assertEqual(self.offers(line), set(names))
        return [command, *(found for name in names for found in self.assert_matches_help(*command, name))]

    def test_every_command_study_and_flag_of_the_help(self):
        self.start_bash()
        self.assertIn(("study", "sphere"), self.assert_matches_help())

    def test_values_files_and_folders(self):
        self.write("my search.json", "")
        self.write("zebra.txt", "")
        self.write("out.txt", "")
        (self.folder / "outcome").mkdir()
        self.start_bash()
        for line, rest in {
            "troupe verif": "y ",
            "build/troupe study sph": "ere ",
            "troupe study --seed 1 sph": "ere ",
            "troupe run --engine int": "erpreted ",
            "troupe run --engine=int": "erpreted ",
            "troupe run --engine=auto --resu": "me ",
            "troupe run --resume my": "\\ search.json ",
            "troupe run my\\ s": "earch.json ",
            "troupe run ~/zeb": "ra.txt ",
            "troupe run --out ou": "tcome/",
            "troupe run --seed my": "",
            "troupe run --out play --resu": "me ",
            "troupe play --weights winner=my": "",
            "troupe play --game zel": "da ",
            "troupe play --game starh": "unt ",
            "troupe play --level zeb": "ra.txt ",
            "troupe explore highl": "and ",
            "troupe generate isa": "ac ",
            "troupe completion ": "bash ",
        }.items():
            self.assertEqual(self.typed(line + "\t"), line + rest)
        self.assertEqual(self.offers("troupe play --game ze"), {"zelda", "zebra.txt"})
        self.assertEqual(self.offers("troupe play --agent "), {"mcts", "one-step", "random", "planner", "sampler"})
        self.assertIn("--json", self.offers("troupe bench "))

    def test_what_is_typed_is_not_run(self):
        self.start_bash()
        self.assertTrue(self.typed("troupe '$(touch ran)' run '--$(touch ran)]' --resu\t").endswith("--resume "))
        self.assertFalse((self.folder / "ran").exists())

    def test_a_program_of_another_name_completes_that_name(self):
        (self.folder / "my-game+1").symlink_to(TROUPE)
        self.start_bash(self.folder / "my-game+1")
        self.assertEqual(self.typed("my-game+1 verif\t"), "my-game+1 verify ")
        self.assertEqual(self.typed("troupe verif\t"), "troupe verif")

    def test_another_shell_is_refused(self):
        self.refused(["completion", "tcsh"], "bash")


if __name__ == "__main__":
    unittest.main()
