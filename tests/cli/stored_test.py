"""The files that released versions wrote keep opening. tests/stored/v1/README.md says how each was made."""

import json
import shutil
import unittest
from xml.etree import ElementTree

from harness import STORED, CommandTest
from pages import Page

# With the games that each plays in all under its longer.json.
SEARCHES = {
    "team-auto": 24,
    "team-map-elites": 18,
    "team-starhunt": 9,
    "explorers": 26,
    "external": 28,
    "levels-tiles": 18,
    "levels-parameters": 12,
}
STUDY_FILES = ["--game", "teams-study/games/zelda.txt", "--level", "teams-study/games/zelda_lvl1.txt"]


def only(keys, items):
    return [{key: item[key] for key in keys} for item in items]


class Stored(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(STORED, self.folder, dirs_exist_ok=True)

    def load(self, path):
        return json.loads(self.read(path))

    def elites(self, search):
        return self.load(f"{search}/run/archive.json")["elites"]

    def page(self, result, *options):
        self.troupe("report", result, "--out", "pages", "--overwrite", *options)
        return Page(self.read("pages/report.html")).data

    def assert_holds(self, items, stored):
        """Later versions may add fields."""
        self.assertEqual(only(stored[0], items), stored)


class Archives(Stored):
    def test_team_lists_the_elites(self):
        for search in SEARCHES:
            with self.subTest(search):
                self.assert_holds(self.answer("team", f"{search}/run")["elites"], self.elites(search))

    def test_verify_plays_every_elite(self):
        for search in SEARCHES:
            with self.subTest(search):
                config = ["--config", "external/config.json"] if search == "external" else []
                done = self.troupe("verify", f"{search}/run", "--games", 2, "--json", *config)
                self.assertNotIn("does not win", done.stderr)
                replays, elites = json.loads(done.stdout)["replays"], self.elites(search)
                self.assertEqual(only(["id"], replays), only(["id"], elites))
                claims = [replay["claimed"] for replay in replays]
                self.assert_holds(claims, only(["cell", "features", "fitness"], elites))
                for replay in replays:
                    self.assertEqual(replay["features"].keys(), elites[0]["features"].keys())

    def test_report_shows_every_elite(self):
        for search in SEARCHES:
            with self.subTest(search):
                shown = self.page(f"{search}/run", "--svg")["elites"]
                self.assert_holds(shown, only(["id", "fitness", "games"], self.elites(search)))
                self.assertTrue(ElementTree.fromstring(self.read("pages/map.svg")).tag.endswith("svg"))

    def test_watch_shows_the_game_that_it_showed(self):
        for search, elite, *end in [
            ("team-auto", 0, 2001, 8, "loss"),
            ("team-map-elites", 3, 26, 3, "win"),
            ("team-starhunt", 4, 37, 11, "win"),
        ]:
            game = self.answer("watch", f"{search}/run", "--elite", elite, "--game-number", 0)
            self.assertEqual([game[key] for key in ("ticks_played", "score", "outcome")], end)

    def test_a_team_is_exported_and_read_back(self):
        self.troupe("export", "team-auto/run", "--out", "team.json")
        keys = ["cell", "genome", "fitness"]
        self.assert_holds(self.answer("team", "team.json")["elites"], only(keys, self.elites("team-auto")))

    def test_exported_levels_are_won_by_their_proofs(self):
        for search, game in ("levels-tiles", "zelda"), ("levels-parameters", "starhunt"):
            exported = self.answer("export", f"{search}/run", "--out", f"{search}/levels")["levels"]
            texts = {level["id"]: self.read(level["level"]).decode() for level in exported}
            self.assertEqual(texts, {elite["id"]: elite["level"] for elite in self.elites(search)})
            for level in exported:
                end = self.answer("replay", "--game", game, "--level", level["level"], "--actions", level["proof"])
                self.assertEqual(end["outcome"], "win")

    def test_every_team_playtests(self):
        for search, level in ("team-auto", 0), ("team-starhunt", "team-starhunt/level.txt"):
            playtest = self.answer("playtest", f"{search}/run", "--level", level, "--games", 1, "--all")
            self.assertEqual(playtest["verdict"], "pass")
            names = {f"elite {elite['id']}" for elite in self.elites(search)}
            self.assertLessEqual(names, {tester["name"] for tester in playtest["team"]})

    def test_a_team_judges_levels(self):
        config = self.load("levels-parameters/config.json")
        config |= {"judge": {"team": "team-starhunt/run", "members": 1}, "search": {"budget": 2}}
        self.troupe("run", self.write("judged.json", json.dumps(config)), "--out", "judged/run")
        (elite,) = self.elites("judged")
        self.assertIn(elite["stats"]["team_wins"]["mean"], (0, 100))

    def test_an_exported_team_opens(self):
        elites = self.load("teams-study/run/Z5h-auto/archive.json")["elites"]
        self.assert_holds(self.answer("team", "authors/result.json")["elites"], only(["cell", "genome"], elites))
        self.assert_holds(self.page("authors/result.json", *STUDY_FILES)["elites"], only(["fitness"], elites))
        self.assertEqual(self.answer("verify", "authors/result.json", *STUDY_FILES, "--games", 1)["elites"], 2)


class Checkpoints(Stored):
    def test_each_keeps_its_games_and_goes_on(self):
        for search, games in SEARCHES.items():
            with self.subTest(search):
                before, log = self.load(f"{search}/run/archive.json"), self.read(f"{search}/run/checkpoint.log")
                done = self.troupe("run", f"{search}/longer.json", "--out", f"{search}/run", "--resume")
                self.assertIn(f"of which {before['games_played']} are done", done.stderr)
                self.assertTrue(self.read(f"{search}/run/checkpoint.log").startswith(log))
                after = self.load(f"{search}/run/archive.json")
                self.assertEqual((after["finished"], after["games_played"]), (True, games))
                self.assertTrue(after["elites"])
                if before["config"]["search"]["algorithm"] == "map-elites":
                    self.assert_holds(after["elites"], self.load(f"{search}/longer-archive.json")["elites"])

    def test_each_alone_gives_back_its_elites(self):
        for search in SEARCHES:
            with self.subTest(search):
                elites = self.elites(search)
                (self.folder / search / "run/archive.json").unlink()
                done = self.troupe("run", f"{search}/config.json", "--out", f"{search}/run", "--resume")
                self.assertIn("are done", done.stderr)
                if search != "team-auto":
                    self.assert_holds(self.elites(search), elites)
                    continue
                # Today's auto chooses other cells, from the same games.
                earlier = {elite["id"]: elite for elite in elites}
                again = [elite for elite in self.elites(search) if elite["id"] in earlier]
                self.assert_holds(
                    again, only(["genome", "stats", "heat_maps"], [earlier[each["id"]] for each in again])
                )

    def test_a_finished_run_keeps_its_team_though_todays_search_would_choose_another(self):
        archive = self.read("team-auto/run/archive.json")
        done = self.answer("run", "team-auto/config.json", "--out", "team-auto/run", "--resume")
        self.assertEqual(self.read("team-auto/run/archive.json"), archive)
        self.assertEqual(done["elites"], len(self.elites("team-auto")))

    def test_a_study_keeps_its_figures(self):
        figures = self.load("teams-study/run/Z5h-auto/figures.json") | {"cpu_seconds": 1234.5}  # no rerun gives that
        self.write("teams-study/run/Z5h-auto/figures.json", json.dumps(figures))
        stored = self.load("teams-study/run/study.json")["maps"]
        stored[0]["auto"]["cpu_seconds"] = 1234.5
        options = ["--files", "teams-study/games", "--maps", "Z5h", "--games", 1, "--iterations", 0, "--budget", 4]
        self.assert_holds(
            self.answer("study", "teams", *options, "--out", "teams-study/run", "--resume")["maps"], stored
        )


class Results(Stored):
    def test_a_playtest_is_reported(self):
        for name, verdict in ("passing", "pass"), ("failing", "fail"):
            stored, shown = self.load(f"playtest/{name}/playtest.json"), self.page(f"playtest/{name}")
            self.assertEqual((shown["verdict"], shown["changes"]), (verdict, stored["changes"]))
            for key in "findings", "team":
                self.assert_holds(shown[key], stored[key])
            self.assertEqual(shown["baseline"] is None, name == "passing")

    def test_a_playtest_is_replaced_by_one_that_finds_the_same(self):
        against = ["--level", "playtest/walled.txt", "--baseline-level", "playtest/open.txt"]
        for name, status, *arguments in [
            ("passing", 0, "team-map-elites/run", "--level", "team-map-elites/level.txt"),
            ("failing", 1, "teams-study/run/Z5h-auto", *against),
        ]:
            stored = self.load(f"playtest/{name}/playtest.json")
            self.troupe("playtest", *arguments, "--games", 3, "--out", f"playtest/{name}", status=status)
            again = self.load(f"playtest/{name}/playtest.json")
            found = [
                each for each in again["findings"] if each["id"] not in ("unwinnable", "soft_lock", "unclear:deaths")
            ]  # the solver and that measure are newer
            self.assert_holds(found, only(["id", "severity"], stored["findings"]))
            means = ["measure", "tester", "before", "after"]
            changes = [change for change in again["changes"] if change["measure"] != "deaths"]
            self.assertEqual(only(means, changes), only(means, stored["changes"]))

    def test_a_survey_is_reported_and_its_panel_walks_the_same_paths(self):
        stored = self.load("survey/survey.json")
        self.assert_holds(self.page("survey")["explorers"], only(["name", "weights"], stored["explorers"]))
        for level in [], ["explorers/level.gltf"]:
            self.troupe("explore", *level, "--panel", "explorers/run", "--elites", 2, "--random", "--out", "survey")
            again = self.load("survey/survey.json")
            self.assert_holds(again["explorers"], stored["explorers"])
            self.assert_holds([again["world"]], [stored["world"]])

    def test_a_benchmark_is_reported(self):
        self.troupe("report", "sphere", "--out", "pages")
        self.assertIn(b"<svg", self.read("pages/map.svg"))

    def test_an_action_log_ends_as_it_says(self):
        played = self.answer("replay", "--game", "zelda", "--level", 0, "--actions", "logs/game-0.actions")
        self.assertEqual([played["outcome"], played["score"], played["ticks_played"]], ["loss", 6, 2001])

    def test_a_picture_is_known_by_its_pixels(self):
        self.troupe("generate", "isaac", "--format", "png", "--out", "pictures")
        shutil.move(self.folder / "pictures/isaac-1.png", self.folder / "pictures/isaac-2.png")
        self.troupe("generate", "isaac", "--seed", 2, "--format", "png", "--out", "pictures", status=2)

    def test_a_recipe_generates_the_same_level(self):
        level = self.troupe("generate", "generator/recipe.json", "--seed", 7).stdout
        self.assertEqual(level, self.read("generator/level.txt").decode())


if __name__ == "__main__":
    unittest.main()
