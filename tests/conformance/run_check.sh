#!/usr/bin/env bash
# run_check.sh DEFAULT_FOLDER SCRIPT [ARGUMENT...] runs a check that comes with the reference data.
# That data is other people's work, so it is not in the repository.
set -euo pipefail
script=${TROUPE_SHARED:-$1}/$2
shift 2

[[ ! -f $script ]] || exec python3 -B "$script" "$@"
if [[ -n ${TROUPE_REQUIRE_SHARED:-} ]]; then
    echo "$script is missing, and TROUPE_REQUIRE_SHARED is set."
    exit 1
fi
echo "Skipped: $script is missing. TROUPE_SHARED names the folder of reference data."
exit 77
