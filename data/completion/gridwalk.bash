# shellcheck shell=bash
# Completion for gridwalk and gridwalk-cli. Commands, options and their values are read from --help,
# so that they are listed only once.

# _gridwalk_values HELP OPTION PLACEHOLDER
_gridwalk_values() {
  case $2=$3 in
    --shape=*) sed -n 's/^  [a-z]\{1,\}  //p' <<<"$1" | tr -d , ;;
    *=NAME) sed -n "s/^  .*$2=.*: //p" <<<"$1" | tr -d , ;;
    # Of "A-B|all", only what is not in capitals is to be typed as it stands.
    *) tr '|' '\n' <<<"$3" | LC_ALL=C grep -v '[A-Z]' ;;
  esac
}

_gridwalk() {
  # shellcheck disable=SC2034 # _init_completion sets them all
  local cur prev words cword split command='' help choices placeholder
  _init_completion -s || return

  local program=${words[0]/#\~\//$HOME/}
  if [[ $program == *-cli ]]; then
    if ((cword == 1)); then
      choices=$(LC_ALL=C "$program" --help 2>/dev/null | awk '$1 == "gridwalk-cli" { print $2 }')
      mapfile -t COMPREPLY < <(compgen -W "$choices --help --version" -- "$cur")
      return
    fi
    command=${words[1]}
  fi
  help=$(LC_ALL=C "$program" ${command:+"$command"} --help 2>/dev/null | grep -v '^  gridwalk')

  [[ $prev == -o ]] && prev=--output
  if [[ $prev == --* && $help =~ \ "$prev"=([^ ]+) ]]; then
    placeholder=${BASH_REMATCH[1]}
    if [[ $placeholder == OUT || $placeholder == PRINTED || $placeholder == FILE ]]; then
      _filedir
      return
    fi
    if [[ $prev == --exercise ]]; then
      choices=$("$program" exercises 2>/dev/null | awk '{ print $1 }')
      mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$cur")
      # What is none of our ids may be the path of a file.
      ((${#COMPREPLY[@]} > 0)) || _filedir exercise
      return
    fi
    choices=$(_gridwalk_values "$help" "$prev" "$placeholder")
  elif [[ $cur == -* ]]; then
    choices=$(LC_ALL=C grep '^  -' <<<"$help" | LC_ALL=C grep -oE -- ' --[a-z-]+')
  elif [[ $command == generate ]]; then
    choices='tree network maze'
  else
    _filedir
    return
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$cur")
}

complete -F _gridwalk gridwalk gridwalk-cli
