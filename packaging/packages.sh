# shellcheck shell=bash
# The Debian packages that building needs, and how they are installed. Sourced by ./run and .ci/run.

# shellcheck disable=SC2034 # Read by the scripts that source this one.
build_packages=(g++ cmake gettext make ninja-build libarchive-dev libasm-java libbenchmark-dev
  libclang-dev libcli11-dev libcmark-gfm-dev libcpp-httplib-dev libcsv-dev libdtl-dev libfmt-dev
  libgmock-dev libgtest-dev libgumbo-dev libmd-dev libpugixml-dev librapidcheck-dev libseccomp-dev
  libtomlplusplus-dev libutf8proc-dev libyaml-cpp-dev nlohmann-json3-dev node-acorn pkgconf)

# Installs those of the named packages that are missing. Without dpkg it only names them, and CMake
# says what it cannot find.
install_missing() {
  local package missing=() as_root=()
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian; install your system's equivalents of: $*"
    return
  fi
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing ${missing[*]}"
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}"
      return 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq || echo "Some package lists could not be updated."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}
