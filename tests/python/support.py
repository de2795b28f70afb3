"""What the tests of the Python package share. Each compares it with the program: NAME_test.py TROUPE [TEST...]"""

import contextlib
import importlib.util
import io
import os
import re
import sys
import unittest
import warnings
from unittest import mock

import numpy as np
from harness import ROOT, SKIPPED, CommandTest

import troupe


def require(*modules):
    """Ends the tests of this file as skipped, unless those can be imported."""
    missing = ", ".join(name for name in modules if importlib.util.find_spec(name) is None)
    if missing and os.environ.get("TROUPE_REQUIRE_SHARED"):
        sys.exit(f"{sys.executable} lacks {missing}, and TROUPE_REQUIRE_SHARED is set.")
    if missing:
        print(f"Skipped: {sys.executable} lacks {missing}. TROUPE_PYTHON names another interpreter.")
        sys.exit(SKIPPED)


def run_manual(is_wanted):
    """Runs those extracts of the manual's page in turn, and gives the names that they leave."""
    names = {"troupe": troupe}
    for extract in filter(is_wanted, re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)):
        with contextlib.redirect_stdout(io.StringIO()):
            exec(extract, names)
    return names


class PackageTest(CommandTest):
    """The package works in the test's folder too, and any warning but its own is an error."""

    def setUp(self):
        super().setUp()
        self.enterContext(contextlib.chdir(self.folder))
        self.enterContext(mock.patch.dict(os.environ, self.environment))
        self.enterContext(warnings.catch_warnings())
        warnings.simplefilter("error", UserWarning)
        warnings.filterwarnings("ignore", category=troupe.TroupeWarning)


class ArrayTest(unittest.TestCase):
    def assert_same(self, ours, theirs):
        np.testing.assert_equal(ours, theirs)


def bowl(solutions):
    """The objective peaks at 0.5 in every gene, and the measures are the first two genes."""
    return 10 - np.square(solutions - 0.5).sum(axis=1), solutions[:, :2]
