# shellcheck shell=bash
# Bash completion for tiltjudge. Commands, options, solvers and features are asked of the program.

_tiltjudge_first_column() { "$@" 2>/dev/null | awk 'NR > 1 { print $1 }'; }

_tiltjudge_words() {
  local program=$1 current=$2 previous=$3 command=${COMP_WORDS[1]}
  case $previous in
    --variant) echo count possible path unbounded auto ;;
    --locale) echo en ko ;;
    --keep) echo best latest ;;
    --format) echo icpc oj ;;
    --lang) echo c c++ c++20 java kotlin python pypy javascript rust go csharp ;;
    --solver) _tiltjudge_first_column "$program" diff --list ;;
    --with) _tiltjudge_first_column "$program" gen --list ;;
    --cases | --problem | --problems | --reference | --against | --also | --include | --languages | --roster) ;;
    --samples | --shape | --save | --json | --junit | --html | --csv | --feedback | --out) ;;
    *)
      if ((COMP_CWORD == 1)); then
        "$program" --locale en --help | awk '/^Subcommands/ { on = 1; next } !NF { on = 0 } on { print $1 }'
        echo --help --version
      elif [[ $current == -* ]]; then
        "$program" "$command" --help 2>/dev/null | grep -oE -- '^  (-h,)?--[a-z-]+' | sed 's/.*--/--/'
      elif [[ $command == diff ]]; then
        _tiltjudge_first_column "$program" diff --list
      fi
      ;;
  esac
}

_tiltjudge() {
  mapfile -t COMPREPLY < <(compgen -W "$(_tiltjudge_words "$@")" -- "$2")
}

complete -o default -F _tiltjudge tiltjudge
