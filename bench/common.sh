# shellcheck shell=bash
# What the benchmarks share: a built relmine, a scratch folder, and a timed run.

relmine=${RELMINE:-$(dirname "${BASH_SOURCE[0]}")/../bin/relmine}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
"$relmine" --help >/dev/null

# measure NAME ARGS... does "relmine run ARGS", and prints CPU seconds, wall seconds and peak kilobytes.
measure() {
  local name=$1
  shift
  env time -f '%U %S %e %M' -o "$work/$name.time" "$relmine" run "$@" >"$work/$name.out" 2>"$work/$name.err" ||
    { cat "$work/$name.err" >&2 && return 1; }
  awk '{ print $1 + $2, $3, $4 }' "$work/$name.time"
}
