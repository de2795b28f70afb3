#!/usr/bin/env bash
# Installs missing packages, builds everything and runs the tests.
#
#     ./test.sh [release|asan|tsan] [CTEST_OPTION...]
#
# TROUPE_JOBS                jobs at once (default: one a core, within a container's CPU quota)
# TROUPE_MPI                 OFF builds without Open MPI, and skips the tests that need it
# TROUPE_WARNINGS_AS_ERRORS  ON makes a compiler warning fail the build
# TROUPE_SHARED              the folder of reference data for the conformance tests (default: ../shared)
# TROUPE_PYTHON              the interpreter for the Python package (default: the system's, which lacks Gymnasium and
#                            scikit-build-core on Debian 12, so that their tests are skipped)
# TROUPE_REQUIRE_SHARED      if set, a test fails without that data or those packages, where it would be skipped
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/scripts/setup.sh"

preset=release
if (($# > 0)) && [[ $1 != -* ]]; then
    preset=$1
    shift
fi
if [[ -n ${TROUPE_SHARED:-} ]]; then
    TROUPE_SHARED=$(realpath -m "$TROUPE_SHARED") # the tests run in other folders
fi
[[ $preset != tsan ]] || mpi=OFF # the thread sanitizer cannot see the locks inside Debian's Open MPI

browser=(chromium chromium-driver python3-selenium)
if grep -qsE '^ID(_LIKE)?=.*ubuntu' /etc/os-release; then
    browser=() # Ubuntu has Chromium only as a snap, so the test of the pages is skipped
fi
python=()
[[ -n ${TROUPE_PYTHON:-} ]] || python=(pybind11-dev python3-dev python3-matplotlib python3-numpy python3-pandas)
install_build_packages dpkg-dev file python3-jsonschema "${browser[@]}" "${python[@]}"
# CMake is made to forget what it had found of any other interpreter.
configure "$preset" -DTROUPE_MPI="$mpi" -DTROUPE_WARNINGS_AS_ERRORS="${TROUPE_WARNINGS_AS_ERRORS:-OFF}" \
    -DTROUPE_PYTHON_PACKAGE=ON -U '_Python_*' -U pybind11_DIR \
    -DPython_EXECUTABLE="$(command -v "${TROUPE_PYTHON:-/usr/bin/python3}")"
build "$preset" all
cd "$root"
ctest --preset "$preset" --parallel "$jobs" "$@"
