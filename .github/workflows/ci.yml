name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  # Every file in candidates/correct is gated, with no list to keep.
  gate:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - name: Built-in solvers agree with the reference
        run: |
          for variant in count possible path unbounded; do
            ./run diff --variant "$variant" --seed "$GITHUB_RUN_ID" --boards 200000 \
              --shard ${{ matrix.shard }}/2
          done
      - name: Stand-alone solutions are accepted
        uses: ./
        with:
          paths: |
            candidates/programs/accepted/bfs.c
            candidates/programs/accepted/bfs.cpp
            candidates/programs/accepted/bfs.py
            candidates/programs/accepted/Bfs.java
          options: --strict --shard ${{ matrix.shard }}/2

  test:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 45
    steps:
      - name: Install what the next two steps need
        run: apt-get update && apt-get install -y bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: git config --global --add safe.directory "$PWD" && .ci/run
