"""troupe watch"""

import contextlib
import json
import os
import pty
import re
import signal
import struct
import subprocess
import termios
import unittest
from fcntl import ioctl

from harness import TROUPE, CommandTest
from pages import Page, frames

ENTER, LEAVE = "\x1b[?1049h\x1b[?25l\x1b[?7l", "\x1b[?7h\x1b[?25h\x1b[?1049l"
SIGNS = {"wall": "#", "goal": ">", "item": "$", "enemy": "&", "shot": "*", "avatar": "@"}  # the topmost last
COLOUR = r"\x1b\[[\d;]*m"
CONTROL = r"[\x00-\x09\x0b-\x1f\x7f-\x9f]"


class Watch(CommandTest):
    def elite(self):
        """The one with the longest replay."""
        self.troupe("run", self.config(), "--out", "out")
        self.page = Page(self.read("out/report.html")).data
        return max(self.page["elites"], key=lambda elite: elite["replay"]["footage"]["ticks"])

    def on_terminal(self, elite, speed=10_000, rows=24, columns=80, interrupt=False, **variables):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        process = subprocess.Popen(
            [TROUPE, "watch", "out", "--elite", str(elite["id"]), "--speed", str(speed)],
            cwd=self.folder,
            env=self.environment | {"TERM": "xterm", "NO_COLOR": ""} | variables,
            stdout=theirs,
            stderr=subprocess.DEVNULL,
        )
        self.addCleanup(process.kill)
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError):  # how a terminal says that its other end is closed
            while part := os.read(ours, 65536):
                shown += part
                if interrupt and b"tick 1 " in shown:
                    process.send_signal(signal.SIGINT)
                    interrupt = False
        return process.wait(), shown.decode().replace("\r", "")

    def test_a_pipe_gets_a_few_plain_frames_of_the_game_that_the_page_shows(self):
        elite = self.elite()
        scene, footage = self.page["levels"][0]["scene"], elite["replay"]["footage"]
        film = frames(footage, scene)
        shown = self.troupe("watch", "out", "--elite", elite["id"]).stdout
        self.assertNotRegex(shown, CONTROL)
        *printed, ending = shown.split("\n\n")
        self.assertEqual(len(printed), 5)
        self.assertIn(f"after {footage['ticks']} ticks", ending)
        for frame in printed:
            status, *rows = frame.splitlines()
            figures, score = film[int(status.split()[1])]
            self.assertEqual(float(status.split()[3]), score)
            signs = [[" "] * scene["width"] for _ in range(scene["height"])]
            for role, sign in SIGNS.items():
                for kind, x, y in figures:
                    if scene["kinds"][kind]["role"] == role:
                        signs[y // scene["tile_size"]][x // scene["tile_size"]] = sign
            self.assertEqual([list(row[::2]) for row in rows[: scene["height"]]], signs, frame)

    def test_a_terminal_gets_moving_frames_and_is_left_as_it_was(self):
        elite = self.elite()
        status, shown = self.on_terminal(elite)
        self.assertEqual(status, 0)
        self.assertTrue(shown.startswith(ENTER))
        moving, lasting = shown.split(LEAVE)
        self.assertGreater(moving.count("\x1b[H"), 1)
        self.assertRegex(moving, COLOUR)
        self.assertIn(f"tick {elite['replay']['footage']['ticks']} ", lasting)
        self.assertNotRegex(self.on_terminal(elite, NO_COLOR="1")[1], COLOUR)
        self.assertNotRegex(self.on_terminal(elite, TERM="dumb")[1], CONTROL)

    def test_a_small_window_follows_the_avatar(self):
        _, shown = self.on_terminal(self.elite(), speed=2000, rows=7, columns=16, NO_COLOR="1")
        for frame in shown.split(LEAVE)[0].split("\x1b[H")[1:]:
            _, *lines = re.sub(r"\x1b\[[JK]", "", frame).splitlines()
            self.assertLess(len(lines), 7)
            self.assertLessEqual(max(map(len, lines)), 16)
            self.assertEqual(sum("@" in line for line in lines), 2, frame)  # on the level, and in the legend

    def test_ctrl_c_gives_the_terminal_back(self):
        status, shown = self.on_terminal(self.elite(), speed=10, interrupt=True)
        self.assertEqual(status, 130)
        self.assertTrue(shown.endswith(LEAVE))

    def test_names_send_nothing_to_the_terminal(self):
        elite = self.run_oddly_named()["elites"][0]
        done = self.troupe("watch", "out", "--elite", elite["id"])
        self.assertNotRegex(done.stdout + done.stderr, CONTROL)
        self.assertIn('<i&amp;"\\x9b2J', done.stdout)
        self.assertIn("level <!--<b>", done.stdout)
        status, shown = self.on_terminal(elite, NO_COLOR="1")
        self.assertEqual(status, 0)
        self.assertNotRegex(re.sub(r"\x1b\[[HJK]", "", shown.replace(ENTER, "").replace(LEAVE, "")), CONTROL)

    def test_games_are_numbered(self):
        watch = ["watch", "out", "--elite", self.elite()["id"]]
        typical = self.answer(*watch)
        self.assertEqual(self.answer(*watch, "--game-number", typical["game_number"]), typical)
        games = [self.answer(*watch, "--game-number", number) for number in range(5)]
        self.assertGreater(len({(game["ticks_played"], game["score"]) for game in games}), 1)

    def test_bad_input(self):
        watch = ["--elite", self.elite()["id"]]
        fittest = self.answer("team", "out", "--sort", "fitness")["elites"][0]
        self.assertEqual(self.answer("watch", "out")["elite"], fittest["id"])
        self.refused(["watch", "out", "--elite", 999], "no elite has the id 999", "there are")
        self.refused(["watch", "out", *watch, "--speed", 0], "--speed")
        whole = self.read("out/archive.json").decode()
        self.refused(["watch", self.write("bad.json", whole[:500]), *watch], "bad.json")
        newer = json.dumps(json.loads(whole) | {"version": 2})
        self.refused(["watch", self.write("new.json", newer), *watch], "new.json", "newer")
        self.troupe("export", "out", "--out", "theirs.json")
        self.refused(["watch", "theirs.json", *watch], "--game and --level")


if __name__ == "__main__":
    unittest.main()
