"""The JSON Schema of the configs, against all that we ship, against bad configs, and against the parser."""

import copy
import json
import re
import shutil
import unittest

from jsonschema import Draft7Validator

from harness import ROOT, SMALL, STORED, CommandTest

SCHEMA = json.loads((ROOT / "schema" / "config.schema.json").read_text())
VALIDATOR = Draft7Validator(SCHEMA)
FEATURES = [{"name": "a", "min": 0, "max": 1}]
SEARCH = {"search": {"random": 1, "iterations": 1}}
TEAM = SMALL | {"features": ["exploration", {"name": "kills"}]}
EXPLORERS = {"kind": "explorers", "world": "waste", "explorer": {"seconds": 5}, "features": ["coverage"]} | SEARCH
TILES = {
    "kind": "levels",
    "game": "zelda",
    "level": 0,
    "judge": {"iterations": 5, "games": 1},
    "locks": {"characters": "D", "areas": [[1, 1]]},
    "counts": [{"sprite": "monster", "min": 1}],
    "repair": True,
    "search": {"budget": 2},
}
VARIED = TILES | {"vary": "monster.cooldown=2,4", "features": ["difficulty", "monster.cooldown"]}
AUTOMATA = {"kind": "levels", "game": "zelda", "level": 0, "automata": {"width": 10}, "search": {"budget": 2}}
RECIPE = {
    "passes": [{"pass": "dungeon", "templates": [{"name": "block", "weight": 0}]}, {"pass": "start"}],
    "locks": {"drawing": ["???"]},
}
PARAMETERS = {"kind": "levels", "generator": RECIPE, "games": 1, "search": {"budget": 2}}
EXTERNAL = {
    "kind": "external",
    "command": ["false"],
    "genes": FEATURES,
    "features": [{"name": "b", "min": 0, "max": 1}],
}
EXTERNAL |= {"fitness": {"statistic": "c"}}

# Each object of the schema: where it is under "definitions", and a config with the path to such an object.
OBJECTS = {
    "team": (TEAM,),
    "team/properties/agent": (TEAM, "agent"),
    "search": (TEAM | {"search": {"algorithm": "bandit"}}, "search"),
    "emitter": (TEAM | {"search": {"emitters": [{"type": "cma"}]}}, "search", "emitters", 0),
    "archive/anyOf/1": (TEAM | {"archive": {"type": "cvt"}}, "archive"),
    "feature": (TEAM, "features", 1),
    "explorers": (EXPLORERS,),
    "explorers/properties/explorer": (EXPLORERS, "explorer"),
    "levelsByTiles": (TILES,),
    "levelsByTiles/properties/judge/anyOf/1": (TILES, "judge"),
    "levelsByTiles/properties/locks": (TILES, "locks"),
    "levelsByTiles/properties/counts/items": (TILES, "counts", 0),
    "teamJudge": (TILES | {"judge": {"team": "out"}}, "judge"),
    "levelsByAutomata": (AUTOMATA,),
    "levelsByAutomata/properties/automata": (AUTOMATA, "automata"),
    "levelsByParameters": (PARAMETERS,),
    "recipe": (PARAMETERS, "generator"),
    "recipe/properties/locks/anyOf/1": (PARAMETERS, "generator", "locks"),
    "pass/properties/templates/items/anyOf/1": (PARAMETERS, "generator", "passes", 0, "templates", 0),
    "external": (EXTERNAL,),
    "external/properties/genes/items": (EXTERNAL, "genes", 0),
    "goal/anyOf/1": (EXTERNAL, "fitness"),
}
# Settings that only one algorithm takes.
SERVED = {
    key: (TEAM | {"search": {"algorithm": algorithm}}, "search")
    for key, algorithm in {"population": "dns", "neighbours": "dns", "front": "mome"}.items()
}
# Lists of names that are not directly a key's, likewise.
NAMES = {
    "teamStatistic": (TEAM, "features", 0),
    "explorerStatistic": (EXPLORERS, "features", 0),
    "team/properties/behaviours/items": (TEAM | {"behaviours": [""]}, "behaviours", 0),
    "explorers/properties/metrics/items": (EXPLORERS | {"metrics": [""]}, "metrics", 0),
    "pass/properties/pass": (PARAMETERS, "generator", "passes", 0, "pass"),
}


def at(value, *path):
    for step in path:
        value = value[int(step) if isinstance(value, list) else step]
    return value


def definition(pointer):
    node = at(SCHEMA["definitions"], *pointer.split("/"))
    return definition(node["$ref"].removeprefix("#/definitions/")) if "$ref" in node else node


def changed(config, *path, to):
    config = copy.deepcopy(config)
    at(config, *path[:-1])[path[-1]] = to
    return config


def closed_objects(node, path=()):
    if isinstance(node, dict) and node.get("additionalProperties") is False:
        yield "/".join(path)
    for key, child in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        yield from closed_objects(child, (*path, str(key)))


def is_config(value):
    """The manual also shows recipes, 3-D levels, the authors' files and what troupe prints."""
    return "format" not in value and ("kind" in value or {"game", "features"} <= value.keys())


class Schema(CommandTest):
    def assert_valid(self, config, where=""):
        self.assertEqual([fault.message for fault in VALIDATOR.iter_errors(config)], [], where)

    def refusal(self, config):
        self.assertFalse((self.folder / "runs").exists())
        return self.troupe("run", self.write("bad.json", json.dumps(config)), status=2).stderr

    def allowed(self, config):
        return set(re.search(r"Allowed: (.*)", self.refusal(config))[1].split(", "))

    def test_it_is_a_schema_that_describes_every_key(self):
        Draft7Validator.check_schema(SCHEMA)
        for pointer in OBJECTS:
            for key in definition(pointer)["properties"].keys() - {"kind"}:
                self.assertIn("description", definition(f"{pointer}/properties/{key}"), f"{key} of {pointer}")

    def test_shipped_configs(self):
        for pattern in "experiments/configs/**/*.json", "examples/*/*.json", "docs/images/*.json":
            paths = [path for path in ROOT.glob(pattern) if not path.parent.name.startswith("build")]
            paths = [path for path in paths if path.name != "game.json"]  # an outside game's file is no config
            self.assertTrue(paths, pattern)
            for path in paths:
                value = json.loads(path.read_text())
                self.assert_valid(PARAMETERS | {"generator": value} if path.name == "recipe.json" else value, path)
        for path in ROOT.glob("games/generators/recipes/*.json"):
            self.assert_valid(PARAMETERS | {"generator": json.loads(path.read_text())}, path)

    def test_configs_in_the_manual(self):
        kinds = set()
        for page in ROOT / "README.md", *ROOT.glob("docs/*.md"):
            for block in re.findall(r"^```json\n(\{.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL):
                value, _ = json.JSONDecoder().raw_decode(block)
                if is_config(value):
                    self.assert_valid(value, page)
                    kinds.add(value.get("kind", "team"))
        self.assertGreaterEqual(kinds, {"team", "explorers", "levels"})

    def test_complete_configs_of_stored_archives(self):
        archives = [path for path in STORED.rglob("archive.json") if path.parent.name != "sphere"]  # it has no config
        self.assertEqual(len(archives), 9)
        for path in archives:
            self.assert_valid(json.loads(path.read_text())["config"], path)

    def test_every_kind_ignores_the_schema_key_and_stores_a_valid_config(self):
        shutil.copy(ROOT / "examples/python_worker/mine.py", self.folder)
        mine = json.loads((ROOT / "examples/python_worker/config.json").read_text()) | SEARCH
        tuned = TEAM | {
            "define": {"pace": "ticks / 2"},
            "fitness": ["pace", "fast"],
            "archive": {"type": "cvt", "cells": 4},
        }
        tuned["search"] = {"budget": 6, "emitters": ["gaussian", {"type": "cma", "sigma": 0.5}]}
        for config in TEAM, EXPLORERS, TILES, VARIED, AUTOMATA, PARAMETERS, mine, tuned:
            archives = []
            for variant in config, {"$schema": "no/such/file.json"} | config:
                self.assert_valid(variant)
                self.troupe("run", self.write("my.json", json.dumps(variant)), "--out", "out", "--overwrite")
                archives.append(self.read("out/archive.json"))
            self.assertTrue(archives[0] == archives[1], config)
            self.assert_valid(json.loads(archives[0])["config"])

    def test_both_refuse_bad_configs(self):
        for config in (
            [],
            {},
            {"game": "zelda", "level": 0},
            {"game": "zelda", "features": ["kills"]},
            {"kind": "explorers"},
            {"kind": "levels"},
            TEAM | {"kind": "level"},
            TEAM | {"levels": [0]},
            TEAM | {"world": "waste"},
            TEAM | {"games": "3"},
            TEAM | {"games": 2.5},
            TEAM | {"features": []},
            TEAM | {"features": [{"name": "kills", "bucket": 1, "bins": 2}]},
            TEAM | {"behaviours": ["winner", "winner"]},
            TEAM | {"agent": {"$schema": ""}},
            TEAM | {"search": {"algorithm": "auto", "iterations": 5}},
            TEAM | {"search": {"budget": 100, "iterations": 5}},
            TEAM | {"search": {"algorithm": "line", "sampling": "racing", "iterations": 5}},
            TEAM | {"archive": {"cells": 5}},
            TEAM | {"define": {"2fast": "ticks"}},
            TEAM | {"define": {"one": 1}},
            TEAM | {"fitness": []},
            EXPLORERS | {"explorer": {"fov": 361}},
            TILES | {"locks": {"areas": [[1, 2, 3]]}},
            TILES | {"judge": {"weights": {"winner": 2}}},
            TILES | {"judge": {"team": "out", "iterations": 5}},
            TILES | {"vary": "monster.cooldown"},
            AUTOMATA | {"locks": {}},
            AUTOMATA | {"mapping": {"lava": "w"}},
            PARAMETERS | {"level": 0},
            PARAMETERS | {"game": "zelda"},
            PARAMETERS | {"generator": RECIPE | {"from": "starhunt"}},
            EXTERNAL | {"command": "python3 mine.py"},
            EXTERNAL | {"genes": [{"name": "a"}]},
            EXTERNAL | {"features": ["b"]},
        ):
            with self.subTest(config=config):
                self.assertFalse(VALIDATOR.is_valid(config))
                self.refusal(config)

    def test_the_parser_has_the_same_keys(self):
        self.assertEqual(set(closed_objects(SCHEMA["definitions"])), OBJECTS.keys())
        for pointer, (config, *path) in OBJECTS.items():
            with self.subTest(pointer):
                self.assert_valid(config)
                misspelt = changed(config, *path, "nonsense", to=1)
                self.assertFalse(VALIDATOR.is_valid(misspelt))
                self.assertEqual(self.allowed(misspelt), definition(pointer)["properties"].keys() - {"$schema"})

    def test_the_parser_has_the_same_names(self):
        self.assertEqual(self.allowed({"kind": "nonsense"}), set(SCHEMA["properties"]["kind"]["enum"]))
        lists = dict(NAMES)
        for pointer, place in OBJECTS.items():
            for key in definition(pointer)["properties"]:
                if "enum" in definition(f"{pointer}/properties/{key}"):
                    lists[f"{pointer}/properties/{key}"] = (*place, key)
        for pointer, place in lists.items():
            with self.subTest(pointer):
                node = definition(pointer)
                self.assertEqual(
                    self.allowed(changed(*place, to="nonsense")), set(node.get("enum") or node["examples"])
                )

    def test_the_parser_has_the_same_ranges_of_whole_numbers(self):
        for pointer, place in OBJECTS.items():
            if pointer in ("teamJudge", "recipe"):  # the team must exist; the least size depends on the passes
                continue
            for key in definition(pointer)["properties"]:
                node = definition(f"{pointer}/properties/{key}")
                if node.get("type") == "integer" and key != "max":  # a count's max starts at its min
                    with self.subTest(f"{key} of {pointer}"):
                        message = self.refusal(changed(*SERVED.get(key, place), key, to=-1))
                        self.assertIn(f"from {node['minimum']} to {node['maximum']},", message)


if __name__ == "__main__":
    unittest.main()
