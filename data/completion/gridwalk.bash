# shellcheck shell=bash
# Completion for gridwalk and gridwalk-cli. Commands and options are read from --help, so that
# they are listed only once; the names that --help does not spell out are here.

# _gridwalk_values COMMAND OPTION PLACEHOLDER
_gridwalk_values() {
  local written='gridwalk text python java csv tsv dot graphml map'

  case "$1 $2" in
    *' --puzzle') echo cut bfs dfs maze ;;
    *' --as') echo maze wires bare-wires neighbours matrix ;;
    *' --format') echo "$written" gml matpower picture ;;
    'convert --to' | 'generate --to') echo "$written" ;;
    *' --shape')
      echo random path star caterpillar binary loops corridors braided rooms scattered open
      ;;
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
  help=$(LC_ALL=C "$program" ${command:+"$command"} --help 2>/dev/null | grep '^  -')

  [[ $prev == -o ]] && prev=--output
  if [[ $prev == --* && $help =~ \ "$prev"=([^ ]+) ]]; then
    placeholder=${BASH_REMATCH[1]}
    if [[ $placeholder == OUT || $placeholder == PRINTED ]]; then
      _filedir
      return
    fi
    choices=$(_gridwalk_values "$command" "$prev" "$placeholder")
  elif [[ $cur == -* ]]; then
    choices=$(LC_ALL=C grep -oE -- ' --[a-z-]+' <<<"$help")
  elif [[ $command == generate ]]; then
    choices='tree network maze'
  else
    _filedir
    return
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$cur")
}

complete -F _gridwalk gridwalk gridwalk-cli
