#!/usr/bin/env bash
# The program of action.yml, which a runner's cache keeps from job to job.
#
#   action-build.sh describe    prints where it lies, and a key for these sources on this system
#   action-build.sh provide     installs the libraries that it loads, and builds it if it is not there
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
program=${RUNNER_TEMP:?}/tiltjudge-action/tiltjudge

if [[ $1 == describe ]]; then
  key=$({
    cat /etc/os-release && uname -m
    find CMakeLists.txt CMakePresets.json cmake reference candidates harness cases packaging \
      -type f -print0 | LC_ALL=C sort -z | xargs -0 sha256sum
  } | sha256sum)
  printf 'program=%s\nkey=tiltjudge-%s\n' "$program" "${key%% *}"
elif [[ -x $program ]]; then
  # shellcheck source=packaging/packages.sh
  source packaging/packages.sh
  install_missing "${build_packages[@]}"
else
  ./run --version
  install -D build/tiltjudge "$program"
fi
