# shellcheck shell=bash
# What run.sh, test.sh and .ci/run share. It is sourced, and defines $root, $jobs, $mpi and the functions below.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
mpi=${TROUPE_MPI:-ON}

# cpu_quotas ROOT prints the quota of this process's control group and of each above it, in cores, rounded up.
# It reads /proc and /sys under ROOT. core/cores.cpp does the same for troupe's own threads.
cpu_quotas() {
    local top point rest controllers group folder time period
    while read -r _ _ _ top point rest; do
        case ,${rest##* }, in *,cpu,*) controllers='(.*,)?cpu(,.*)?' ;; *) controllers= ;; esac
        [[ $rest == *' - cgroup2 '* || ($rest == *' - cgroup '* && -n $controllers) ]] || continue
        group=$(grep -E "^[0-9]+:$controllers:" "$1/proc/self/cgroup" | cut -d : -f 3-) || continue
        top=$(printf %b "${top%/}") point=$1$(printf %b "$point")
        [[ $group/ == "$top"/* && $group != /..* ]] || continue
        folder=$point${group#"$top"}
        while [[ $folder == "$point"* ]]; do
            read -r time period <<<"$(cat "$folder"/cpu.{max,cfs_quota_us,cfs_period_us} 2>/dev/null | xargs)"
            [[ ! $time =~ ^[1-9] ]] || echo $(((time + period - 1) / period))
            folder=${folder%/*}
        done
    done <"$1/proc/self/mountinfo"
}

jobs=${TROUPE_JOBS:-$({ nproc && cpu_quotas ""; } | sort -n | sed -n 1p)}

is_installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]; }

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

can_be_root() { ((EUID == 0)) || command -v sudo >/dev/null; }

update_package_lists() {
    [[ -z ${lists_are_fresh:-} ]] && can_be_root || return 0
    # One unreachable source fails the update, though the others may well have all that is needed.
    as_root apt-get update -qq >&2 || true
    lists_are_fresh=yes
}

# Installs those of the named packages that are missing. It never removes one.
install_packages() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is neither Debian nor Ubuntu, so nothing is installed. The build needs the likes of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    echo "Installing ${missing[*]}" >&2
    if ! can_be_root; then
        echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
        return 3
    fi
    update_package_lists
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-remove --no-install-recommends "${missing[@]}" </dev/null >&2
}

# Sets $boost to the version in the names of Boost's packages, or to nothing for the system's default.
# The solver needs 1.81. Debian 12 has that beside an older default; later systems lack it, and have a newer default.
choose_boost() {
    boost=
    command -v dpkg-query >/dev/null || return 0
    local installed
    installed=$({ dpkg-query -W -f '${db:Status-Status} ${Package}\n' 'libboost1.*-dev' 2>/dev/null || true; } |
        sed -nE 's/^installed libboost1\.([0-9]+)-dev$/\1/p')
    if ((${installed:-0} >= 81)); then
        boost=1.$installed # the versions exclude each other
        return
    fi
    update_package_lists
    [[ -z $(apt-cache show libboost1.81-dev 2>/dev/null) ]] || boost=1.81
    if [[ -n $installed ]]; then
        echo "troupe needs Boost 1.81 or later, which cannot be installed beside your 1.$installed." \
            "To replace that, run as root: apt-get install libboost$boost-dev" >&2
        return 3
    fi
}

# Installs what the build needs, and any further packages named.
install_build_packages() {
    local boost packages=(cmake doctest-dev esbuild g++ libcli11-dev libeigen3-dev libfmt-dev libspdlog-dev libtbb-dev
        liblemon-dev libmuparser-dev libnanoflann-dev libpng-dev libpugixml-dev libtinygltf-dev libutf8proc-dev
        libzstd-dev ninja-build nlohmann-json3-dev python3 zlib1g-dev)
    choose_boost || return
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
