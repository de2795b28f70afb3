"""The examples that need no Gymnasium, the manual's extracts, and the type stubs."""

import ast
import re
import subprocess
import sys
import unittest

from harness import ROOT
from support import PackageTest, run_manual

import troupe
from troupe import _core


class Examples(PackageTest):
    def output_of(self, name):
        return subprocess.check_output([sys.executable, "-B", ROOT / "examples/python" / name], text=True)

    def test_the_arm_reaches_most_of_its_disc(self):
        elites = int(self.output_of("own_function.py").split()[0])
        self.assertTrue(1700 <= elites <= 2060, elites)  # about 2,040 cells touch the disc
        self.assertEqual(len(troupe.qd.load("arm.npz").archive), elites)
        self.assertEqual(self.read("arm.png")[1:4], b"PNG")

    def test_wanting_to_kill_goes_with_kills(self):
        correlations = ast.literal_eval(re.search(r"with kills: (.*)", self.output_of("team_in_pandas.py"))[1])
        self.assertEqual(max(correlations, key=correlations.get), "killer")

    def test_the_manuals_code_runs(self):
        names = run_manual(lambda extract: "gym" not in extract)
        self.assertTrue(names["racing"].finished)

    def test_the_stubs_name_all_of_the_module_and_nothing_else(self):
        def members(node):
            return {
                getattr(each, "name", None) or each.target.id: each for each in node.body if isinstance(each, kinds)
            }

        def public(names):
            return {name for name in names if not name.startswith("_")} - {"name", "value"}  # an enumeration's

        kinds = (ast.FunctionDef, ast.ClassDef, ast.AnnAssign)
        stubs = members(ast.parse((ROOT / "python/troupe/_core.pyi").read_text()))
        self.assertEqual(public(stubs), public(vars(_core)))
        for name in public(stubs):
            if isinstance(stubs[name], ast.ClassDef):
                bases = [stubs[base.id] for base in stubs[name].bases if base.id == "_Kept"]
                declared = [member for node in [stubs[name], *bases] for member in members(node)]
                self.assertEqual(public(declared), public(vars(getattr(_core, name))), name)

    def test_everything_public_has_a_docstring(self):
        for module in troupe, troupe.qd:
            self.assertEqual([name for name in module.__all__ if not getattr(module, name).__doc__], [])


if __name__ == "__main__":
    unittest.main()
