"""The includes follow the order of the folders, as docs/architecture.md gives it."""

import graphlib
import re
import unittest
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parents[1]
ORDER = "core qd games heuristics agents arena playtest experiments studies report cli include python".split()
# What a report would need to play a game.
PLAYING = re.compile(r"agents/|arena/(load|loaded_game|means|evaluator)\.hpp|core/executor\.hpp")
PLAYS = re.compile(r"\b(Means[&{]|Executor\b|LoadedGame\b|explorer::Ground\b)")


def includes(text):
    for name in re.findall(r'^#include "(.+)"', text, re.MULTILINE):
        yield PurePosixPath("include", name) if name.startswith("troupe/") else PurePosixPath(name)


def faults_of(path, text):
    own = path.parts[0]
    for header in includes(text):
        other = header.parts[0]
        if other not in ORDER[: ORDER.index(own) + 1] or {own, other} == {"qd", "games"}:
            yield f"{path} includes {header}, which {own}/ may not use"
        owners = [folder.parent for folder in header.parents if folder.name == "detail"]
        if any(owner not in path.parents for owner in owners):
            yield f"{path} includes {header}, which is private"
        if own == "report" and PLAYING.match(str(header)):
            yield f"{path} includes {header}, but a report plays nothing"
    if own == "report" and PLAYS.search(text):
        yield f"{path} names what plays games, but a report plays nothing"


def faults(sources):
    """`sources` are texts by their paths."""
    found = [fault for path, text in sources.items() for fault in faults_of(PurePosixPath(path), text)]
    uses = {}  # between the folders within one of ORDER
    for path, text in sources.items():
        part = PurePosixPath(path).parts[:-1][:2]
        for other in (header.parts[:-1][:2] for header in includes(text)):
            if len(part) == len(other) == 2 and other != part:
                uses.setdefault("/".join(part), set()).add("/".join(other))
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        found.append("these folders include each other: " + ", ".join(sorted(set(error.args[1]))))
    return found


class Layers(unittest.TestCase):
    def test_the_source_keeps_them(self):
        paths = [path for folder in ORDER for path in (ROOT / folder).rglob("*.[ch]pp") if "page" not in path.parts]
        self.assertEqual({path.relative_to(ROOT).parts[0] for path in paths}, set(ORDER))
        self.assertEqual(faults({path.relative_to(ROOT).as_posix(): path.read_text() for path in paths}), [])

    def test_each_kind_of_breach_is_found(self):
        for path, header, words in [
            ("heuristics/a.hpp", "agents/b.hpp", "may not use"),
            ("games/a.cpp", "qd/b.hpp", "may not use"),
            ("core/a.cpp", "tests/b.hpp", "may not use"),
            ("report/a.cpp", "core/detail/b.hpp", "private"),
            ("games/generators/a.cpp", "games/vgdl/text/detail/b.hpp", "private"),
            ("report/a.cpp", "arena/load.hpp", "plays nothing"),
        ]:
            (fault,) = faults({path: f'#include "{header}"'})
            self.assertIn(words, fault)
        self.assertIn("plays nothing", faults({"report/a.cpp": "void draw(const Means& means);"})[0])
        cycle = {f"experiments/{a}/x.cpp": f'#include "experiments/{b}/y.hpp"' for a, b in ["ab", "ba"]}
        self.assertEqual(faults(cycle), ["these folders include each other: experiments/a, experiments/b"])
        self.assertEqual(faults({"core/cluster/a.cpp": '#include "core/detail/b.hpp"'}), [])


if __name__ == "__main__":
    unittest.main()
