# shellcheck shell=bash
# What run.sh, test.sh and .ci/run share. It is sourced, and defines $root, $jobs, $mpi and the functions below.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${TROUPE_JOBS:-$(nproc)}
mpi=${TROUPE_MPI:-ON}

# Installs those of the named Debian packages that are missing. It never removes one.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian, so nothing is installed. The build needs the likes of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 3
        fi
        as_root=(sudo)
    fi
    # One unreachable source fails the update, though the others may well have all that is needed.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-remove --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Installs what the build needs, and any further packages named.
install_build_packages() {
    local packages=(cmake doctest-dev esbuild g++ libcli11-dev libeigen3-dev libfmt-dev libspdlog-dev libtbb-dev
        liblemon-dev libnanoflann-dev libpng-dev libtinygltf-dev ninja-build nlohmann-json3-dev python3 zlib1g-dev)
    # Debian's versions of Boost exclude each other, and troupe builds with either.
    local boost=1.81
    if [[ -e /usr/include/boost/version.hpp ]]; then
        boost=$(sed -nE 's/^#define BOOST_LIB_VERSION "([0-9]+)_([0-9]+).*/\1.\2/p' /usr/include/boost/version.hpp)
    fi
    packages+=("libboost$boost-dev")
    [[ $mpi == OFF ]] || packages+=("libboost-mpi$boost-dev" libopenmpi-dev openmpi-bin)
    install_packages "${packages[@]}" "$@"
}

# configure PRESET [CMAKE_OPTION...] speaks only if it fails.
configure() {
    local log
    log=$(cmake -S "$root" --preset "$@" 2>&1) || { echo "$log" >&2; return 3; }
}

# build PRESET TARGET leaves standard output to the program that runs next.
build() {
    (cd "$root" && cmake --build --preset "$1" --target "$2" --parallel "$jobs") >&2 || return 3
}
