"""The study's configs against the authors' own table, which is not in this repository."""

import csv
import json

from harness import SHARED, CommandTest, main_needing

MAPS = SHARED / "paper" / "maps.csv"
GAMES = SHARED / "vgdl" / "games" / "paper"


def axis(row, letter):
    name = row[f"feature_{letter}"].lower().removesuffix("_percentage")
    return {"name": name} | {key: int(row[f"{letter}_{key}"]) for key in ("min", "max", "bucket")}


class Paper(CommandTest):
    def test_all_33_configurations_are_the_published_ones(self):
        study = self.answer("study", "teams", "--files", GAMES, "--configs-only", "--out", "out")
        rows = list(csv.DictReader(MAPS.read_text().splitlines()))
        self.assertEqual(len(rows), 33)
        self.assertEqual(
            [(row["name"], row["published_size"]) for row in study["maps"]],
            [(row["block"] + row["id"], int(row["team_size"])) for row in rows],
        )
        for row in rows:
            config = json.loads(self.read(f"out/{row['block']}{row['id']}-map-elites.json"))
            files = [(self.folder / "out" / config[key]).resolve() for key in ("game", "level")]
            self.assertEqual(files, [GAMES / f"{row['game']}.txt", GAMES / f"{row['game']}_lvl{row['level']}.txt"])
            self.assertEqual(config["behaviours"], row["behaviours"].lower().split())
            self.assertEqual(config["features"], [axis(row, "x"), axis(row, "y")])
            search = {"algorithm": "map-elites", "random": 10, "iterations": int(row["iterations_reached"])}
            self.assertEqual((config["search"], config["games"], config["fitness"]), (search, 100, "fast"))


if __name__ == "__main__":
    main_needing(MAPS.parent)
