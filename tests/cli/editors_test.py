"""Levels from Tiled and LDtk: reading them, and writing findings and new levels back."""

import json
import shutil
import subprocess
import unittest
from xml.etree import ElementTree

import maps
from harness import ROOT, CommandTest
from maps import GROUND, HEIGHT, LEVEL, TILES, WIDTH, box, layer, ldtk, ldtk_level, objects, tmj, tmx

SEALED = LEVEL.replace("w.w....w", "w.w..www").replace("w.cw", "wwcw")
needs_tiled = unittest.skipUnless(shutil.which("tiled"), "Tiled is not installed")


class MapTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("game.txt", maps.GAME)
        self.write("log", "3 0 0 0\n" + "ACTION_RIGHT\nACTION_DOWN\n" * 6)

    def trace(self, level, warning=None):
        """Every sprite, at every tick."""
        done = self.troupe("replay", "--game", "game.txt", "--level", level, "--actions", "log", "--trace")
        if warning:
            self.assertIn(warning, done.stderr)
        else:
            self.assertNotIn(str(level), done.stderr)
        return done.stdout

    def assert_plays_as(self, name, text, level=LEVEL, warning=None):
        self.assertEqual(self.trace(self.write(name, text), warning), self.trace(self.write("level.txt", level)))

    def refuses(self, name, text, *words):
        self.refused(["check", "--game", "game.txt", "--level", self.write(name, text)], name, *words)

    def tiled(self, form, source, target):
        environment = self.environment | {"QT_QPA_PLATFORM": "offscreen", "HOME": str(self.folder)}
        command = ["tiled", "--export-map", form, source, target]
        subprocess.run(command, cwd=self.folder, env=environment, check=True, capture_output=True)
        return self.read(target).decode()


class Tiled(MapTest):
    def test_each_encoding(self):
        for form in "csv", "xml", *maps.PACKERS:
            with self.subTest(form):
                self.assert_plays_as("a.tmx", tmx(layer(form=form), objects()))
        for compression in None, *maps.PACKERS:
            with self.subTest(compression):
                self.assert_plays_as("a.TMJ", tmj(compression))

    def test_each_kind_of_object(self):
        (self.folder / "parts").mkdir()
        self.write("parts/set.tsx", maps.TILESET.format(""))
        for number, name in enumerate(maps.CLASSES):
            tileset = '<tileset firstgid="7" source="set.tsx"/>'
            self.write(f"parts/{name}.tx", f'<template>{tileset}<object gid="{7 + number}"/></template>')
        ways = {
            "tile": lambda kind, x, y: f'<object gid="{maps.CLASSES.index(kind) + 1}" x="{16 * x}" y="{16 * y + 16}"/>',
            "named": lambda kind, x, y: f'<object name="{kind}" x="{16 * x + 3.5}" y="{16 * y + 9}"><point/></object>',
            "template": lambda kind, x, y: f'<object template="parts/{kind}.tx" x="{16 * x}" y="{16 * y + 16}"/>',
            "turned": lambda kind, x, y: box(kind, x + 1, y + 1).replace("/>", ' rotation="180"/>'),
            "of 1.9": lambda kind, x, y: box(kind, x, y).replace("type=", "class="),
        }
        for name, write in ways.items():
            with self.subTest(name):
                external = '<tileset firstgid="1" source="parts/set.tsx"/>'
                self.assert_plays_as("a.tmx", tmx(layer(), objects(write), tileset=external))

    def test_a_rectangle_fills_its_tiles_and_floors_may_be_left_out(self):
        walls = [(0, 0, 8, 1), (0, 4, 8, 1), (0, 1, 1, 3), (7, 1, 1, 3), (4, 1, 1, 1), (2, 2, 1, 1)]
        shapes = [
            f'<object type="wall" x="{16 * x}" y="{16 * y}" width="{16 * w}" height="{16 * h}"/>'
            for x, y, w, h in walls
        ]
        self.assert_plays_as("a.tmx", tmx(f"<objectgroup>{''.join(shapes)}</objectgroup>", objects()))

    def test_groups_offsets_and_hidden_layers(self):
        moved = objects(lambda kind, x, y: box(kind, x - 3, y), 'offsetx="16"')
        text = tmx(f'<group visible="0">{layer()}</group>', f'<group offsetx="32"><group>{moved}</group></group>')
        self.assert_plays_as("a.tmx", text, warning="hidden in the layer 'Ground' counts too")

    def test_an_infinite_map_ends_where_its_sprites_do(self):
        def chunk(left):
            ids = [GROUND[y * WIDTH + left + x] if y < HEIGHT else 0 for y in range(16) for x in range(4)]
            return f'<chunk x="{left - 4}" y="-16" width="4" height="16">{",".join(map(str, ids))}</chunk>'

        ground = f'<layer name="Ground"><data encoding="csv">{chunk(4)}{chunk(0)}</data></layer>'
        self.assert_plays_as("a.tmx", tmx(ground, objects(lambda kind, x, y: box(kind, x - 4, y - 16)), infinite=1))

    def test_sprites_may_share_a_tile_as_no_character_has_them(self):
        text = tmx(layer(), objects(), f'<objectgroup>{box("coin", 4, 3)}</objectgroup>')
        self.assert_plays_as("a.tmx", text, LEVEL.replace("r", "X") + "LevelMapping\n  X > floor rat coin\n")
        self.assertEqual(len(json.loads(self.trace("a.tmx").splitlines()[0])["sprites"]["coin"]), 3)

    def test_ground_that_overlaps_counts_once(self):
        walls = layer([2 * (letter == "w") for _, _, letter in TILES], name="Collisions")
        self.assert_plays_as("a.tmx", tmx(layer(), walls, objects()))

    def test_an_infinite_map_without_chunks_keeps_its_tiles(self):
        self.assert_plays_as("a.tmx", tmx(infinite=1))

    def test_what_has_no_sprite_is_named_and_fails_a_playtest_until_it_is_mapped(self):
        decor = layer([6 * (x == 1) for x, _, _ in TILES], name="Decor")
        text = tmx(layer(), decor, objects().replace('"Rat"', '"Mouse"'))
        self.assert_plays_as("a.tmx", text, LEVEL.replace("r", "."), warning="'Mouse' on 1 tile is no sprite")
        files = ["--game", "game.txt", "--level", "a.tmx"]
        failed = self.troupe("playtest", *files, "--games", 1, status=1).stdout
        self.assertIn("[left_out:Mouse]", failed)
        self.assertIn("'layer:Decor' ('set:5') on 5 tiles", failed)
        self.refused(["check", *files, "--strict"], "Mouse")
        self.write("troupe-sprites.json", '{"mouse": "rat", "layer:Decor": null}')
        self.assert_plays_as("a.tmx", text)
        self.write("troupe-sprites.json", '{"mouse": "rta"}')
        self.refused(["check", *files], "troupe-sprites.json", "'rta'")

    def test_what_lies_outside_is_named(self):
        text = tmx(layer(), objects(), f'<objectgroup>{box("coin", -1, 0)}</objectgroup>')
        self.assert_plays_as("a.tmx", text, warning="'coin' on 1 tile lies outside the map")

    def test_refusals(self):
        self.refuses("a.tmx", tmx(orientation="isometric"), "'isometric'")
        self.refuses("a.tmx", tmx()[:-9], "bad XML")
        self.refuses("a.tmx", tmx(layer(GROUND[1:])), "39 tiles")
        self.refuses("a.tmx", tmx(layer(GROUND * 2, "zlib")), "does not unpack to 40 tiles")
        self.refuses("a.tmx", tmx(tileset='<tileset firstgid="1" source="gone.tsx"/>'), "gone.tsx")
        self.refuses("a.tmx", tmx(tileset=""), "no tileset has the tile")
        self.refuses("a.tmx", tmx(layer()), "no avatar")
        huge = '<objectgroup><object type="wall" x="0" y="0" width="9000000" height="9000000"/></objectgroup>'
        self.refuses("a.tmx", tmx(huge), "limit")

    @needs_tiled
    def test_what_tiled_saves(self):
        self.write("a.tmx", tmx(layer(form="zstd"), objects()))
        self.assert_plays_as("b.tmx", self.tiled("tmx", "a.tmx", "b.tmx"))
        self.assert_plays_as("b.tmj", self.tiled("json", "a.tmx", "b.tmj"))

    def test_a_map_for_a_game_in_another_process_or_in_cpp(self):
        self.write("troupe-sprites.json", '{"coin": "crate", "rat": "pit", "floor": null}')
        ask = ["solve", "--game", ROOT / "examples/python_game/game.json", "--json", "--level"]
        self.write("level.txt", LEVEL.replace("r", "o"))
        answers = [
            json.loads(self.troupe(*ask, name, status=1).stdout) for name in ("level.txt", self.write("a.tmx", tmx()))
        ]
        self.assertEqual(answers[0]["reason"], answers[1]["reason"])

        (self.folder / "troupe-sprites.json").unlink()
        self.troupe("generate", "starhunt", "--out", "out", "--format", "text,tiled")
        play = ["play", "--game", "starhunt", "--agent", "one-step", "--games", 2, "--strict", "--level"]
        self.assertEqual(*(self.answer(*play, f"out/starhunt-1.{kind}")["stats"] for kind in ("txt", "tmx")))


class Ldtk(MapTest):
    def test_a_level_plays_as_its_text(self):
        self.assert_plays_as("a.ldtk", ldtk(ldtk_level("One", LEVEL)))

    def test_a_project_is_a_campaign_wherever_its_levels_lie(self):
        (self.folder / "a").mkdir()
        self.write("a/Cave.ldtkl", json.dumps(ldtk_level("Cave", SEALED)))
        outside = {"identifier": "Cave", "layerInstances": None, "externalRelPath": "a/Cave.ldtkl"}
        project = json.loads(ldtk()) | {"worlds": [{"levels": [ldtk_level("Meadow", LEVEL), outside]}]}
        self.refuses("a.ldtk", json.dumps(project), "'Meadow', 'Cave'", "a.ldtk#Meadow")
        self.assertEqual(self.trace("a.ldtk#meadow"), self.trace(self.write("level.txt", LEVEL)))
        for option in "--level", "--levels":
            ask = ["playtest", "--game", "game.txt", option, "a.ldtk", "--games", 1, "--proofs", "proofs", "--json"]
            levels = json.loads(self.troupe(*ask, status=1).stdout)["levels"]
            self.assertEqual(
                [(each["name"], each["verdict"]) for each in levels], [("Meadow", "pass"), ("Cave", "fail")]
            )
        self.assertEqual([file.name for file in self.folder.glob("proofs/*")], ["Meadow.actions"])


class WritingBack(MapTest):
    def annotated(self, name, text):
        """The text of the copy, which plays as the map does."""
        ask = ["playtest", "--game", "game.txt", "--games", 1, "--annotate", "--out", "out", "--level"]
        self.troupe(*ask, self.write(name, text), status=1)
        copy = "out/" + name.replace(".", ".findings.")
        self.assertEqual(self.read(name).decode(), text)
        self.assertEqual(self.trace(copy), self.trace(name))
        return self.read(copy).decode()

    def sealed_map(self):
        self.write("set.tsx", maps.TILESET.format(""))
        ids = [2 if letter == "w" else 1 for letter in "".join(SEALED.split())]
        return tmx(layer(ids), objects(), tileset='<tileset firstgid="1" source="set.tsx"/>')

    def test_findings_lie_on_their_tiles(self):
        group = ElementTree.fromstring(self.annotated("a.tmx", self.sealed_map()))[-1]
        failure = next(each for each in group if each.get("type") == "fail")
        self.assertEqual((group.get("name"), failure.get("x"), failure.get("y")), ("Troupe_findings", "96", "16"))
        self.assertIn("cannot be won", failure.get("name"))

        project = json.loads(self.annotated("b.ldtk", ldtk(ldtk_level("Cave", SEALED))))
        entity = project["levels"][0]["layerInstances"][0]["entityInstances"][0]
        self.assertEqual(entity["__grid"], [6, 1])
        self.assertIn("cannot be won", entity["fieldInstances"][0]["__value"])

    @needs_tiled
    def test_tiled_opens_the_copies(self):
        self.annotated("a.tmx", self.sealed_map())
        self.annotated("b.tmj", self.tiled("json", "a.tmx", "b.tmj"))
        for copy in "out/a.findings.tmx", "out/b.findings.tmj":
            self.assertIn("cannot be won", self.tiled("tmx", copy, "seen.tmx"))

    def test_a_copy_replaces_no_file_of_the_users(self):
        (self.folder / "out").mkdir()
        self.write("out/a.findings.tmx", "mine")
        ask = ["playtest", "--game", "game.txt", "--annotate", "--out", "out", "--level"]
        self.refused([*ask, self.write("a.tmx", tmx())], "in the way")
        self.refused([*ask, self.write("level.txt", LEVEL)], "no level is a map")
        for more in ["--overwrite"], []:
            self.troupe(*ask, "a.tmx", "--games", 1, *more)
        self.write("out/a.findings.tmx", self.read("out/a.findings.tmx").decode() + "<!-- mended -->")
        self.refused([*ask, "a.tmx"], "in the way")

    def test_a_copy_keeps_its_names_and_its_properties(self):
        self.write("troupe-sprites.json", '{"Stone": "wall"}')
        text = json.loads(tmj().replace("WALL", "Stone").replace('"coin", "x": 104', '"coin", "x": 8'))
        notes = [{"name": "notes", "type": "class", "value": {"source": "my notebook"}}]
        self.assertEqual(
            json.loads(self.annotated("a.tmj", json.dumps(text | {"properties": notes})))["properties"], notes
        )

    def test_export_writes_the_format_that_the_search_began_from(self):
        (self.folder / "maps").mkdir()
        self.write("set.tsx", maps.TILESET.format(""))
        self.write("maps/troupe-sprites.json", '{"Mouse": "rat"}')
        things = objects().replace('type="Rat"', 'type="Mouse"').replace('type="avatar"', 'type="Spawn" name="avatar"')
        things = things.replace('type="coin" x="16" y="48"', 'gid="3" x="16" y="64"').replace(
            'type="coin" x="96" y="16"', 'gid="3" x="96" y="32"'
        )
        external = tmx(layer(), things, tileset='<tileset firstgid="1" source="../set.tsx"/>')
        for kind, text in {"tmx": external, "tmj": tmj(), "ldtk": ldtk(ldtk_level("One", LEVEL))}.items():
            with self.subTest(kind):
                config = {"kind": "levels", "game": "game.txt", "level": self.write(f"maps/a.{kind}", text)}
                self.write("my.json", json.dumps(config | {"search": {"budget": 300}}))
                self.troupe("run", "my.json", "--out", f"run-{kind}")
                (self.folder / config["level"]).unlink()
                elites = {each["id"]: each for each in json.loads(self.read(f"run-{kind}/archive.json"))["elites"]}
                exported = self.answer("export", f"run-{kind}", "--out", kind, "--all")["levels"]
                self.assertGreater(len(exported), 1)
                for level in exported[:4]:
                    self.assertTrue(level["level"].endswith(kind))
                    self.write("level.txt", elites[level["id"]]["level"])
                    self.assertEqual(self.trace(level["level"]), self.trace("level.txt"))
                if kind != "ldtk" and shutil.which("tiled"):
                    self.assert_plays_as(
                        f"{kind}/seen.tmx",
                        self.tiled("tmx", level["level"], f"{kind}/seen.tmx"),
                        self.read("level.txt").decode(),
                    )


if __name__ == "__main__":
    unittest.main()
