#!/bin/sh
# Lets online-judge-tools accept any shortest sequence:
#   g++ -O2 -o check_path check_path.cpp
#   oj test --judge-command 'sh judge.sh'
# It is called with the input, the program's output and the expected output.
feedback=$(mktemp -d) || exit 2
trap 'rm -rf "$feedback"' EXIT
"$(dirname "$0")/check_path" "$1" "$3" "$feedback" <"$2"
[ $? -eq 42 ] && exit 0
cat "$feedback/judgemessage.txt"
exit 1
