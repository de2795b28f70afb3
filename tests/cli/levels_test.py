"""Levels as a kind of search, by tile edits, by the game's parameters and by automata."""

import csv
import io
import itertools
import json
import shutil
import signal
import unittest

from harness import STORED, CommandTest
from pages import Page

LEVEL = "wwwwwwwwwww\nwA..w...k.w\nw...w.....w\nw.s....ww.w\nw...w..s.Dw\nwwwwwwwwwww\n"
QUICK = {"kind": "levels", "game": "zelda", "level": "level.txt", "judge": {"iterations": 8, "games": 3}}


class Levels(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("level.txt", LEVEL)

    def settings(self, budget=90, **changes):
        return self.write("my.json", json.dumps(QUICK | {"search": {"budget": budget}} | changes))

    def search(self, out, *options, **changes):
        self.troupe("run", self.settings(**changes), "--out", out, *options)
        return json.loads(self.read(f"{out}/archive.json"))

    def test_ctrl_c_leaves_a_gallery(self):
        process = self.launch("run", self.settings(10**6), "--out", "out", "--threads", 1, "--engine", "interpreted")
        self.wait_for_checkpoint(process, "out")
        process.send_signal(signal.SIGINT)
        self.assertIn("report.html", process.communicate()[0])
        self.assertEqual(process.returncode, 130)
        self.assertTrue(Page(self.read("out/report.html")).data["elites"][0]["footage"])

    def test_too_many_games_are_refused(self):
        config = self.settings(
            judge={"iterations": 1, "games": 1000}, search={"random": 10**6, "iterations": 10**6}
        )
        self.refused(["run", config, "--engine", "interpreted"], "limit of a search")

    def test_every_proof_wins_and_the_files_are_the_same_on_any_number_of_threads(self):
        archive = self.search("one", "--threads", 1)
        self.search("five", "--threads", 5)
        for name in "archive.json", "archive.csv", "report.html":
            self.assertTrue(self.read(f"one/{name}") == self.read(f"five/{name}"), name)
        self.assertIn(archive["games_played"], (88, 89, 90))
        self.assertGreater(len(archive["elites"]), 5)
        for elite in archive["elites"]:
            files = "--level", self.write("it.txt", elite["level"]), "--actions", self.write("it.log", elite["proof"])
            self.assertEqual(self.answer("replay", "--game", "zelda", *files)["outcome"], "win")
            self.assertEqual([elite["level"].count(letter) for letter in "AkD"], [1, 1, 1])
            self.assertEqual(elite["stats"]["moves"]["mean"], len(elite["proof"].splitlines()) - 1)

    def test_locks_and_counts_hold(self):
        mask = "...........\n" * 3 + "....xx#X...\n" + "...........\n" * 2
        self.write("mask.txt", "\ufeff\n" + mask.replace("\n", "\r\n"))
        locks = {"mask": "mask.txt", "areas": [[1, 1, 2, 2], [9, 1]], "characters": "D"}
        counts = [{"sprite": "MONSTER", "min": 3, "max": 4}, {"sprite": "bat", "min": 1}]
        elites = self.search("out", locks=locks, counts=counts, budget=150)["elites"]
        locked = [(x, y) for y in range(6) for x in range(11) if x in (0, 10) or y in (0, 5)]
        locked += [(4, 3), (5, 3), (6, 3), (7, 3), (1, 1), (2, 1), (1, 2), (2, 2), (9, 1), (9, 4)]
        self.assertTrue(elites)
        for elite in elites:
            rows = elite["level"].split()
            self.assertEqual([rows[y][x] for x, y in locked], [LEVEL.split()[y][x] for x, y in locked])
            self.assertIn(sum(map(elite["level"].count, "bgs")), (3, 4))
            self.assertEqual(elite["stats"]["count_bat"]["mean"], elite["level"].count("b"))
            self.assertIn("b", elite["level"])

    def test_a_level_as_editors_save_it_gives_the_clean_result(self):
        clean = self.search("clean", budget=30)
        self.write("level.txt", "\ufeff\r\n" + LEVEL.replace("\n", " \n", 1).replace("\n", "\r\n") + "\r\n \r\n")
        self.assertEqual(self.search("saved", budget=30), clean)

    def test_a_resumed_run_ends_as_an_unbroken_one(self):
        self.search("parts", budget=40)
        self.assertEqual(self.search("parts", "--resume")["elites"], self.search("whole")["elites"])
        self.write("level.txt", LEVEL.replace("s.D", "..D"))
        self.refused(["run", "my.json", "--out", "parts", "--resume"], "cannot resume", "level")

    def test_a_team_judges_and_its_archive_is_not_needed_afterwards(self):
        team = {"game": "zelda", "level": "level.txt", "features": ["wins", "kills"], "agent": {"iterations": 8}}
        self.troupe("run", self.write("team.json", json.dumps(team | {"games": 10})), "--out", "team")
        archive = self.search("out", judge={"team": "team", "members": 3})
        self.assertEqual([feature["name"] for feature in archive["config"]["features"]], ["team_wins", "density"])
        self.assertLessEqual({round(elite["features"]["team_wins"]) for elite in archive["elites"]}, {0, 33, 67, 100})
        self.refused(["run", self.settings(game="butterflies", level=0, judge="team")], "judge", "not this game")
        (self.folder / "team/archive.json").unlink()
        self.assertEqual(self.answer("verify", "out", "--games", 3)["elites"], len(archive["elites"]))

    def test_a_start_that_cannot_be_won_is_refused_or_repaired(self):
        self.write("level.txt", LEVEL.replace("s....ww", "s.w..ww"))
        self.refused(
            ["run", self.settings(judge={"iterations": 2})], "cannot be won", "level.txt", "playtest", "repair"
        )
        self.assertTrue(self.search("out", repair=True, budget=150)["elites"])

    def test_locks_that_forbid_a_win_are_named(self):
        self.write("level.txt", LEVEL.replace("s....ww", "s.w..ww"))
        walled = self.settings(judge={"iterations": 2}, repair=True, locks={"characters": "wAD"})
        self.refused(["run", walled], "locked 'D' at [9, 4]", "lock fewer")

    def test_a_level_that_is_open_on_top_keeps_its_other_walls(self):
        self.write("level.txt", "w.........w" + LEVEL[11:])
        locks = self.search("out", budget=3, repair=True)["config"]["locks"]
        self.assertEqual([locks["rim"], locks["areas"]], [False, [[0, 5, 11, 1], [0, 0, 1, 6], [10, 0, 1, 6]]])

    def test_a_sprite_can_be_banned(self):
        config = self.settings(game="zelda", level=0, budget=12, counts=[{"sprite": "monster", "max": 0}], repair=True)
        self.assertIn("does not keep the counts", self.troupe("run", config, "--out", "out").stderr)
        archive = json.loads(self.read("out/archive.json"))
        self.assertGreater(archive["games_played"], 9)
        self.assertFalse(set("bgs") & set("".join(elite["level"] for elite in archive["elites"])))

    def test_bad_configs_are_refused(self):
        self.write("mask.txt", "...........\n..?........\n")
        self.write("two.txt", LEVEL.replace("k", "A"))
        self.write("gapped.txt", "#####\n\n#A.*#\n#####\n")
        for change, *words in [
            ({"locks": {"areas": [[0, 0, 11, 6]]}}, "every tile is locked"),
            ({"locks": {"areas": [[11, 0]]}}, "areas[0][0]"),
            ({"locks": {"characters": "q"}}, "'q'"),
            ({"locks": {"mask": "mask.txt"}}, "mask.txt:2", "'?'"),
            ({"locks": {"characters": "s"}, "counts": [{"sprite": "slug", "max": 1}]}, "locked tiles"),
            ({"counts": [{"sprite": "blade"}]}, "no character"),
            ({"level": ["level.txt", 0]}, "24 x 9"),
            ({"counts": [{"sprite": "avatar", "min": 2}]}, "one avatar"),
            ({"counts": [{"sprite": "bat", "min": 2}, {"sprite": "bat", "max": 1}]}, "twice"),
            ({"game": "starhunt", "level": "gapped.txt"}, "gapped.txt", "one character for each tile"),
            ({"level": "two.txt"}, "2 avatars"),
            ({"features": ["team_wins"]}, "team_wins"),
            ({"judge": {"weights": {"winer": 1}}}, "'winner'"),
            ({"must_touch": ["kee"]}, "must_touch[0]", "'key'"),
            ({"must_touch": "avatar"}, "is the avatar"),
            ({"automata": {"enemies": 0}, "mapping": {"enemy": "b"}, "must_touch": "slug"}, "any 'slug'", "'mapping'"),
            ({"vary": "monster.cooldown"}, "as in guard.cooldown=1..5"),
            ({"vary": "monster.cooldwn=1..3"}, "vary", "'cooldown'"),
            ({"vary": "monster.cooldown=3"}, "two values"),
            ({"vary": ["bat.cooldown=1,2", "bat.cooldown=3,4"]}, "twice"),
            ({"automata": {"width": 2}}, "automata.width"),
            ({"automata": {"enemies": 100}}, "fewer 'enemies'"),
            ({"budget": 2}, "3 games"),
        ]:
            self.refused(["run", self.settings(**change)], *words)

    def test_a_game_in_cpp_is_edited_by_its_characters(self):
        self.write("hunt.txt", "#########\n#A..e..*#\n#..##...#\n#*...x..#\n#########\n")
        counts = [{"sprite": "star", "min": 2, "max": 3}]
        elites = self.search("out", game="starhunt", level="hunt.txt", counts=counts, budget=300)["elites"]
        self.assertGreater(len(elites), 1)
        for elite in elites:
            self.assertIn(elite["level"].count("*"), (2, 3))
            files = ["--level", self.write("l.txt", elite["level"]), "--actions", self.write("log", elite["proof"])]
            self.assertEqual(self.answer("replay", "--game", "starhunt", *files)["outcome"], "win")

    def test_verify_retests_the_levels_and_their_proofs(self):
        path = STORED / "levels-tiles/run/archive.json"
        stored = json.loads(path.read_text())
        done = self.troupe("verify", path, "--games", 6, "--json")
        self.assertNotIn("proof", done.stderr)
        self.assertLessEqual({"other_wins", "sound"}, set(json.loads(done.stdout)["replays"][0]["stats"]))
        stored["elites"][0]["proof"] = "".join(stored["elites"][0]["proof"].splitlines(True)[:3])
        done = self.troupe("verify", self.write("cut.json", json.dumps(stored)), "--games", 1, "--json")
        self.assertIn("does not win", done.stderr)
        self.assertEqual([each["stats"]["proof_wins"]["mean"] for each in json.loads(done.stdout)["replays"]], [0, 100])
        stored["elites"][1]["level"] = "." + stored["elites"][1]["level"][1:]
        self.refused(["verify", self.write("cut.json", json.dumps(stored))], "locked tile")


CRYPT = """BasicGame
    SpriteSet
        stairs > Door
        grate > Immovable
        hole > Immovable
        token > Resource limit=1
        barrel > Passive
        sentry > Missile speed=1 cooldown=2 orientation=DOWN
        avatar > MovingAvatar
    LevelMapping
        . >
        S > stairs
        g > grate
        o > hole
        t > token
        b > barrel
        s > sentry
    InteractionSet
        avatar wall hole > stepBack
        grate avatar > killIfOtherHasMore resource=token limit=1
        avatar grate > stepBack
        token avatar > collectResource
        barrel avatar > bounceForward
        barrel wall barrel > undoAll
        barrel hole > killBoth
        sentry wall > reverseDirection
        sentry wall > stepBack
        avatar sentry > killSprite
        stairs avatar > killSprite
    TerminationSet
        SpriteCounter stype=avatar limit=0 win=False
        SpriteCounter stype=stairs limit=0 win=True
        Timeout limit=200 win=False
"""
GRATED = "wwwwwwwwwww\nwA....w...w\nw.....g...w\nw.....w...w\nwt....w..Sw\nwwwwwwwwwww\n"
PUZZLE = "wwwwwwwww\nwA....www\nw..b..www\nw.....oSw\nw.....www\nwwwwwwwww\n"
PATROLLED = "wwwwwwwww\nw..wsw..w\nwA.....Sw\nw..w.w..w\nwwwwwwwww\n"


class Solved(CommandTest):
    """The usual judge, on a game without dice."""

    def search(self, level, budget, *options, out="out", **keys):
        files = {"game": self.write("crypt.txt", CRYPT), "level": self.write("level.txt", level)}
        config = {"kind": "levels", **files, "search": {"budget": budget}} | keys
        self.told = self.troupe("run", self.write("my.json", json.dumps(config)), "--out", out, *options).stderr
        return json.loads(self.read(f"{out}/archive.json"))

    def export(self, *options):
        levels = self.answer("export", "out", "--out", "set", "--overwrite", *options)["levels"]
        rows = csv.DictReader(io.StringIO(self.read("set/index.csv").decode()))
        return [row | level for row, level in zip(rows, levels, strict=True)]

    def solve(self, level, *options, status=0):
        files = ["--game", level["game"], "--level", level["level"]]
        return json.loads(self.troupe("solve", *files, *options, "--json", status=status).stdout)

    def test_a_set_goes_from_easy_to_hard_by_its_true_fewest_moves(self):
        config = self.search(GRATED, 600)["config"]
        self.assertEqual([config["judge"]["type"], config["features"][0]["name"]], ["planner", "difficulty"])
        levels = self.export("--pick", 6)
        moves = [self.solve(level, "--shortest")["moves"] for level in levels]
        self.assertEqual(moves, [int(level["moves"]) for level in levels])
        self.assertEqual([len(moves), moves], [6, sorted(set(moves))])
        self.assertLess(moves[0], 15)  # a short level is no fault
        self.assertGreaterEqual(moves[-1], 3 * moves[0])
        self.assertEqual(self.export("--pick", 6, "--reverse")[0]["id"], levels[-1]["id"])

    def test_near_copies_are_left_out_unless_asked_for(self):
        elites = self.search(GRATED, 200)["elites"]

        def least_difference(levels):
            pairs = itertools.combinations([self.read(level["level"]) for level in levels], 2)
            return min(sum(a != b for a, b in zip(*pair, strict=True)) for pair in pairs)

        every = self.export("--all")
        self.assertEqual(len(every), len(elites))
        self.assertLess(least_difference(every), 5)
        distinct = self.export()
        self.assertGreaterEqual(least_difference(distinct), 5)
        difficulties = [float(level["difficulty"]) for level in distinct]
        self.assertEqual(difficulties, sorted(difficulties))

    def test_what_every_win_must_touch_is_kept(self):
        self.search(GRATED, 200, must_touch=["grate"])
        levels = self.export("--all")
        self.assertGreater(len(levels), 5)
        for level in levels:
            self.assertEqual(self.solve(level, "--without", "grate", status=1)["verdict"], "unwinnable")
        self.search(GRATED, 200, "--overwrite")
        self.assertIn("winnable", [self.launch_without(level) for level in self.export("--all")])

    def launch_without(self, level):
        files = ["--game", level["game"], "--level", level["level"]]
        return json.loads(self.launch("solve", *files, "--without", "grate", "--json").communicate()[0])["verdict"]

    def test_it_starts_from_a_puzzle_that_its_judge_cannot_win(self):
        archive = self.search(PUZZLE, 6, judge={"type": "one-step", "games": 1, "weights": {"winner": -1}})
        (own,) = [elite for elite in archive["elites"] if elite["level"] == PUZZLE]
        self.assertEqual([own["stats"][name]["mean"] for name in ("wins", "shortest")], [0, 100])
        self.assertEqual(self.troupe("export", "out", "--out", "set").stderr, "")

    def test_moves_that_cannot_be_proved_fewest_are_kept_only_on_request(self):
        fixed = {"vary": "Timeout.limit=100,200", "locks": {"areas": [[0, 0, 9, 6]]}}
        self.assertEqual(self.search(PUZZLE, 2, effort=1000, shortest=True, **fixed)["elites"], [])
        self.assertIn("too many states", self.told)
        (elite,) = self.search(PUZZLE, 2, "--overwrite", effort=1000, shortest=False, **fixed)["elites"]
        self.assertEqual(elite["stats"]["shortest"]["mean"], 0)

    def test_a_resumed_run_and_any_threads_give_the_same(self):
        keys = {"must_touch": "grate", "vary": "Timeout.limit=100,200"}
        self.search(GRATED, 70, "--threads", 1, **keys)
        resumed = self.search(GRATED, 160, "--resume", "--threads", 1, **keys)
        self.assertEqual(resumed["elites"], self.search(GRATED, 160, "--threads", 3, out="whole", **keys)["elites"])

    def test_a_parameter_that_changes_nothing_makes_no_copies(self):
        self.search(
            GRATED, 40, vary="sentry.cooldown=1..4", locks={"areas": [[0, 0, 7, 3]]}, features=["sentry.cooldown"]
        )
        proofs = [self.read(level["proof"]) for level in self.export()]
        self.assertEqual(len(proofs), len(set(proofs)))
        self.assertGreater(len(self.export("--all")), len(proofs))

    def test_each_elite_has_the_game_that_it_was_proved_in(self):
        archive = self.search(PATROLLED, 40, vary="sentry.cooldown=1..4", locks={"areas": [[0, 0, 9, 5]]})
        self.assertEqual(archive["config"]["features"][1]["name"], "sentry.cooldown")
        self.assertEqual({elite["level"] for elite in archive["elites"]}, {PATROLLED})
        levels = self.export("--all")
        self.assertEqual(sorted(level["sentry.cooldown"] for level in levels), ["1", "2", "3", "4"])
        for level in levels:
            self.assertIn(f"cooldown={level['sentry.cooldown']} ", self.read(level["game"]).decode())
            self.assertEqual(self.solve(level, "--shortest")["moves"], int(level["moves"]))
        self.assertGreater(len({level["moves"] for level in levels}), 1)
        done = self.troupe("verify", "out", "--games", 2, "--json")
        self.assertNotIn("proof", done.stderr)
        self.assertEqual(json.loads(done.stdout)["stayed"], 4)
        shown = Page(self.read("out/report.html")).data["elites"]
        self.assertEqual([(each["fault"], "game" in each["files"]) for each in shown], [("", True)] * 4)

    def test_automata_grow_levels_in_the_characters_of_the_game(self):
        shape = {"width": 14, "height": 10, "enemies": 2}
        archive = self.search(GRATED, 120, automata=shape, mapping={"star": "St", "enemy": "s"})
        self.assertEqual(len(archive["genes"]), 73)
        self.assertGreater(max(elite["id"] for elite in archive["elites"]), 31)  # a mutation has found a place
        for level in self.export("--pick", 4):
            rows = self.read(level["level"]).decode().split()
            self.assertEqual([len(rows), len(rows[0]), *map("".join(rows).count, "Ss")], [10, 14, 1, 2])
            self.assertEqual(self.solve(level, "--shortest")["moves"], int(level["moves"]))
        self.assertEqual(self.answer("verify", "out", "--games", 2)["stayed"], len(archive["elites"]))
        archive["elites"][0]["genome"]["seed"] += 1
        self.refused(["verify", self.write("edited.json", json.dumps(archive))], "not the one that its automaton")

    def test_a_stored_run_keeps_the_judge_and_the_map_that_it_began_with(self):
        shutil.copytree(STORED / "levels-tiles", self.folder, dirs_exist_ok=True)
        before = json.loads(self.read("run/archive.json"))["config"]
        for budget in 18, 30:
            config = {"kind": "levels", "game": "zelda", "level": "level.txt", "search": {"budget": budget}}
            self.troupe("run", self.write("my.json", json.dumps(config)), "--out", "run", "--resume")
            after = json.loads(self.read("run/archive.json"))
            self.assertEqual(after["config"] | {"search": None}, before | {"search": None})
            self.assertGreater(after["games_played"], budget - 3)
        self.assertEqual(self.troupe("export", "run", "--out", "set").stderr, "")


if __name__ == "__main__":
    unittest.main()
