# shellcheck shell=bash
# Bash completion for dlx. It reads the program's own help, so it is never out of date.
_dlx() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} command=() help words
  ((COMP_CWORD < 2)) || command=("${COMP_WORDS[1]}")
  if ((COMP_CWORD > 2)) && [[ ${command[0]} == sudoku || ${command[0]} == graph ]]; then command+=("${COMP_WORDS[2]}"); fi
  help=$("${COMP_WORDS[0]}" "${command[@]}" --help 2>/dev/null </dev/null)
  if [[ $current == -* ]]; then
    words=$(grep -oE -- '^ +(-[a-z], *)?--?[a-z-]+' <<<"$help" | tr , ' ')
  elif [[ $previous == --rules && ${command[0]} != plan ]]; then
    words="diagonal anti-knight anti-king windoku non-consecutive disjoint-groups standard"
  elif [[ $previous == --pieces ]]; then
    words="dominoes trominoes tetrominoes pentominoes hexominoes one-sided-pentominoes soma tetracubes pentacubes hexiamonds tetrahexes"
  else
    words=$(awk -v flag="$previous" '
      /^[A-Z].*:$/ { in_commands = (tolower($0) == "subcommands:"); next }
      in_commands && NF { print $1 }
      $1 == flag && $2 ~ /\|/ { gsub(/\|/, " ", $2); print $2 }' <<<"$help")
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _dlx dlx
