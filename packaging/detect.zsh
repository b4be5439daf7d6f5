#compdef detect

local curcontext=$curcontext state state_descr line command=
local -a subcommands cascades known
local -A opt_args
((CURRENT > 2)) && command=$words[2]
# @GENERATED@

_arguments -C -s -S $known '*:input:->input' && return

case $state in
  cascade)
    _alternative 'cascades:cascade:{_describe cascade cascades}' 'files:file:_files -g "*.xml(|.gz)"'
    ;;
  input)
    if ((CURRENT == 2)); then
      _alternative 'commands:command:{_describe command subcommands}' 'files:file:_files'
    else
      _files
    fi
    ;;
esac
