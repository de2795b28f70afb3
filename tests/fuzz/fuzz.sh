#!/usr/bin/env bash
# fuzz.sh [SECONDS [FOLDER]] builds the fuzzer and runs it, for ten minutes unless told.
# It starts from the built-in games, and from each NAME.txt with a NAME_lvl0.txt anywhere under FOLDER.
# With FUZZER=generator it fuzzes recipes and their mappings, starting from the built-in recipes.
# With FUZZER=config it fuzzes formulas, settings, lists of seeds and a team's config.
# With FUZZER=outside it fuzzes the editors' maps, and an outside game's file and answers.
# It needs Debian's clang-16 and libclang-rt-16-dev. What it finds is saved in $BUILD, by default build/fuzz.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$here/../..
build=${BUILD:-$root/build/fuzz}

cmake -S "$here" -B "$build" -DCMAKE_CXX_COMPILER=clang++-16
cmake --build "$build" --target "${FUZZER:-vgdl}_fuzzer" --parallel "$(nproc)"
limits=(-max_total_time="${1:-600}" -max_len=16384 -timeout=25 -artifact_prefix="$build/")

if [[ ${FUZZER:-} == generator ]]; then
    mkdir -p "$build/recipes"
    cp "$root"/games/generators/recipes/*.json "$build/recipes"
    exec "$build/generator_fuzzer" "$build/recipes" "${limits[@]}"
fi

if [[ ${FUZZER:-} == config ]]; then
    mkdir -p "$build/configs"
    cp "$root"/experiments/configs/*.json "$build/configs"
    printf 'max(kills, 2) ^ -1.5 >= touched.coin ? log(ticks) / 3 : 1e3' >"$build/configs/formula"
    printf 'features[0].bins={"a": [null]}' >"$build/configs/setting"
    printf '1..5, 7' >"$build/configs/seeds"
    exec "$build/config_fuzzer" "$build/configs" "${limits[@]}"
fi

if [[ ${FUZZER:-} == outside ]]; then
    mkdir -p "$build/outside"
    cp "$root"/examples/godot/game.json "$build/outside"
    PYTHONPATH=$root/tests/cli python3 -B -c 'import maps, sys; maps.write_samples(sys.argv[1])' "$build/outside"
    printf '{"actions": ["a"], "kinds": [["p", "avatar"]], "keys": true, "width": 2, "height": 2, "scenery": [],
        "at": [0, 1.5], "end": "win", "hit": ["p"], "things": [["p", 0, 0]], "key": "k"}' >"$build/outside/answer"
    exec "$build/outside_fuzzer" "$build/outside" "${limits[@]}"
fi

mkdir -p "$build/corpus"
seeds=0
seed() {
    {
        cat "$1"
        printf '\f'
        cat "$2"
        printf '\f7 0 0.0 5\n'
        printf 'ACTION_%s\n' RIGHT USE DOWN DOWN NIL LEFT
        printf '\favatar.speed=0.5..2:0.5,3'
    } >"$build/corpus/seed$seeds-$(basename "$2")"
    seeds=$((seeds + 1))
}
for level in "$root"/games/builtin/*/level*.txt; do seed "$(dirname "$level")/game.txt" "$level"; done
if (($# > 1)); then
    [[ -d $2 ]] || { echo "$2 is not a folder" >&2; exit 2; }
    while IFS= read -r -d '' level; do
        seed "${level%_lvl0.txt}.txt" "$level"
    done < <(find "$2" -name '*_lvl0.txt' -print0)
fi

exec "$build/vgdl_fuzzer" "$build/corpus" -dict="$here/vgdl.dict" "${limits[@]}"
