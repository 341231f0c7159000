#!/usr/bin/env bash
# The step of action.yml. Its inputs come as PATHS, VARIANT and OPTIONS, never as shell code, and
# $1 is the command that runs tiltjudge.
set -euo pipefail
: "${PATHS:?names no solution}" "${VARIANT:=count}" "${OPTIONS:=}"
mapfile -t paths < <(grep -v '^[[:space:]]*$' <<<"$PATHS")
read -r -a options <<<"${OPTIONS//$'\n'/ }"
exec "$1" check --variant "$VARIANT" "${options[@]}" -- "${paths[@]}"
