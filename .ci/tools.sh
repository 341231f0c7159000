# shellcheck shell=bash
# The toolchains and linters of CI. Sourced from the root of the checkout; puts them on PATH.

# shellcheck source=packaging/packages.sh
source packaging/packages.sh

tools=${TILTJUDGE_CI_TOOLS:-/opt/tiltjudge-ci}
# Last, as conda-forge's Kotlin brings a JDK and a Python that should not hide the system's.
export PATH=$PATH:$tools/bin:$tools/lib/dotnet:$tools/node_modules/.bin
export NODE_PATH=$tools/node_modules

install_tools() {
  local packages=("${build_packages[@]}" black checkstyle chromium chromium-driver clang clang-format
    clang-tidy dpkg-dev file firefox-esr flake8 fonts-noto-cjk g++-11 git golang-go man-db
    mypy parallel pypy3 python3 python3-selenium ruby shellcheck)
  command -v javac >/dev/null || packages+=(default-jdk-headless)
  command -v npm >/dev/null || packages+=(nodejs npm)
  rustc --version >/dev/null 2>&1 || packages+=(rustc)
  rustfmt --version >/dev/null 2>&1 || packages+=(rustfmt)
  clippy-driver --version >/dev/null 2>&1 || packages+=(rust-clippy)
  install_missing "${packages[@]}"

  if [[ ! -x $tools/bin/ktlint || ! -x $tools/bin/geckodriver ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "Kotlin, .NET and some linters come from conda-forge: install micromamba first." >&2
      return 1
    fi
    local verb=create
    [[ -d $tools/conda-meta ]] && verb=install
    micromamba "$verb" --quiet --yes --prefix "$tools" --channel conda-forge actionlint dotnet-sdk \
      geckodriver kotlin ktlint
  fi
  if [[ ! -x $tools/node_modules/.bin/eslint ]]; then
    npm install --silent --no-save --prefix "$tools" eslint@9 @eslint/js@9 globals@15
  fi
}
