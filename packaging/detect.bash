# bash completion for detect
# shellcheck shell=bash

_detect() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} command='' commands cascades
  local -A known # From each option to the name of its value.
  # shellcheck disable=SC2034
  ((COMP_CWORD > 1)) && command=${COMP_WORDS[1]}
  # @GENERATED@

  # bash splits --format=csv into three words.
  if [[ $word == = ]]; then
    word=
  elif [[ $before == = ]]; then
    before=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  local value=${known[${before:-none}]-}

  # Where there is no reply, bash offers files.
  mapfile -t COMPREPLY < <(
    case $value in
      CASCADE) compgen -W "${cascades[*]}" -f -- "$word" ;;
      DIR) compgen -d -- "$word" ;;
      *'|'*) compgen -W "${value//|/ }" -- "$word" ;;
      '')
        if [[ $word == -* ]]; then
          compgen -W "${!known[*]}" -- "$word"
        elif ((COMP_CWORD == 1)); then
          compgen -W "${commands[*]}" -f -- "$word"
        fi
        ;;
    esac
  )
}

complete -o default -o filenames -F _detect detect
