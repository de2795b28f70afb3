#!/usr/bin/env bash
# Installs missing packages, builds build/troupe, and passes it the arguments. With none, it evolves a first team.
set -euo pipefail
source "$(dirname "${BASH_SOURCE[0]}")/scripts/setup.sh"

install_build_packages
[[ -e $root/build/build.ninja ]] || configure release
build release troupe

# troupe suggests commands under the name that it was called by, which must work from where the user stands.
name=$0
[[ $name == */* ]] || name=./$name
if (($# == 0)); then
    cd "$root"
    set -- run experiments/configs/first-run.json
fi
exec -a "$name" "$root/build/troupe" "$@"
