#compdef gridwalk gridwalk-cli
# Commands, options and their values are read from --help, so that they are listed only once.

local -a program=("${words[1]/#\~\//$HOME/}") help specs match mbegin mend
local line action rest='*:file:_files'

if [[ $service == gridwalk-cli ]]; then
  if ((CURRENT == 2)); then
    compadd -- --help --version \
      $(LC_ALL=C $program --help 2>/dev/null | awk '$1 == "gridwalk-cli" { print $2 }')
    return
  fi
  program+=($words[2])
  [[ $words[2] == generate ]] && rest=':kind:(tree network maze)'
  shift words
  ((CURRENT--))
fi

help=(${(f)"$($program --help 2>/dev/null)"})
for line in $help; do
  [[ $line =~ '^  (-., )?(--[a-z-]+)(=([^ ]+))? +(.*)' ]] || continue
  case $match[2]=$match[5] in
    --output=* | --compare=* | --against=* | --input=*) action=_files ;;
    # What is none of our ids may be the path of a file.
    --exercise=*)
      action="{compadd -- $($program[1] exercises 2>/dev/null | awk '{ printf "%s ", $1 }')"
      action+="|| _files -g '*.exercise'}" ;;
    --shape=*) action="($(print -l $help | sed -n 's/^  [a-z]\{1,\}  //p' | tr ',\n' ' '))" ;;
    *': '*', '*) action="(${${line##*: }//,})" ;;
    # Of "A-B|all", only what is not in capitals is to be typed as it stands.
    *) action="(${(j: :)${(@)${(@s:|:)match[4]}:#*[A-Z]*}})" ;;
  esac
  specs+=("*$match[2]${match[3]:+=}[$match[5]]${match[3]:+:$match[4]:$action}")
done
_arguments $specs $rest
