name: tiltjudge
description: Fail the job when a solution to the two-marble puzzle is wrong, and show the board.
inputs:
  paths:
    description: Source files, executables or folders, one on each line.
    required: true
  variant:
    description: count, possible, path or unbounded.
    default: count
  options:
    description: More options for `tiltjudge check`, separated by spaces.
    default: ''
runs:
  using: composite
  steps:
    - shell: bash
      env:
        PATHS: ${{ inputs.paths }}
        VARIANT: ${{ inputs.variant }}
        OPTIONS: ${{ inputs.options }}
      run: bash "$GITHUB_ACTION_PATH/packaging/action.sh" "$GITHUB_ACTION_PATH/run"
