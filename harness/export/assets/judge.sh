#!/bin/sh
# Lets online-judge-tools accept any shortest sequence:
#   g++ -O2 -o check_path check_path.cpp
#   oj test --judge-command 'sh judge.sh'
# It is called with the input, the program's output and the expected output.
if [ $# -gt 3 ]; then
  # That tool splits the three absolute paths at their spaces, so they are joined again.
  joined=$(for word; do
    case $word in /*) printf '\n%s' "$word" ;; *) printf ' %s' "$word" ;; esac
  done)
  set -f
  IFS='
'
  # shellcheck disable=SC2086 # Split at the line ends, on purpose.
  set -- $joined
fi
feedback=$(mktemp -d) || exit 2
trap 'rm -rf "$feedback"' EXIT
"$(dirname "$0")/check_path" "$1" "$3" "$feedback" <"$2"
[ $? -eq 42 ] && exit 0
cat "$feedback/judgemessage.txt"
exit 1
