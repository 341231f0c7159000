#!/usr/bin/env bash
# The last step of action.yml. Its inputs come as variables, never as shell code, and $1 is the
# command that runs tiltjudge.
set -euo pipefail
: "${PATHS:?names no solution}" "${OPTIONS:=}"
lines_of() { grep -v '^[[:space:]]*$' <<<"$1" || true; }

# The default must not be passed: another problem has no variant.
[[ ${VARIANT-} == count ]] && VARIANT=
words=()
for name in VARIANT PROBLEM REFERENCE GENERATOR SAMPLES INCLUDE MAX_SLOWDOWN SHARD JSON; do
  flag=${name,,}
  while IFS= read -r value; do words+=("--${flag//_/-}=$value"); done < <(lines_of "${!name-}")
done
mapfile -t paths < <(lines_of "$PATHS")
read -r -a options <<<"${OPTIONS//$'\n'/ }"
exec "$1" "${COMMAND:-check}" "${words[@]}" "${options[@]}" -- "${paths[@]}"
