name: tiltjudge
description: Fail the job when a solution is wrong or too slow, and show the input.
inputs:
  paths:
    description: Source files, executables or folders, one on each line. For merge, the JSON reports.
    required: true
  command:
    description: check, or merge to join the reports of shards.
    default: check
  variant:
    description: Of the two-marble puzzle - count, possible, path, unbounded or auto.
    default: count
  problem:
    description: The folder of another problem.
    default: ''
  reference:
    description: A solution to compare with, such as the same file at an older commit.
    default: ''
  generator:
    description: Programs that make inputs, one on each line.
    default: ''
  samples:
    description: Sample inputs, or folders of them, one on each line.
    default: ''
  include:
    description: Folders with headers, modules and classes, one on each line.
    default: ''
  max-slowdown:
    description: Fail a right solution that takes over so many times the CPU time of the reference.
    default: ''
  shard:
    description: Such as 2/4.
    default: ''
  json:
    description: Where to write the JSON report.
    default: ''
  options:
    description: More options for the command, separated by spaces.
    default: ''
runs:
  using: composite
  steps:
    - id: build
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/packaging/action-build.sh" describe >>"$GITHUB_OUTPUT"
    - id: restore
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.build.outputs.program }}
        key: ${{ steps.build.outputs.key }}
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/packaging/action-build.sh" provide
    # Saved at once, as a job that fails saves nothing at its end.
    - if: steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.build.outputs.program }}
        key: ${{ steps.build.outputs.key }}
    - shell: bash
      env:
        PROGRAM: ${{ steps.build.outputs.program }}
        PATHS: ${{ inputs.paths }}
        COMMAND: ${{ inputs.command }}
        VARIANT: ${{ inputs.variant }}
        PROBLEM: ${{ inputs.problem }}
        REFERENCE: ${{ inputs.reference }}
        GENERATOR: ${{ inputs.generator }}
        SAMPLES: ${{ inputs.samples }}
        INCLUDE: ${{ inputs.include }}
        MAX_SLOWDOWN: ${{ inputs.max-slowdown }}
        SHARD: ${{ inputs.shard }}
        JSON: ${{ inputs.json }}
        OPTIONS: ${{ inputs.options }}
      run: bash "$GITHUB_ACTION_PATH/packaging/action.sh" "$PROGRAM"
