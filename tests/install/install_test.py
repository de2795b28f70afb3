"""troupe as others get it: installed and moved, as a Debian package, and inside their CMake project."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from harness import ROOT, TROUPE, CommandTest, set_manifest_aside

BUILD = TROUPE.parent
CONSUMER = Path(__file__).resolve().parent / "consumer"
BEYOND_QD = [
    f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON"
    for name in "Boost CLI11 MPI PNG TBB TinyGLTF ZLIB doctest lemon muparser nlohmann_json spdlog".split()
]
SHIPPED = """bin/troupe include/troupe/qd.hpp include/troupe/troupe.hpp include/troupe/conformance.hpp
    share/troupe/config.schema.json share/troupe/configs/first-run.json share/bash-completion/completions/troupe
    share/doc/troupe/LICENSE share/doc/troupe/docs/install.md share/doc/troupe/examples/CMakeLists.txt""".split()


def cached(build):
    return dict(re.findall(r"^([\w.-]+):\w+=(.*)", (build / "CMakeCache.txt").read_text(), re.MULTILINE))


OURS = cached(BUILD)


def run(*command, fails=False, **options):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    assert (done.returncode != 0) == fails, f"{command} exited with {done.returncode}:\n{done.stdout}"
    return done.stdout


def cmake(*arguments, **options):
    return run(OURS["CMAKE_COMMAND"], *arguments, **options)


def configure(source, build, *arguments, **options):
    compiler = f"-DCMAKE_CXX_COMPILER={OURS['CMAKE_CXX_COMPILER']}"
    return cmake("-G", "Ninja", "-S", source, "-B", build, compiler, *arguments, **options)


def files_under(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def with_dependencies(depends):
    """The installed packages that a Depends field brings."""
    listing = run("dpkg-query", "--show", "--showformat", "${Package} ${Depends}\n")
    known = dict(line.split(" ", 1) for line in listing.splitlines())
    found = set()
    fields = [depends]
    while fields:
        names = set(re.findall(r"(?:^|[,|]) *([\w.+-]+)", fields.pop())) - found
        found |= names
        fields += [known[name] for name in names & known.keys()]
    return found


class ConsumerTest(CommandTest):
    def assert_gets_only_the_flags_it_needs(self):
        (unit,) = json.loads(self.read("build/compile_commands.json"))
        self.assertIn("-ffp-contract=off", unit["command"])
        self.assertNotRegex(unit["command"], r" -[WO]")
        return unit


class Installed(ConsumerTest):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.first = Path(scratch.name).resolve() / "first"
        cls.prefix = cls.first.with_name("moved here")
        cls.examples = cls.prefix / "share/doc/troupe/examples"
        cls.found_there = f"-DCMAKE_PREFIX_PATH={cls.prefix}"
        set_manifest_aside(cls.addClassCleanup)
        cmake("--install", BUILD, "--prefix", cls.first)
        cls.first.rename(cls.prefix)

    def answer_of(self, program, *arguments):
        done = subprocess.run(
            [program, *arguments, "--json"], cwd=self.folder, env=self.environment, capture_output=True, text=True
        )
        self.assertEqual(done.returncode, 0, done.stderr)
        return json.loads(done.stdout)

    def test_no_file_names_where_it_came_from(self):
        files = files_under(self.prefix)
        self.assertEqual(set(SHIPPED) - files, set())
        self.assertFalse((BUILD / "staged").exists())
        has_debug_info = OURS["CMAKE_BUILD_TYPE"] != "Release"
        for name in files:
            content = (self.prefix / name).read_bytes()
            if has_debug_info and b"\0" in content:
                continue
            for place in f"{ROOT}/core", f"{ROOT}/include", f"{BUILD}/", str(self.first):
                self.assertFalse(os.fsencode(place) in content, f"{name} names {place}")

    def test_headers_name_each_other_in_full(self):
        include = self.prefix / "include"
        self.assertEqual(os.listdir(include), ["troupe"])
        for header in include.rglob("*.hpp"):
            text = header.read_text()
            self.assertNotIn('#include "', text, header)
            for name in re.findall(r"#include <(troupe/.*)>", text):
                self.assertTrue((include / name).is_file(), f"{header} includes {name}")

    def test_a_search_on_a_users_game_takes_the_compiled_path(self):
        shutil.copytree(self.examples / "vgdl", self.folder / "mine")
        self.write("mine/team.json", json.dumps(json.loads(self.read("mine/team.json")) | {"search": {"budget": 50}}))
        for engine in "interpreted", "compiled":
            self.assertEqual(list(self.cache.glob("*.so")), [])
            self.answer_of(self.prefix / "bin/troupe", "run", "mine/team.json", "--engine", engine, "--out", engine)
        self.assertEqual(len(list(self.cache.glob("*.so"))), 1)
        self.assertGreater(len(json.loads(self.read("compiled/archive.json"))["elites"]), 3)
        self.assertTrue(self.read("compiled/archive.json") == self.read("interpreted/archive.json"))
        self.assertTrue((self.folder / "compiled/report.html").is_file())

    def test_the_examples_build_and_run(self):
        build = self.folder / "build"
        configure(self.examples, build, self.found_there, "-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_CXX_FLAGS_DEBUG=")
        self.assertTrue(Path(cached(build)["troupe_DIR"]).is_relative_to(self.prefix))
        cmake("--build", build, "--parallel", "1")
        self.assertGreater(int(re.match(r"(\d+) elites", run(build / "qd_search/qd_search"))[1]), 100)
        run(OURS["CMAKE_CTEST_COMMAND"], "--no-tests=error", "--output-on-failure", cwd=build)

        # Its game, behaviour and statistic are unknown to troupe itself.
        config = json.loads((self.examples / "own_game/config.json").read_text())
        shutil.copy(self.examples / "own_game" / config["level"], self.folder)
        self.write("my.json", json.dumps(config | {"agent": {"iterations": 3}, "search": {"budget": 20}}))
        self.answer_of(build / "own_game/own_game", "run", "my.json", "--out", "out")
        self.assertIn("slips", json.loads(self.read("out/archive.json"))["elites"][0]["features"])
        self.assertIn(config["game"], run(build / "own_game/own_game", "completion", "bash"))
        self.answer_of(build / "metric_and_pass/metric_and_pass", "explore", "waste", "--weights", "west=1")

    def test_qd_needs_nothing_of_the_rest(self):
        build = self.folder / "build"
        version = f"-DVERSION={OURS['CMAKE_PROJECT_VERSION']}"
        self.assertNotIn("troupe::troupe", configure(CONSUMER, build, self.found_there, version, *BEYOND_QD))
        self.assert_gets_only_the_flags_it_needs()
        cmake("--build", build)
        run(build / "consumer")

    def test_another_version_or_component_is_refused(self):
        said = configure(CONSUMER, self.folder / "version", self.found_there, "-DVERSION=0.0", fails=True)
        self.assertIn(OURS["CMAKE_PROJECT_VERSION"], said)
        said = configure(CONSUMER, self.folder / "component", self.found_there, "-DCOMPONENT=gd", fails=True)
        self.assertIn("no component 'gd'", said)

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "it needs Debian's dpkg-dev")
    def test_the_debian_package(self):
        run(OURS["CMAKE_CPACK_COMMAND"], "-B", self.folder, cwd=BUILD)
        (package,) = self.folder.glob(f"troupe_{OURS['CMAKE_PROJECT_VERSION']}_*.deb")
        run("dpkg-deb", "--extract", package, self.folder / "root")
        self.assertEqual(files_under(self.folder / "root"), {f"usr/{name}" for name in files_under(self.prefix)})
        self.assertEqual(run(self.folder / "root/usr/bin/troupe", "--version"), self.troupe("--version").stdout)

        depends = run("dpkg-deb", "--field", package, "Depends")
        self.assertRegex(depends, r"\blibtbb\d+ \(>= ")
        brought = with_dependencies(depends)
        self.assertIn("g++", brought)
        # Whatever find_package(troupe) finds, and whatever its targets link by path, must come with the package.
        build = self.folder / "build"
        self.assertIn("troupe::troupe", configure(CONSUMER, build, self.found_there, "-DCOMPONENT=troupe"))
        needed = [path for key, path in cached(build).items() if re.search(r"_DIR$|^MPI_.*_LIBRARY$", key)]
        targets = (Path(cached(build)["troupe_DIR"]) / "troupe-targets.cmake").read_text()
        needed = [path for path in needed if path.startswith("/usr/")] + re.findall(r'/usr/[^;>"]+', targets)
        self.assertGreater(len(needed), 5)
        for path in needed:
            owners = set(re.findall(r"(?:^|, )([\w.+-]+)", run("dpkg-query", "--search", path)))
            self.assertTrue(owners & brought, f"{path} is in {owners}")


class FromSources(ConsumerTest):
    """Building the libraries again would take minutes, so only the project's own source is compiled."""

    def assert_leaves_the_project_alone(self):
        build = self.folder / "build"
        self.assertEqual(cached(build)["CMAKE_BUILD_TYPE"], "")
        self.assertIn("Total Tests: 0", run(OURS["CMAKE_CTEST_COMMAND"], "--show-only", cwd=build))
        cmake("--install", build, "--prefix", self.folder / "prefix")
        self.assertFalse((self.folder / "prefix").exists())
        unit = self.assert_gets_only_the_flags_it_needs()
        run("sh", "-c", unit["command"] + " -fsyntax-only", cwd=build)
        # One of our sources that includes core/random.hpp, which the project also has.
        commands = run("ninja", "-t", "commands", "troupe_qd", cwd=build).splitlines()
        (ours,) = [command for command in commands if command.endswith("/qd/normal.cpp")]
        run("sh", "-c", ours + " -fsyntax-only", cwd=build)

    def configure(self, *options):
        return configure(CONSUMER, self.folder / "build", f"-DTROUPE_SOURCES={ROOT}", "-DTROUPE_UNITY=OFF", *options)

    def test_the_whole(self):
        self.assertIn("There is a troupe::troupe", self.configure())
        self.assert_leaves_the_project_alone()
        self.assertIn("libtroupe_core.a", run("ninja", "-t", "commands", "-s", "consumer", cwd=self.folder / "build"))

    def test_qd_alone(self):
        self.configure("-DTROUPE_QD_ONLY=ON", *BEYOND_QD)
        self.assert_leaves_the_project_alone()
        everything = run("ninja", "-t", "commands", "all", cwd=self.folder / "build")
        self.assertEqual(set(re.findall(r"libtroupe_(\w+)\.a", everything)), {"qd", "tally"})
        self.assertNotIn("TROUPE_ESBUILD", cached(self.folder / "build"))


if __name__ == "__main__":
    unittest.main()
