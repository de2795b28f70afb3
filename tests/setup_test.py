"""What scripts/setup.sh decides on other machines, whose package tools and control groups are imitated."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SETUP = Path(__file__).resolve().parents[1] / "scripts/setup.sh"
# As on a fresh system, apt knows no package before an update. Of a name that it does not offer, it shows nothing.
TOOLS = """
as_root() { "$@"; }
can_be_root() { true; }
env() { shift; "$@"; }
apt-get() { if [[ $1 == update ]]; then touch updated; else printf '%s\\n' "${@:2}"; fi; }
apt-cache() { if [[ -e updated && " $OFFERED " == *" $2 "* ]]; then echo "Package: $2"; fi; }
dpkg-query() { [[ $4 == 'libboost1.*-dev' && -n $INSTALLED ]] && echo "installed $INSTALLED"; }
"""
DEBIAN_12 = "libboost-dev libboost1.74-dev libboost1.81-dev"
LATER = "libboost-dev libboost1.83-dev libboost1.88-dev"


class Setup(unittest.TestCase):
    def shell(self, commands, files=(), **variables):
        with tempfile.TemporaryDirectory() as folder:
            for name, text in files:
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_text(text + "\n")
            script = ["bash", "-euo", "pipefail", "-c", f'source "$0"\n{TOOLS}{commands}', SETUP]
            environment = os.environ | {"TROUPE_MPI": "ON"} | variables
            return subprocess.run(script, cwd=folder, env=environment, capture_output=True, text=True)

    def test_boost_is_one_that_the_system_has(self):
        for offered, installed, version in [
            (DEBIAN_12, "", "1.81"),
            (LATER, "", ""),
            (LATER, "libboost1.88-dev", "1.88"),
        ]:
            done = self.shell("install_build_packages", OFFERED=offered, INSTALLED=installed)
            self.assertEqual(done.returncode, 0, done.stderr)
            asked = [line for line in done.stderr.splitlines() if line.startswith("libboost")]
            self.assertEqual(asked, [f"libboost{version}-dev", f"libboost-mpi{version}-dev"])

    def test_the_manual_lists_what_pip_needs(self):
        done = self.shell("install_build_packages", OFFERED=DEBIAN_12, INSTALLED="", TROUPE_MPI="OFF")
        asked = {line for line in done.stderr.splitlines() if " " not in line and not line.startswith("-")}
        manual = (SETUP.parents[1] / "docs/python.md").read_text()
        listed = set(manual.partition("sudo apt install ")[2].partition("\n\n")[0].split())
        self.assertIn("libeigen3-dev", asked)
        self.assertEqual(asked - listed, {"doctest-dev", "python3"})

    def test_an_old_boost_is_not_removed_unasked(self):
        done = self.shell("install_build_packages", OFFERED=DEBIAN_12, INSTALLED="libboost1.74-dev")
        self.assertEqual(done.returncode, 3)
        self.assertRegex(done.stderr, r"^troupe needs Boost 1.81 .* apt-get install libboost1.81-dev\n$")

    def quotas(self, groups, mount, files):
        machine = [("proc/self/cgroup", groups), ("proc/self/mountinfo", "20 1 8:1 / / rw - ext4 disk rw\n" + mount)]
        done = self.shell("cpu_quotas .", machine + [("groups/" + name, text) for name, text in files.items()])
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return set(map(int, done.stdout.split()))

    def test_quotas_in_version_2(self):
        mount = "30 20 0:26 / /groups rw shared:4 - cgroup2 cgroup2 rw"
        files = {"cpu.max": "450000 100000", "a/cpu.max": "100000 50000", "a/b/cpu.max": "max 100000"}
        self.assertEqual(self.quotas("0::/", mount, files), {5})
        self.assertEqual(self.quotas("0::/a/b", mount, files), {2, 5})
        self.assertEqual(self.quotas("0::/../outside", mount, files), set())

    def test_quotas_in_version_1(self):
        mount = r"31 20 0:27 /box/a\134x2db /groups ro - cgroup cgroup rw,cpu,cpuacct"
        files = {"cpu.cfs_quota_us": "-1", "job/cpu.cfs_quota_us": "250000"}
        files |= {"cpu.cfs_period_us": "100000", "job/cpu.cfs_period_us": "100000"}
        self.assertEqual(self.quotas("5:cpuset:/\n4:cpu,cpuacct:/box/a\\x2db/job\n0::/", mount, files), {3})


if __name__ == "__main__":
    unittest.main()
